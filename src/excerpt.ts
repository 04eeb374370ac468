const MAX_LENGTH = 60;

/** A user's text as a message may quote it: on one line, with no control characters, and cut short if it is long. */
export function excerpt(text: string): string {
  const start = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH - 3)}...` : text;
  return start.replace(/[\p{Cc}\p{Cs}]/gu, " ");
}
