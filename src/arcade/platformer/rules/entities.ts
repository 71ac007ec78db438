// Turns each piece of a level into an entity, by giving it its components.
import { distance, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { type Body, type Components, type Entity, LAYER, NOBODY, type Track } from './components.ts';
import { isSolid, type Level, type Piece, type PieceKind, terrainAt } from './level.ts';
import { type Tuning, TILE } from './tuning.ts';

/** Width, height and layer. A deck hangs from the top of its tile; all else stands on the bottom. */
const SHAPES: Readonly<Record<PieceKind, readonly [number, number, number]>> = {
  hero: [20, 46, LAYER.hero],
  exit: [30, 3 * TILE, LAYER.trigger],
  coin: [30, TILE, LAYER.trigger],
  checkpoint: [TILE, 6 * TILE, LAYER.trigger],
  sign: [TILE, TILE, LAYER.none],
  // A little narrower than a tile, so that they drop into a hole one tile wide.
  basket: [TILE - 4, TILE, LAYER.crate],
  block: [TILE - 4, TILE, LAYER.crate],
  mark: [TILE, TILE, LAYER.none],
  plate: [TILE / 2, 4, LAYER.none],
  gate: [20, 3 * TILE, LAYER.fixture],
  spring: [28, 18, LAYER.none],
  balloon: [44, 1.5 * TILE, LAYER.trigger],
  raft: [2 * TILE, 12, LAYER.deck],
  platform: [3 * TILE, 12, LAYER.deck],
  crab: [32, 22, LAYER.trigger],
};

export function createEntity(level: Level, id: number, tuning: Tuning): Entity {
  const piece = level.pieces[id];
  const [width, height, layer] = SHAPES[piece.kind];
  const oneWay = layer === LAYER.deck;
  const x = (piece.column + 0.5) * TILE;
  const y = oneWay ? piece.row * TILE + height / 2 : (piece.row + 1) * TILE - height / 2;
  const home = { x, y };
  const parts = componentsOf(level, piece, home, tuning);
  // Every entity names every component, so that they all share one layout in memory.
  return {
    kind: piece.kind,
    shape: {
      entity: id,
      x,
      y,
      lastX: x,
      lastY: y,
      halfWidth: width / 2,
      halfHeight: height / 2,
      layer,
      oneWay,
    },
    home,
    body: parts.body,
    runner: parts.runner,
    track: parts.track,
    floater: parts.floater,
    spring: parts.spring,
    plate: parts.plate,
    trigger: layer === LAYER.trigger ? { spentUntil: 0 } : undefined,
  };
}

function componentsOf(level: Level, piece: Piece, home: Vector, tuning: Tuning): Partial<Components> {
  const at = (dx: number, dy: number): ReturnType<typeof terrainAt> =>
    terrainAt(level, piece.column + dx, piece.row + dy);
  switch (piece.kind) {
    case 'hero':
      return {
        body: createBody(tuning.heroMass),
        runner: {
          facing: 1,
          steering: 0,
          jumpHeld: false,
          jumpWanted: 0,
          grace: 0,
          footing: 1,
          jumping: false,
          pushing: false,
          balloon: 0,
          fallen: 0,
          checkpoint: level.pieces.indexOf(piece),
        },
      };
    case 'basket':
      return { body: createBody(tuning.basketMass) };
    case 'block':
      return { body: createBody(tuning.blockMass) };
    case 'gate':
      return { body: createBody(Infinity) };
    case 'raft':
      return {
        body: createBody(tuning.raftMass),
        floater: { stiffness: tuning.raftStiffness, drag: tuning.raftDrag },
      };
    case 'spring':
      return { spring: { impulse: tuning.springImpulse, firedAt: -Infinity } };
    case 'plate':
      return { plate: { gate: nearestGate(level, piece), pressed: false } };
    case 'platform': {
      const across = at(-1, 0) === 'railAcross' || at(1, 0) === 'railAcross';
      const onRail = (tiles: number): boolean =>
        across ? at(tiles, 0) === 'railAcross' : at(0, tiles) === 'railUp';
      return { track: createTrack(home, across, onRail, tuning.platformSpeed) };
    }
    case 'crab': {
      const canWalk = (tiles: number): boolean =>
        Math.abs(tiles) <= tuning.crabTiles &&
        at(tiles, 0) === 'air' &&
        (isSolid(at(tiles, 1)) || at(tiles, 1) === 'ledge');
      return {
        track: createTrack(home, true, canWalk, tuning.crabSpeed),
      };
    }
    default:
      return {};
  }
}

function createBody(mass: number): Body {
  return { mass, vx: 0, vy: 0, forceX: 0, forceY: 0, resting: false, support: NOBODY };
}

function nearestGate({ pieces }: Level, plate: Piece): number {
  const gaps = pieces.map(({ kind, column, row }) =>
    kind === 'gate' ? Math.abs(column - plate.column) + Math.abs(row - plate.row) : Infinity,
  );
  return gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap)));
}

/** The track runs each way from `home` for as many tiles as `extendsTo` allows, from the nearer end. */
function createTrack(
  home: Vector,
  across: boolean,
  extendsTo: (tiles: number) => boolean,
  speed: number,
): Track {
  const ends = [-1, 1].map((way) => {
    let tiles = 0;
    while (extendsTo(tiles + way)) tiles += way;
    return { x: home.x + (across ? tiles * TILE : 0), y: home.y + (across ? 0 : tiles * TILE) };
  });
  const [from, to] = ends.toSorted((a, b) => distance(a, home) - distance(b, home));
  return { from, to, period: Math.max(1, ticksIn((2 * distance(from, to)) / speed)) };
}
