// Draws an overlay on the plan: its grades over the floor, and its guardians over the things.
import { TURN } from '../../core/math.ts';
import { forEachCell } from '../maze/area.ts';
import { codeOf, type Survey } from '../maze/survey.ts';
import { drawGlyph } from '../plan/draw-ground.ts';
import type { Layer, OverlayName } from './layer.ts';

/** The colour of each grade, as `#rrggbbaa`. They differ in lightness as well as in hue. */
export const INKS: Readonly<Record<OverlayName, readonly string[]>> = {
  light: '#06071cd8 #3c2a28b0 #64401cb0 #8c5c1cb0 #b47c20b0 #d8a030b8 #f4c448c0 #ffe884c8'.split(' '),
  cones: ['#5a8cf048', '#ffb428a0'],
  watched: ['#1668a8a0', '#58301cb0', '#a83c20b8', '#f08020c0', '#ffdc60c8'],
  noise: ['#8fe8ffa8', '#58c0f088', '#3a8fd870', '#2c62b860'],
};

export const HEARER_INK = '#ffffff';

const SEALED = codeOf('sealed');

const texture = document.createElement('canvas');
let painted: Layer | undefined;

function paintTexture({ overlay, area, detail, grades }: Layer, { cells, width }: Survey): void {
  // An `ImageData` holds red first, then green, blue and alpha, as the colours are written.
  const bytes = INKS[overlay].flatMap((ink) => ink.match(/\w\w/g) ?? []).map((hex) => parseInt(hex, 16));
  const inks = new Uint32Array(Uint8Array.of(0, 0, 0, 0, ...bytes).buffer);
  const image = new ImageData(area.width * detail, area.height * detail);
  const pixels = new Uint32Array(image.data.buffer);
  for (let sample = 0; sample < grades.length; sample++) pixels[sample] = inks[grades[sample]];
  // Floor that the hunter cannot reach is no haven, however little it is watched.
  if (overlay === 'watched')
    forEachCell(area, ({ x, y }) => {
      const sample = (y - area.y) * area.width + x - area.x;
      if (grades[sample] === 1 && cells[y * width + x] === SEALED) pixels[sample] = 0;
    });
  Object.assign(texture, { width: image.width, height: image.height });
  texture.getContext('2d')?.putImageData(image, 0, 0);
}

export function drawGrades(pen: CanvasRenderingContext2D, layer: Layer, survey: Survey): void {
  if (painted !== layer) paintTexture(layer, survey);
  painted = layer;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(texture, layer.area.x, layer.area.y, layer.area.width, layer.area.height);
}

/** Those that hear a noise are ringed. Under the cones, each is drawn where it has got to. */
export function drawGuardians(pen: CanvasRenderingContext2D, layer: Layer, pixel: number): void {
  const size = Math.max(1.1, 13 * pixel);
  Object.assign(pen, { lineWidth: 2 * pixel, strokeStyle: HEARER_INK });
  for (const { x, y, kind } of layer.guardians) {
    pen.beginPath();
    pen.arc(x, y, size * 0.72, 0, TURN);
    if (layer.overlay === 'noise') pen.stroke();
    else {
      pen.fillStyle = '#0e0908';
      pen.fill();
      drawGlyph(pen, codeOf(kind), x - 0.5, y - 0.5, size);
    }
  }
}
