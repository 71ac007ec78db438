// A descent in the save: through closed tabs, second tabs, Back, and a save's export and import.
import { expect, test } from 'vitest';
import { type Command, idleCommand } from '../../src/labyrinth/rules/command.ts';
import { offersOf } from '../../src/labyrinth/rules/descent/descent.ts';
import { exportSave } from '../../src/platform/save/transfer.ts';
import { Keeper } from '../../src/shell/descent/keeper.ts';
import { bestDepth, earlierBestDepth } from '../../src/shell/descent/note.ts';
import { addressesOf } from '../../src/shell/flow/address.ts';
import { DAYLIGHT, draw } from '../labyrinth/rules/scene.ts';
import { importInto, MemoryStorage, saveOn } from '../platform/save/support.ts';
import { Journey, SITE } from './flow/journey.ts';

const header = Object.entries(DAYLIGHT).map(([name, value]) => `${name} = ${value}`);
/** Walking ahead wins at once, and standing still is death. */
const MAZE = draw('+-----------+\n|C T       <|\n+-----------+', header.join('\n'));

/** A page that opens the descent. To close it with no warning, forget it. */
function tabOn(storage: MemoryStorage, maze = MAZE) {
  const save = saveOn(storage);
  const keeper = new Keeper(save, 1);
  let world = keeper.enter(maze);
  while (!keeper.catchUp(world, () => {})) world = keeper.enter(maze);
  function playUntil(done: () => boolean, command: Partial<Command> = {}) {
    while (!done()) keeper.step(world, { ...idleCommand(), ...command });
    return tab;
  }
  const isOver = () => world.outcome !== 'playing';
  const tab = {
    save,
    keeper,
    world,
    bleed: () => playUntil(() => world.hunter.health < 30),
    die: () => playUntil(isOver),
    win: () => playUntil(isOver, { forward: 1 }),
    wait: (ticks: number) => playUntil(() => world.tick >= ticks),
  };
  return tab;
}

const exported = async (storage: MemoryStorage) => new Blob([await exportSave(saveOn(storage))]);

test('a tab that is killed as its hunter is about to die opens on that very tick, and the death still comes', () => {
  const storage = new MemoryStorage();
  const [killed, unbroken] = [tabOn(storage).bleed(), tabOn(new MemoryStorage()).die()];
  const reopened = tabOn(storage);
  expect([reopened.world.tick, reopened.world.hunter.health]).toEqual([killed.world.tick, 20]);
  expect(reopened.die().world.tick).toBe(unbroken.world.tick);
  expect(tabOn(storage).keeper.outcome()).toBe('lost');
});

test('a death stays until it has been seen, and then a new descent starts with the record kept', () => {
  const storage = new MemoryStorage();
  tabOn(storage).win().keeper.descend(undefined);
  tabOn(storage).die();
  const { keeper, save } = tabOn(storage);
  expect([keeper.outcome(), keeper.descent.depth, keeper.isRecord()]).toEqual(['lost', 2, true]);
  keeper.bury();
  expect([tabOn(storage).keeper.descent.depth, bestDepth(save, 'normal')]).toEqual([1, 2]);
});

test('a stair that is left comes back with the same offers, and is paid once', () => {
  const storage = new MemoryStorage();
  const [first, second] = [tabOn(storage).win().keeper, tabOn(storage).keeper];
  expect([second.outcome(), offersOf(second.descent)]).toEqual(['won', offersOf(first.descent)]);
  second.descend(undefined);
  first.descend(offersOf(first.descent)[0].boon);
  expect(tabOn(storage).keeper.descent).toMatchObject({ depth: 2, purse: 40, boons: [] });
});

test.each([0, 10])('a second tab, opened %i ticks in, cannot undo a death in the first', (ticks) => {
  const storage = new MemoryStorage();
  const first = tabOn(storage).wait(ticks);
  first.keeper.keep();
  const second = tabOn(storage);
  first.die();
  expect([first.keeper.isOvertaken(), second.keeper.isOvertaken()]).toEqual([false, true]);
  second.win().keeper.descend(undefined);
  expect(tabOn(storage).keeper.descent).toMatchObject({ depth: 1, stage: 'over' });
});

test('an export carries a descent to another browser, but brings none back from the dead', async () => {
  const [here, there] = [new MemoryStorage(), new MemoryStorage()];
  tabOn(here).win().keeper.descend(undefined);
  const { world } = tabOn(here).bleed();
  const alive = await exported(here);
  await importInto(saveOn(there), alive);
  expect(tabOn(there).world.tick).toBe(world.tick);

  const { keeper } = tabOn(here).die();
  await importInto(saveOn(here), alive);
  expect(tabOn(here).keeper.outcome()).toBe('lost');
  keeper.bury();
  await importInto(saveOn(here), alive);
  await importInto(saveOn(there), await exported(here));
  for (const storage of [here, there]) expect(tabOn(storage).keeper.descent.depth).toBe(1);
});

test('an import of another descent loses neither', async () => {
  const [here, there] = [new MemoryStorage(), new MemoryStorage()];
  tabOn(here).bleed();
  tabOn(there).win().keeper.descend(undefined);
  await importInto(saveOn(here), await exported(there));
  const { keeper } = tabOn(here).die();
  keeper.bury();
  expect([keeper.descent.depth, tabOn(here).world.hunter.health]).toEqual([2, 20]);
});

test('the insight view costs a descent its record for good, and the record of the first release stays', () => {
  const record = JSON.stringify({ format: 1, entry: { unit: 'points', values: [9, 8] } });
  const storage = new MemoryStorage({ 'dedale/records/endless': record });
  tabOn(storage).wait(1).keeper.waiveRecord();
  tabOn(storage).win().keeper.descend(undefined);
  const { keeper, save } = tabOn(storage);
  expect([keeper.descent.depth, bestDepth(save, 'normal'), earlierBestDepth(save)]).toEqual([2, 1, 9]);
});

test('the old address opens the descent, which is left with no question; a demo or an agent gets a maze apart', () => {
  const journey = new Journey('?play=labyrinth&mode=endless').do('play');
  expect(addressesOf(journey.flow, new URL(SITE)).at(-1)).toBe(`${SITE}?play=labyrinth&mode=endless`);
  expect(journey.do('restart').where).toBe('title › descent:asking');
  expect(journey.do('cancel', 'back').where).toBe('title');
  const agents = [{ side: 'guardians', name: 'mine.ts', isOn: true }] as never;
  expect(journey.do('forward', { type: 'agents', agents }).where).toBe('title › endless:ready');
  expect(new Journey('?play=labyrinth&mode=endless&demo').where).toBe('title › endless:playing');
});

test('in a maze that has changed, a descent is entered anew with its wounds, and a death stands', () => {
  const changed = draw('+-----+\n|T   C|\n+-----+');
  const [hurt, dead] = [new MemoryStorage(), new MemoryStorage()];
  tabOn(hurt).bleed();
  tabOn(dead).die();
  const { world } = tabOn(hurt, changed);
  expect([world.tick, world.hunter.health, tabOn(dead, changed).keeper.outcome()]).toEqual([
    0,
    expect.closeTo(20, 0),
    'lost',
  ]);
  const { tick } = tabOn(hurt, changed).wait(1).world;
  expect(tabOn(hurt, changed).world.tick).toBe(tick);
});
