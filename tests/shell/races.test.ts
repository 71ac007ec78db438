// What a ghost's link opens, how the flow keeps it, and which run is kept as the best.
import { expect, test } from 'vitest';
import { writeRace } from '../../src/labyrinth/ghost/link.ts';
import { addressesOf } from '../../src/shell/flow/address.ts';
import type { Level } from '../../src/shell/flow/level.ts';
import { prepareMaze, type PreparedMaze } from '../../src/shell/levels/prepare.ts';
import { afterWinIn, levelAfter } from '../../src/shell/levels/progress.ts';
import { CAMPAIGN } from '../../src/shell/packs/campaign.ts';
import { PackLibrary } from '../../src/shell/packs/library.ts';
import { improveOn, opponentIn, raceOf as raceOfRun } from '../../src/shell/races/own-runs.ts';
import type { LiveRun } from '../../src/shell/runs/live-runs.ts';
import { Scorer } from '../../src/shell/runs/scorer.ts';
import { ghostAlong } from '../labyrinth/ghost/support.ts';
import { compile } from '../labyrinth/rules/mazes.ts';
import { saveOn } from '../platform/save/support.ts';
import { fetchFromDisk } from './fetch-from-disk.ts';
import { Journey, SITE } from './flow/journey.ts';

fetchFromDisk();

const CORRIDOR = '+------+\n|C    T|\n+------+';
const GHOST = ghostAlong('1,1@0 6,1@2');
const FIRST = { kind: 'pack', pack: 'campaign', id: 'antechamber' } as const;

const prepare = async (level: Level) =>
  (await prepareMaze(level, saveOn(), new PackLibrary({} as never))) as PreparedMaze;
const open = (race: string) => prepare({ kind: 'link', fragment: race, raceLink: race });
const wonIn = (prepared: object) =>
  ({ ...prepared, seed: 7, difficulty: 'hard', session: { ghost: async () => GHOST } }) as LiveRun;
const fileOf = (text: string | undefined, maze = compile(CORRIDOR)): Level => ({
  kind: 'file',
  name: 'mine',
  opened: {
    maze: { maze, images: new Map() },
    source: text ? { name: 'mine', text } : undefined,
    warnings: [],
  },
});

test.each<[string, Level]>([
  ['the palace', { kind: 'palace' }],
  ['a campaign maze', FIRST],
  ['the maze of another day', { kind: 'daily', date: '2025-02-03' }],
  ['an endless maze', { kind: 'endless', depth: 3, seed: 5 }],
  ['a drawing', fileOf(CORRIDOR)],
  ['compiled JSON', fileOf(undefined)],
  ['a drawing that needs a legend', fileOf(CORRIDOR.replace('C', '§§'))],
])('a link made in %s opens the same maze, seed and difficulty', async (_, level) => {
  const prepared = await prepare(level);
  const race = await writeRace((await raceOfRun(wonIn(prepared)))!);
  const opened = await open(race);
  expect(opened).toMatchObject({
    seed: 7,
    difficulty: 'hard',
    opponent: { isOwn: false },
    level: { raceLink: race },
  });
  expect(opened.maze?.maze).toEqual(prepared.maze?.maze);
  expect((await prepare(opened.level)).opponent).toEqual(opened.opponent);
});

test('a maze that has changed opens with no ghost, and one that is unknown is refused', async () => {
  const race = (await raceOfRun(wonIn(await prepare(FIRST))))!;
  const changed = await open(await writeRace({ ...race, maze: '00000000' }));
  expect(changed).toMatchObject({ level: FIRST, opponent: undefined });
  const unknown = await open(await writeRace({ ...race, course: { kind: 'campaign', id: 'attic' } }));
  expect(unknown).toMatchObject({ cause: 'refused' });
});

test('the address, another try and Forward keep the race, and the next maze drops it', () => {
  const journey = new Journey('#ghost=1.x');
  const level = { ...FIRST, raceLink: '#ghost=1.x' };
  journey.do('back').send({ type: 'browse', steps: 1 }).send({ type: 'loaded', id: journey.run.id, level });
  journey.do('play', 'lost', 'restart');
  expect(journey.run.level).toEqual(level);
  expect(addressesOf(journey.flow, new URL(SITE)).at(-1)).toBe(`${SITE}#ghost=1.x`);
  expect(afterWinIn(CAMPAIGN, level, saveOn(), true)).toEqual({ ...FIRST, id: 'storerooms' });
});

test('a race deep in the endless descent moves nobody down it', () => {
  const [save, level] = [saveOn(), { kind: 'endless', depth: 30, raceLink: '#ghost=1.x' } as const];
  const run = { kind: 'run', id: 1, level, isDemo: false, phase: { name: 'ended' }, outcome: 'won' } as const;
  new Scorer(save, level, 'normal').record(run, { tally: [], result: { unit: 'seconds', value: 30 } });
  expect([...save.records.all()]).toEqual([]);
  expect(levelAfter(level, { modes: [] } as never)).toBeUndefined();
});

test('the best run gives way to a faster one, or to any in a maze that has changed', async () => {
  const live = wonIn(await prepare(FIRST));
  const kept = (await improveOn(undefined, live, 30))!;
  expect(await opponentIn(kept, live.maze!.maze)).toMatchObject({ isOwn: true });
  expect(await improveOn(kept, live, 30)).toBeUndefined();
  expect(await improveOn(kept, live, 29)).toMatchObject({ seconds: 29 });
  const maze = compile(CORRIDOR);
  expect(await opponentIn(kept, maze)).toBeUndefined();
  expect(await improveOn(kept, { ...live, maze: { maze, images: new Map() } }, 50)).toMatchObject({
    seconds: 50,
  });
});

test.each([
  ['a win', 'normal', { outcome: 'won' }, 1],
  ['a win with insight', 'normal', { outcome: 'won', waivedBy: 'insight' }, 0],
  ['a win at custom difficulty', 'custom', { outcome: 'won' }, 0],
  ['a loss', 'normal', { outcome: 'lost' }, 0],
] as const)('only a run that counts is offered as the best: %s', async (_, difficulty, rest, offers) => {
  const save = saveOn();
  const run = { kind: 'run', id: 1, level: FIRST, isDemo: false, phase: { name: 'ended' }, ...rest } as const;
  const report = { tally: [], result: { unit: 'seconds', value: 30 } } as const;
  new Scorer(save, FIRST, difficulty).offerRun(run, report, async (_kept, seconds) => ({
    seconds,
    ghost: '',
    savedAt: 0,
  }));
  expect(await save.bestRuns.get(`labyrinth/campaign/antechamber/${difficulty}`)).toEqual(
    offers ? expect.anything() : undefined,
  );
});
