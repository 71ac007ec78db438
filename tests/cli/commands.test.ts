// The two commands as they are built and called: arguments, streams, exit codes and limits.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { writeJson } from '../../maze-compiler/json/write.ts';
import { version } from '../../package.json';
import { generateMaze } from '../../src/labyrinth/generator/generate.ts';
import { mazeOf, ROOM } from '../maze-compiler/support.ts';

const folder = mkdtempSync(join(tmpdir(), 'dedale-'));
const LEAKY = ROOM.replace('T|', 'T');

beforeAll(() => writeFileSync(join(folder, 'leaky.txt'), LEAKY));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a command line, such as `dedale generate`, with 512 MB of heap. */
function run(commandLine: string, input = '') {
  const [name, ...args] = commandLine.split(' ');
  const node = ['--max-old-space-size=512', resolve(`build/${name}.js`)];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

describe('maze-compiler', () => {
  it('prints JSON and nothing else, with warnings apart and in no colour', () => {
    const { status, stdout, stderr } = run('maze-compiler leaky.txt');
    expect([status, stdout]).toEqual([0, writeJson(mazeOf(LEAKY))]);
    expect(stderr).toMatch(/^leaky\.txt:2:7: warning\[open-wall\]: /);
  });

  it('reads standard input, and gives JSON back unchanged', () => {
    const json = writeJson(mazeOf(ROOM));
    expect(run('maze-compiler', json)).toEqual({ status: 0, stdout: json, stderr: '' });
  });

  it('populates a maze and draws it', () => {
    expect(run('maze-compiler --populate --svg -', '+---+\n|   |\n+---+').stdout).toMatch(/^<svg /);
  });

  it('takes the legend lines that it offers, as `dedale simulate` does, and refuses a wrong one', () => {
    const numbered = '1,1,1,1\n1,2,3,1\n1,0,0,1\n1,1,1,1';
    expect(run('maze-compiler', numbered).stderr).toContain("--legend '2 = hunter' --legend '3 = treasure'");
    for (const command of ['maze-compiler', 'dedale simulate - --runs 1'])
      expect(run(`${command} --legend 2=hunter --legend 3=treasure`, numbered)).toMatchObject({
        status: 0,
        stderr: '',
      });
    expect(run('maze-compiler --legend 2=hunte', numbered)).toMatchObject({ status: 2, stdout: '' });
  });

  it('fails on a warning with --strict', () => {
    expect(run('maze-compiler --strict leaky.txt')).toMatchObject({ status: 1, stdout: '' });
  });

  it('is quiet when its reader leaves early', async () => {
    const command = spawn(process.execPath, ['build/maze-compiler.js']);
    command.stdout.destroy();
    command.stdin.end(ROOM);
    const [stderr, [status]] = await Promise.all([textOf(command.stderr), once(command, 'exit')]);
    expect([status, stderr]).toEqual([0, '']);
  });

  it('opens its own JSON of over 16 MB and a million things', { timeout: 60_000 }, () => {
    const wall = `+${'-'.repeat(1998)}+\n`;
    const crates = `|${'X'.repeat(1998)}|\n`.repeat(501);
    const { stdout } = run('maze-compiler', `${wall}|${'C T'.padEnd(1998)}|\n${crates}${wall}`);
    expect(stdout.length).toBeGreaterThan(16 << 20);
    expect(JSON.parse(stdout).crates.length).toBe(1998 * 501);
    const again = run('maze-compiler', stdout);
    expect([again.status, again.stderr, again.stdout === stdout]).toEqual([0, '', true]);
  });

  it.each([
    ['17 MB', () => '-'.repeat(17 * 2 ** 20), 'the file is larger than 16 MB'],
    ['one endless row', () => '-'.repeat(15e6), 'the maze is more than 2,000 cells wide'],
    ['millions of rows', () => '|\n'.repeat(8e6), 'the maze is more than 2,000 cells tall'],
    ['an army', () => `|${'G'.repeat(1998)}|\n`.repeat(2000), 'the maze has more than 10,000 guardians'],
    [
      'JSON nested without end',
      () => `{"rows":${'['.repeat(15e6)}`,
      'the JSON has more values, or nests them deeper, than any maze',
    ],
    [
      '17 MB of JSON with no things',
      () => `{"name":"${'a'.repeat(17 << 20)}"}`,
      'larger than 16 MB, even without',
    ],
    ['JSON past its own limit', () => '{"rows":['.padEnd(129 << 20), 'the file is larger than 128 MB'],
  ])('refuses %s', (_, input, message) => {
    expect(run('maze-compiler', input())).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('dedale', () => {
  it('generates the maze that it is asked for', () => {
    const maze = generateMaze({ width: 30, height: 12, guardians: 3, seed: 7 });
    expect(run('dedale generate --size 30x12 --guardians 3 --seed 7')).toEqual({
      status: 0,
      stdout: maze,
      stderr: '',
    });
    expect(run('dedale generate --depth 2 --seed 7').stdout).toBe(generateMaze({ depth: 2, seed: 7 }));
  });

  it('simulates with the parameters that it is given, and plays cabinets', () => {
    const maze = 'A = cabinet asteroids opens red\nD = door red\n+A----+\n|C D T|\n+-----+';
    const { stdout } = run('dedale simulate - --runs 2 --json --set hunter.health=7', maze);
    expect(JSON.parse(stdout)).toMatchObject({
      runs: 2,
      wins: 2,
      losses: 0,
      timeouts: 0,
      guardianShots: 0,
      guardianHits: 0,
      cabinetsWon: 2,
      overrides: { 'hunter.health': 7 },
      medianSeconds: expect.any(Number),
      ticksPerSecond: expect.any(Number),
    });
  });

  it('prints a table by default', () => {
    expect(run('dedale simulate leaky.txt --runs 3 --bot rush').stdout).toMatch(
      /^Runs +3 {2}rush bot.*\nWins +3 {2}100%\n/,
    );
  });

  it('refuses to simulate a bad maze', () => {
    expect(run('dedale simulate -', '+-+\n|C|\n+-+')).toMatchObject({ status: 1, stdout: '' });
  });
});

it.each(['maze-compiler', 'dedale'])('%s knows its version and its usage', (name) => {
  expect(run(`${name} --version`).stdout).toBe(`${version}\n`);
  expect(run(`${name} --help`).stdout).toMatch(/^Usage:/);
});

it.each([
  ['maze-compiler absent.txt', 'cannot read absent.txt: no such file or directory'],
  ['maze-compiler --frob', "Unknown option '--frob'; see --help"],
  ['maze-compiler a b', "Unexpected argument 'b'; see --help"],
  ['dedale simlate leaky.txt', "there is no command 'simlate'; did you mean 'simulate'?"],
  ['dedale --port http', "--port must be a whole number from 0 to 65535, not 'http'"],
  ['dedale generate --size 3x3', 'the width must be a whole number from 5 to 2000, not 3'],
  [
    'dedale simulate leaky.txt --bot lazy',
    "--bot must be one of careful, ghost, assault, blunt, rush, not 'lazy'",
  ],
  [
    'dedale simulate leaky.txt --set huntr.health=1',
    '--set: there is no parameter `huntr.health`; did you mean `hunter.health`?',
  ],
])('exits 2 for %s', (commandLine, message) => {
  const { status, stdout, stderr } = run(commandLine);
  expect([status, stdout, stderr.replace(/^[a-z-]+: /, '').trimEnd()]).toEqual([2, '', message]);
});

describe('replays', () => {
  it('are recorded into a new folder, replace nothing, and are named for what they are', () => {
    expect(run('dedale simulate leaky.txt --runs 2 --seed 9 --bot rush --record runs/a').status).toBe(0);
    expect(readdirSync(join(folder, 'runs/a'))).toEqual(['seed-0009-won.replay', 'seed-0010-won.replay']);
    expect(run('dedale simulate leaky.txt --seed 10 --record runs/a')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('seed-0010-won.replay is there already'),
    });
    expect(run('maze-compiler runs/a/seed-0009-won.replay').stderr).toContain('this is the replay of a run');
  });

  it('are refused in a line where they cannot be written or read', () => {
    expect(run('dedale simulate leaky.txt --record leaky.txt/runs').stderr).toContain(
      "dedale: --record: cannot write in the folder 'leaky.txt/runs': not a directory\n",
    );
    writeFileSync(join(folder, 'later'), 'DEDALE-REPLAY 2\n');
    expect(run('dedale later --no-open --port 0')).toMatchObject({
      status: 2,
      stderr: 'dedale: later: This replay comes from a newer version of Dédale.\n',
    });
  });
});
