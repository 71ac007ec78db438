// Sums up a run: its tally, the time that the records keep, and its medals.
import { formatClock, TICK_SECONDS } from '../core/time.ts';
import { type Medal, MEDALS, type GameReport } from '../platform/game.ts';
import type { World } from './rules/world.ts';
import { WORDS } from './words.ts';

/** The share of its time that is taken off a win in which no guardian saw the hunter. */
const UNSEEN_BONUS = 0.25;

/** A loss sets no record and earns no medal. */
export function reportOn(world: World): GameReport {
  const { maze, tally: counts } = world;
  const seconds = counts.ticks * TICK_SECONDS;
  const won = world.outcome === 'won';
  const offered: Record<Medal, boolean> = {
    par: maze.par !== undefined,
    unseen: maze.guardians.length > 0,
    secrets: maze.secrets.length > 0,
  };
  const met: Record<Medal, boolean> = {
    par: seconds <= (maze.par ?? 0),
    unseen: counts.timesSeen === 0,
    secrets: counts.secrets === maze.secrets.length,
  };
  const medalsOffered = MEDALS.filter((medal) => offered[medal]);
  const medals = medalsOffered.filter((medal) => met[medal]);
  const bonus = won && medals.includes('unseen') ? seconds * UNSEEN_BONUS : 0;
  const tally = [
    { label: WORDS.time, value: formatClock(seconds, 1) },
    maze.par !== undefined && { label: WORDS.par, value: formatClock(maze.par) },
    maze.guardians.length > 0 && { label: WORDS.kills, value: `${counts.kills} / ${maze.guardians.length}` },
    counts.shots > 0 && { label: WORDS.hits, value: `${counts.hits} / ${counts.shots}` },
    maze.guardians.length > 0 && { label: WORDS.timesSeen, value: String(counts.timesSeen) },
    maze.secrets.length > 0 && { label: WORDS.secrets, value: `${counts.secrets} / ${maze.secrets.length}` },
    bonus > 0 && { label: WORDS.unseenBonus, value: `−${formatClock(bonus, 1)}` },
    bonus > 0 && { label: WORDS.finalTime, value: formatClock(seconds - bonus, 1) },
  ].filter((line) => line !== false);
  if (!won) return { tally };
  return {
    tally,
    result: { unit: 'seconds', value: seconds - bonus },
    medals,
    medalsOffered,
  };
}
