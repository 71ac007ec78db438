// Evidence: how the hunter comes to leave it, and how a guardian comes upon it.
import { distance, nearestFirst } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import type { Place } from '../agents/mind.ts';
import type { WorldEvent } from '../events.ts';
import { isTorch } from '../pieces/torches.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { alert } from './alertness.ts';
import { assign, offerRepair } from './chores.ts';
import type { Disturbance } from './disturbances.ts';
import type { Guardian } from './guardian.ts';
import { lightAt } from './lamps.ts';
import { canSee } from './senses.ts';
import { weighEvidence } from './vigilance.ts';

/** Seconds for which the alarm rings once a body is found. */
const ALARM_TIME = 20;

/** To be called with each event. */
export function keepTrack(world: World, event: WorldEvent): void {
  const { garrison } = world;
  const { disturbances } = garrison;
  switch (event.type) {
    case 'light-out': {
      const { source: torch } = event;
      if (isTorch(torch)) disturbances.add({ evidence: 'dark-torch', x: torch.x, y: torch.y, torch });
      break;
    }
    case 'light-on':
      disturbances.remove('dark-torch', event.source);
      break;
    case 'tile-opened':
      if (event.was === 'plainDoor' && !event.by)
        disturbances.add({ evidence: 'open-door', ...centreOf(event.cell) });
      break;
    case 'tile-shut':
      disturbances.remove('open-door', centreOf(event.cell));
      break;
    case 'picked-up': {
      const { kind, x, y, dropped } = event.pickup;
      const isPurse = world.events.some(({ type }) => type === 'guardian-robbed');
      if (kind === 'loot' && !dropped && !isPurse) disturbances.add({ evidence: 'missing-loot', x, y });
      break;
    }
    case 'hid':
      for (const witness of world.hunter.hiding?.witnesses ?? [])
        assign(world, witness, { cause: 'jar', ...centreOf(event.jar) });
      break;
    case 'smoke-burst':
      garrison.scentFrom = event.cloud.clearsAt;
      break;
    default:
  }
}

/** Notices what is amiss in sight. Returns a body that is news: one that falls in a fight is none to those in it. */
export function lookForEvidence(world: World, guardian: Guardian): Place | undefined {
  const { disturbances } = world.garrison;
  let body: Place | undefined;
  for (const disturbance of nearestFirst(guardian, disturbances.near(guardian, guardian.traits.sight))) {
    if (!isInSight(world, guardian, disturbance)) continue;
    if (!disturbance.isKnown) weighEvidence(world, disturbance.evidence, disturbance);
    disturbance.isKnown = true;
    if (disturbance.evidence === 'fallen-comrade') {
      disturbances.remove('fallen-comrade', disturbance);
      body = { x: disturbance.x, y: disturbance.y };
    } else offerRepair(world, guardian, disturbance);
  }
  if (!body || guardian.alertness === 'fighting') return undefined;
  if (world.tick >= world.alarmUntil) world.events.push({ type: 'alarm', cause: 'fallen' });
  world.alarmUntil = Math.max(world.alarmUntil, world.tick + ticksIn(ALARM_TIME));
  alert(world, guardian, 'found-fallen', body);
  return body;
}

function isInSight(world: World, guardian: Guardian, disturbance: Disturbance): boolean {
  const { evidence } = disturbance;
  if (evidence !== 'fallen-comrade') {
    // In a fight it has eyes for nothing smaller.
    if (guardian.alertness === 'fighting') return false;
    const isSlight = evidence === 'stopped-comrade' || evidence === 'missing-loot';
    const range = world.parameters[isSlight ? 'evidence.closeRange' : 'evidence.range'];
    if (distance(guardian, disturbance) > range) return false;
  }
  return (
    canSee(world, guardian, disturbance, 1) &&
    (evidence === 'dark-torch' || canSee(world, guardian, disturbance, lightAt(world, disturbance)))
  );
}
