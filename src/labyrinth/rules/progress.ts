// Tells a hunter who is getting somewhere, however slowly, from one who stands still or goes in circles.
import type { WorldEvent } from './events.ts';
import { indexOf } from './space/grid.ts';
import type { World } from './world.ts';

/** How many of the steps that change where to go next have been taken: a new key, a cabinet won, a lever, the treasure. */
export function milestonesOf({ hunter, cabinetsWon, tripped }: World): number {
  return hunter.keys.size + cabinetsWon.size + tripped.size + Number(hunter.hasTreasure);
}

/**
 * Progress is a cell not yet trodden since the latest milestone, a shot or a blow into a cracked wall, or a guardian
 * felled. A maze holds only so much of each, so every run either ends or stops making progress.
 */
export class Progress {
  /** Ticks since the latest progress. They run on in a cabinet, where the world's own stand still. */
  ticksWithout = 0;
  /** By cell: 1 + the milestones passed when the hunter last stood there. */
  private readonly trodden: Uint32Array;

  constructor({ terrain }: World) {
    this.trodden = new Uint32Array(terrain.tiles.length);
  }

  /** To be called after every tick. */
  follow(world: World): void {
    const cell = indexOf(world.terrain, world.hunter);
    const stage = 1 + milestonesOf(world);
    if (this.trodden[cell] !== stage || world.events.some(clearsTheWay)) this.ticksWithout = 0;
    else this.ticksWithout++;
    this.trodden[cell] = stage;
  }
}

function clearsTheWay(event: WorldEvent): boolean {
  if (event.type === 'hunter-fired') return event.traces.some(({ surface }) => surface === 'cracked');
  if (event.type === 'battered') return true;
  return event.type === 'guardian-hit' && event.killed;
}
