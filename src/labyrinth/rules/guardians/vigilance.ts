// What the garrison as a whole makes of the evidence so far. Its wariness rises with each piece, and fades slowly.
import type { Vector } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Amiss, Vigilance } from '../agents/guardian-mind.ts';
import { NEVER, since } from '../body.ts';
import type { World } from '../world.ts';

export type Evidence =
  | Amiss
  | 'missing-comrade'
  | 'fallen-comrade'
  | 'gunfire'
  | 'intruder'
  | 'gong'
  | 'treasure';

/** What each adds, and the level past which it adds nothing: all that a ghost leaves behind never rouses anyone. */
const WORTH: Readonly<Record<Evidence, { readonly adds: number; readonly upTo: number }>> = {
  'dark-torch': { adds: 0.22, upTo: 0.45 },
  'open-door': { adds: 0.22, upTo: 0.45 },
  'missing-loot': { adds: 0.25, upTo: 0.55 },
  'stopped-comrade': { adds: 0.3, upTo: 0.6 },
  'missing-comrade': { adds: 0.3, upTo: 1 },
  'fallen-comrade': { adds: 0.35, upTo: 1 },
  gunfire: { adds: 0.3, upTo: 1 },
  intruder: { adds: 0.3, upTo: 1 },
  gong: { adds: 1, upTo: 1 },
  treasure: { adds: 1, upTo: 1 },
};
/** The level at which each state begins, and under which it ends. */
const WARY = { from: 0.2, until: 0.15 } as const;
const ROUSED = { from: 0.7, until: 0.55 } as const;
/** The share of the highest level so far that is never forgotten. */
const GRUDGE = 0.12;
/** Seconds within which more shots and shouts are the same piece of news. */
const SAME_DIN = 5;

export class Wariness {
  /** From 0 to 1. */
  level = 0;
  state: Vigilance = 'at-ease';
  /** The latest thing to have raised it, and where. */
  cause: (Readonly<Vector> & { readonly evidence: Evidence }) | undefined;
  /** It fades no further than this. */
  floor = 0;
  /** The tick at which gunfire or the intruder last counted. */
  dinAt = NEVER;
}

export function weighEvidence(world: World, evidence: Evidence, { x, y }: Readonly<Vector>): void {
  const { wariness } = world.garrison;
  if (evidence === 'gunfire' || evidence === 'intruder') {
    if (since(world, wariness.dinAt) < SAME_DIN) return;
    wariness.dinAt = world.tick;
  }
  const { adds, upTo } = WORTH[evidence];
  const gain = adds === 1 ? 1 : adds * world.parameters['wariness.gain'];
  wariness.cause = { x, y, evidence };
  setLevel(world, Math.max(wariness.level, Math.min(upTo, wariness.level + gain)), evidence);
  wariness.floor = Math.max(wariness.floor, GRUDGE * wariness.level);
}

/** To be called on every tick. Nothing fades while the treasure is gone. */
export function fadeWariness(world: World): void {
  const { level, floor } = world.garrison.wariness;
  if (level > floor && !world.hunter.hasTreasure)
    setLevel(world, Math.max(floor, level - TICK_SECONDS / world.parameters['wariness.fadeTime']));
}

/** Brings a garrison that has had its kill down to wary, unless the treasure is still gone. */
export function easeWariness(world: World): void {
  if (!world.hunter.hasTreasure) setLevel(world, Math.min(world.garrison.wariness.level, 2 * WARY.from));
}

/** What multiplies how fast a guardian notices, and how far it sees in the dark. */
export function keenness({ garrison, parameters }: World): number {
  return 1 + parameters['wariness.keenness'] * garrison.wariness.level;
}

function setLevel({ garrison: { wariness }, events }: World, level: number, evidence?: Evidence): void {
  const was = wariness.state;
  const isRoused = level >= (was === 'roused' ? ROUSED.until : ROUSED.from);
  const isWary = level >= (was === 'at-ease' ? WARY.from : WARY.until);
  wariness.level = level;
  wariness.state = isRoused ? 'roused' : isWary ? 'wary' : 'at-ease';
  if (evidence || wariness.state !== was)
    events.push({ type: 'garrison-stirred', was, evidence, at: evidence && wariness.cause });
}
