// Makes anyone's text safe to print.

/** Disarms control characters and direction overrides, with which an author's text could drive a terminal. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\uFFFD');
}
