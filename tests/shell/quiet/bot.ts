// A bot that tries to win without being seen. It knows where the guardians are and which way they face,
// but not what they will do. It has the other bots' hands, and sends only a player's commands.
import { TILE } from '../../../maze-compiler/terrain.ts';
import { distance, headingTo } from '../../../src/core/math.ts';
import { TICK_SECONDS } from '../../../src/core/time.ts';
import { chooseErrand, type Errand } from '../../../src/labyrinth/rules/bots/errand.ts';
import { Hands, KEENNESS } from '../../../src/labyrinth/rules/bots/hands.ts';
import type { Guardian } from '../../../src/labyrinth/rules/guardians/guardian.ts';
import type { LightSource } from '../../../src/labyrinth/rules/light/source.ts';
import { DistanceField } from '../../../src/labyrinth/rules/space/distance-field.ts';
import { centreOf, indexOf, placeAt } from '../../../src/labyrinth/rules/space/grid.ts';
import { WAY, Ways } from '../../../src/labyrinth/rules/space/ways.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { isWorthABolt, shootAt, torchInSights } from './bolts.ts';
import { Exposure } from './exposure.ts';
import { cheapestPath } from './path.ts';

const TICKS_BETWEEN_THOUGHTS = 18;
/** Cells within which it minds a guardian, watches one, and sneaks. */
const RANGE = { mind: 30, watch: 16, sneak: 5 };
/** The cells of detour that it would walk to avoid a cell of full light, one of exposure, and breaking a wall. */
const PRICE = { light: 3, exposure: 25, crack: 150 };
/** Cells of its path that it checks before going on. */
const STRETCH = 7;
/** The suspicion that it risks on a stretch, and how much more for each second that it has been held up. */
const DARING = { least: 0.15, perSecond: 0.015 };
/** The exposure under which a cell will do to wait in. */
const COVER = 0.05;

export class QuietBot {
  private readonly world: World;
  private readonly hands: Hands;
  private readonly ways: Ways;
  private readonly field: DistanceField;
  private readonly exposure: Exposure;
  private errand: Errand | undefined;
  private path: number[] = [];
  private near: Guardian[] = [];
  private inSights: Guardian[] = [];
  private torch: LightSource | undefined;
  private target: Guardian | undefined;
  /** Seconds for which it has been held up. */
  private waited = 0;

  constructor(world: World) {
    this.world = world;
    this.hands = new Hands(world);
    this.ways = new Ways(world.terrain, world.maze.teleporters);
    this.field = new DistanceField(this.ways);
    this.exposure = new Exposure(world);
  }

  play() {
    const { world, hands } = this;
    hands.release();
    hands.command.weapon = 'crossbow';
    if (world.cabinetInUse) {
      hands.command.cabinetResult = 'won';
      return hands.command;
    }
    for (const event of world.events) {
      if (event.type === 'tile-opened') this.ways.tiles[indexOf(this.ways, event.cell)] = WAY.open;
      if (event.type === 'tile-opened' || event.type === 'light-out') this.exposure.measureLight();
      if (['tile-opened', 'picked-up', 'treasure-taken'].includes(event.type)) this.errand = undefined;
      if (event.type === 'teleported' && !event.guardian) this.path = [];
    }
    if (!this.errand || world.tick % TICKS_BETWEEN_THOUGHTS === 0) this.think();
    const cabinet = this.errand!.cell === indexOf(this.ways, world.hunter) && this.errand!.cabinet;
    if (this.target?.health) this.ambush(this.target);
    else if (this.torch?.lit) shootAt(world, hands, this.torch, this.torch.z);
    else if (cabinet) {
      hands.look(headingTo(world.hunter, centreOf(cabinet)), 0, KEENNESS.aim);
      hands.command.use = true;
    } else this.walk();
    return hands.command;
  }

  private think() {
    const { world, ways, exposure } = this;
    const { hunter, terrain, parameters } = world;
    const { rate, light } = exposure;
    const here = indexOf(ways, hunter);
    const errand = (this.errand ??= chooseErrand(world, ways, this.field)!);
    this.near = world.guardians
      .filter((guardian) => guardian.health > 0 && distance(hunter, guardian) < RANGE.mind)
      .sort((a, b) => distance(hunter, a) - distance(hunter, b));
    exposure.update(this.near);
    // It takes one thought to react.
    const inSights = this.near.filter((guardian) => isWorthABolt(world, guardian));
    this.target = inSights.find((guardian) => this.inSights.includes(guardian));
    this.inSights = inSights;
    this.torch = rate[here] < COVER && !hunter.hasTreasure ? torchInSights(world, this.near) : undefined;

    const price = (cell: number) =>
      terrain.tiles[cell] === TILE.cracked
        ? PRICE.crack
        : 1 + PRICE.light * light[cell] + PRICE.exposure * rate[cell];
    const onward = cheapestPath(ways, here, (cell) => cell === errand.cell, price) ?? [];
    const risk =
      onward.slice(0, STRETCH).reduce((sum, cell) => sum + rate[cell], 0) / parameters['hunter.walkSpeed'];
    const seconds = TICKS_BETWEEN_THOUGHTS * TICK_SECONDS;
    if (risk < DARING.least + DARING.perSecond * this.waited) {
      this.path = onward;
      this.waited = Math.max(0, this.waited - seconds);
    } else {
      this.path = cheapestPath(ways, here, (cell) => rate[cell] < COVER, price) ?? [];
      this.waited += seconds;
    }
  }

  private ambush(target: Guardian) {
    const { world, hands } = this;
    shootAt(world, hands, target, 0.6 * target.shape.height);
    if (target.alertness === 'searching') hands.move(headingTo(target, world.hunter));
  }

  private walk() {
    const { world, hands, path, ways } = this;
    const { hunter } = world;
    const here = indexOf(ways, hunter);
    // A well works only near its middle.
    if (path[0] === here && ways.tiles[here] !== WAY.pad) path.shift();
    const next = ways.tiles[here] === WAY.pad && hunter.arrivedOn !== here ? here : (path[0] ?? here);
    const place = placeAt({ x: 0, y: 0 }, ways, next);
    if (world.terrain.tiles[next] === TILE.cracked) {
      shootAt(world, hands, place, hunter.shape.eye);
      return;
    }
    const [nearest] = this.near;
    const gap = nearest ? distance(hunter, nearest) : Infinity;
    hands.look(headingTo(hunter, gap < RANGE.watch ? nearest : place), 0, KEENNESS.stroll);
    if (distance(hunter, place) > 0.2) hands.move(headingTo(hunter, place));
    if (gap < RANGE.sneak && nearest.alertness === 'calm') hands.command.pace = 'sneak';
  }
}
