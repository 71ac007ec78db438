// How Theseus and the Minotaur stand for each thing that they do. Every warning has a pose of its own.
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { type Pose, STANDING, stride } from '../../kit/puppet.ts';
import { axeBlowTick } from '../rules/chase.ts';
import type { Duel } from '../rules/duel.ts';
import { isDashing } from '../rules/hero.ts';

type Part = Partial<Pose>;

const BRACED: Part = { backThigh: -26, backShin: -40, frontThigh: 42, frontShin: -4 };
const LUNGE: Part = { backThigh: -42, backShin: -62, frontThigh: 72, frontShin: 0 };
const KNEEL: Part = { backThigh: -8, backShin: -92, frontThigh: 88, frontShin: -8 };
const ARMS_UP: Part = { backArm: -115, backForearm: -165, frontArm: 115, frontForearm: 165, tool: -175 };

const HERO = {
  guard: { ...BRACED, lean: 5, backArm: -55, backForearm: 30, tool: 125, frontArm: 35, frontForearm: 95 },
  run: { lean: 16, backArm: -60, backForearm: -25, tool: -70, frontArm: 40, frontForearm: 100 },
  dash: {
    ...LUNGE,
    lean: 52,
    head: 25,
    backArm: -85,
    backForearm: -95,
    tool: -95,
    frontArm: 85,
    frontForearm: 110,
  },
  raised: { ...BRACED, lean: -10, backArm: 190, backForearm: 220, tool: 250, frontArm: 50, frontForearm: 90 },
  cut: { ...LUNGE, lean: 26, backArm: 78, backForearm: 75, tool: 70, frontArm: -35, frontForearm: -10 },
  uppercut: {
    ...LUNGE,
    lean: 10,
    backArm: 110,
    backForearm: 130,
    tool: 140,
    frontArm: -35,
    frontForearm: -10,
  },
  hurt: { ...BRACED, ...ARMS_UP, lean: -28, head: -30 },
  beaten: {
    ...KNEEL,
    lean: 50,
    head: 70,
    backArm: 10,
    backForearm: 10,
    tool: 80,
    frontArm: 10,
    frontForearm: 20,
  },
  victor: { lean: -5, head: -15, backArm: 195, backForearm: 180, tool: 178, frontArm: 30, frontForearm: 70 },
} satisfies Record<string, Part>;

const BOSS = {
  panting: {
    ...BRACED,
    lean: 30,
    head: 32,
    backArm: -12,
    backForearm: -8,
    tool: -52,
    frontArm: 4,
    frontForearm: -8,
  },
  walk: { lean: 12, backArm: -45, backForearm: 55, tool: 205, frontArm: 35, frontForearm: 100 },
  challenge: {
    ...BRACED,
    lean: 4,
    head: 5,
    backArm: -70,
    backForearm: -150,
    tool: -170,
    frontArm: 92,
    frontForearm: 92,
  },
  axeUp: {
    ...BRACED,
    lean: -18,
    head: -8,
    backArm: 205,
    backForearm: 225,
    tool: 262,
    frontArm: 120,
    frontForearm: 175,
  },
  axeDown: {
    ...LUNGE,
    lean: 52,
    head: 30,
    backArm: 55,
    backForearm: 50,
    tool: 52,
    frontArm: -20,
    frontForearm: 20,
  },
  inhale: {
    ...BRACED,
    lean: -22,
    head: -48,
    backArm: -75,
    backForearm: -50,
    tool: -60,
    frontArm: 60,
    frontForearm: 30,
  },
  bellow: { ...BRACED, ...ARMS_UP, lean: -8, head: -32 },
  stampUp: { ...ARMS_UP, lean: -10, backThigh: -6, backShin: -8, frontThigh: 105, frontShin: 0 },
  stampDown: {
    ...KNEEL,
    lean: 40,
    head: 15,
    backArm: -70,
    backForearm: -110,
    tool: -150,
    frontArm: 15,
    frontForearm: 5,
  },
  charge: {
    ...LUNGE,
    lean: 58,
    head: 62,
    backArm: -80,
    backForearm: -70,
    tool: -95,
    frontArm: -10,
    frontForearm: 60,
    tail: -40,
  },
  fallen: {
    ...KNEEL,
    lean: 62,
    head: 85,
    backArm: 5,
    backForearm: 20,
    tool: 88,
    frontArm: 10,
    frontForearm: 10,
    tail: 40,
  },
} satisfies Record<string, Part>;

/** Radians of a run's cycle for each pixel covered. */
const HERO_CADENCE = 0.075;
const BOSS_CADENCE = 0.06;

/** `covered` is the distance walked so far, and `moving` whether it grew on the latest tick. */
export function poseHero(pose: Pose, duel: Duel, time: number, covered: number, moving: boolean): void {
  const { hero } = duel;
  const sinceSwing = hero.sinceSwing * TICK_SECONDS;
  Object.assign(pose, STANDING);
  if (duel.outcome === 'lost') Object.assign(pose, HERO.beaten);
  else if (duel.boss.health <= 0 && !moving) Object.assign(pose, HERO.victor);
  else if (isDashing(duel)) Object.assign(pose, HERO.dash);
  else if (hero.sinceHurt < ticksIn(0.25)) Object.assign(pose, HERO.hurt);
  else {
    if (sinceSwing < 0.2) Object.assign(pose, hero.combo === 1 ? HERO.uppercut : HERO.cut);
    else if (sinceSwing < 0.4 && hero.combo > 0) Object.assign(pose, HERO.raised);
    else Object.assign(pose, moving ? HERO.run : HERO.guard);
    if (moving) stride(pose, covered * HERO_CADENCE, 50);
    else pose.lean += Math.sin(time * 3) * 2;
  }
}

export function poseBoss(pose: Pose, duel: Duel, time: number, covered: number, moving: boolean): void {
  const { boss } = duel;
  Object.assign(pose, STANDING, partOf(duel));
  pose.tail += Math.sin(time * 5) * 12;
  if (boss.state === 'idle') pose.lean += Math.sin(time * 9) * 4;
  else if (boss.state === 'roar' || boss.state === 'shoot') pose.head += Math.sin(time * 40) * 6;
  else if (boss.state === 'bounce' && boss.windUp > 0) pose.backThigh += Math.sin(time * 22) * 32;
  else if (moving) stride(pose, covered * BOSS_CADENCE, boss.state === 'bounce' ? 46 : 32);
}

function partOf(duel: Duel): Part {
  const { state, windUp, axe } = duel.boss;
  switch (state) {
    case 'idle':
    case 'decide':
      return BOSS.panting;
    case 'waypoint':
      return BOSS.walk;
    case 'chase':
      if (axe < 0) return windUp > 0 ? BOSS.challenge : BOSS.walk;
      // The axe starts down a little early, so that it lands as the blow does.
      return axe < axeBlowTick(duel) - 4 ? BOSS.axeUp : BOSS.axeDown;
    case 'shoot':
      return windUp > 0 ? BOSS.inhale : BOSS.bellow;
    case 'minions':
      return windUp > 3 ? BOSS.stampUp : BOSS.stampDown;
    case 'bounce':
      return BOSS.charge;
    case 'roar':
      return BOSS.bellow;
    case 'fall':
      return duel.boss.ticks < ticksIn(0.5) ? BOSS.inhale : BOSS.fallen;
  }
}
