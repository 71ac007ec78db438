// Sums up a run: its tally, the time that the records keep, its medals and its rank, or else what ended it.
import { KINDS } from '../../maze-compiler/kinds.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { distance } from '../core/math.ts';
import { formatClock, TICK_SECONDS } from '../core/time.ts';
import { type GameReport, type Medal, type Rank, RANKS } from '../platform/game.ts';
import { fill, type Phrase } from '../platform/language.ts';
import { bearingOf } from './bearing.ts';
import { medalsOfferedBy } from './medals.ts';
import { excessFor, rankOf } from './rank.ts';
import type { World } from './rules/world.ts';
import { RESULT_WORDS as WORDS } from './words.ts';

/** The share of its time that is taken off a ghost's win. */
const GHOST_BONUS = 0.25;

/** What lies about and what guardians carry. */
export function totalLoot({ loot, guardians }: Maze): number {
  const lying = loot.reduce((sum, { value }) => sum + value, 0);
  return guardians.reduce((sum, guardian) => sum + (guardian.loot ?? 0), lying);
}

/** A loss sets no record and earns no medal. A win that went on from a shrine has no time to keep. */
export function reportOn(world: World): GameReport {
  const { maze, tally: counts } = world;
  if (world.outcome !== 'won') return { tally: tallyOf(world, 0), remark: causeOfDefeat(world) };
  const seconds = counts.ticks * TICK_SECONDS;
  const isTimed = counts.resumes === 0;
  const rank = maze.guardians.length > 0 ? rankOf(counts, maze.guardians.length) : undefined;
  const met: Record<Medal, boolean> = {
    par: isTimed && seconds <= (maze.par ?? 0),
    unseen: rank === 'ghost',
    secrets: counts.secrets === maze.secrets.length,
  };
  const medalsOffered = medalsOfferedBy(maze);
  const bonus = isTimed && rank === 'ghost' ? seconds * GHOST_BONUS : 0;
  return {
    tally: tallyOf(world, bonus),
    result: isTimed ? { unit: 'seconds', value: seconds - bonus } : undefined,
    medals: medalsOffered.filter((medal) => met[medal]),
    medalsOffered,
    rank: rank && { name: rank, shortOfNext: shortOfNext(world, rank) },
    remark: isTimed ? undefined : WORDS.resumed,
  };
}

function tallyOf({ maze, tally }: World, bonus: number): GameReport['tally'] {
  const seconds = tally.ticks * TICK_SECONDS;
  const [guardians, loot] = [maze.guardians.length, totalLoot(maze)];
  return [
    { label: WORDS.time, value: formatClock(seconds, 1) },
    maze.par !== undefined && { label: WORDS.par, value: formatClock(maze.par) },
    guardians > 0 && { label: WORDS.kills, value: `${tally.kills} / ${guardians}` },
    tally.pins > 0 && { label: WORDS.pins, value: String(tally.pins) },
    tally.shots > 0 && { label: WORDS.hits, value: `${tally.hits} / ${tally.shots}` },
    guardians > 0 && { label: WORDS.timesSeen, value: String(tally.timesSeen) },
    loot > 0 && { label: WORDS.loot, value: `${tally.loot} / ${loot}` },
    maze.secrets.length > 0 && { label: WORDS.secrets, value: `${tally.secrets} / ${maze.secrets.length}` },
    bonus > 0 && { label: WORDS.withBonus, value: formatClock(seconds - bonus, 1) },
  ].filter((line) => line !== false);
}

function shortOfNext({ tally, maze }: World, rank: Rank): Phrase | undefined {
  if (rank === RANKS[0]) return undefined;
  const { timesSeen, kills } = excessFor(RANKS[RANKS.indexOf(rank) - 1], tally, maze.guardians.length);
  const seen = fill(timesSeen === 1 ? WORDS.oneSighting : WORDS.sightings, { count: timesSeen });
  const felled = fill(kills === 1 ? WORDS.oneKill : WORDS.someKills, { count: kills });
  if (timesSeen > 0 && kills > 0) return fill(WORDS.both, { seen, felled });
  return kills > 0 ? felled : seen;
}

/** The dead do not turn, so the hunter still looks the way that the player last did. */
function causeOfDefeat({ outcome, lastHarm, hunter }: World): Phrase | undefined {
  if (outcome !== 'lost' || !lastHarm) return undefined;
  const { by, from } = lastHarm;
  if (by === 'spikes' || by === 'fire') return WORDS[by];
  const cells = Math.round(distance(hunter, from));
  return fill(cells < 2 ? WORDS.struckFromClose : WORDS.struck, {
    who: KINDS[by].one,
    where: bearingOf(hunter, from),
    cells,
  });
}
