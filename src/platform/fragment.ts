// Text carried in the fragment of a link: `#name=1.` and then the text, gzipped, in URL-safe base 64. The gzip
// checksum is what tells a link that was cut short or altered.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { LIMITS } from '../../maze-compiler/maze.ts';
import { gunzip, gzip } from './gzip.ts';
import type { Phrase } from './language.ts';

/** Browsers open no address of more than 2 MB. */
export const LONGEST_LINK = 2_000_000;
/** Chat programs commonly cut a message at about this many characters. */
export const LONGEST_SAFE_LINK = 2000;

export const REFUSALS = {
  damaged: {
    en: 'This link was cut short or altered on its way. Ask for it again, and copy the whole of it.',
    fr: 'Ce lien a été tronqué ou modifié en chemin. Redemandez-le, et copiez-le en entier.',
  },
  newer: {
    en: 'This link comes from a newer version of the game. Close the game’s tabs and open it again.',
    fr: 'Ce lien vient d’une version plus récente du jeu. Fermez les onglets du jeu, puis rouvrez-le.',
  },
  tooLarge: {
    en: 'This link holds more than the 16 MB that a maze may take.',
    fr: 'Ce lien contient plus que les 16 Mo permis pour un labyrinthe.',
  },
} satisfies Record<string, Phrase>;

export type LinkReading =
  | { readonly ok: true; readonly text: string }
  | { readonly ok: false; readonly refusal: Phrase };

interface LinkKind {
  readonly name: string;
  readonly format: number;
}

/** The fragment, `#` included. */
export async function packFragment({ name, format }: LinkKind, text: string): Promise<string> {
  return `#${name}=${format}.${toBase64url(await gzip(text))}`;
}

/** Reads `location.hash`. Line breaks and closing punctuation that a mail or a chat added are ignored. */
export async function unpackFragment(kind: LinkKind, fragment: string): Promise<LinkReading> {
  if (fragment.length > LONGEST_LINK) return { ok: false, refusal: REFUSALS.tooLarge };
  const unbroken = fragment.replace(/\s|%(20|0A|0D)/gi, '');
  const [, name, format, payload] = /^#(\w+)=(\d+)\.([\w-]*)/.exec(unbroken) ?? [];
  if (Number(format) > kind.format) return { ok: false, refusal: REFUSALS.newer };
  if (name !== kind.name || Number(format) !== kind.format) return { ok: false, refusal: REFUSALS.damaged };
  try {
    const text = await (await gunzip(fromBase64url(payload), LIMITS.bytes))?.text();
    return text === undefined ? { ok: false, refusal: REFUSALS.tooLarge } : { ok: true, text };
  } catch {
    return { ok: false, refusal: REFUSALS.damaged };
  }
}
