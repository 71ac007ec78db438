// Agents in the sandbox, through the built commands: against real time, on more jobs, and as the work grows.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeJson } from '../../../maze-compiler/json/write.ts';
import { TICKS_PER_SECOND } from '../../../src/core/time.ts';
import { roomsMaze } from '../../labyrinth/rules/mazes.ts';
import { fasterThan, type Figure, within } from '../figure.ts';

const MAZE = resolve(process.env.LAB_MAZE ?? 'assets/mazes/first.txt');

/** What a student writes in the first hour. */
const AGENT = `
export const hunter = () => (senses) => {
  const [foe] = senses.seen;
  return foe ? { face: foe, fire: true } : { goTo: senses.goal, pace: 'sneak' };
};
export const guardian = (kit) => {
  let spot;
  return ({ self, seen: [hunter], lead }) => {
    if (hunter) return { face: hunter, fire: true, goTo: hunter, within: 5, shout: true };
    if (lead) return { goTo: lead, pace: 'run', relax: self.isWalking ? undefined : 'calm' };
    if (!self.isWalking) spot = { x: self.x + 20 * (kit.random() - 0.5), y: self.y + 20 * (kit.random() - 0.5) };
    return { goTo: spot };
  };
};`;

export function measure(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'dedale-'));
  const write = (name: string, text: string) => (writeFileSync(join(folder, name), text), name);
  const agent = write('agent.js', AGENT);

  function run(...args: string[]) {
    const start = performance.now();
    const options = { cwd: folder, encoding: 'utf8', stdio: 'pipe' } as const;
    const printed = execFileSync(process.execPath, [resolve('build/dedale.js'), ...args], options);
    return { printed, ms: performance.now() - start };
  }

  /** Times real time. */
  function speed(maze: string, side: string, runs: number, ...more: string[]) {
    const figures = JSON.parse(
      run('simulate', maze, side, agent, `--runs=${runs}`, '--jobs=1', '--json', ...more).printed,
    );
    if (figures.forfeits > 0) throw new Error('the agent forfeited');
    return figures.ticksPerSecond / TICKS_PER_SECOND;
  }

  function againstRealTime(what: string, result: number, atLeast: number): Figure {
    return {
      what,
      ours: `${(1e5 / result).toFixed(0)} µs for a tenth of a second`,
      baseline: 'real time',
      result,
      unit: '×',
      target: { atLeast },
    };
  }

  function gradeClassOf(agents: number, jobs: number) {
    mkdirSync(join(folder, `class-${agents}`), { recursive: true });
    for (let student = 0; student < agents; student++) write(`class-${agents}/${student}.js`, AGENT);
    return run('grade', `class-${agents}`, MAZE, `--jobs=${jobs}`).ms;
  }

  /** Milliseconds for a second of play. */
  function costWith(width: number, height: number, guardians: number) {
    const maze = write('rooms.json', writeJson(roomsMaze({ width, height, guardians, seed: 1 })));
    return 1000 / speed(maze, '--guardians', 6, '--bot=rush', '--set=hunter.health=10000');
  }

  try {
    const [few, many, onTwo] = [gradeClassOf(2, 1), gradeClassOf(20, 1), gradeClassOf(20, 2)];
    const usual = costWith(92, 62, 11);
    return [
      againstRealTime('A sandboxed hunter, on one job', speed(MAZE, '--hunter', 600), 1000),
      againstRealTime('Eleven sandboxed guardians, on one job', speed(MAZE, '--guardians', 40), 200),
      fasterThan('`grade`, two jobs against one', onTwo, many, 1.8),
      within('`grade`, 20 agents against 2', many, few, 12),
      within('A second of play, 110 sandboxed guardians against 11', costWith(92, 62, 110), usual, 12),
      within('The same with 11, in ten times the cells', costWith(291, 196, 11), usual, 12),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
