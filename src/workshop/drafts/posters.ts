// Gives a new image a letter, so that it can be hung.
import { findImage } from '../../platform/maze-files.ts';
import { declare } from '../maze/header.ts';
import { symbolFor } from '../maze/pieces.ts';
import { symbolsInUse } from '../maze/survey.ts';
import { brush, doc, notify, survey, tool } from '../state.ts';
import { whenSurveyed } from '../surveying.ts';
import { applyChange } from '../text/editor.ts';
import { WORDS } from '../words.ts';
import type { Drafts } from './drafts.ts';

/** Declares a poster for one of the draft's images, unless the maze names it, and puts it on the brush. */
export function offerPoster(drafts: Drafts, name: string): void {
  whenSurveyed((current) => {
    const held = Object.keys(drafts.images.value);
    if (current.images.some((image) => findImage(held, image.name) === name)) return;
    const { symbol, declaration } =
      symbolFor(name, current.key, () => symbolsInUse(doc.value, current)) ?? {};
    if (!symbol || !declaration) return notify(WORDS.noSymbolLeft);
    applyChange(declare(doc.value, current.rows[0], declaration));
    brush.value = name;
    tool.value = 'pencil';
    const isUnhung = (): boolean =>
      brush.value === name && !survey.value.images.some((image) => image.name === name && image.isShown);
    notify(WORDS.posterAdded, { name, symbol }, isUnhung);
  });
}
