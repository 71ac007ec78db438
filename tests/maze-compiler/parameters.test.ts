// The table of parameters: what it accepts, what it refuses, and the page written from it.
import { expect, test } from 'vitest';
import {
  DIFFICULTIES,
  findConflict,
  PARAMETER_NAMES,
  PARAMETERS,
  readAssignment,
  readParameter,
  resolveParameters,
} from '../../maze-compiler/parameters.ts';
import { worded } from './support.ts';

function refusalOf(assignment: string) {
  const reading = readAssignment(assignment);
  return reading.ok ? undefined : worded(reading.fault);
}

test.each([
  ['guardian.health=80', 80],
  [' guardian.health = 1e3 ', 1000],
  ['protection.low=-.5', -0.5],
])('%j is read', (assignment, value) => {
  expect(readAssignment(assignment)).toMatchObject({ ok: true, value });
});

test.each(['', 'lots', '0x10', 'Infinity', '-1', '1.5', '1=1'])(
  '%j is refused, with the valid range',
  (text) => {
    expect(refusalOf(`guardian.woundedAim=${text}`)).toMatchObject({
      cause: 'bad-parameter',
      message: expect.stringContaining('`guardian.woundedAim` must be a number from 0 to 1'),
    });
  },
);

test('a decimal comma and a fraction of a count are named as the cause', () => {
  expect(refusalOf('guardian.woundedAim=0,5')).toMatchObject({
    help: expect.stringContaining('with a point'),
  });
  expect(refusalOf('guardian.shooters=2.5')).toMatchObject({
    message: expect.stringContaining('whole number'),
  });
});

test.each([
  ['protection.lo', 'did you mean `protection.low`?'],
  ['guard.health', 'did you mean `guardian.health`, `hound.health` or `warden.health`?'],
  ['walkspeed', 'did you mean `hunter.walkSpeed` or `guardian.walkSpeed`?'],
  ['pebble.weight', 'did you mean `pebble.reload`, `pebble.time` or `pebble.tricks`?'],
  ['constructor', 'name a parameter from docs/parameters.md, such as `guardian.health`'],
])('the unknown name %s is refused with the nearest', (name, help) => {
  expect(refusalOf(`${name}=1`)).toMatchObject({ message: `there is no parameter \`${name}\``, help });
});

test('a value that is out of range is refused as data', () => {
  expect(readParameter('hunter.walkSpeed', 1e12)).toEqual({
    ok: false,
    fault: { cause: 'bad-parameter', name: 'hunter.walkSpeed', given: '1000000000000' },
  });
});

test('the low threshold may not pass the high one, wherever each is set', () => {
  expect(findConflict({ 'protection.low': 0.3 })).toEqual({
    cause: 'crossed-thresholds',
    low: 0.3,
    high: 0.25,
  });
  expect(findConflict({ 'protection.low': 0.3 }, { 'protection.high': 0.3 })).toBeUndefined();
});

test("the difficulty scales a maze's header, and the player's overrides win over both", () => {
  const header = { 'guardian.damage': 2 * PARAMETERS['guardian.damage'].value, 'guardian.windUp': 2 };
  expect(resolveParameters('hard', header, { 'guardian.windUp': 3 })).toMatchObject({
    'guardian.shooters': resolveParameters('hard')['guardian.shooters'],
    'guardian.damage': 2 * resolveParameters('hard')['guardian.damage'],
    'guardian.windUp': 3,
  });
});

test.each(DIFFICULTIES)('every value at %s is one that a player could set', (difficulty) => {
  const refused = Object.entries(resolveParameters(difficulty)).filter(
    ([name, value]) => !readParameter(name, value).ok,
  );
  expect(refused).toEqual([]);
});

test('the manual lists the table as it stands (`npx vitest run parameters -u` rewrites it)', async () => {
  const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => resolveParameters(difficulty));
  const rows = PARAMETER_NAMES.map((name) => {
    const { value, min, max, unit, meaning } = PARAMETERS[name];
    const changed = [easy, hard].map((preset) => (preset[name] === normal[name] ? '' : preset[name]));
    const range = `${min} to ${max === 1e9 ? '1e9' : max}`;
    return `| ${[`\`${name}\``, meaning, value, ...changed, unit, range].join(' | ')} |\n`;
  });
  await expect(`# Parameters

Every number that a maze or a player can tune in the labyrinth. A number gets its value in four steps:

1. It starts at its default, in the column Normal.
2. A line in the [maze's header](mazes.md), such as \`guardian.health = 80\`, replaces that for this maze.
3. Easy and hard scale that, in the proportion that the table shows. For \`guardian.baseMiss\` they scale the chance to hit.
4. \`--set guardian.health=80\` on [\`dedale simulate\`](lab.md#measuring), or the custom difficulty in the game, wins over all.

A cell is about 1.5 m, and noises carry by walking distance. \`protection.low\` may not be above
\`protection.high\`. [Guardians](guardians.md) explains the rules behind the numbers.

This page is written from the table in \`maze-compiler/parameters.ts\`, by \`npx vitest run parameters -u\`.

| Name | Meaning | Normal | Easy | Hard | Unit | Range |
|---|---|---|---|---|---|---|
${rows.join('')}`).toMatchFileSnapshot('../../docs/parameters.md');
});

test('no difficulty leaves a guardian unable to hit', () => {
  const [easy, normal, hard] = DIFFICULTIES.map(
    (difficulty) => resolveParameters(difficulty, { 'guardian.baseMiss': 0.8 })['guardian.baseMiss'],
  );
  expect([easy < 1, easy > normal, normal > hard]).toEqual([true, true, true]);
});
