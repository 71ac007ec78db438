// Small mazes with pieces scattered over them by chance. Many do not compile.
import { Random } from '../../../src/core/random.ts';

/** Each is drawn whole or not at all, so that most mazes make sense. */
const SETS = {
  DDK: 'D = door red\nK = key red',
  BBZ: 'B = door pink\nZ = warden asleep carries key pink',
  FH: 'F = door white\nH = hound carries key white',
  IP: 'I = door gold\nP = sentinel dormant carries key gold',
  YYL: 'Y = gate blue\nL = lever blue',
  WW_Q: 'W = gate green\n_ = plate green\nQ = marksman dormant green',
  AAA: 'A = gate alarm',
  JR: 'J = door violet\nR = cabinet boss opens violet',
  OOO: 'O = door',
  '::': ': = grille',
  UU: 'U = jar',
  '^^': '^ = spikes',
  ';~': '; = gravel\n~ = carpet',
  '@>': '@ = gong\n> = sentinel facing east carries loot 5',
  '%&!': '% = loot 50\n& = smoke\n! = scattergun',
  NV: 'N = note "Go on"\nV = shrine',
  E: 'E = exit',
  '11': '',
  '**XG': '',
};

export function scatter(seed: number) {
  const random = new Random(seed);
  const [width, height] = [random.integer(6, 12), random.integer(4, 8)];
  const sets = Object.entries(SETS).filter(() => random.chance(0.45));
  const cells = Array.from({ length: width * height }, () => (random.chance(0.3) ? '+' : ' '));
  const free = [...cells.keys()];
  const take = () => free.splice(random.integer(0, free.length - 1), 1)[0];
  for (const symbol of `CT${sets.map(([symbols]) => symbols).join('')}`.slice(0, free.length))
    cells[take()] = symbol;
  // A beat runs along a row, wherever that is free.
  const row = random.integer(0, height - 1) * width;
  for (let cell = row; cell < row + width; cell++)
    if (cells[cell] === ' ') cells[cell] = random.pick([...'....,G']);
  const wall = `+${'-'.repeat(width)}+`;
  const rows = cells.join('').replace(new RegExp(`.{${width}}`, 'g'), '|$&|\n');
  const legend = sets.map(([, lines]) => lines).join('\n');
  return `goal = ${random.chance(0.8) ? 'carry' : 'take'}\n. = beat\n, = pause\n${legend}\n\n${wall}\n${rows}${wall}`;
}
