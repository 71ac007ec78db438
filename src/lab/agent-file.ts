// An agent as its author wrote it: one ES module, in JavaScript or TypeScript.
import type { Transform } from 'sucrase';
import { decodeText } from '../../maze-compiler/read.ts';
import { Forfeit } from './forfeit.ts';

export interface AgentFile {
  /** What messages call it. One that ends in `.ts` or `.mts` is TypeScript. */
  readonly name: string;
  readonly text: string;
}

export const SIDES = ['hunter', 'guardian'] as const;
export type Side = (typeof SIDES)[number];

/** The built-in guardians' mind, asked for orders as often as an agent's is, however far off the hunter. */
export const BUILT_IN = 'built-in';

const MOST_CHARACTERS = 2_000_000;

export function readAgentFile(name: string, bytes: Uint8Array): AgentFile {
  // No character takes more than four bytes, so what is left of a longer file is still too long.
  return { name, text: decodeText(bytes.subarray(0, 4 * MOST_CHARACTERS + 4)) };
}

const scripts = new WeakMap<AgentFile, string>();

/** Its JavaScript, with every line where it was. */
export async function scriptOf(file: AgentFile, ...more: Transform[]): Promise<string> {
  const { name, text } = file;
  if (text.length > MOST_CHARACTERS)
    throw new Forfeit({ file: name, cause: `is longer than ${MOST_CHARACTERS / 1e6} million characters` });
  const transforms: Transform[] = /\.m?ts$/i.test(name) ? ['typescript', ...more] : more;
  if (transforms.length === 0) return text;
  const known = more.length === 0 && scripts.get(file);
  if (known) return known;
  const { transform } = await import('sucrase');
  try {
    const { code } = transform(text, { transforms, disableESTransforms: true, preserveDynamicImport: true });
    if (more.length === 0) scripts.set(file, code);
    return code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const cause = `does not parse: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    throw new Forfeit({ file: name, line: loc?.line, cause });
  }
}
