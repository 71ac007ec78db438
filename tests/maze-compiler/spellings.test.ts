// A random maze comes back with the same ways, start and end in every spelling, or else with a message.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Compilation, compileMaze } from '../../maze-compiler/compile.ts';
import { holdsMaze } from '../../maze-compiler/find-drawing.ts';
import { POPULATE, takeOffer } from '../../maze-compiler/offers.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { GRIDS, LATTICES, marked, type Model, randomModel, TIGHT_LATTICES } from './spellings.ts';
import { summarise } from './support.ts';

const runs = (count: number) => ({ seed: 1, numRuns: count * Number(process.env.FUZZ_TIMES ?? 1) });
const SPELLINGS = { ...GRIDS, ...LATTICES, ...TIGHT_LATTICES };

const side = fc.integer({ min: 3, max: 9 });
/** Where no posts are drawn, only a wall beside the first room shows how large a room is. */
const showsPitch = ({ cells }: Model) =>
  cells.some((row, y) => y % 2 === 1 && row[2] === '#') &&
  cells[2].some((cell, x) => x % 2 === 1 && cell === '#');
const models = fc
  .tuple(fc.nat(), side, side, fc.nat(3))
  .map((each) => randomModel(...each))
  .filter(showsPitch);

/** What people write around a maze. */
const SETTINGS: Record<string, (text: string, model: Model) => string> = {
  nothing: (text) => text,
  'its size': (text, { cells }) => `${cells.length} ${cells[0].length}\n${text}`,
  'a title': (text) => `Level 3: the cellar\n===================\n${text}`,
  'a README': (text) =>
    `# Solver\n\nGoal: reach the exit.\n\n| Flag | Use |\n|---|---|\n| -v | verbose |\n\n\`\`\`\n${text.trimEnd()}\n\`\`\`\n\nRun it with \`make\`.\n`,
};
const settings = fc.constantFrom(...Object.values(SETTINGS));

/** The compiled maze on the model's own grid: its walls, then the cells of its hunter and its treasure. */
function onModel({ maze, layout }: Compilation) {
  if (!maze || !layout) return undefined;
  const drawn = (places: readonly number[]) => places.flatMap((place, at) => (place > 0 ? at : []));
  // A room of a lattice is two cells each way.
  const modelled = (at: number) => (layout.dialect === 'lattice' ? at - Math.floor((at + 1) / 3) : at);
  const [xs, ys] = [drawn(layout.columns), drawn(layout.lines)];
  const rows: string[][] = [];
  ys.forEach((y, row) =>
    xs.forEach(
      (x, column) => ((rows[modelled(row)] ??= [])[modelled(column)] = maze.rows[y][x] === '.' ? ' ' : '#'),
    ),
  );
  const ends = [maze.hunter, maze.treasure].map(({ x, y }) => [modelled(x - xs[0]), modelled(y - ys[0])]);
  const things = maze.crates.length + maze.teleporters.length + Number(maze.rows.join('').includes('*'));
  return { rows: rows.map((row) => row.join('')), ends, things };
}

/** In a grid, an end with no letter stands in its gap. In a lattice it stands in the room behind, and the gap is shut. */
function meant(model: Model, name: string, letters: string) {
  const inGaps = !letters && name in GRIDS;
  const rows = inGaps ? marked(model, '') : model.cells;
  return { rows: rows.map((row) => row.join('')), ends: inGaps ? model.gaps : model.ends, things: 0 };
}

const read = (text: string) => readMaze(Buffer.from(text));

it.each(Object.keys(SPELLINGS))('reads a maze in %s, without a word', (name) => {
  const letters =
    name in TIGHT_LATTICES
      ? fc.constant('')
      : fc.constantFrom('', '', 'SE', 'se', 'AB', 'PE', 'SF', 'SG', 'ST', 'pg');
  const trails =
    name in TIGHT_LATTICES ? fc.constant('') : fc.constantFrom('', '', '~', name.includes('*') ? '~' : '*');
  fc.assert(
    fc.property(models, letters, trails, settings, (model, ends, trail, setIn) => {
      const floor = model.cells.flat().filter((cell) => cell === ' ').length;
      const leavesFloor = model.solution.length > 3 && model.solution.length < floor - 5;
      const text = setIn(SPELLINGS[name](marked(model, ends, leavesFloor ? trail : '')), model);
      const compilation = read(text);
      expect(compilation.diagnostics.map(summarise), text).toEqual([]);
      expect(onModel(compilation), text).toEqual(meant(model, name, ends));
      expect(holdsMaze(text), text).toBe(true);
    }),
    runs(25),
  );
});

const spelt = fc.tuple(models, fc.constantFrom(...Object.keys(SPELLINGS)), settings);

it('places each cell of the plan on the character that drew it', () => {
  fc.assert(
    fc.property(spelt, ([model, name, setIn]) => {
      fc.pre(name in GRIDS && name !== 'emoji');
      const text = setIn(SPELLINGS[name](marked(model, 'SE')), model);
      const { maze, layout } = compileMaze(text);
      const typed = [maze!.hunter, maze!.treasure].map(({ x, y }) => {
        const columns = layout!.strays?.get(y) ?? layout!.columns;
        return text.split('\n')[layout!.lines[y] - 1][columns[x] - 1];
      });
      expect(typed, text).toEqual(['S', 'E']);
    }),
    runs(150),
  );
});

it('offers lines that give the right maze where its letters are unknown, or it has no ends', () => {
  fc.assert(
    fc.property(spelt, fc.constantFrom('QZ', 'IR', '!?'), ([model, name, setIn], letters) => {
      const closed = setIn(SPELLINGS[name](model.cells), model);
      const isLoose = name === 'posts at corners alone';
      expect(
        read(closed).diagnostics.flatMap(({ offers = [] }) => offers),
        closed,
      ).toEqual([POPULATE]);
      const populated = read(takeOffer(closed, POPULATE));
      expect(populated.maze?.guardians.length ?? 0, closed).toBeGreaterThan(0);
      if (!isLoose) expect(onModel(populated)?.rows, closed).toEqual(meant(model, name, 'SE').rows);
      if (name in TIGHT_LATTICES || isLoose) return;

      const text = setIn(SPELLINGS[name](marked(model, letters)), model);
      const offer = [`${letters[0]} = hunter`, `${letters[1]} = treasure`];
      expect(
        read(text).diagnostics.flatMap(({ offers = [] }) => offers),
        text,
      ).toContainEqual(offer);
      for (const taken of [read(takeOffer(text, offer)), compileMaze(text, { legend: offer })]) {
        expect([taken.diagnostics.map(summarise), onModel(taken)], text).toEqual([
          [],
          meant(model, name, letters),
        ]);
      }
    }),
    runs(200),
  );
});

it('never reads any two symbols, with or without a border, as another maze in silence', () => {
  const symbols = fc.uniqueArray(fc.constantFrom(...'#01234XxOoWwMH*%@+=~:^&$.- _█▓░■□'.split('')), {
    minLength: 2,
    maxLength: 2,
  });
  let settled = 0;
  fc.assert(
    fc.property(
      models,
      symbols,
      fc.constantFrom('', ' ', ','),
      fc.boolean(),
      (model, [wall, floor], between, isBare) => {
        fc.pre(!' .-_'.includes(wall) && floor !== '#' && !(isBare && floor === ' '));
        const trimmed = <Each>(all: Each[]) => (isBare ? all.slice(1, -1) : all);
        const cells = trimmed(marked(model, 'SE')).map(trimmed);
        const text = cells
          .map((row) => row.map((cell) => ({ '#': wall, ' ': floor })[cell] ?? cell).join(between))
          .join('\n');
        const picture = ({ maze }: Compilation) =>
          maze?.rows.map((row) => row.replaceAll('+', '#').replaceAll('.', ' '));
        const { rows } = meant(model, '', 'SE');
        const compilation = read(text);
        if (compilation.diagnostics.length === 0) expect(picture(compilation), text).toEqual(rows);
        const offers = compilation.diagnostics.find(({ cause }) => cause === 'unsure-wall')?.offers;
        if (!offers) return;
        expect(
          offers.map((offer) => picture(read(takeOffer(text, offer)))),
          text,
        ).toContainEqual(rows);
        settled++;
      },
    ),
    runs(600),
  );
  expect(settled).toBeGreaterThan(20);
});

it('passes over a comment between any two rows of a grid', () => {
  const names = fc.constantFrom('`#`', '`#` and dots', '`X`', '`1` and `0`', 'CSV');
  const notes = fc.constantFrom('# note', '# the exit is east', '// first part', '# one\n# two');
  fc.assert(
    fc.property(models, names, fc.constantFrom('', 'SE'), notes, fc.nat(), (model, name, ends, note, at) => {
      const rows = GRIDS[name](marked(model, ends)).trimEnd().split('\n');
      const text = rows.toSpliced(1 + (at % (rows.length - 1)), 0, note).join('\n');
      const compilation = read(text);
      expect([compilation.diagnostics, onModel(compilation)], text).toEqual([[], meant(model, name, ends)]);
    }),
    runs(200),
  );
});

it('reads the first of two mazes that only a rule parts, or nothing', () => {
  const names = fc.constantFrom('`#`', '`1` and `0`, spaced', '`+--+`', 'box drawing');
  fc.assert(
    fc.property(models, models, names, fc.constantFrom('', '----------\n'), (model, other, name, rule) => {
      const text = [model, other].map((each) => SPELLINGS[name](marked(each, 'SE'))).join(rule);
      const compilation = read(text);
      expect(
        compilation.diagnostics.map(({ code }) => code),
        text,
      ).toEqual(['several-mazes']);
      expect(onModel(compilation), text).toEqual(meant(model, name, 'SE'));
    }),
    runs(100),
  );
});

it('reads the first of several mazes, and says so', () => {
  const letters = fc.constantFrom('', 'SE');
  fc.assert(
    fc.property(
      spelt,
      models,
      letters,
      fc.constantFrom('\n', '\nThe second maze\n'),
      ([model, name], other, ends, between) => {
        const drawn = name in TIGHT_LATTICES ? '' : ends;
        const text = [model, other]
          .map((each) => `${SPELLINGS[name](marked(each, drawn)).trimEnd()}\n`)
          .join(between);
        const compilation = read(text);
        expect(
          compilation.diagnostics.map(({ code }) => code),
          text,
        ).toEqual(['several-mazes']);
        expect(onModel(compilation), text).toEqual(meant(model, name, drawn));
      },
    ),
    runs(200),
  );
});

it('is not changed by line endings, encodings or trailing spaces in any spelling', () => {
  const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const saved = fc.tuple(
    fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
    fc.constantFrom(
      (row: string) => row,
      (row: string) => row.trimEnd(),
      (row: string) => `${row} \t `,
      (row: string) => row.padEnd(80),
    ),
    fc.constantFrom(
      (text: string) => Buffer.from(text),
      (text: string) => Buffer.from(`\uFEFF${text}`),
      utf16,
      (text: string) => utf16(text).swap16(),
    ),
  );
  fc.assert(
    fc.property(
      spelt,
      fc.constantFrom('', 'SE'),
      saved,
      ([model, name, setIn], ends, [ending, pad, encode]) => {
        const text = setIn(SPELLINGS[name](marked(model, name in TIGHT_LATTICES ? '' : ends)), model);
        const { maze, diagnostics } = readMaze(encode(text.split('\n').map(pad).join(ending)));
        expect([maze, diagnostics], text).toEqual([read(text).maze, []]);
      },
    ),
    runs(300),
  );
});
