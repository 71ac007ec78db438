// Files that are no replay, or no longer one.
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readReplay, writeReplay } from '../../../src/labyrinth/replay/file.ts';
import { record } from './support.ts';

const OPENING = 'DEDALE-REPLAY 1\n';
const bytes = new Uint8Array(await (await writeReplay(record(1, 10).replay)).arrayBuffer());
const [stored, storedMaze] = gunzipSync(bytes.subarray(OPENING.length))
  .toString()
  .split('\n')
  .map((line) => JSON.parse(line));
const rewritten = ({ maze = storedMaze, ...changes }: Record<string, unknown>) => [
  OPENING,
  gzipSync(`${JSON.stringify({ ...stored, ...changes })}\n${JSON.stringify(maze)}`),
];

async function refusalOf(...parts: BlobPart[]) {
  const reading = await readReplay(new Blob(parts));
  return 'refusal' in reading ? reading.refusal.en : 'none';
}

test('a whole file opens, with fields and events that this release does not know', async () => {
  expect(await refusalOf(bytes)).toBe('none');
  expect(await refusalOf(...rewritten({ weather: 'rain', events: [{ after: 1, type: 'thunder' }] }))).toBe(
    'none',
  );
});

test('a file that is cut short, or altered in any byte that matters, is refused', async () => {
  for (const end of [0, 5, 16, 40, bytes.length >> 1, bytes.length - 1])
    expect(await refusalOf(bytes.slice(0, end))).toMatch(/cut short or altered/);
  for (let at = 30; at < bytes.length; at += 397)
    expect(await refusalOf(bytes.with(at, bytes[at] ^ 0x10))).toMatch(/cut short or altered/);
});

test.each([
  { guardians: [] },
  { maze: {} },
  { hunter: { rows: 1e9, ticks: [], fields: {} } },
  { hunter: { rows: 1, ticks: [], fields: {} } },
  { events: [{ after: 1, type: 'guardian-shouted', guardian: 99 }] },
  { hunter: { rows: 1, ticks: [], fields: { x: [1e9], y: [96] } } },
  { events: [{ after: 1, type: 'tile-opened', cell: { x: 0, y: 0 }, was: 'cracked' }] },
  { events: [{ after: 1, type: 'weapon-changed', weapon: 'constructor' }] },
  { events: [{ after: 1, type: 'task-begun', task: { deed: 'toString' } }] },
  { events: [{ after: -1, type: 'treasure-taken' }] },
])('a file that holds %j is refused', async (changes) => {
  expect(await refusalOf(...rewritten(changes))).toMatch(/cut short or altered/);
});

test('a later version and an enormous file each say so', async () => {
  expect(await refusalOf('DEDALE-REPLAY 2\n', 'anything')).toMatch(/newer version/);
  expect(await refusalOf(OPENING, new Uint8Array(33e6))).toMatch(/too large/);
  expect(await refusalOf(OPENING, gzipSync(`${'['.repeat(7e6)}\n{}`, { level: 1 }))).toMatch(/too large/);
});
