// Share links, which hold the whole text of a maze in their fragment, after `#maze=1.`.
import { type LinkReading, packFragment, unpackFragment } from '../platform/fragment.ts';

/** Its format rises only when an older link would be misread. */
const KIND = { name: 'maze', format: 1 };

export const writeLink = (text: string): Promise<string> => packFragment(KIND, text);

export const readLink = (fragment: string): Promise<LinkReading> => unpackFragment(KIND, fragment);
