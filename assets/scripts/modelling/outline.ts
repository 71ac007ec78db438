// Turns an SVG path into outlines for `plate`, so that a model bears the very shape that the plans show.
import { TURN } from '../../../src/core/math.ts';

type Pair = readonly [number, number];

const ARC_STEPS = 8;

/** The points after `from` on an arc of a circle. */
function arc(from: Pair, to: Pair, radius: number, isLarge: boolean, isClockwise: boolean): Pair[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const chord = Math.hypot(dx, dy);
  const rise = (isLarge === isClockwise ? -1 : 1) * Math.sqrt(Math.max(0, radius ** 2 - chord ** 2 / 4));
  const [x, y] = [from[0] + dx / 2 - (rise * dy) / chord, from[1] + dy / 2 + (rise * dx) / chord];
  const [start, end] = [from, to].map((point) => Math.atan2(point[1] - y, point[0] - x));
  const sweep = isClockwise ? (end - start + TURN) % TURN : -((start - end + TURN) % TURN);
  return Array.from({ length: ARC_STEPS }, (_, step) => {
    const angle = start + (sweep * (step + 1)) / ARC_STEPS;
    return [
      x + Math.hypot(rise, chord / 2) * Math.cos(angle),
      y + Math.hypot(rise, chord / 2) * Math.sin(angle),
    ];
  });
}

/** One for each closed part of a glyph on a 24 × 24 grid, centred and with y up. It reads lines and round arcs. */
export function outlinesOf(glyph: string): string[] {
  return glyph.split(/(?=M)/).map((part) => {
    const points: Pair[] = [];
    for (const [, letter, text] of part.matchAll(/([a-z])([^a-z]+)/gi)) {
      const numbers = (text.match(/-?\d*\.?\d+/g) ?? []).map(Number);
      const command = letter.toUpperCase();
      if (!'MLHVA'.includes(command)) throw new Error(`A glyph's "${letter}" cannot be modelled.`);
      while (numbers.length > 0) {
        const from = points.at(-1) ?? [0, 0];
        const [radius, , , large, clockwise] = command === 'A' ? numbers.splice(0, 5) : [];
        const next = (axis: number): number =>
          Number(numbers.shift()) + (letter === command ? 0 : from[axis]);
        const to: Pair = [command === 'V' ? from[0] : next(0), command === 'H' ? from[1] : next(1)];
        points.push(...(command === 'A' ? arc(from, to, radius, large === 1, clockwise === 1) : [to]));
      }
    }
    return [...new Set(points.map(([x, y]) => `${+(x - 12).toFixed(2)},${+(12 - y).toFixed(2)}`))].join(' ');
  });
}
