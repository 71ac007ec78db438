// Each overlay, as the rules answer it. Nothing here knows how light falls, a guardian sees or a sound carries.
import { BLOCKS } from '../../../maze-compiler/terrain.ts';
import { clamp, type Vector } from '../../core/math.ts';
import { ticksIn } from '../../core/time.ts';
import type { Guardian } from '../../labyrinth/rules/guardians/guardian.ts';
import { lightAt } from '../../labyrinth/rules/guardians/lamps.ts';
import { canSee } from '../../labyrinth/rules/guardians/senses.ts';
import { footingAt, stepNoise } from '../../labyrinth/rules/pieces/floors.ts';
import { centreOf, indexOf } from '../../labyrinth/rules/space/grid.ts';
import { listeners } from '../../labyrinth/rules/space/hearing.ts';
import type { World } from '../../labyrinth/rules/world.ts';
import { type Area, holds } from '../maze/area.ts';
import {
  CONE_GRADES,
  type Layer,
  LIGHT_GRADES,
  NOISE_GRADES,
  NOISE_PARAMETERS,
  type Question,
  REHEARSED_SECONDS,
  WATCHED_SHARES,
} from './layer.ts';
import type { Rehearsal } from './rehearsal.ts';
import { Samples } from './samples.ts';

/** Work that can be left off wherever it yields. It may yield a way to get its answer so far. */
export type Measuring = Generator<(() => Layer) | undefined, Layer>;

/** Light and cones are sampled as finely as fits in so many samples, up to so many to the side of a cell. */
const FINE = { samples: 120_000, detail: 6 } as const;
/** Guardians with no orders wander by chance, so looks are counted over several games, unless there are hosts of them. */
const GAMES = { usual: 4, upToGuardians: 100 } as const;
const LOOK_TICKS = ticksIn(0.4);

const finely = (area: Area): Samples =>
  new Samples(area, clamp(Math.floor(Math.sqrt(FINE.samples / area.width / area.height)), 1, FINE.detail));

const poseOf = ({ x, y, kind }: Guardian): Layer['guardians'][number] => ({ x, y, kind });

/** Visits each sample that a guardian would see in full light, and says whether it does in the light that is there. */
function look(world: World, samples: Samples, visit: (sample: number, isSeen: boolean) => void): void {
  for (const guardian of world.guardians) {
    if (guardian.state !== 'awake' || guardian.health === 0) continue;
    const reach = Math.max(guardian.traits.sight, world.parameters['sight.allRound']);
    samples.around(world.terrain, guardian, reach, (sample, place) => {
      if (canSee(world, guardian, place, 1))
        visit(sample, canSee(world, guardian, place, lightAt(world, place)));
    });
  }
}

function light(world: World, area: Area): Layer {
  const samples = finely(area);
  const grades = samples.graded(
    world.terrain,
    (_, place) => 1 + Math.round(lightAt(world, place) * (LIGHT_GRADES - 1)),
  );
  return { overlay: 'light', area, detail: samples.detail, grades, guardians: [] };
}

function cones(world: World, area: Area): Layer {
  const samples = finely(area);
  const grades = new Uint8Array(samples.count);
  look(world, samples, (sample, isSeen) => {
    grades[sample] = Math.max(grades[sample], isSeen ? CONE_GRADES.seen : CONE_GRADES.ifLit);
  });
  const guardians = world.guardians.filter((each) => each.health > 0 && holds(area, each)).map(poseOf);
  return { overlay: 'cones', area, detail: samples.detail, grades, guardians };
}

function* watched(rehearsal: Rehearsal, area: Area): Measuring {
  const { terrain, guardians } = yield* rehearsal.playTo(0);
  const samples = new Samples(area, 1);
  /** By cell: in how many looks it was seen, and the last of those. */
  const [times, latest] = [new Int32Array(samples.count), new Int32Array(samples.count)];
  let looks = 0;
  function soFar(): Layer {
    const gradeOf = (cell: number): number =>
      1 + WATCHED_SHARES.findIndex((most) => times[cell] <= most * looks);
    return { overlay: 'watched', area, detail: 1, grades: samples.graded(terrain, gradeOf), guardians: [] };
  }
  for (let seed = 1; seed <= (guardians.length > GAMES.upToGuardians ? 1 : GAMES.usual); seed++) {
    const game = rehearsal.withSeed(seed);
    for (let tick = 0; tick <= ticksIn(REHEARSED_SECONDS); tick += LOOK_TICKS) {
      const world = yield* game.playTo(tick);
      looks++;
      look(world, samples, (cell, isSeen) => {
        if (!isSeen || latest[cell] === looks) return;
        latest[cell] = looks;
        times[cell]++;
      });
      yield soFar;
    }
  }
  return soFar();
}

function noise(world: World, area: Area, { noise: name, from }: Question & { overlay: 'noise' }): Layer {
  const { terrain, parameters, soundPaths } = world;
  const silence = { overlay: 'noise', area, detail: 1, guardians: [] } as const;
  const grades = new Uint8Array(area.width * area.height);
  const isOnPlan = from && holds({ x: 0, y: 0, width: terrain.width, height: terrain.height }, from);
  if (!isOnPlan || BLOCKS.walking[terrain.tiles[indexOf(terrain, from)]]) return { ...silence, grades };
  const place: Vector = centreOf(from);
  const range =
    name === 'sneak' || name === 'walk' || name === 'run'
      ? stepNoise(world, name, footingAt(world, place))
      : parameters[NOISE_PARAMETERS[name]];
  if (range === 0) return { ...silence, grades, range };
  const guardians = listeners(world, place, range).map(poseOf);
  const field = soundPaths.to(place);
  const reached = new Samples(area, 1).graded(terrain, (_, there) => {
    const walk = field.walkFrom(indexOf(terrain, there), range);
    // As for a listener, a teleporter takes a noise no farther than it would go in a straight line.
    const isHeard = walk <= range && Math.hypot(there.x - place.x, there.y - place.y) <= range;
    return isHeard ? Math.max(1, Math.ceil((NOISE_GRADES * walk) / range)) : 0;
  });
  return { ...silence, grades: reached, guardians, range };
}

export function* measure(rehearsal: Rehearsal, area: Area, question: Question): Measuring {
  switch (question.overlay) {
    case 'light':
      return light(yield* rehearsal.playTo(0), area);
    case 'cones':
      return cones(yield* rehearsal.playTo(ticksIn(question.seconds)), area);
    case 'watched':
      return yield* watched(rehearsal, area);
    case 'noise':
      return noise(yield* rehearsal.playTo(0), area, question);
  }
}
