// Runs every suite in suites/, or those named on the command line, and prints one Markdown table.
// A suite exports `measure`, which returns its figures.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { Figure } from './figure.ts';

const all = readdirSync(new URL('suites', import.meta.url)).map((file) => parse(file).name);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function row({ what, ours, baseline = '', result, unit, target }: Figure) {
  const { atLeast, atMost } = target;
  const met = result >= (atLeast ?? -Infinity) && result <= (atMost ?? Infinity);
  const bound = (sign: string, value?: number) =>
    value === undefined ? [] : `${sign} ${number.format(value)}${unit}`;
  const bounds = [bound('≥', atLeast), bound('≤', atMost)].flat().join(', ');
  const cells = [what, ours, baseline, number.format(result) + unit, bounds];
  return `| ${cells.join(' | ')} | ${met ? 'met' : '**missed**'} |`;
}

console.log('| What | Ours | Baseline | Result | Target | |\n|---|---|---|---|---|---|');
for (const name of chosen) {
  if (!all.includes(name)) throw new Error(`No suite is called "${name}". There are: ${all.join(', ')}.`);
  const suite = await import(`./suites/${name}.ts`);
  for (const figure of await suite.measure()) console.log(row(figure));
}
