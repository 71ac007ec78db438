// Agents in the shell: which maze they go to, what a save and a forfeit do, and that their runs leave no trace.
import { expect, test, vi } from 'vitest';
import { type Agent, agentsOn } from '../../src/shell/flow/agents.ts';
import { openFiles } from '../../src/shell/levels/files.ts';
import { Scorer } from '../../src/shell/runs/scorer.ts';
import { saveOn } from '../platform/save/support.ts';
import { Journey } from './flow/journey.ts';

// The game's own file would bring its whole view.
vi.mock('../../src/labyrinth/game.ts', () => ({ loadMinds: () => import('../../src/labyrinth/minds.ts') }));

const KENNELS = { kind: 'pack', pack: 'campaign', id: 'kennels' } as const;
const agent = (side: Agent['side'], name: string, isOn = true): Agent => ({
  side,
  name,
  isOn,
  file: { name, text: '' },
});
const dropped = (...agents: Agent[]) => ({ type: 'agents', agents }) as const;
const thinking = ({ run }: Journey) => agentsOn(run.level).map(({ side, name }) => `${side} ${name}`);
const open = (files: Record<string, string>) =>
  openFiles(
    { files: Object.entries(files).map(([name, text]) => new File([text], name)) },
    undefined as never,
  );

test('the command’s agents go to the palace where it has no maze, and a hunter sets off at once', () => {
  expect(new Journey('', { guardian: 'g.js' }).where).toBe('title › palace:ready');
  const journey = new Journey('', { maze: 'a.txt', hunter: 'h.js', guardian: 'g.js' });
  expect([journey.where, journey.run.isDemo, thinking(journey)]).toEqual([
    'title › served:playing',
    true,
    ['hunter h.js', 'guardian g.js'],
  ]);
});

test('a forfeit’s card waits under its replay, and the next save plays the same seed again', () => {
  const journey = new Journey('', { guardian: 'g.js' }).do('play');
  const { id, seed } = journey.run;
  const replay = { kind: 'replay', name: '', file: new Blob() } as const;
  journey.do({ type: 'failed', failure: { cause: 'agent', detail: 'g.js:1', replay }, of: id });
  expect(journey.do({ type: 'open', level: replay }, 'leave').where).toBe('title › error');
  expect([journey.do('saved').where, journey.run.seed]).toEqual(['title › palace:playing', seed]);
});

test.each([
  ['saved', new Journey('', { guardian: 'g.js' }), 'saved'],
  ['dropped again', new Journey().do(dropped(agent('guardian', 'g.js'))), dropped(agent('guardian', 'g.js'))],
] as const)(
  'an agent that is %s meets the same game, with no card once that has begun',
  (_, journey, mend) => {
    const { seed } = journey.run;
    expect(journey.do(mend).where).toBe('title › palace:ready');
    expect([journey.do('play', 'pause', mend).where, journey.run.seed]).toEqual([
      'title › palace:playing',
      seed,
    ]);
    expect(journey.do(dropped(agent('guardian', 'other.js'))).where).toBe('title › palace:ready');
  },
);

test('a dropped agent goes to the maze last opened, and to no other', () => {
  expect(new Journey().do(dropped(agent('guardian', 'g.js'))).where).toBe('title › palace:ready');
  const journey = new Journey().do({ type: 'open', level: KENNELS }, 'leave');
  journey.do({ type: 'open', level: { kind: 'arcade', game: 'boss' } }, dropped(agent('guardian', 'g.js')));
  expect([journey.run.level, thinking(journey)]).toMatchObject([KENNELS, ['guardian g.js']]);
  expect(thinking(journey.do(dropped(agent('hunter', 'h.js'))))).toEqual(['guardian g.js', 'hunter h.js']);
  expect(thinking(journey.do('leave', { type: 'open', level: { kind: 'palace' } }))).toEqual([]);
});

test('a file of both sides, dropped again, keeps the side that was chosen', () => {
  const both = dropped(agent('hunter', 'b.js', false), agent('guardian', 'b.js'));
  const journey = new Journey().do(both);
  expect(thinking(journey)).toEqual(['guardian b.js']);
  const agents = [agent('hunter', 'b.js'), agent('guardian', 'b.js', false)];
  expect(thinking(journey.do({ type: 'open', level: { kind: 'palace', agents } }, both))).toEqual([
    'hunter b.js',
  ]);
});

test.each([true, false])('a win leaves a trace only where the agent is off (on: %s)', (isOn) => {
  const [save, level] = [saveOn(), { ...KENNELS, agents: [agent('guardian', 'g.js', isOn)] }];
  const run = { kind: 'run', id: 1, level, isDemo: false, phase: { name: 'ended' }, outcome: 'won' } as const;
  new Scorer(save, level, 'normal').record(run, { tally: [], result: { unit: 'seconds', value: 30 } });
  expect(save.records.all().size + save.progress.all().size).toBe(isOn ? 0 : 2);
});

test('a dropped script is an agent, a forfeit or the rows of a maze', async () => {
  const files = { 'h.js': 'export const hunter = () => () => {};', 'a.txt': '+--+\n|CT|\n+--+' };
  expect(await open(files)).toMatchObject({
    agents: [{ side: 'hunter', isOn: true }],
    level: { name: 'a.txt' },
  });
  await expect(open({ 'h.js': '\nexport function hunter(] {' })).rejects.toThrow(
    /^h\.js:2: .*does not parse/,
  );
  const rows = 'const maze = [\n  "#######",\n  "#S    #",\n  "# ### #",\n  "#    E#",\n  "#######",\n];';
  expect(await open({ 'maze.js': rows })).toMatchObject({ type: 'open', level: { kind: 'file' } });
});
