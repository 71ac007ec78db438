// A sweep as an SVG chart: the rate of wins, with its interval, along the values of the first name that was swept.
// Each combination of the others is a line. Values stand evenly, in the order given.
import { escapeText } from '../../../maze-compiler/svg.ts';
import { type Figures, percent, percents } from '../../lab/figures.ts';
import { groupBy } from '../group-by.ts';
import { labelOf, type Point } from '../sweep.ts';

export type Dot = Pick<Figures, 'runs' | 'wins' | 'interval'> & { readonly point: Point };

/** In pixels. */
const PLOT = { left: 64, top: 64, width: 560, height: 320, below: 60 } as const;
const LEGEND = { gap: 24, line: 20, perCharacter: 7.5 } as const;
/** They differ in lightness too, for the colour-blind. Past them, lines are told apart by their dashes. */
const COLOURS = ['#1f5fa8', '#d9730d', '#1a8a68', '#b0307a', '#5b5b5b', '#4fa8d8', '#a08a00', '#7a4fc2'];
const DASHES = ['none', '7 4', '2 4'];

const round = (pixels: number): number => Math.round(10 * pixels) / 10;
const heightOf = (share: number): number => round(PLOT.top + PLOT.height * (1 - share));
const text = (x: number, y: number, words: string | number, more = ''): string =>
  `<text x="${round(x)}" y="${y}"${more}>${escapeText(String(words))}</text>`;
const CENTRED = ' text-anchor="middle"';

export function chartOf(title: string, dots: readonly Dot[]): string {
  const [axis] = Object.keys(dots[0].point);
  const values = [...new Set(dots.map(({ point }) => point[axis]))];
  const lines = groupBy(dots, ({ point }) => {
    const { [axis]: _, ...others } = point;
    return labelOf(others).replaceAll(',', ', ');
  });
  const slot = PLOT.width / values.length;
  const across = (value: string | number): number => PLOT.left + slot * (values.indexOf(value) + 0.5);
  const [right, bottom] = [PLOT.left + PLOT.width, PLOT.top + PLOT.height];

  function drawLine([label, own]: [string, Dot[]], rank: number): string {
    const colour = COLOURS[rank % COLOURS.length];
    const dashes = `fill="none" stroke-width="2" stroke-dasharray="${DASHES[Math.floor(rank / COLOURS.length) % DASHES.length]}"`;
    // Side by side, so that no interval hides another.
    const aside = (rank - (lines.size - 1) / 2) * Math.min(7, slot / 2 / lines.size);
    const placed = own.map((dot) => ({
      ...dot,
      x: round(across(dot.point[axis]) + aside),
      y: heightOf(dot.wins / dot.runs),
    }));
    const drawn = placed.map(({ x, y, point, wins, runs, interval }) => {
      const [low, high] = interval.map(heightOf);
      const tip = escapeText(`${labelOf(point)}: ${wins} of ${runs}, ${percents(interval)}`);
      return `<g><title>${tip}</title><path d="M${x} ${low}V${high}m-3 0h6M${x} ${low}m-3 0h6"/><circle cx="${x}" cy="${y}" r="3.5"/></g>`;
    });
    const [keyX, keyY] = [right + LEGEND.gap, PLOT.top + LEGEND.line * rank];
    const key =
      label &&
      `<path d="M${keyX} ${keyY}h22" ${dashes}/>${text(keyX + 28, keyY + 4, label, ' fill="#222" stroke="none"')}`;
    const line = `<polyline points="${placed.map(({ x, y }) => `${x},${y}`).join(' ')}" ${dashes}/>`;
    return `<g stroke="${colour}" fill="${colour}">${line}${drawn.join('')}${key}</g>`;
  }

  const longest = Math.max(...Array.from(lines.keys(), (label) => label.length));
  const width = right + LEGEND.gap + (longest > 0 ? Math.ceil(40 + LEGEND.perCharacter * longest) : 0);
  const height = Math.max(bottom + PLOT.below, PLOT.top + LEGEND.line * (lines.size + 1));
  const every = Math.ceil(values.length / 14);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13" fill="#222">`,
    `<title>${escapeText(title)}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(PLOT.left, 26, title, ' font-size="17" font-weight="bold"'),
    text(
      PLOT.left,
      45,
      `The hunter's wins in ${dots[0].runs} games a point, with 95% intervals`,
      ' fill="#555"',
    ),
    ...[0, 0.25, 0.5, 0.75, 1].map(
      (share) =>
        `<path d="M${PLOT.left} ${heightOf(share)}H${right}" stroke="#ddd"/>${text(PLOT.left - 8, heightOf(share) + 4, percent(share), ' text-anchor="end"')}`,
    ),
    ...values
      .filter((_, index) => index % every === 0)
      .map((value) => text(across(value), bottom + 22, value, CENTRED)),
    text(PLOT.left + PLOT.width / 2, bottom + 46, axis, `${CENTRED} font-weight="bold"`),
    ...Array.from(lines, drawLine),
    '</svg>\n',
  ].join('\n');
}
