// Shows that a maze can be won unseen. It is no fair mind: it reads where the guardians are and which way
// they face, though not what they will do. It has the bots' wrist, and sends only a player's commands.
import type { Errand } from '../../../maze-compiler/solve.ts';
import { TILE } from '../../../maze-compiler/terrain.ts';
import { distance, headingTo } from '../../../src/core/math.ts';
import { TICK_SECONDS } from '../../../src/core/time.ts';
import { Actuator, KEENNESS } from '../../../src/labyrinth/rules/agents/hunter/actuator.ts';
import { waysOf } from '../../../src/labyrinth/rules/agents/hunter/navigator.ts';
import { nextErrand } from '../../../src/labyrinth/rules/agents/hunter/senses.ts';
import type { Guardian } from '../../../src/labyrinth/rules/guardians/guardian.ts';
import type { LightSource } from '../../../src/labyrinth/rules/light/source.ts';
import { indexOf, placeAt } from '../../../src/labyrinth/rules/space/grid.ts';
import { WAY, type Ways } from '../../../src/labyrinth/rules/space/ways.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { isWorthABolt, shootAt, torchInSights } from './bolts.ts';
import { Exposure } from './exposure.ts';
import { cheapestPath } from './path.ts';

const TICKS_BETWEEN_THOUGHTS = 18;
/** The events after which it has a new errand, or a new way to it. */
const CHANGES = ['tile-opened', 'picked-up', 'treasure-taken'];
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
  private readonly actuator: Actuator;
  private readonly exposure: Exposure;
  private ways: Ways;
  private errand: Errand;
  private path: number[] = [];
  private near: Guardian[] = [];
  private inSights: Guardian[] = [];
  private torch: LightSource | undefined;
  private target: Guardian | undefined;
  /** Seconds for which it has been held up. */
  private waited = 0;

  constructor(world: World) {
    this.world = world;
    this.actuator = new Actuator(world.hunter.heading);
    this.ways = waysOf(world, true);
    this.errand = nextErrand(world);
    this.exposure = new Exposure(world);
  }

  play() {
    const { world, actuator } = this;
    actuator.release();
    actuator.command.weapon = 'crossbow';
    if (world.cabinetInUse) {
      actuator.command.cabinetResult = 'won';
      return actuator.command;
    }
    for (const event of world.events) {
      if (event.type === 'tile-opened' || event.type === 'light-out') this.exposure.measureLight();
      if (event.type === 'teleported' && !event.guardian) this.path = [];
    }
    const hasChanged = world.events.some(({ type }) => CHANGES.includes(type));
    if (hasChanged) [this.ways, this.errand] = [waysOf(world, true), nextErrand(world)];
    if (hasChanged || world.tick % TICKS_BETWEEN_THOUGHTS === 0) this.think();
    if (this.target?.health) this.ambush(this.target);
    else if (this.torch?.lit) shootAt(world, actuator, this.torch, this.torch.z);
    else if (this.errand.kind === 'cabinet' && this.isEnd(indexOf(this.ways, world.hunter))) {
      actuator.look(headingTo(world.hunter, this.errand), 0, KEENNESS.aim);
      actuator.command.use = true;
    } else this.walk();
    return actuator.command;
  }

  /** Whether the errand is run from this cell: a cabinet is played from beside it. */
  private isEnd(cell: number) {
    const away = Math.abs(cell - indexOf(this.ways, this.errand));
    return this.errand.kind === 'cabinet' ? away === 1 || away === this.ways.width : away === 0;
  }

  private think() {
    const { world, ways, exposure } = this;
    const { hunter, terrain, parameters } = world;
    const { rate, light } = exposure;
    const here = indexOf(ways, hunter);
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
    const onward = cheapestPath(ways, here, (cell) => this.isEnd(cell), price) ?? [];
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
    const { world, actuator } = this;
    shootAt(world, actuator, target, 0.6 * target.shape.height);
    if (target.alertness === 'searching') actuator.move(headingTo(target, world.hunter));
  }

  private walk() {
    const { world, actuator, path, ways } = this;
    const { hunter } = world;
    const here = indexOf(ways, hunter);
    // A well works only near its middle.
    if (path[0] === here && ways.tiles[here] !== WAY.pad) path.shift();
    const next = ways.tiles[here] === WAY.pad && hunter.arrivedOn !== here ? here : (path[0] ?? here);
    const place = placeAt({ x: 0, y: 0 }, ways, next);
    if (world.terrain.tiles[next] === TILE.cracked) {
      shootAt(world, actuator, place, hunter.shape.eye);
      return;
    }
    const [nearest] = this.near;
    const gap = nearest ? distance(hunter, nearest) : Infinity;
    actuator.look(headingTo(hunter, gap < RANGE.watch ? nearest : place), 0, KEENNESS.stroll);
    if (distance(hunter, place) > 0.2) actuator.move(headingTo(hunter, place));
    if (gap < RANGE.sneak && nearest.alertness === 'calm') actuator.command.pace = 'sneak';
  }
}
