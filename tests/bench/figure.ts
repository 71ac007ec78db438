// One line of the benchmark's table, and the timing that the suites share.
import { median } from '../../src/core/math.ts';

export interface Figure {
  readonly what: string;
  /** Our measurement, with its unit. */
  readonly ours: string;
  /** What it is compared with, measured in the same run. */
  readonly baseline?: string;
  /** The number that the target speaks of: a ratio, a count or a size. */
  readonly result: number;
  readonly unit: string;
  /** Empty for a figure that is only there to compare with. */
  readonly target: { readonly atLeast?: number; readonly atMost?: number };
}

export { median };

/** The median time of `work` in milliseconds, after one run to warm it up. */
export function timeMs(work: () => unknown, runs = 5) {
  work();
  return median(
    Array.from({ length: runs }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

export const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** So many milliseconds, in the unit that suits them. */
export function ms(value: number) {
  if (value >= 1000) return `${threeDigits.format(value / 1000)} s`;
  return value > 0 && value < 0.1
    ? `${threeDigits.format(value * 1000)} µs`
    : `${threeDigits.format(value)} ms`;
}

/** A figure that is a plain amount with a ceiling, and has no baseline. */
export function capped(what: string, result: number, unit: string, atMost: number): Figure {
  return { what, ours: `${Number(result.toPrecision(3))}${unit}`, result, unit, target: { atMost } };
}

/** Our time, in milliseconds, as so many times faster than the baseline's. */
export function fasterThan(what: string, ours: number, baseline: number, atLeast: number): Figure {
  return {
    what,
    ours: ms(ours),
    baseline: ms(baseline),
    result: baseline / ours,
    unit: '×',
    target: { atLeast },
  };
}

/** Our time, in milliseconds, as a multiple of the baseline's. */
export function within(what: string, ours: number, baseline: number, atMost: number): Figure {
  return {
    what,
    ours: ms(ours),
    baseline: ms(baseline),
    result: ours / baseline,
    unit: '×',
    target: { atMost },
  };
}

/** So many out of so many, in percent. */
export function share(what: string, count: number, of: number, target: Figure['target']): Figure {
  return { what, ours: `${count} of ${of}`, result: (100 * count) / of, unit: '%', target };
}
