// Opens one maze of a pack, wherever that pack comes from.
import { readMaze } from '../../../maze-compiler/read.ts';
import { fill, type Phrase } from '../../platform/language.ts';
import type { Pack } from '../../platform/pack/pack.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Failure } from '../flow/flow.ts';
import type { Level } from '../flow/level.ts';
import { openMaze } from '../levels/open-maze.ts';
import type { PreparedMaze } from '../levels/prepare.ts';
import { nextInPack } from '../levels/progress.ts';
import type { PackLibrary } from './library.ts';
import { PACK_WORDS } from './words.ts';

/** Or else why there is none. */
export const findPack = async (library: PackLibrary, id: string): Promise<Pack | Phrase> =>
  (await library.find(id)) ?? PACK_WORDS.noSuchPack;

export async function openPackMaze(
  level: Extract<Level, { kind: 'pack' }>,
  library: PackLibrary,
  save: Save,
): Promise<PreparedMaze | Failure> {
  const pack = await findPack(library, level.pack);
  if (!('mazes' in pack)) return { cause: 'refused', reason: pack };
  const { id = (nextInPack(pack, save) ?? pack.mazes[0]).id } = level;
  const entry = pack.mazes.find((maze) => maze.id === id);
  if (!entry) return { cause: 'refused', reason: fill(PACK_WORDS.noSuchMaze, { id }) };
  const response = await fetch(entry.url);
  if (!response.ok) throw new Error(`${entry.url}: ${response.status}`);
  const compilation = readMaze(new Uint8Array(await response.arrayBuffer()));
  const source = { name: entry.path, text: compilation.text, images: new Map(Object.entries(entry.images)) };
  return { level: { ...level, id }, pack, ...openMaze(source, compilation) };
}
