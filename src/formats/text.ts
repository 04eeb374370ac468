/** Text as editors and spreadsheets save it: UTF-8, UTF-16 with or without a byte order mark, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return decode("utf-16le", bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return decode("utf-16be", bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decode("windows-1252", bytes);
  }
}

export function decode(encoding: string, bytes: Uint8Array): string {
  // Some versions of Node read Windows-1252 as Latin-1 unless they are streaming.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
