// What the order `use` does: a guardian puts right what is amiss at a place, or looks into a jar.
import { distance } from '../../../core/math.ts';
import type { Place } from '../agents/mind.ts';
import { shutDoor } from '../pieces/doors.ts';
import { leaveJar } from '../pieces/jars.ts';
import { setLight } from '../pieces/torches.ts';
import { centreOf } from '../space/grid.ts';
import { isUnbarred } from '../space/sight.ts';
import type { World } from '../world.ts';
import { alert, ON_EDGE } from './alertness.ts';
import type { Disturbance } from './disturbances.ts';
import { beginGesture } from './gestures.ts';
import type { Guardian } from './guardian.ts';
import { restartGuardian } from './states.ts';

/** In cells: the reach of an arm, and how near to a thing the order must point. */
const REACH = 1.4;
const SPOT_ON = 0.5;

export function use(world: World, guardian: Guardian, place: Place): void {
  if (distance(guardian, place) > REACH) return;
  const jar = world.things.at('jar', place.x, place.y);
  if (jar) return beginGesture(world, guardian, 'jar', centreOf(jar), () => lookInto(world, guardian, jar));
  if (!guardian.traits.hasHands || !isUnbarred(world.terrain, guardian, place)) return;
  const near = world.garrison.disturbances.near(place, SPOT_ON);
  const disturbance = near.find((each) => each === guardian.chore?.disturbance) ?? near.at(0);
  if (disturbance) repair(world, guardian, disturbance);
}

function repair(world: World, guardian: Guardian, amiss: Disturbance): void {
  switch (amiss.evidence) {
    case 'dark-torch':
      return beginGesture(world, guardian, 'relight', amiss, () => setLight(world, amiss.torch, true));
    case 'open-door':
      return beginGesture(world, guardian, 'door', amiss, () => {
        shutDoor(world, { x: Math.floor(amiss.x), y: Math.floor(amiss.y) }, guardian);
        guardian.chore = undefined;
      });
    case 'stopped-comrade':
      return beginGesture(world, guardian, 'restart', amiss, () => {
        if (amiss.isGone) return;
        restartGuardian(world, amiss.comrade);
        for (const each of [amiss.comrade, guardian]) alert(world, each, 'tampered', amiss);
      });
    default:
      return beginGesture(world, guardian, 'stoop', amiss, () =>
        world.garrison.disturbances.remove(amiss.evidence, amiss),
      );
  }
}

function lookInto(world: World, guardian: Guardian, jar: Place): void {
  guardian.chore = undefined;
  if (world.hunter.hiding?.jar !== jar) return;
  leaveJar(world, guardian);
  guardian.suspicion = Math.max(guardian.suspicion, ON_EDGE);
  alert(world, guardian, 'glimpsed', world.hunter);
}
