// Guardians know where their comrades are, so a death is soon noticed. Some go to look, and one takes over the post.
import { distance, nearestFirst } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Inkling } from '../agents/guardian-mind.ts';
import { since } from '../body.ts';
import { indexOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { alert } from './alertness.ts';
import type { Disturbance } from './disturbances.ts';
import type { Guardian } from './guardian.ts';
import { isUnderOrders } from './standing-orders.ts';
import { weighEvidence } from './vigilance.ts';

/** How many falls the garrison keeps in mind. */
const REMEMBERED = 6;
/** Seconds for which a guardian's lead says what has killed it. */
const FRESH = 3;
/** How many go to look. */
const PARTY = { usual: 2, roused: 4 } as const;
/** In cells: from how far they come, by how long a walk, and how near even one with a post to keep will go. */
const CALL = { radius: 80, walk: 120, nearby: 12 } as const;

export interface Loss {
  readonly comrade: Guardian;
  readonly body: Disturbance;
  /** Where to look: the place that it fell facing, if it knew where the hunter was, and otherwise where it lies. */
  readonly lead: Inkling;
}

export function noteLoss({ garrison, tick }: World, comrade: Guardian): void {
  const { x, y } = comrade;
  const body: Disturbance = { evidence: 'fallen-comrade', x, y };
  garrison.disturbances.remove('stopped-comrade', comrade);
  garrison.disturbances.add(body);
  const { lead, alertness } = comrade;
  const knew = alertness !== 'calm' && lead.isSure && tick * TICK_SECONDS - lead.time < FRESH;
  garrison.losses.push({ comrade, body, lead: knew ? lead : { x, y } });
  garrison.fallen = [...garrison.fallen, { x, y, time: tick * TICK_SECONDS }].slice(-REMEMBERED);
}

/** To be called on every tick. */
export function missTheDead(world: World): void {
  const { losses } = world.garrison;
  if (losses.length === 0 || since(world, losses[0].comrade.diedAt) < world.parameters['guardian.missTime'])
    return;
  const [loss] = losses.splice(0, 1);
  const { comrade, body } = loss;
  if (Object.values(world.alertCounts).every((count) => count === 0)) return;
  if (!body.isKnown) weighEvidence(world, 'missing-comrade', body);
  const others = nearestFirst(body, world.crowd.near(body.x, body.y, CALL.radius, [])).filter(
    ({ state }) => state === 'awake',
  );
  sendParty(world, loss, others);
  coverPost(world, comrade, others);
}

function sendParty(world: World, { comrade, lead }: Loss, others: readonly Guardian[]): void {
  let wanted: number = world.garrison.wariness.state === 'roused' ? PARTY.roused : PARTY.usual;
  for (const other of others) {
    if (wanted === 0) return;
    if (other.alertness === 'searching' || other.alertness === 'fighting') {
      if (distance(other.lead, comrade) > 2 * CALL.nearby) continue;
      if (lead.isSure && !other.lead.isSure) alert(world, other, 'missed', lead);
      wanted--;
    } else if (
      (isFree(world, other) || distance(other, comrade) < CALL.nearby) &&
      canCome(world, other, comrade)
    ) {
      alert(world, other, 'missed', lead);
      wanted--;
    }
  }
}

/** One with no orders takes over a post, or failing that one whose beat is near. */
function coverPost(world: World, comrade: Guardian, others: readonly Guardian[]): void {
  if (!comrade.ownPost || comrade.bed) return;
  const spare = others.filter(({ ownPost, bed }) => !ownPost && !bed);
  const relief = [
    ...spare.filter(({ round }) => !round),
    ...spare.filter((other) => other.round && distance(other, comrade) < 2 * CALL.nearby),
  ].find((other) => canCome(world, other, comrade));
  if (!relief) return;
  relief.ownPost = comrade.ownPost;
  world.events.push({ type: 'mind-changed', guardian: relief, thought: 'covering' });
}

function isFree(world: World, guardian: Guardian): boolean {
  return isUnderOrders(world, guardian) ? !guardian.ownPost : guardian.role === 'hunt';
}

function canCome({ paths, terrain }: World, guardian: Guardian, to: Guardian): boolean {
  return paths.to(to).walkFrom(indexOf(terrain, guardian), CALL.walk) < Infinity;
}
