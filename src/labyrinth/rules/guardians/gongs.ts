// The guardians' side of a gong. The first to have news runs to ring one, which rouses the garrison and calls it in.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { nearestFirst } from '../../../core/math.ts';
import { since } from '../body.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { spreadLead } from './alertness.ts';
import { assign } from './chores.ts';
import type { Guardian } from './guardian.ts';
import { weighEvidence } from './vigilance.ts';

/** Seconds for which one ringing does. */
const ECHO = 45;
/** How many of the nearest gongs are tried for a way. */
const CANDIDATES = 3;

export function offerGong(world: World, guardian: Guardian): void {
  const { garrison, maze, parameters, things } = world;
  if (maze.gongs.length === 0 || !guardian.traits.hasHands || !hasNews(world, guardian)) return;
  if (garrison.ringer?.chore?.chore.cause === 'gong' || since(world, garrison.rungAt) < ECHO) return;
  const range = parameters['guardian.gongRange'];
  const gongs = things
    .allNear('gong', guardian, Math.ceil(range))
    .filter((gong) => !world.unhookedGongs.has(gong));
  const isSent = nearestFirst(guardian, gongs.map(centreOf))
    .slice(0, CANDIDATES)
    .some((gong) => assign(world, guardian, { cause: 'gong', ...gong }, range));
  if (isSent) garrison.ringer = guardian;
}

/** It knows of the hunter for sure, or is searching under the alarm. The theft itself needs no gong. */
function hasNews({ tick, alarmUntil }: World, { alertness, lead }: Guardian): boolean {
  if (alarmUntil === Infinity) return false;
  return (
    alertness === 'fighting' || (alertness === 'searching' && (lead.isSure === true || tick < alarmUntil))
  );
}

export function ringGong(world: World, guardian: Guardian, gong: Cell): void {
  guardian.chore = undefined;
  if (world.unhookedGongs.has(gong)) return;
  world.garrison.rungAt = world.tick;
  world.events.push({ type: 'gong-rung', gong });
  weighEvidence(world, 'gong', centreOf(gong));
  spreadLead(world, guardian, world.parameters['noise.gong']);
}
