// The compiler knows a few line endings that the editor does not, and both must number the lines alike.
export const withPlainEndings = (text: string): string =>
  text.replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, '\n');
