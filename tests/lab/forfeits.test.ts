// Whatever an agent does wrong ends its own game, with a message that names the file, the place and the cause.
import { expect, test } from 'vitest';
import { readAgentFile } from '../../src/lab/agent-file.ts';
import { playGame } from '../../src/lab/game.ts';
import { readReplay } from '../../src/labyrinth/replay/file.ts';
import { mazeOf } from '../maze-compiler/support.ts';
import { agentText, playFile, WALKER, YARD } from './support.ts';

const errorOf = async (...given: Parameters<typeof playFile>) => (await playFile(...given)).game.error;

test.each([
  ['for (;;);', 'ran out of steps'],
  ['for (;;) try { for (;;); } catch {}', 'ran out of steps'],
  ['for (;;) (async () => { for (;;); })();', 'ran out of steps'],
  ['for (;;) kit.maze.rows.join().length + kit.around(senses.self, 99).length;', 'ran out of steps'],
  ['kept.push(new Uint8Array(20e6));', 'ran out of memory: the limit is 67 MB'],
  ['try { for (;;) kept.push(new Uint8Array(1e6)); } catch {}', 'ran out of memory'],
  ['for (let text = "x"; ; ) text += text;', 'ran out of memory'],
  ['const down = () => down() + 1; down();', 'recursed too deeply'],
  ['let deep = {}; for (let i = 0; i < 1e5; i++) deep = { deep }; return deep;', 'recursed too deeply'],
  ['import("node:fs").catch(() => {});', "imported 'node:fs'"],
  ['Date.now();', 'an agent has no clock'],
  ['require("fs");', 'can import nothing'],
  ['kit.random.constructor("return process")();', "'process' is not defined"],
])('in the sandbox, `%s` forfeits', async (thought, cause) => {
  expect(await errorOf(agentText(thought))).toContain(cause);
});

test.each([
  [
    'if (senses.time > 1) throw new Error("boom");',
    /^mine.js:4: the hunter threw Error: boom \(at 1.1 s, seed 7\)$/,
  ],
  ['throw "boom";', /^mine.js: the hunter threw "?boom/],
  ['for (;;) console.log("x");', /^mine.js:4: the hunter flooded the log/],
  ['try { kit.note("x".repeat(1e6)); } catch {}', /flooded the log/],
  ['senses.self.health = 999;', /^mine.js:4: the hunter tried to change a read-only value .*health/],
  ['senses.seen.push(senses.self);', /^mine.js:4: the hunter tried to change/],
  ['kit.maze.rows[1] = "";', /^mine.js:4: the hunter tried to change/],
  ['kit.parameters["hunter.health"] = 999;', /^mine.js:4: the hunter tried to change/],
  ['delete kit.path;', /^mine.js:4: the hunter tried to change/],
  ['kit.path(senses.self);', /^mine.js:4: .* in kit.path\(\), b must be a place, .* not undefined/],
  ['kit.route(senses.goal, 9, (cell) => cell.a.b);', /^mine.js:4: the hunter threw TypeError/],
  ['kit.route(senses.goal, 9, (cell) => kit.route(cell, 9).length);', /kit.route\(\) cannot be called from/],
  ['return { goTo: senses.seen };', /orders.goTo must be a place, .* not a list/],
  ['kit.route(senses.goal, 9, () => -1);', /what toll returns must be a number from 0/],
  ['return { goTo: { x: 0 / 0, y: 1 } };', /orders.goTo.x must be a number .* not NaN \(at 0.0 s, seed 7\)$/],
  ['return { goTo: { x: 1 } };', /orders.goTo.y is missing/],
  ['return { goto: senses.goal };', /there is no field orders.goto; did you mean `goTo`\?/],
  ['return { pace: "fly" };', /orders.pace must be one of 'sneak', 'walk', 'run', not "fly"/],
  ['return { fire: () => true };', /orders.fire must be true or false, not a function/],
  ['return { shout: true };', /there is no field orders.shout/],
  ['return 42;', /orders must be an object, .* not 42/],
  ['return [];', /orders must be an object, .* not a list/],
  ['return Promise.resolve({});', /orders must be an object, .* not a Promise/],
])('in the sandbox or trusted, `%s` forfeits', async (thought, message) => {
  for (const trust of [false, true]) expect(await errorOf(agentText(thought), { trust })).toMatch(message);
});

test.each([
  ['mine.js', '\nexport function hunter( {', /^mine.js:2: the file does not parse: /],
  ['mine.ts', '\n\nexport function hunter(kit: ) {}', /^mine.ts:3: the file does not parse: /],
  ['mine.ts', `type A = {\n};\n${agentText('null!.x;')}`, /^mine.ts:6: the hunter threw TypeError/],
  ['mine.js', `import fs from 'node:fs';\n${WALKER}`, /^mine.js: the file imported 'node:fs'/],
  ['mine.js', 'for (;;);', /^mine.js:1: the file ran out of steps/],
  ['mine.js', 'await new Promise(() => {});', /^mine.js: the file awaits for ever$/],
  ['mine.js', '', /^mine.js: the file exports no function 'hunter'/],
  ['mine.js', 'export const hunter = () => ({});', /hunter\(kit\) must return a function, not \{\}/],
  ['mine.js', ' '.repeat(2_000_001), /is longer than 2 million characters/],
])('a file that gives no mind forfeits, case %#', async (name, text, message) => {
  expect(await errorOf(text, { name })).toMatch(message);
});

test("a guardian's forfeit names the guardian, and the field within a shout", async () => {
  const text = agentText('if (senses.self.id === 1) return { shout: { front: 0, via: [7] } };', 'guardian');
  expect(await errorOf(text, { side: 'guardian' })).toMatch(
    /^mine.js: guardian 1 gave bad orders: orders.shout.via.0 must/,
  );
});

test('a forfeit leaves a replay that opens, and ends on its last notes and its reason', async () => {
  const hunter = { name: 'mine.js', text: agentText('if (senses.time > 1) throw console.log("last");') };
  const { game, replay, notes } = await playGame({ maze: mazeOf(YARD), hunter }, 1, {
    wantsReplay: true,
    wantsNotes: true,
  });
  expect(notes).toEqual(['seed 1, 1.1 s, hunter: last']);
  expect(await readReplay(new Blob([replay!]))).toHaveProperty('playback.replay.forfeit', game.error);
});

test('a file plays the same as Windows saves it', async () => {
  const windows = `\uFEFF${WALKER.replaceAll('\n', '\r\n')}`;
  const { game } = await playFile(WALKER);
  expect(game.outcome).not.toBe('forfeit');
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect((await playFile(readAgentFile('mine.js', Buffer.from(windows, encoding)).text)).game).toEqual(
      game,
    );
});

test.each([
  'const node = { ...senses.goal, id: "3,2" }; node.next = node; return { goTo: node, face: node };',
  'return { goTo: new (class { get x() { return senses.goal.x; } get y() { return senses.goal.y; } })() };',
  'console.assert(true); console.time("a"); return { goTo: senses.goal };',
  'if (kept.length < 66) while (kept.push(new Uint8Array(1e6)) < 66); return { goTo: senses.goal };',
])('`%s` is no offence', async (thought) => {
  expect(await errorOf(agentText(thought))).toBeUndefined();
});
