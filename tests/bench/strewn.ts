// Mazes that hold a given number of one piece, and grow with it: a row of the table gets one for nothing.
import { meaningsOf, phraseOf, type PieceName, piecesWith, rowOf } from '../../maze-compiler/things.ts';

/** A room of the grid, which `Q` is drawn in. The rooms open onto each other all round. */
const ROOM = ['     ', ' Q   ', '     ', '    +'];
const IN_A_WALL = ['     ', '+Q+  ', '     ', '    +'];
const ON_A_BEAT = ['     ', 'G..  ', 'Q..  ', '    +'];

interface Sample {
  readonly header: readonly string[];
  readonly room: readonly string[];
}

/** What a piece needs beside it to do its work. `P` is drawn once, in the first room. */
const SAMPLES: Partial<Record<PieceName, Partial<Sample>>> = {
  beat: { header: ['Q = beat', '. = beat'], room: ON_A_BEAT },
  pause: { header: ['Q = pause', '. = beat'], room: ON_A_BEAT },
  door: { header: ['Q = door red', 'P = key red'] },
  gate: { header: ['Q = gate red', 'P = lever red'] },
  lever: { header: ['Q = lever red', 'P = gate red'] },
  plate: { header: ['Q = plate red', 'P = gate red'] },
  loot: { header: ['Q = loot 50'] },
  note: { header: ['Q = note "Turn back" "Rebroussez chemin"'] },
  mark: { header: [], room: ROOM.map((row) => row.replace('Q', 'M')) },
  exit: { header: ['Q = exit', 'goal = carry'] },
};

const ORDERS = ['facing north', 'asleep', 'dormant', 'carries key red', 'carries loot 20'];

/** By name, each piece that is listed one by one, and each order. Text has only ten pairs of teleporters. */
export const STREWN: ReadonlyMap<string, Sample> = new Map([
  ...piecesWith('list')
    .filter((name) => name !== 'teleporter')
    .map((name): [string, Sample] => {
      const room = rowOf(name).ground === 'floor' ? ROOM : IN_A_WALL;
      return [name, { header: [`Q = ${phraseOf(name, meaningsOf(name)[0])}`], room, ...SAMPLES[name] }];
    }),
  ...ORDERS.map((order): [string, Sample] => [order, { header: [`Q = sentinel ${order}`], room: ROOM }]),
  ['gate alarm', { header: ['Q = gate alarm', 'goal = carry'], room: IN_A_WALL }],
]);

/** About `count` rooms with the piece in each, from the hunter in one corner to the treasure in the other. */
export function strewnMaze({ header, room }: Sample, count: number): string {
  const across = Math.round(Math.sqrt(count));
  const width = across * room[0].length;
  const band = room.map((row) => row.repeat(across));
  const rows = Array.from({ length: Math.round(count / across) }, () => band).flat();
  const inside = ['C P'.padEnd(width), ...rows, ' '.repeat(width), 'T'.padStart(width)];
  const edge = `+${'-'.repeat(width)}+`;
  const lines = header.some((line) => line.startsWith('P')) ? header : [...header, 'P = floor'];
  return [...lines, edge, ...inside.map((row) => `|${row}|`), edge, ''].join('\n');
}
