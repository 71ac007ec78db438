// Opens what the player has dropped on the page or chosen: a maze with its poster images, a pack, a replay, a save or an agent.
import { readMaze, sizeLimitOfFile } from '../../../maze-compiler/read.ts';
import { isAgentName } from '../../lab/agent-name.ts';
import { isReplayFile } from '../../labyrinth/replay/signature.ts';
import type { Phrase } from '../../platform/language.ts';
import { splitMazeFiles, unzipAll } from '../../platform/maze-files.ts';
import { chooseInFolder, refusalOf } from '../../platform/pack/contents.ts';
import { readChosenFolder, readDroppedFolder } from '../../platform/pack/folder.ts';
import { MANIFEST } from '../../platform/pack/manifest.ts';
import { isPack, readPack } from '../../platform/pack/read.ts';
import { isSaveFile } from '../../platform/save/transfer.ts';
import { addressOf } from '../blob-address.ts';
import type { FlowEvent } from '../flow/flow.ts';
import { keepPack } from '../packs/kept.ts';
import type { PackLibrary } from '../packs/library.ts';
import { openAsFile } from './open-maze.ts';

/** A dropped folder is among the files too, where it holds nothing. */
export interface Given {
  readonly files: readonly File[];
  readonly folders?: readonly FileSystemDirectoryEntry[];
}

const ONE_THING: Phrase = {
  en: 'Choose one maze with its images, one pack as a folder or a zip, one replay, or an agent.',
  fr: 'Choisissez un seul labyrinthe avec ses images, un recueil en dossier ou en zip, un enregistrement ou un agent.',
};

function refuse(detail: Phrase | undefined): FlowEvent {
  return { type: 'failed', failure: { cause: 'refused', reason: ONE_THING, detail } };
}

function refuseSeveral(things: readonly { readonly name: string }[]): FlowEvent {
  const names = things.map(({ name }) => name).join('\n');
  return refuse(names ? { en: names, fr: names } : undefined);
}

async function openOne(file: File, images: readonly File[]): Promise<FlowEvent> {
  if (await isReplayFile(file)) return { type: 'open', level: { kind: 'replay', name: file.name, file } };
  if (await isSaveFile(file)) return { type: 'visit', place: { kind: 'import', file } };
  // One byte past the limit is enough to be refused for it.
  const bytes = await file
    .slice(0, (await sizeLimitOfFile(file)) + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return refuse(refusalOf('unreadable', file.name));
  const compilation = readMaze(new Uint8Array(bytes));
  const urls = new Map<string, string>();
  for (const image of images) urls.set(image.name, addressOf(image, urls));
  return openAsFile({ name: file.name, text: compilation.text, images: urls }, compilation);
}

async function openPack(name: string, files: readonly File[], packs: PackLibrary): Promise<FlowEvent> {
  const pack = await readPack(name, files);
  if (!('mazes' in pack)) return refuse(pack);
  return { type: 'visit', place: { kind: 'pack', pack: await keepPack(packs, pack) } };
}

async function openMazes({ files: all, folders = [] }: Given, packs: PackLibrary): Promise<FlowEvent> {
  const isChosenFolder = folders.length === 0 && Boolean(all[0]?.webkitRelativePath);
  const loose = isChosenFolder ? [] : all.filter((file) => !folders.some(({ name }) => name === file.name));
  const unpacked = await Promise.all([
    ...(isChosenFolder ? [readChosenFolder(all)] : folders.map(readDroppedFolder)),
    unzipAll(loose),
  ]);
  const refusal = unpacked.find((each): each is Phrase => !Array.isArray(each));
  if (refusal) return refuse(refusal);
  const files = unpacked.flat() as File[];
  const { mazes, images } = splitMazeFiles(files);
  if (!isPack(files)) return mazes.length === 1 ? openOne(mazes[0], images) : refuseSeveral(mazes);

  if (isChosenFolder) return openPack(all[0].webkitRelativePath.split('/')[0], files, packs);
  if (all.length === 1) return openPack(all[0].name, files, packs);
  // Loose files are a pack only where a pack.txt says so.
  const hasManifest = loose.some(({ name }) => name.toLowerCase() === MANIFEST);
  if (!hasManifest) return refuseSeveral(all);
  const chosen = chooseInFolder(MANIFEST, files);
  return Array.isArray(chosen) ? openPack('Pack', chosen, packs) : refuse(chosen);
}

/** A script may hold the rows of a maze instead. */
async function isAgent(file: File): Promise<boolean> {
  if (!isAgentName(file.name) || file.webkitRelativePath) return false;
  const { plan, text } = readMaze(new Uint8Array(await file.slice(0, 1e6).arrayBuffer()));
  return !plan || (/\bexport\b/.test(text) && /\b(hunter|guardian)\b/.test(text));
}

/** Reads them before anything is given up, so that a bad file leaves a run waiting. */
export async function openFiles(given: Given, packs: PackLibrary): Promise<FlowEvent> {
  const areAgents = await Promise.all(given.files.map((file) => isAgent(file).catch(() => false)));
  if (!areAgents.includes(true)) return openMazes(given, packs);
  const agents = await (
    await import('../agents/dropped.ts')
  ).readAgents(given.files.filter((_, at) => areAgents[at]));
  if (!Array.isArray(agents)) return { type: 'failed', failure: agents };
  const files = given.files.filter((_, at) => !areAgents[at]);
  if (files.length === 0) return { type: 'agents', agents };
  const event = await openMazes({ ...given, files }, packs);
  if (event.type === 'open' && event.level.kind === 'file')
    return { type: 'agents', agents, level: event.level };
  return event.type === 'visit' && event.place.kind === 'pack'
    ? { ...event, place: { ...event.place, agents } }
    : event;
}
