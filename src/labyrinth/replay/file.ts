// A replay as a file: one line that names the format, then two lines of JSON, gzipped: the run and the maze. The gzip checksum is what tells a file
// that was cut short or altered. docs/replays.md describes it.
import * as v from 'valibot';
import { REPLAY_SIGNATURE } from '../../../maze-compiler/foreign.ts';
import { readJson } from '../../../maze-compiler/json/read.ts';
import { LIMITS, type Maze } from '../../../maze-compiler/maze.ts';
import { readParameter } from '../../../maze-compiler/parameters.ts';
import type { Phrase } from '../../../maze-compiler/words/wording.ts';
import { gunzip, gzip } from '../../platform/gzip.ts';
import { Playback } from './playback.ts';
import { ROOM } from './recording.ts';
import { OMISSIONS, type Replay } from './replay.ts';
import { placeIn } from './routes.ts';
import { WORDS } from './sampler.ts';
import { Track } from './track.ts';

/** It rises only when an older file would be misread. */
const REPLAY_FORMAT = 1;

/** In bytes: the largest file, the most that it may hold unpacked, and the most of that which is not the maze. */
export const REPLAY_LIMITS = { file: 32e6, unpacked: 200e6, run: 64e6 } as const;
/** Parsed, a list, an object or a field takes tens of times the memory of its text. */
const MOST_PARTS = 6e6;
const MOST_FIELDS = 100;
const LONGEST_REASON = 1000;

const REFUSALS = {
  damaged: {
    en: 'This replay was cut short or altered. Ask for the file again.',
    fr: 'Cet enregistrement a été tronqué ou modifié. Redemandez le fichier.',
  },
  newer: {
    en: 'This replay comes from a newer version of Dédale.',
    fr: 'Cet enregistrement vient d’une version plus récente de Dédale.',
  },
  tooLarge: {
    en: 'This replay is too large: the limit is 32 MB, and 64 MB for its run once unpacked.',
    fr: 'Cet enregistrement est trop lourd : la limite est de 32 Mo, et de 64 Mo pour sa partie une fois décompressée.',
  },
} satisfies Record<string, Phrase>;

export type ReplayReading = { readonly playback: Playback } | { readonly refusal: Phrase };

const count = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
/** Its length is checked before its items are. */
const list = <Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.custom<unknown[]>((data) => Array.isArray(data) && data.length <= most),
    v.array(item),
  );
/** Checked whole, since a schema for each of a million numbers would be slow. */
const column = v.custom<number[]>((data) => Array.isArray(data) && data.every(Number.isInteger));
const columns = v.pipe(
  v.record(v.string(), column),
  v.maxEntries(MOST_FIELDS),
  v.check((fields) => 'x' in fields && 'y' in fields),
);
const storedTrack = v.object({
  rows: v.pipe(count(ROOM.guardians), v.minValue(1)),
  ticks: column,
  fields: columns,
});

const SCHEMA = v.object({
  parameters: v.record(v.string(), v.number()),
  seed: v.number(),
  bot: v.optional(
    v.pipe(
      v.string(),
      v.transform((name) => name.slice(0, WORDS.longest)),
    ),
  ),
  forfeit: v.optional(
    v.pipe(
      v.string(),
      v.transform((reason) => reason.slice(0, LONGEST_REASON)),
    ),
  ),
  ticks: count(2 ** 30),
  outcome: v.picklist(['playing', 'won', 'lost']),
  leftOut: list(v.string(), MOST_FIELDS),
  words: list(v.pipe(v.string(), v.maxLength(WORDS.longest)), WORDS.most),
  hunter: storedTrack,
  guardians: list(v.nullable(storedTrack), LIMITS.guardians),
  /** Each comes so many ticks `after` the one before. */
  events: list(
    v.looseObject({ after: count(2 ** 30), type: v.string() }),
    ROOM.effects + ROOM.changes + ROOM.orders,
  ),
});

/** A column holds each value less the one before, and ends with its last change. */
function storeTrack({ fields, values, width, rows }: Track): v.InferOutput<typeof storedTrack> {
  function changesIn(offset: number): number[] {
    const changes: number[] = [];
    for (let row = 0, before = 0; row < rows; before = values[row++ * width + offset])
      changes.push(values[row * width + offset] - before);
    changes.length = changes.findLastIndex(Boolean) + 1;
    return changes;
  }
  return {
    rows,
    ticks: changesIn(0),
    fields: Object.fromEntries(fields.map((name, at) => [name, changesIn(at + 1)])),
  };
}

function restoreTrack({ rows, ticks, fields }: v.InferOutput<typeof storedTrack>): Track {
  const track = new Track(Object.keys(fields), rows);
  [ticks, ...Object.values(fields)].forEach((changes, offset) => {
    for (let row = 0, value = 0; row < rows; row++)
      track.values[row * track.width + offset] = value += changes[row] ?? 0;
  });
  return track;
}

export async function writeReplay({ maze, ...replay }: Replay): Promise<Blob> {
  const guardians = replay.guardians.map((track) => (track ? storeTrack(track) : null));
  const events = replay.events.map(({ tick, ...event }, index, all) => ({
    after: tick - (all[index - 1]?.tick ?? 0),
    ...event,
  }));
  const json = JSON.stringify({ ...replay, hunter: storeTrack(replay.hunter), guardians, events });
  return new Blob([`${REPLAY_SIGNATURE}${REPLAY_FORMAT}\n`, await gzip(`${json}\n${JSON.stringify(maze)}`)]);
}

function hasTooManyParts(json: string): boolean {
  let parts = 0;
  for (const mark of '[{:')
    for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) parts++;
  return parts > MOST_PARTS;
}

function staysIn({ width, height }: Maze, track: Track): boolean {
  for (let row = 0; row < track.rows; row++) {
    const { x, y } = placeIn(track, row);
    if (x < 1 || y < 1 || x > width - 1 || y > height - 1) return false;
  }
  return true;
}

function parse(run: string, mazeJson: string): Replay | undefined {
  const stored = v.parse(SCHEMA, JSON.parse(run), { abortEarly: true });
  const { maze } = readJson(mazeJson);
  const rows = stored.guardians.reduce((sum, track) => sum + (track?.rows ?? 0), 0);
  if (stored.guardians.length !== maze?.guardians.length || rows > 2 * ROOM.guardians) return undefined;
  let tick = 0;
  const replay = {
    ...stored,
    events: stored.events.map(({ after, ...event }) => ({ ...event, tick: (tick += after) })),
    maze,
    parameters: Object.fromEntries(
      Object.entries(stored.parameters).filter((entry) => readParameter(...entry).ok),
    ),
    leftOut: OMISSIONS.filter((omission) => stored.leftOut.includes(omission)),
    hunter: restoreTrack(stored.hunter),
    guardians: stored.guardians.map((track) => (track ? restoreTrack(track) : undefined)),
  };
  return [replay.hunter, ...replay.guardians].every((track) => !track || staysIn(maze, track))
    ? replay
    : undefined;
}

export async function readReplay(file: Blob): Promise<ReplayReading> {
  if (file.size > REPLAY_LIMITS.file) return { refusal: REFUSALS.tooLarge };
  try {
    const [line, format] = new RegExp(`^${REPLAY_SIGNATURE}(\\d+)\n`).exec(
      await file.slice(0, 32).text(),
    ) ?? [''];
    if (Number(format) > REPLAY_FORMAT) return { refusal: REFUSALS.newer };
    if (Number(format) !== REPLAY_FORMAT) return { refusal: REFUSALS.damaged };
    const unpacked = await gunzip(
      new Uint8Array(await file.slice(line.length).arrayBuffer()),
      REPLAY_LIMITS.unpacked,
    );
    if (!unpacked) return { refusal: REFUSALS.tooLarge };
    const [run, maze] = (await unpacked.text()).split('\n', 2);
    if (run.length > REPLAY_LIMITS.run || hasTooManyParts(run)) return { refusal: REFUSALS.tooLarge };
    const replay = parse(run, maze);
    // A playback reads every event, and throws on one that makes no sense.
    return replay ? { playback: new Playback(replay) } : { refusal: REFUSALS.damaged };
  } catch {
    return { refusal: REFUSALS.damaged };
  }
}
