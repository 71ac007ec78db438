// Which of the files in a folder or a zip matter, and how many of them there may be.
import { fill, type Phrase } from '../language.ts';
import { imageTypeOf } from '../maze-files.ts';
import { MANIFEST } from './manifest.ts';
import { byName, folderOf } from './names.ts';

/** The megabytes hold for a zip, and for all that is taken from a zip or a folder. */
export const PACK_LIMITS = { entries: 1000, megabytes: 200 };

/** Marks a site that `dedale export` wrote, which may well lie inside its pack's folder. */
export const SITE_MARK = 'dedale-site.json';

const REFUSALS = {
  tooMany: {
    en: '“{name}” holds more than {entries} files, the limit for a folder or a zip.',
    fr: '« {name} » contient plus de {entries} fichiers, la limite pour un dossier ou un zip.',
  },
  tooLarge: {
    en: '“{name}” holds more than {megabytes} MB, the limit for a folder or a zip.',
    fr: '« {name} » contient plus de {megabytes} Mo, la limite pour un dossier ou un zip.',
  },
  damaged: {
    en: '“{name}” cannot be unzipped: it is cut short, damaged or locked by a password.',
    fr: '« {name} » ne peut pas être décompressé : il est tronqué, abîmé ou protégé par un mot de passe.',
  },
  unreadable: { en: '“{name}” cannot be read.', fr: '« {name} » est illisible.' },
  noMaze: {
    en: '“{name}” holds no maze: no .txt or .json file.',
    fr: '« {name} » ne contient aucun labyrinthe : aucun fichier .txt ou .json.',
  },
  newer: {
    en: '“{name}” is a pack for a newer version of the game, as its pack.txt says.',
    fr: '« {name} » est un recueil pour une version plus récente du jeu, d’après son pack.txt.',
  },
} satisfies Record<string, Phrase>;

export type Refusal = keyof typeof REFUSALS;

export const refusalOf = (refusal: Refusal, name: string): Phrase =>
  fill(REFUSALS[refusal], { name, ...PACK_LIMITS });

const CLUTTER =
  /(^|\/)((__MACOSX|node_modules|\.[^/]*)\/|(\._|~\$)[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/** What systems and tools leave in a folder. A folder's path ends in `/`. */
export const isClutter = (path: string): boolean => CLUTTER.test(path);

const PAPERWORK =
  /(^|\/)(\.[^/]*|(read[ _-]?me[^/]*|lisez[^/]*|licen[cs]es?|copying|credits|changelog|package(-lock)?|[tj]sconfig)(\.\w+)*)$/i;
/** Windows hides a known extension, so people give it twice. */
const MANIFEST_NAME = /(^|\/)pack(\.txt){1,2}$/i;
/** The extensions that mean a maze, and then those that may. */
const MAZE_NAMES = [/\.(txt|json|ber|cub|lay|map|maze?)$/i, /\.(csv|tsv|in|dat)$/i];

/** Without a README, unless it stands alone. Failing any that is named as a maze, a lone file of any name. */
export function chooseMazes(paths: readonly string[]): string[] {
  const proper = paths.filter((path) => !PAPERWORK.test(path));
  const others = proper.length > 0 ? proper : paths;
  const named = MAZE_NAMES.map((name) => others.filter((path) => name.test(path))).find(
    (each) => each.length,
  );
  return named?.sort(byName) ?? (others.length > 1 ? [] : [...others]);
}

/** The deepest folder that holds them all. */
function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0]);
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

/**
 * The files that matter among some of known sizes, mazes first and in order. Each is given the name that it has
 * from inside whatever folders wrap the mazes.
 */
export function chooseFiles(sizes: ReadonlyMap<string, number>): Map<string, string> | Refusal {
  if (sizes.size > PACK_LIMITS.entries) return 'tooMany';
  const all = [...sizes.keys()];
  const sites = all.filter((path) => path.endsWith(SITE_MARK)).map(folderOf);
  const paths = all.filter((path) => !isClutter(path) && !sites.some((site) => path.startsWith(site)));
  const images = paths.filter(imageTypeOf);
  const texts = paths.filter((path) => !imageTypeOf(path));
  const manifests = texts.filter((path) => MANIFEST_NAME.test(path)).sort((a, b) => a.length - b.length);
  const others = texts.filter((path) => !manifests.includes(path) && !(manifests[0] && PAPERWORK.test(path)));
  // With no other, it is a maze that happens to be called so.
  const mazes = chooseMazes(others.length > 0 ? others : texts);
  const manifest = others.length > 0 ? manifests.slice(0, 1) : [];
  if (mazes.length === 0 && (images.length === 0 || texts.length > 0)) return 'noMaze';

  const chosen = [...mazes, ...manifest, ...images];
  const bytes = chosen.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0);
  if (bytes > PACK_LIMITS.megabytes * 1e6) return 'tooLarge';
  const root = commonFolder(mazes.length > 0 ? [...mazes, ...manifest] : images);
  const inside = (path: string): string => (path.startsWith(root) ? path.slice(root.length) : path);
  return new Map(chosen.map((path) => [path, path === manifest[0] ? MANIFEST : inside(path).normalize()]));
}

/** The same for the files of the folder `name`, each of which is named by its path. */
export function chooseInFolder(name: string, files: readonly File[]): File[] | Phrase {
  const byPath = new Map(files.filter((file) => !isClutter(file.name)).map((file) => [file.name, file]));
  const sizes = new Map([...byPath].map(([path, { size }]) => [path, size]));
  const chosen = chooseFiles(sizes);
  if (typeof chosen === 'string') return refusalOf(chosen, name);
  return [...chosen].map(([path, as]) => new File([byPath.get(path) as File], as, { type: imageTypeOf(as) }));
}
