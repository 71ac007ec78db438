// The pack that comes with the game. The build gives its files their addresses, and a test holds it equal to
// what `compilePack` makes of its folder, so that the title need not fetch and compile every maze.
import manifest from '../../../assets/mazes/campaign/pack.txt?raw';
import { MEDALS } from '../../platform/game.ts';
import { readManifest } from '../../platform/pack/manifest.ts';
import { stemOf } from '../../platform/pack/names.ts';
import { CAMPAIGN_ID, type Pack } from '../../platform/pack/pack.ts';

const URLS = import.meta.glob<string>('./[0-9]*.txt', {
  base: '../../../assets/mazes/campaign',
  query: '?url',
  import: 'default',
  eager: true,
});

const { words, sections } = readManifest(manifest);

export const CAMPAIGN: Pack = {
  id: CAMPAIGN_ID,
  words,
  mazes: Array.from(sections, ([path, said]) => ({
    id: stemOf(path),
    path,
    words: said,
    url: URLS[`./${path}`],
    images: {},
    medals: MEDALS,
    isBroken: false,
  })),
  warnings: [],
};
