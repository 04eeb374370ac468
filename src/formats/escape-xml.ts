/** XML cannot hold these at all. */
export const withoutControls = (text: string) => text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

export const escapeXml = (text: string) =>
  withoutControls(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
