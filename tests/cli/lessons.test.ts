// The kit that `dedale lab` writes, used as its pages say: each starter misses its mark, and each solution reaches it.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'dedale-'));
const kit = join(root, 'class');
const LESSONS = readdirSync('assets/lab').filter((name) => /^\d-/.test(name));

const node = (cwd: string, script: string, ...args: string[]) =>
  spawnSync(process.execPath, [resolve(script), ...args], { cwd, encoding: 'utf8' });
const run = (commandLine: string, cwd = kit) =>
  node(cwd, 'build/dedale.js', ...commandLine.split(' ').slice(1));
const read = (path: string) => readFileSync(join(kit, path), 'utf8');

const written = run('dedale lab class', root);
afterAll(() => rmSync(root, { recursive: true }));

describe.each(LESSONS)('the lesson %s', (lesson) => {
  const page = read(`${lesson}/README.md`);
  const [, command, figure, mark] =
    /^(dedale simulate .*)\n```\n\nThe mark: \*\*`(\w+)` of at least (\d+)\*\*/m.exec(page)!;

  /** The mark's figure in the worst row. */
  function score(commandLine: string) {
    const { status, stdout, stderr } = run(`${commandLine} --csv`);
    expect([status, stderr.replace('There were notes: --notes prints them.\n', '')]).toEqual([0, '']);
    const [head, ...rows] = stdout
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    const column = (name: string) => rows.map((row) => Number(row[head.indexOf(name)]));
    expect(new Set(column('forfeits'))).toEqual(new Set([0]));
    return Math.min(...column(figure.toLowerCase()));
  }

  it('has a starter that runs, and misses the mark', () => {
    expect(score(command)).toBeLessThan(Number(mark));
  });

  it('has a solution that reaches it', () => {
    const solved = command.replace(new RegExp(`${lesson}/(hunter|guardian)\\.ts`), `solutions/${lesson}.ts`);
    expect(score(solved)).toBeGreaterThanOrEqual(Number(mark));
  });

  it('names the replay that it has the student record', () => {
    const [, record, replay] = /^(dedale .* --record .*)\ndedale (.*)/m.exec(page)!;
    run(record);
    expect(existsSync(join(kit, replay))).toBe(true);
  });
});

it('has six lessons, prints the first one’s command, and links only to what it holds', () => {
  expect(LESSONS).toHaveLength(6);
  expect(read(`${LESSONS[0]}/README.md`)).toContain(/dedale simulate .*/.exec(written.stdout)![0]);
  const links = ['README.md', ...LESSONS.map((lesson) => `${lesson}/README.md`)].flatMap((page) =>
    [...read(page).matchAll(/\]\(([^#)]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(links.filter((path) => !existsSync(join(kit, path)))).toEqual([]);
});

it('has types with nothing installed, which find a wrong order and no other fault', () => {
  writeFileSync(join(kit, 'wrong.ts'), read('agents/sneak.ts').replace("pace: 'sneak'", "pace: 'crawl'"));
  const faults = node(kit, 'node_modules/typescript/bin/tsc').stdout;
  expect(faults.match(/^\S+(?=\()/gm)).toEqual(['wrong.ts']);
  expect(faults).toContain('crawl');
});

it('has agents and mazes for a teacher to grade', () => {
  const { status, stdout } = run('dedale grade agents mazes --runs 2');
  const rows = stdout.trim().split(/\r?\n/).slice(1);
  expect([status, rows.map((row) => row.split(',')[7])]).toEqual([0, Array(9).fill('0')]);
});

it('writes nothing where it would replace a file, and says where it cannot write', () => {
  mkdirSync(join(root, 'mine/solutions'), { recursive: true });
  writeFileSync(join(root, 'mine/solutions/1-find-the-way.ts'), 'my work');
  expect(run('dedale lab mine', root)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1-find-the-way.ts is there already'),
  });
  expect(readdirSync(join(root, 'mine'), { recursive: true })).toHaveLength(2);
  expect(run('dedale lab README.md').stderr).toBe('dedale: cannot write to README.md: not a directory\n');
});
