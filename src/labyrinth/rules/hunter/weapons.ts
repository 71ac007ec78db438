// The hunter's three weapons. The crossbow is quiet, the scattergun hits hardest
// close by, and the sun lance goes through shields and bodies.
import { WEAPONS } from '../../../../maze-compiler/maze.ts';
import { BLOCKS } from '../../../../maze-compiler/terrain.ts';
import { cos, DEGREE, distance, lerp, sin, TURN } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { wounds } from '../body.ts';
import type { Command } from '../command.ts';
import type { Trace } from '../events.ts';
import { makeNoise } from '../guardians/alertness.ts';
import { strikeGuardian } from '../guardians/wounds.ts';
import { drop } from '../pickups.ts';
import { indexOf } from '../space/grid.ts';
import { type Ray, rayFrom } from '../space/shot.ts';
import type { World } from '../world.ts';
import { shoot, type Volley } from './shoot.ts';
import { CHANGE_TICKS, takeUp } from './take-up.ts';

/** The spread that wounds add at the point of death, when `hunter.woundedAim` is 1. */
const WORST_SPREAD = 7 * DEGREE;
/** Cells that a bolt springs back from what it strikes. */
const REBOUND = 0.5;

export function useWeapon(world: World, command: Command): void {
  const { hunter } = world;
  if (command.weapon) takeUp(world, command.weapon);
  if (world.tick < hunter.readyAt || (hunter.weapon === 'crossbow' && !command.fire)) return;
  if (hunter.ammunition[hunter.weapon] === 0) runDry(world);
  else if (command.fire) fire(world);
}

/** An empty crossbow stays in hand until its trigger is pulled, so that no loud shot comes as a surprise. */
function runDry(world: World): void {
  const { hunter } = world;
  if (hunter.weapon === 'crossbow') {
    hunter.readyAt = world.tick + CHANGE_TICKS;
    world.events.push({ type: 'hunter-misfired' });
  }
  takeUp(world, WEAPONS.find((weapon) => hunter.ammunition[weapon] > 0) ?? 'crossbow');
}

/** How far from the crosshair the next shot may land, in radians. */
export function spreadOf({ hunter, parameters }: World): number {
  const ofWeapon = hunter.weapon === 'scattergun' ? parameters['scattergun.spread'] * DEGREE : 0;
  return ofWeapon + WORST_SPREAD * parameters['hunter.woundedAim'] * wounds(hunter);
}

function fire(world: World): void {
  const { hunter, parameters, tally } = world;
  const { weapon } = hunter;
  hunter.ammunition[weapon]--;
  hunter.firedAt = world.tick;
  hunter.readyAt = world.tick + ticksIn(parameters[`${weapon}.reload`]);

  const traces: Trace[] = [];
  world.events.push({ type: 'hunter-fired', weapon, traces });
  // Pellets add up to one blow, so that all of them take a calm guardian by surprise.
  const volley: Volley = { blows: new Map(), hasHit: false };
  const pellets = weapon === 'scattergun' ? parameters['scattergun.pellets'] : 1;
  for (let pellet = 0; pellet < pellets; pellet++) traces.push(shoot(world, scatter(world), volley));
  for (const [guardian, blow] of volley.blows) strikeGuardian(world, guardian, blow);

  if (weapon === 'crossbow') spendBolt(world, traces[0]);

  tally.shots++;
  if (volley.hasHit) tally.hits++;
  makeNoise(world, hunter, parameters[`${weapon}.noise`], weapon === 'crossbow' ? 'heard' : 'startled');
}

/** Some bolts survive, and lie just short of where they struck. */
function spendBolt(world: World, { from, to }: Trace): void {
  const { hunter, parameters, random, terrain } = world;
  if (hunter.ammunition.crossbow === Infinity || !random.chance(parameters['crossbow.recovery'])) return;
  const share = Math.max(0, 1 - REBOUND / (distance(from, to) || 1));
  const place = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  if (!BLOCKS.walking[terrain.tiles[indexOf(terrain, place)]]) drop(world, { kind: 'bolts' }, place);
}

/** A ray through a point drawn evenly from the disc of the spread. */
function scatter(world: World): Ray {
  const { hunter, random } = world;
  const stray = spreadOf(world) * Math.sqrt(random.next());
  const around = random.between(0, TURN);
  return rayFrom(hunter, hunter.heading + stray * cos(around), hunter.pitch + stray * sin(around));
}
