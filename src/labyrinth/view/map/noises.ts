// The noises that the hunter has lately caused, for the HUD's readout and the rings on the map.
import { removeWhere } from '../../../core/lists.ts';
import { since } from '../../rules/body.ts';
import type { EventOf, WorldEvent } from '../../rules/events.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from './explored.ts';
import { INK } from './inks.ts';
import type { MapCanvas } from './map-canvas.ts';

/** Seconds for which a noise shows: longer once it has been heard. */
const SHOWN = { unheard: 1, heard: 2 } as const;
/** The most that are kept. A header can make a weapon fire twenty times a second. */
const KEPT = 6;

type Noise = EventOf<'noise'> & { readonly madeAt: number };

export class Noises {
  private readonly world: World;
  private readonly recent: Noise[] = [];

  constructor(world: World) {
    this.world = world;
  }

  onEvent(event: WorldEvent): void {
    if (event.type !== 'noise' || event.range === 0) return;
    if (this.recent.push({ ...event, madeAt: this.world.tick }) > KEPT) this.recent.shift();
  }

  /** The one that matters most: one that was heard, then the loudest, then the latest. */
  foremost(): Noise | undefined {
    removeWhere(this.recent, (noise) => this.strengthOf(noise) <= 0);
    return this.recent
      .toSorted((a, b) => Math.sign(a.hearers) - Math.sign(b.hearers) || a.range - b.range)
      .at(-1);
  }

  /** A ring at the noise's range. Sound goes by walking distance, so the floor that it really reached is tinted. */
  draw(map: MapCanvas, explored: Pick<Explored, 'has'>): void {
    const noise = this.foremost();
    if (!noise) return;
    const { pen } = map;
    const ink = noise.hearers > 0 ? INK.heard : INK.hunter;
    pen.globalAlpha = 0.4 * this.strengthOf(noise);
    const reached = this.world.soundPaths.to(noise.at).within(noise.range);
    map.tint(
      reached.filter(({ cell }) => explored.has(cell)),
      ink,
    );
    pen.globalAlpha *= 2;
    map.ring(noise.at, ink, noise.range);
    pen.globalAlpha = 1;
  }

  /** From 1 as it is made, down to 0. */
  private strengthOf({ hearers, madeAt }: Noise): number {
    return 1 - since(this.world, madeAt) / (hearers > 0 ? SHOWN.heard : SHOWN.unheard);
  }
}
