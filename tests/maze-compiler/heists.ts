// Small heists in one legend, and one for each thing that can be wrong with a heist.
import { LOCKS } from '../../maze-compiler/maze.ts';
import { boxed } from './support.ts';

const LEGEND = {
  '.': 'beat',
  ',': 'pause',
  v: 'sentinel facing south',
  Z: 'warden asleep carries key red',
  S: 'sentinel dormant carries key red',
  R: 'sentinel dormant red',
  O: 'door',
  K: 'key red',
  D: 'door red',
  k: 'key blue',
  d: 'door blue',
  L: 'lever blue',
  P: 'plate blue',
  Y: 'gate blue',
  l: 'lever red',
  y: 'gate red',
  A: 'gate alarm',
  ':': 'grille',
  U: 'jar',
  '~': 'carpet',
  E: 'exit',
};

const HEADER = Object.entries(LEGEND).map(([symbol, phrase]) => `${symbol} = ${phrase}`);

export const heist = (...rows: string[]) => ['goal = carry', ...HEADER, boxed(...rows)].join('\n');

/** Three walls before the treasure, each with doors of several colours, whose openers lie at the start. */
function tangled() {
  const [keys, doors, levers, gates] = ['abefgijm', 'npqrstuw', 'αβγδεζηθ', 'ικλμνξπρ'];
  const lines = LOCKS.flatMap((lock, rank) => [
    `${keys[rank]} = key ${lock}`,
    `${doors[rank]} = door ${lock}`,
    `${levers[rank]} = lever ${lock}`,
    `${gates[rank]} = gate ${lock}`,
  ]);
  const rows = LOCKS.map(
    (_, y) => `${keys[y]} ${levers[y]} ${'CA'[y] ?? ' '} ${doors[y]} ${gates[y]} ${'T'[y] ?? ' '}`,
  );
  return ['goal = carry', 'A = gate alarm', ...lines, boxed(...rows)].join('\n');
}

export const FAULTY_HEISTS = {
  fork: heist('CG...T', '   .  '),
  facing: heist('C..v..T'),
  unwalked: heist('C ... T', '   G   '),
  unwoken: heist('C R T'),
  lever: heist('C L L T'),
  plate: heist('C P T'),
  exit: heist('C T E').replace('carry', 'take'),
  alarm: heist('C A T').replace('carry', 'take'),
  key: heist('C D Z T'),
  sideKey: heist('T C D Z G'),
  gate: heist('C Y T L'),
  grille: heist('C : T'),
  jar: heist('C U T'),
  shutExit: heist('C T D E'),
  trap: heist('C A T'),
  farKey: heist('K C A T D E'),
  wanderer: heist('C A Z T D E'),
  farLever: heist('L C A T Y E'),
  tangled: tangled(),
};

export const FAULTY_PHRASES = [
  'warden facing north facing south',
  'warden asleep dormant',
  'warden hound',
  'warden aslep',
  'warden carries a sword',
  'warden facing up',
  'warden carries key',
  'asleep carries key red',
  'wardn asleep',
  'loot',
  'loot 2.5',
  'lever',
  'note Beware',
  'note "Beware',
  'note "Beware" "Gare" of the dog',
  `note "${'a'.repeat(281)}"`,
];
