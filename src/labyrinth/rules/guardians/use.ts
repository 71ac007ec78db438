// What the order `use` does: a guardian puts right what is amiss at a place, looks into a jar or rings a gong.
import { distance } from '../../../core/math.ts';
import type { Act } from '../agents/guardian-mind.ts';
import type { Place } from '../agents/mind.ts';
import { isShut } from '../barriers.ts';
import { shutDoor } from '../pieces/doors.ts';
import { leaveJar } from '../pieces/jars.ts';
import { setLight } from '../pieces/torches.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { alert, ON_EDGE, setState } from './alertness.ts';
import type { Disturbance } from './disturbances.ts';
import { beginGesture } from './gestures.ts';
import { ringGong } from './gongs.ts';
import type { Guardian } from './guardian.ts';

/** In cells: the reach of an arm, which is too short to cross a wall, and how near to a thing the order must point. */
const REACH = 1.4;
const SPOT_ON = 0.5;

export function use(world: World, guardian: Guardian, place: Place): void {
  if (distance(guardian, place) > REACH) return;
  const jar = world.things.at('jar', place.x, place.y);
  if (jar) return beginGesture(world, guardian, 'jar', centreOf(jar), () => lookInto(world, guardian, jar));
  if (!guardian.traits.hasHands) return;
  const near = world.garrison.disturbances.near(place, SPOT_ON);
  const disturbance = near.find((each) => each === guardian.chore?.disturbance) ?? near.at(0);
  const gong = world.things.at('gong', place.x, place.y);
  if (gong && !guardian.chore?.disturbance)
    beginGesture(world, guardian, 'gong', centreOf(gong), () => ringGong(world, guardian, gong));
  else if (disturbance)
    beginGesture(world, guardian, ACTS[disturbance.evidence], disturbance, () =>
      repair(world, guardian, disturbance),
    );
}

const ACTS: Readonly<Record<Disturbance['evidence'], Act>> = {
  'dark-torch': 'relight',
  'open-door': 'door',
  'stopped-comrade': 'restart',
  'missing-loot': 'stoop',
  'fallen-comrade': 'stoop',
};

function repair(world: World, guardian: Guardian, amiss: Disturbance): void {
  guardian.chore = undefined;
  if (amiss.isGone) return;
  if (amiss.evidence === 'open-door') {
    const door = { x: Math.floor(amiss.x), y: Math.floor(amiss.y) };
    shutDoor(world, door, guardian);
    if (!isShut(world, door)) return;
  } else if (amiss.evidence === 'dark-torch') setLight(world, amiss.torch, true);
  else if (amiss.evidence === 'stopped-comrade') {
    setState(world, amiss.comrade, 'awake');
    for (const each of [amiss.comrade, guardian]) alert(world, each, 'tampered', amiss);
  }
  world.garrison.disturbances.remove(amiss.evidence, amiss);
}

function lookInto(world: World, guardian: Guardian, jar: Place): void {
  guardian.chore = undefined;
  if (world.hunter.hiding?.jar !== jar) return;
  leaveJar(world, guardian);
  guardian.suspicion = Math.max(guardian.suspicion, ON_EDGE);
  alert(world, guardian, 'glimpsed', world.hunter);
}
