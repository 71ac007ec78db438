// Draws the plan's floor, walls and things. The work is bounded by the canvas, whatever the maze's size.
import { type Badge, BADGE_SIZE, badgesOf } from '../../../maze-compiler/badges.ts';
import type { Theme } from '../../../maze-compiler/maze.ts';
import { type Area, forEachCell, holds } from '../maze/area.ts';
import { CONTENTS, isMasonry, markFor, meaningOf } from '../maze/pieces.ts';
import { codeOf, GUARDIAN_CODES, type Survey } from '../maze/survey.ts';

/** From this many pixels a cell, walls have relief and things have glyphs. */
const DETAILED_SCALE = 5;
/** Texels to the side of a cell that is drawn in relief. */
const RELIEF = 4;

const [OUTSIDE, WALL, MENDED, SEALED, FLOOR] = ['outside', 'wall', 'mended', 'sealed', 'floor'].map(codeOf);
const STANDS_TALL = CONTENTS.map(isMasonry);
/** These stand out even when the plan is small. */
const IS_ACTOR = CONTENTS.map((piece) => /hunter|treasure|guardian/.test(meaningOf(piece).type));

/** The colours of the ground, as 0xRRGGBB: two of floor, the shade of a wall, and its side and top. */
const GROUND: Readonly<Record<Theme | 'grey', readonly number[]>> = {
  palace: [0x2f2018, 0x34241b, 0x221710, 0x8a5230, 0xd8b078],
  cistern: [0x12282c, 0x152e32, 0x0d1d20, 0x35685c, 0x8cbfa4],
  forge: [0x272024, 0x2d2529, 0x1b1518, 0x9a4420, 0xa8968e],
  grey: [0x1e1c1e, 0x232123, 0x161416, 0x403c40, 0x67626a],
};

const MARKS = CONTENTS.map(markFor);
const BADGES = CONTENTS.map((piece) => badgesOf(meaningOf(piece)));
/** From this many pixels a cell, a badge can be made out. */
const BADGE_SCALE = 10;

const paths = new Map<string, Path2D>();

function pathOf(glyph: string): Path2D {
  const path = paths.get(glyph) ?? new Path2D(glyph);
  paths.set(glyph, path);
  return path;
}

/** From 0xRRGGBB to an opaque pixel of an `ImageData`. */
const pixelOf = (rgb: number): number => 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
const THING_PIXELS = Uint32Array.from(MARKS, ({ colour }) => pixelOf(parseInt(colour.slice(1), 16)));

const texture = document.createElement('canvas');
/** What the texture shows. Moving the cursor or the pointer does not repaint it. */
let painted: { survey: Survey; framing: string } | undefined;

/** The part of a survey that is in view, at so many pixels to a cell. */
interface Ground {
  readonly survey: Survey;
  readonly view: Area;
  readonly scale: number;
}

/** Each texel takes its colour from its cell, and from the walls above and to the left of it. */
function paintTexture(
  { cells, width }: Survey,
  theme: keyof typeof GROUND,
  view: Area,
  texelsPerCell: number,
): void {
  const across = Math.max(1, Math.floor(view.width * texelsPerCell));
  const down = Math.max(1, Math.floor(view.height * texelsPerCell));
  const isDetailed = texelsPerCell === RELIEF;
  const [floor, otherFloor, shade, side, top] = GROUND[theme].map(pixelOf);
  const image = new ImageData(across, down);
  const pixels = new Uint32Array(image.data.buffer);
  const columns = Int32Array.from({ length: across }, (_, u) => view.x + u / texelsPerCell);
  for (let v = 0, texel = 0; v < down; v++) {
    const y = view.y + Math.floor(v / texelsPerCell);
    for (let u = 0; u < across; u++, texel++) {
      const x = columns[u];
      const cell = y * width + x;
      const code = cells[cell];
      const isUnderWall = isDetailed && y > 0 && cells[cell - width] === WALL;
      if (code === WALL) pixels[texel] = top;
      else if (code === MENDED || (isUnderWall && v % RELIEF === 0)) pixels[texel] = side;
      else if (code === OUTSIDE || (code === SEALED && (u + v) % RELIEF > 0)) continue;
      else if (code === SEALED) pixels[texel] = floor;
      else if (!isDetailed) pixels[texel] = code === FLOOR ? floor : THING_PIXELS[code];
      else if (STANDS_TALL[code] || (isUnderWall && v % RELIEF === 1)) pixels[texel] = shade;
      else if (u % RELIEF === 0 && STANDS_TALL[cells[cell - 1]]) pixels[texel] = shade;
      else pixels[texel] = (x + y) % 2 ? floor : otherFloor;
    }
  }
  if (texture.width !== across || texture.height !== down)
    Object.assign(texture, { width: across, height: down });
  texture.getContext('2d')?.putImageData(image, 0, 0);
}

/** Paints the ground into a small texture, which one copy then enlarges. In grey, it leaves colour to an overlay. */
export function drawGround(
  pen: CanvasRenderingContext2D,
  { survey, view, scale }: Ground,
  isGrey: boolean,
): void {
  const texelsPerCell = scale >= DETAILED_SCALE ? RELIEF : Math.min(1, scale);
  const theme = isGrey ? 'grey' : survey.theme;
  const framing = JSON.stringify([theme, view, texelsPerCell]);
  if (painted?.survey !== survey || painted.framing !== framing)
    paintTexture(survey, theme, view, texelsPerCell);
  painted = { survey, framing };
  pen.imageSmoothingEnabled = false;
  pen.drawImage(texture, view.x, view.y, texture.width / texelsPerCell, texture.height / texelsPerCell);
}

/** Draws a piece's glyph, `size` cells wide, on the middle of a cell. */
export function drawGlyph(
  pen: CanvasRenderingContext2D,
  code: number,
  x: number,
  y: number,
  size: number,
): void {
  pen.save();
  pen.translate(x + (1 - size) / 2, y + (1 - size) / 2);
  pen.scale(size / 24, size / 24);
  pen.fillStyle = MARKS[code].colour;
  pen.fill(pathOf(MARKS[code].glyph), 'evenodd');
  pen.restore();
}

/** By code, each at the scale that it was last asked for. */
const patterns = new Map<number, { scale: number; pattern: CanvasPattern }>();

/** A glyph on every cell. A floor of gravel would take longer than a frame to draw glyph by glyph. */
function patternOf(code: number, scale: number): CanvasPattern {
  const known = patterns.get(code);
  if (known?.scale === scale) return known.pattern;
  const tile = Object.assign(document.createElement('canvas'), { width: scale, height: scale });
  const pen = tile.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  drawGlyph(pen, code, 0, 0, 0.95);
  const pattern = pen.createPattern(tile, 'repeat') as CanvasPattern;
  pattern.setTransform({ a: 1 / scale, d: 1 / scale });
  patterns.set(code, { scale, pattern });
  return pattern;
}

/** Each has a dark rim, to stand out from the glyph that it overlaps. */
function drawBadges(pen: CanvasRenderingContext2D, badges: readonly Badge[], x: number, y: number): void {
  for (const badge of badges) {
    pen.save();
    pen.translate(x + badge.x + (1 - BADGE_SIZE) / 2, y + badge.y + (1 - BADGE_SIZE) / 2);
    pen.scale(BADGE_SIZE / 24, BADGE_SIZE / 24);
    Object.assign(pen, { fillStyle: badge.colour, strokeStyle: '#0e0908', lineWidth: 7, lineJoin: 'round' });
    pen.stroke(pathOf(badge.glyph));
    pen.fill(pathOf(badge.glyph), 'evenodd');
    pen.restore();
  }
}

/**
 * `smallestActor` is the size, in cells, below which a character is not drawn any smaller. Guardians that
 * `haveMoved` are faint where they were drawn.
 */
export function drawThings(
  pen: CanvasRenderingContext2D,
  { survey, view, scale }: Ground,
  smallestActor: number,
  haveMoved: boolean,
): void {
  const { cells, width } = survey;
  if (scale < DETAILED_SCALE) {
    for (const code of ['hunter', 'treasure'].map(codeOf)) {
      const cell = cells.indexOf(code);
      if (cell >= 0) drawGlyph(pen, code, cell % width, Math.floor(cell / width), smallestActor);
    }
    return;
  }
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x, run = 1; x < view.x + view.width; x += run, run = 1) {
      const code = cells[y * width + x];
      if (code <= FLOOR) continue;
      pen.globalAlpha = haveMoved && GUARDIAN_CODES.has(code) ? 0.3 : 1;
      if (IS_ACTOR[code]) drawGlyph(pen, code, x, y, Math.max(1.1, smallestActor));
      else if (STANDS_TALL[code]) drawGlyph(pen, code, x, y, 1.08);
      else {
        while (x + run < view.x + view.width && cells[y * width + x + run] === code) run++;
        pen.fillStyle = patternOf(code, scale);
        pen.fillRect(x, y, run, 1);
      }
    }
  }
  pen.globalAlpha = 1;
}

/** The signs of colours, and the orders of guardians. */
export function drawAllBadges(pen: CanvasRenderingContext2D, { survey, view, scale }: Ground): void {
  if (scale < BADGE_SCALE) return;
  forEachCell(view, ({ x, y }) => drawBadges(pen, BADGES[survey.cells[y * survey.width + x]], x, y));
  for (const guardian of survey.ordered)
    if (holds(view, guardian)) drawBadges(pen, badgesOf(guardian), guardian.x, guardian.y);
}
