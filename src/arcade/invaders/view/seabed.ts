// The backdrop: a mosaic floor. A picture is sketched out of sight, then copied in tiles that run in
// swells across the sea and in rings around the medallion, as a mosaicist would lay them.
import { length, TURN } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import {
  createPen,
  ink,
  mix,
  toCanvas,
  withStops,
  type Colour,
  type Drawing,
  type Pen,
} from '../../kit/drawing.ts';
import { FIELD } from '../rules/tuning.ts';
import { layTile } from './mosaic.ts';
import { GROUT } from './palette.ts';

/** From one tile to the next. */
const PITCH = 8;
const MEDALLION = { x: FIELD.width / 2, y: 300, radius: 22.5 * PITCH };
/** Where the surf begins, along the bottom. */
const SHORE = FIELD.height - 6 * PITCH;
/** The running-wave border, one letter a tile. */
const SURF = ['...FFFF...', '..FAAAAF..', '.FAAF..F..', 'FAAAF.....', 'AAAAAFFFFF', 'aaaaaaaaaa'];
const SURF_COLOURS: Readonly<Record<string, Colour>> = {
  F: 0x4898ac,
  A: 0x186484,
  a: 0x14506c,
  '.': 0x0c3048,
};

export const WAVES_PER_DEPTH = 3;
const STAINS = ['#0000', '#00c8a8b0', '#6828c0c0'];

const swell = (x: number, y: number): number =>
  Math.sin(x / 47 + y / 160) * 9 * Math.min(1, (SHORE - y) / 90);

function sketch(): ImageData {
  const pen = createPen(FIELD.width, FIELD.height);
  const depth = pen.createLinearGradient(0, 0, 0, FIELD.height);
  pen.fillStyle = withStops(depth, [0, '#0a1c3c'], [0.55, '#0c2c50'], [1, '#0f4460']);
  pen.fillRect(0, 0, FIELD.width, FIELD.height);
  for (const side of [1, -1]) {
    pen.setTransform(side, 0, 0, 1, MEDALLION.x, MEDALLION.y);
    // Weed up each side, then Poseidon's trident.
    Object.assign(pen, { strokeStyle: '#125850', lineWidth: 13, lineCap: 'round' });
    pen.stroke(
      new Path2D(
        'M372 380q-26-50 0-100t0-100t0-100t-6-70M332 380q24-45 0-90t0-90t-4-60M296 380q-20-35 0-70t-4-60',
      ),
    );
    pen.fillStyle = '#1c4c70';
    pen.fill(
      new Path2D('M0-134L24-88H10V4Q54 2 54-40V-66H38L66-116L78-66V-36Q76 26 10 30V44H26V60H10V134H0Z'),
    );
  }
  return pen.getImageData(0, 0, FIELD.width, FIELD.height);
}

const SEABED: Drawing = {
  ...FIELD,
  paint(pen) {
    const { data } = sketch();
    const random = new Random(1, 'cosmetic');
    const lay = (x: number, y: number, angle: number, light: number, colour?: Colour): void => {
      const at = 4 * (Math.max(0, Math.floor(y)) * FIELD.width + Math.min(FIELD.width - 1, Math.floor(x)));
      const sketched = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      const glint = random.chance(0.02) ? 0.2 : 0;
      layTile(pen, random, x, y, PITCH - 1.2, angle, mix(colour ?? sketched, 0x48b0d0, light + glint), 0.07);
    };
    pen.fillStyle = ink(GROUT);
    pen.fillRect(0, 0, FIELD.width, FIELD.height);
    laySea(lay);
    layMedallion(pen, lay);
    SURF.forEach((letters, row) => {
      for (let column = 0; column < FIELD.width / PITCH; column++) {
        lay(
          (column + 0.5) * PITCH,
          SHORE + (row + 0.5) * PITCH,
          0,
          0,
          SURF_COLOURS[letters[column % letters.length]],
        );
      }
    });
  },
};

/** The floor at each depth that a voyage of this many waves reaches. */
export function drawSeabeds(waves: number): Drawing[] {
  // The tiles are laid once. Each deeper floor is a stained copy.
  let shallows: HTMLCanvasElement;
  return STAINS.slice(0, Math.ceil(waves / WAVES_PER_DEPTH)).map((stain, depth) => ({
    ...FIELD,
    paint(pen) {
      if (depth === 0) shallows = toCanvas(SEABED, pen.getTransform().a);
      pen.drawImage(shallows, 0, 0, FIELD.width, FIELD.height);
      Object.assign(pen, { globalCompositeOperation: 'hue', fillStyle: stain });
      pen.fillRect(0, 0, FIELD.width, SHORE);
    },
  }));
}

type Lay = (x: number, y: number, angle: number, light: number, colour?: Colour) => void;

function laySea(lay: Lay): void {
  for (let row = 0; row <= SHORE / PITCH; row++) {
    const level = SHORE - (row + 0.5) * PITCH;
    for (let x = ((row % 2) * PITCH) / 2; x <= FIELD.width; x += PITCH) {
      const y = level + swell(x, level);
      if (length(x - MEDALLION.x, y - MEDALLION.y) < MEDALLION.radius - PITCH) continue;
      lay(x, y, Math.atan(swell(x + 1, level) - swell(x, level)), [0.13, 0.05][(row + 3) % 7] ?? 0);
    }
  }
}

function layMedallion(pen: Pen, lay: Lay): void {
  pen.beginPath();
  pen.arc(MEDALLION.x, MEDALLION.y, MEDALLION.radius, 0, TURN);
  pen.fill();
  for (let ring = 0; ring * PITCH < MEDALLION.radius; ring++) {
    const count = Math.max(1, Math.round((ring * TURN) / 4) * 4);
    const fromRim = MEDALLION.radius / PITCH - 0.5 - ring;
    for (let i = 0; i < count; i++) {
      const angle = (i * TURN) / count;
      const tooth = fromRim < 3 && Math.floor((i / count) * 56) % 2 === 0;
      const colour = fromRim === 0 || fromRim === 3 ? 0x4c4c40 : tooth ? 0x1c4c70 : undefined;
      lay(
        MEDALLION.x + Math.cos(angle) * ring * PITCH,
        MEDALLION.y + Math.sin(angle) * ring * PITCH,
        angle,
        0,
        colour,
      );
    }
  }
}
