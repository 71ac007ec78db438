// `dedale simulate` with agents and sweeps, and `dedale grade`, as they are built and called.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readReplay } from '../../src/labyrinth/replay/file.ts';
import { agentText, HEIST, WALKER, YARD } from '../lab/support.ts';

const folder = mkdtempSync(join(tmpdir(), 'dedale-'));
const DEDALE = resolve('build/dedale.js');
const SENTRY = agentText('return { face: senses.seen[0], fire: true };', 'guardian');
const ODD_NAME = '=1+1,"<i>".js';
const GOOD = { [ODD_NAME]: WALKER, 'both.ts': `${WALKER}${SENTRY}type Unused = 1;`, 'sentry.js': SENTRY };
const BAD = {
  'a-loop.js': agentText('for (;;);'),
  'hoard.js': agentText('kept.push(new Uint8Array(9e6));', 'guardian'),
  'late.js': agentText('if (senses.time > 1) throw new Error("<script>"); return { goTo: senses.goal };'),
  'typo.js': 'export function guardian( {',
};

function write(files: Record<string, string>, below = '') {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, below, name)), { recursive: true });
    writeFileSync(join(folder, below, name), text);
  }
}

function dedale(commandLine: string) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [DEDALE, ...commandLine.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, lines: stdout.trimEnd().split('\n') };
}

beforeAll(() => {
  write({
    'heist.txt': HEIST,
    'mazes/2.txt': YARD,
    'mazes/10.txt': YARD.replace('X', ' '),
    'mazes/README.txt': 'Hello',
    'mazes/notes.txt': 'The second is too easy.',
  });
  write(GOOD, 'good');
  write({ ...GOOD, ...BAD }, 'all');
});
afterAll(() => rmSync(folder, { recursive: true }));

test('bad agents forfeit their own rows alone, on any number of jobs and in any shards', async () => {
  const whole = dedale('grade all mazes --runs 3 --jobs 1 --report one.html');
  expect(whole.lines[0]).toMatch(/^agent,side,maze,runs,wins,losses,timeouts,forfeits,/);
  expect(whole.lines[1]).toMatch(/^"'=1\+1,""<i>"".js",hunter,2.txt,3,/);
  expect(whole.stderr).toContain('Left out of mazes, as no maze: notes.txt');
  const isBad = (line: string) => line.split(',')[0] in BAD;
  expect(whole.lines.filter((line) => !isBad(line))).toEqual(dedale('grade good mazes --runs 3').lines);
  expect(whole.lines.filter((line) => isBad(line) && line.includes(',2.txt,3,0,0,0,3,'))).toEqual([
    expect.stringMatching(/^a-loop.js,hunter,.*ran out of steps/),
    expect.stringMatching(/^hoard.js,guardian,.*ran out of memory/),
    expect.stringMatching(/^late.js,hunter,.*late.js:4: the hunter threw Error/),
    expect.stringMatching(/^typo.js,guardian,.*does not parse/),
  ]);

  expect(dedale('grade all mazes --runs 3 --jobs 2 --report two.html').stdout).toBe(whole.stdout);
  const shards = [1, 2, 3].flatMap((share) =>
    dedale(`grade all mazes --runs 3 --shard ${share}/3`).lines.slice(1),
  );
  expect(shards).toEqual(whole.lines.slice(1));

  const [page, other] = ['one', 'two'].map((name) => readFileSync(join(folder, `${name}.html`), 'utf8'));
  expect(page === other).toBe(true);
  expect(page).not.toMatch(/<i>|<script/);
  expect(page).toContain('=1+1,&#34;&#60;i&#62;&#34;.js');
  const replay = Buffer.from(/base64,([^"]+)/.exec(page)![1], 'base64');
  expect(await readReplay(new Blob([replay]))).toHaveProperty('playback');
});

test("in a round robin each side gets a row, an opponent's forfeit is a win, and what does not load meets nobody", () => {
  const thrower = agentText('throw 1;', 'guardian');
  const misnamed = `${WALKER}export const guardians = 1;`;
  write(
    { 'a.js': misnamed, 'sentry.js': SENTRY, 'thrower.js': thrower, 'typo.js': 'export { hunter' },
    'robin',
  );
  const { lines } = dedale('grade robin mazes/2.txt --runs 4 --round-robin');
  const [, walker, sentry, ...others] = lines.map((line) => line.split(',', 9));
  expect(sentry).toEqual(['sentry.js', 'guardian', '2.txt', '4', walker[5], walker[4], '0', '0', 'a.js']);
  expect(others.map(String)).toEqual([
    'a.js,hunter,2.txt,4,4,0,0,0,thrower.js',
    'thrower.js,guardian,2.txt,4,0,0,0,4,a.js',
    'a.js,guardian,2.txt,4,0,0,0,4,careful',
    'typo.js,hunter,2.txt,4,0,0,0,4,built-in',
  ]);
});

test('Ctrl+C keeps the rows that are finished', async () => {
  write({ 'a.js': WALKER, 'idle.js': agentText('for (let step = 0; step < 5e4; step++);') }, 'slow');
  const command = spawn(
    process.execPath,
    [DEDALE, 'grade', 'slow', 'mazes/2.txt', '--report', 'cut.html', '--set=hunter.health=9999'],
    {
      cwd: folder,
    },
  );
  let printed = '';
  command.stdout.on('data', (chunk) => (printed += chunk).includes('\na.js') && command.kill('SIGINT'));
  const [stderr, [status]] = await Promise.all([textOf(command.stderr), once(command, 'close')]);
  expect([status, printed.trimEnd().split('\n').length]).toEqual([130, 2]);
  expect(stderr).toMatch(/Interrupted after 2\d of 40 games/);
  expect(readFileSync(join(folder, 'cut.html'), 'utf8')).toContain('a.js');
});

test("the guardians' own mind, bundled as an agent's file, plays the games that it does built in", async () => {
  write({
    'entry.ts': `export { builtInMind as guardian } from '${resolve('src/labyrinth/rules/guardians/mind/mind.ts')}';`,
  });
  const lib = { entry: join(folder, 'entry.ts'), formats: ['es' as const] };
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  })) as Rolldown.RolldownOutput[];
  write({ 'bundled.js': bundle.output[0].code });
  const play = (options: string) => {
    const {
      ticksPerSecond: _,
      guardians: __,
      ...figures
    } = JSON.parse(dedale(`simulate heist.txt --runs 4 --json${options}`).stdout);
    return figures;
  };
  const builtIn = play('');
  expect(builtIn.guardianShots).toBeGreaterThan(0);
  expect(play(' --guardians bundled.js')).toEqual(builtIn);
  expect(play(' --guardians bundled.js --trust')).toEqual(builtIn);
});

test('a sweep has a row for each value, which is what `--set` gives, as CSV or a chart', () => {
  const call = 'simulate mazes/2.txt --runs 5 --hunter good/both.ts';
  const sweep = `${call} --sweep protection.low=-1,0.2 --sweep protection.high=0,0.5`;
  const { lines, stderr } = dedale(`${sweep} --csv --record swept`);
  expect(lines.map((line) => line.split(',', 3).join())).toEqual([
    'protection.low,protection.high,runs',
    '-1,0,5',
    '-1,0.5,5',
    '0.2,0.5,5',
  ]);
  expect(stderr).toContain('Left out --sweep protection.low=0.2,protection.high=0: ');
  expect(lines[3]).toBe(
    `0.2,0.5,${dedale(`${call} --set protection.low=0.2 --set protection.high=0.5 --csv`).lines[1]}`,
  );
  expect(readdirSync(join(folder, 'swept/protection.low=-1,protection.high=0'))).toHaveLength(5);
  expect(dedale(`${sweep} --svg`).stdout.match(/<circle/g)).toHaveLength(3);
});

test('`--json` has each game, and the reason for a forfeit', () => {
  const { stdout, stderr } = dedale('simulate mazes/2.txt --runs 1 --seed 5 --hunter all/late.js --json');
  const error = 'all/late.js:4: the hunter threw Error: <script> (at 1.1 s, seed 5)';
  expect(JSON.parse(stdout)).toMatchObject({
    wins: 0,
    forfeits: 1,
    games: [{ seed: 5, outcome: 'forfeit', seconds: 1.1, kills: 0, timesSeen: expect.any(Number), error }],
  });
  expect(stderr).toBe(`1 forfeited: ${error}\n`);
});

test.each([
  ['simulate heist.txt --hunter absent.js', 'cannot read absent.js'],
  ['simulate heist.txt --sweep sight.range', '--sweep takes a name and its values'],
  ['simulate heist.txt --csv --svg', 'choose one'],
  ['grade mazes mazes', 'there is no .js or .ts file in mazes'],
  ['grade good mazes --shard 3/2', '--shard must be'],
  ['grade good mazes --report heist.txt', 'heist.txt is there already, and is no report'],
])('`%s` is refused', (commandLine, message) => {
  expect(dedale(commandLine)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
