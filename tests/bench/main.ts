// Runs the suites named on the command line, or else all those of speed in suites/, and prints one Markdown
// table. Those in balance/ play for an hour, so they run only by name. A suite's `measure` returns its figures.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { type Figure, threeDigits } from './figure.ts';

const namesIn = (folder: string) =>
  readdirSync(new URL(folder, import.meta.url)).map((file) => parse(file).name);
const [speed, balance] = ['suites', 'balance'].map(namesIn);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : speed;
const unknown = chosen.find((name) => !speed.includes(name) && !balance.includes(name));
if (unknown)
  throw new Error(`No suite is called "${unknown}". There are: ${[...speed, ...balance].join(', ')}.`);

function row({ what, ours, baseline = '', result, unit, target }: Figure) {
  const { atLeast, atMost } = target;
  const met = result >= (atLeast ?? -Infinity) && result <= (atMost ?? Infinity);
  const bound = (sign: string, value?: number) =>
    value === undefined ? [] : `${sign} ${threeDigits.format(value)}${unit}`;
  const bounds = [bound('≥', atLeast), bound('≤', atMost)].flat().join(', ');
  const cells = [what, ours, baseline, threeDigits.format(result) + unit, bounds];
  return `| ${cells.join(' | ')} | ${bounds && (met ? 'met' : '**missed**')} |`;
}

console.log('| What | Ours | Baseline | Result | Target | |\n|---|---|---|---|---|---|');
for (const name of chosen) {
  const suite = await import(`./${speed.includes(name) ? 'suites' : 'balance'}/${name}.ts`);
  for (const figure of await suite.measure()) console.log(row(figure));
}
