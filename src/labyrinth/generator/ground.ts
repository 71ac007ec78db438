// Step 2, the ground: a wing for each act, each beside the last, and cut into plots after one of four patterns.
import { clamp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { type Area, middleOf, slice, THINNEST } from './area.ts';
import type { Act, Border, Room, Wing } from './plan.ts';

type Pattern = (block: Area, random: Random) => Area[];

/** The sides of a block that takes a pattern, in cells. A larger one is halved, and a smaller one is a warren. */
const BLOCK = { shortest: 19, longest: 48 };
const STYLES = ['palace', 'temple', 'cellars', 'caves'] as const;
/** The way out is the smallest wing. */
const shareOf = ({ goal }: Act): number => (goal === 'exit' ? 0.65 : 1);

const isWide = ({ width, height }: Area): boolean => width > height;
const lengthOf = ({ width, height }: Area): number => Math.max(width, height);

const halves = (area: Area, random: Random): Area[] => slice(area, isWide(area), [1, random.between(0.5, 2)]);

/** A row of plots of about that length. */
function row(area: Area, length: number, random: Random): Area[] {
  const plots = Math.max(1, Math.round(lengthOf(area) / (length + 1)));
  const weights = Array.from({ length: plots }, () => random.between(1, 2));
  return slice(area, isWide(area), weights);
}

/** Rooms of all sizes, in no order. */
const warren: Pattern = (block, random) =>
  lengthOf(block) <= random.integer(9, 15)
    ? [block]
    : halves(block, random).flatMap((half) => warren(half, random));

/** A ring of small rooms round a great one. */
const court: Pattern = (block, random) => {
  const [first, middle, last] = slice(block, isWide(block), [1, 3.2, 1]);
  const [left, great, right] = slice(middle, !isWide(block), [1, 3.6, 1]);
  return [great, ...[first, left, right, last].flatMap((side) => row(side, 9, random))];
};

/** A long nave, with chapels on both sides. */
const basilica: Pattern = (block, random) => {
  const [left, nave, right] = slice(block, !isWide(block), [1, random.between(0.6, 1.6), 1]);
  return [...row(left, 8, random), ...row(nave, 18, random), ...row(right, 8, random)];
};

/** Courses of long rooms, laid like bricks. */
const terraces: Pattern = (block, random) =>
  row(block, 7, random).flatMap((course) => row(course, random.integer(8, 14), random));

function divide(block: Area, random: Random): Area[] {
  if (lengthOf(block) > BLOCK.longest) return halves(block, random).flatMap((half) => divide(half, random));
  const isSmall = Math.min(block.width, block.height) < BLOCK.shortest;
  return (isSmall ? warren : random.pick([warren, court, basilica, terraces]))(block, random);
}

/** An area for each act. They lie in bands, which the mission follows to and fro, as a plough does. */
function shareOut(ground: Area, acts: readonly Act[], random: Random): Area[] {
  const inColumns = random.chance(0.5);
  const aspect = inColumns ? ground.width / ground.height : ground.height / ground.width;
  const count = clamp(
    Math.round(Math.sqrt(acts.length * aspect) + random.between(-0.4, 0.4)),
    1,
    acts.length,
  );
  const shift = random.next();
  const start = (band: number): number => Math.floor((band * acts.length) / count + shift);
  const shares = Array.from({ length: count }, (_, band) =>
    acts.slice(start(band), start(band + 1)).map((act) => shareOf(act) * random.between(0.85, 1.15)),
  );
  const sliceFrom = (isBackwards: boolean, area: Area, intoColumns: boolean, weights: number[]): Area[] =>
    isBackwards
      ? slice(area, intoColumns, [...weights].reverse()).reverse()
      : slice(area, intoColumns, weights);
  const totals = shares.map((band) => band.reduce((sum, share) => sum + share));
  const turn = random.integer(0, 1);
  return sliceFrom(random.chance(0.5), ground, inColumns, totals).flatMap((band, rank) =>
    sliceFrom(rank % 2 === turn, band, !inColumns, shares[rank]),
  );
}

/** Finds the walls that rooms share, by looking along the right and the bottom of each. */
function findBorders(rooms: readonly Room[], ground: Area): void {
  const pitch = ground.width + 3;
  const roomAt = new Int32Array(pitch * (ground.height + 3)).fill(-1);
  rooms.forEach(({ x, y, width, height }, rank) => {
    for (let line = y; line < y + height; line++)
      roomAt.fill(rank, line * pitch + x, line * pitch + x + width);
  });
  function scan(room: Room, x: number, y: number, isUpright: boolean): void {
    const cells = isUpright ? room.height : room.width;
    const beyond = (step: number): number =>
      roomAt[isUpright ? (y + step) * pitch + x + 1 : (y + 1) * pitch + x + step];
    for (let from = 0, to = 1; from < cells; from = to++) {
      while (to < cells && beyond(to) === beyond(from)) to++;
      if (beyond(from) < 0 || to - from < THINNEST) continue;
      const wall = isUpright
        ? { x, y: y + from, width: 1, height: to - from }
        : { x: x + from, y, width: to - from, height: 1 };
      const border: Border = { rooms: [room, rooms[beyond(from)]], wall };
      for (const each of border.rooms) each.borders.push(border);
    }
  }
  for (const room of rooms) {
    scan(room, room.x + room.width, room.y, true);
    scan(room, room.x, room.y + room.height, false);
  }
}

/** A crowd needs all the floor that it can get, which is a palace's. */
export function layOutWings(ground: Area, acts: readonly Act[], isCrowded: boolean, random: Random): Wing[] {
  const [main, other] = random.shuffled(STYLES);
  const wings = shareOut(ground, acts, random).map((area, rank) => {
    const style = isCrowded || acts.length === 1 ? 'palace' : random.chance(0.65) ? main : other;
    const wing: Wing = { ...area, act: acts[rank], style, rooms: [] };
    for (const { x, y, width, height } of divide(area, random)) {
      const hub = middleOf({ x, y, width, height });
      wing.rooms.push({ x, y, width, height, wing, hub, borders: [], guards: [] });
    }
    return wing;
  });
  findBorders(
    wings.flatMap(({ rooms }) => rooms),
    ground,
  );
  return wings;
}
