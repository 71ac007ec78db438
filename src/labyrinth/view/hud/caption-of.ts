// What each event says in the captions. News always shows; a sound shows within earshot, if the player wants.
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Lock } from '../../../../maze-compiler/maze.ts';
import { PIECES } from '../../../../maze-compiler/pieces.ts';
import { LOCK_COLOURS, markOf } from '../../../../maze-compiler/things.ts';
import type { Vector } from '../../../core/math.ts';
import { fill, type Phrase } from '../../../platform/language.ts';
import type { EventOf, WorldEvent } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { lookOf } from '../pickup-looks.ts';
import { ALERT_INK, INK, VIGILANCE_INK } from '../map/inks.ts';
import { keyOn } from '../map/guardian-marks.ts';
import { CARRY, carryOfThought } from '../sound/earshot.ts';
import { NEWS, SOUNDS } from './caption-words.ts';
import { warinessWords } from './garrison-words.ts';
import { GESTURES, THOUGHTS } from './guardian-words.ts';
import { colourOf } from './words.ts';

export interface Caption {
  readonly phrase: Phrase;
  readonly ink?: string;
  /** An arrow points there. */
  readonly at?: Readonly<Vector>;
  /** Who speaks or acts. A caption takes the place of the last from the same source. */
  readonly source?: { readonly name: Phrase; readonly id: unknown };
  /** For a sound, the cells beyond which it is not heard. */
  readonly carry?: number;
}

const GARRISON = { name: NEWS.garrison, id: 'garrison' };

export function heardFrom(guardian: Guardian, phrase: Phrase, carry: number = CARRY.quiet): Caption {
  const source = { name: KINDS[guardian.kind].name, id: guardian };
  return { phrase, ink: ALERT_INK[guardian.alertness], at: guardian, source, carry };
}

function ofLock(phrase: Phrase, lock: Lock): Caption {
  return { phrase: fill(phrase, { colour: colourOf(lock) }), ink: LOCK_COLOURS[lock] };
}

function ofOpening({ things }: World, { cell, was, by }: EventOf<'tile-opened'>): Caption | undefined {
  if (was === 'plainDoor') return by && heardFrom(by, SOUNDS.doorOpened);
  if (was !== 'gate') return { phrase: was === 'door' ? NEWS.doorOpens : NEWS.wallFalls };
  const lock = things.at('gate', cell.x, cell.y)?.lock ?? 'alarm';
  return lock === 'alarm' ? undefined : { ...ofLock(NEWS.gateRises, lock), at: centreOf(cell) };
}

function ofChange({ guardian, was }: EventOf<'guardian-changed'>): Caption {
  if (was === 'dormant') return { phrase: NEWS.statueWakes, ink: INK.fight, at: guardian };
  if (guardian.state === 'stopped') return { phrase: NEWS.pinned, ink: INK.success };
  if (guardian.state === 'asleep') return heardFrom(guardian, SOUNDS.dozed);
  return heardFrom(guardian, was === 'asleep' ? SOUNDS.woke : SOUNDS.restarted, CARRY.plain);
}

function ofWound({ by, from, damage }: EventOf<'hunter-hit'>): Caption {
  const isUnderfoot = by === 'spikes' || by === 'fire';
  const who = isUnderfoot ? { spikes: PIECES.spikes.name, fire: NEWS.fire }[by] : KINDS[by].name;
  const phrase = fill(NEWS.hit, { who, damage: Math.ceil(damage) });
  return { phrase, ink: INK.fight, at: isUnderfoot ? undefined : from };
}

export function captionOf(world: World, event: WorldEvent): Caption | undefined {
  const { maze } = world;
  switch (event.type) {
    case 'mind-changed':
      return heardFrom(event.guardian, THOUGHTS[event.thought], carryOfThought(event.thought));
    case 'guardian-gestured':
      return heardFrom(event.guardian, GESTURES[event.gesture.act]);
    case 'guardian-changed':
      return ofChange(event);
    case 'garrison-stirred': {
      const { wariness } = world.garrison;
      // A fight speaks for itself.
      if (world.alertCounts.fighting > 0 && wariness.state === event.was) return undefined;
      const phrase = warinessWords(wariness.state, event.evidence);
      return {
        phrase,
        ink: VIGILANCE_INK[wariness.state],
        at: event.evidence && wariness.cause,
        source: GARRISON,
      };
    }
    case 'guardian-hit':
      if (event.guardian.state === 'dormant') return { phrase: NEWS.statue };
      if (event.damage === 0) return { phrase: NEWS.shielded };
      return event.surprised && event.killed ? { phrase: NEWS.unawares, ink: INK.success } : undefined;
    case 'hunter-hit':
      return ofWound(event);
    case 'hunter-foiled':
      return { phrase: event.by === 'turning' ? NEWS.turnedRound : NEWS.outOfReach };
    case 'hunter-misfired':
      return { phrase: NEWS.noBolts };
    case 'picked-up':
      return {
        phrase: lookOf(event.pickup).caption(world),
        ink: markOf(event.pickup.kind, event.pickup).colour,
      };
    case 'door-locked': {
      const { lock } = event.door;
      if (maze.cabinets.some(({ prize }) => prize === lock)) return ofLock(NEWS.lockedByCabinet, lock);
      return ofLock(
        world.guardians.some((each) => keyOn(each) === lock) ? NEWS.lockedByGuardian : NEWS.locked,
        lock,
      );
    }
    case 'tile-opened':
      return ofOpening(world, event);
    case 'tile-shut':
      if (event.is === 'gate') return { phrase: NEWS.gateFalls, ink: INK.fight, at: centreOf(event.cell) };
      return event.by && heardFrom(event.by, SOUNDS.doorShut);
    case 'tripped':
      return {
        phrase: NEWS[event.piece],
        ink: LOCK_COLOURS[event.lock],
        carry: event.piece === 'lever' ? CARRY.quiet : undefined,
      };
    case 'gong-rung':
      return { phrase: NEWS.gongRung, ink: INK.fight, at: centreOf(event.gong) };
    case 'gong-unhooked':
      return { phrase: NEWS.gongUnhooked, ink: INK.success };
    case 'smoke-burst':
      return { phrase: SOUNDS.smoke, carry: CARRY.quiet };
    case 'fire-landed':
      return { phrase: SOUNDS.potBursts, at: event.pot, carry: CARRY.plain };
    case 'came-out':
      return event.by && { phrase: NEWS.turnedOut, ink: INK.fight, at: event.by };
    case 'shrine-touched':
    case 'resumed':
      return {
        phrase: event.type === 'resumed' ? NEWS.resumed : NEWS.shrineTouched,
        ink: PIECES.shrine.colour,
      };
    case 'treasure-taken': {
      const onward = maze.exits.length > 0 ? NEWS.nowReachExit : NEWS.nowCarryOut;
      return { phrase: maze.goal === 'carry' ? onward : NEWS.treasureTaken, ink: INK.treasure };
    }
    case 'alarm':
      // With the treasure, the captions have more to say than this, and the objective shows it.
      return event.cause === 'treasure' ? undefined : { phrase: NEWS.alarmRings, ink: INK.fight };
    default:
      return undefined;
  }
}
