// Lays a sprite's pixels as tiles: each a little askew and of its own shade, on a bed of dark grout.
import { Random } from '../../../core/random.ts';
import { ink, mix, WHITE, type Colour, type Drawing, type Pen } from '../../kit/drawing.ts';
import type { Shape } from '../rules/shape.ts';
import { TILE } from '../rules/tuning.ts';
import { colourOf, GROUT } from './palette.ts';

/** Pixels of grout around the figure, which lifts it off the sea. */
const RIM = 2;
const SHELL = 'S'.charCodeAt(0);

/** One tile, centred on (x, y). `variety` is how far its shade may stray, from 0 to 1. */
export function layTile(
  pen: Pen,
  random: Random,
  x: number,
  y: number,
  size: number,
  angle: number,
  colour: Colour,
  variety: number,
): void {
  const shade = random.between(-variety, variety);
  const turn = angle + random.between(-0.09, 0.09);
  const cos = (Math.cos(turn) * size) / 2;
  const sin = (Math.sin(turn) * size) / 2;
  pen.strokeStyle = ink(shade > 0 ? mix(colour, WHITE, shade / 2) : mix(colour, GROUT, -shade));
  pen.lineWidth = size;
  pen.beginPath();
  pen.moveTo(x - cos, y - sin);
  pen.lineTo(x + cos, y + sin);
  pen.stroke();
}

/** It reads the pixels each time that it paints. `shell` replaces the colour of the letter S. */
export function mosaic({ columns, rows, pixels }: Shape, shell = colourOf(SHELL)): Drawing {
  return {
    width: columns * TILE + 2 * RIM,
    height: rows * TILE + 2 * RIM,
    paint(pen) {
      const at = (index: number): [number, number] => [
        (index % columns) * TILE,
        Math.floor(index / columns) * TILE,
      ];
      pen.fillStyle = ink(GROUT);
      pixels.forEach((pixel, index) => pixel && pen.fillRect(...at(index), TILE + 2 * RIM, TILE + 2 * RIM));
      pen.translate(RIM + TILE / 2, RIM + TILE / 2);
      const random = new Random(columns, 'cosmetic');
      pixels.forEach((pixel, index) => {
        // A clear pixel takes its turn too, so that a bunker's other tiles stay put as it wears away.
        pen.globalAlpha = pixel ? 1 : 0;
        layTile(pen, random, ...at(index), TILE - 0.42, 0, pixel === SHELL ? shell : colourOf(pixel), 0.2);
      });
    },
  };
}

/** Plain pixels, for an icon too small to show its tiles. */
export function flat({ columns, rows, pixels }: Shape): Drawing {
  return {
    width: columns,
    height: rows,
    paint(pen) {
      pixels.forEach((pixel, index) => {
        pen.fillStyle = ink(colourOf(pixel), pixel ? 1 : 0);
        pen.fillRect(index % columns, Math.floor(index / columns), 1, 1);
      });
    },
  };
}
