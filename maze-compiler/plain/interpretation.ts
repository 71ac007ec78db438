// A plain drawing as typed, and what its symbols are taken to mean. The header overrules the
// conventions, which overrule what is built in.
import { type End, ROLES } from '../grid/markers.ts';
import { copyToRaster, type Raster } from '../grid/raster.ts';
import { all, firmly, FLOOR, type Legend, overruled, WALL } from '../text/legend.ts';
import type { Meaning } from '../things.ts';
import { type Census, countSymbols } from '../text/rows.ts';
import { type Custom, findCustom, type Hints, OWN_CUSTOM } from './conventions.ts';
import type { Drawing } from './drawing.ts';
import { ENDS_IN_GAPS, findGaps, type Gap, isVacant } from './gaps.ts';
import { insideOf, markersAround } from './posts.ts';
import { findSolution, findSymbol } from './ways.ts';

export interface Context extends Hints {
  /** The header's legend. */
  readonly declared: Legend;
  /** Whether it is drawn in lines and has Dédale's own hunter. */
  readonly isOwn?: boolean;
}

export class Interpretation {
  readonly drawing: Drawing;
  /** One character to a cell. Of a lattice, what lies within its outer posts. */
  readonly raster: Raster;
  readonly census: Census;
  readonly custom: Custom;
  readonly legend: Map<string, Meaning>;
  readonly gaps: readonly Gap[];
  private readonly declared: Legend;

  constructor(drawing: Drawing, context: Context) {
    const { lattice } = drawing;
    const rows = lattice ? insideOf(lattice) : drawing.rows;
    this.drawing = drawing;
    this.census =
      drawing.census ?? countSymbols(lattice ? [...rows, { text: markersAround(lattice) }] : rows);
    this.declared = this.withoutRemarks(context);
    ({ custom: this.custom, legend: this.legend } = this.settle({ ...context, declared: this.declared }));
    this.raster = copyToRaster(rows, this.legend);
    this.gaps = findGaps(this.raster, (symbol) => this.isWall(symbol));
    if (!this.custom.isOwn) this.eraseSolution();
  }

  count(symbols: readonly string[]): number {
    return symbols.reduce((sum, symbol) => sum + (this.census.get(symbol) ?? 0), 0);
  }

  /** The symbols that are drawn for an end. */
  symbolsOf(role: End): string[] {
    return [...this.census.keys()].filter((symbol) => this.legend.get(symbol)?.type === role);
  }

  /** The ends that have no letter. */
  missing(): End[] {
    return ROLES.filter((role) => this.symbolsOf(role).length === 0);
  }

  /** The symbols that are drawn, and that neither the header nor the convention has settled. */
  unsettled(): string[] {
    const isSettled = (symbol: string): boolean =>
      this.declared.has(symbol) || /floor|hunter|treasure|secret/.test(this.legend.get(symbol)?.type ?? '');
    const drawn = [...this.census.keys()];
    return drawn.filter((symbol) => symbol !== ' ' && !this.isWall(symbol) && !isSettled(symbol));
  }

  /** The first cell of each end that has a letter. */
  lettered(): number[] {
    return ROLES.map((role) => findSymbol(this.raster, this.symbolsOf(role))).filter((cell) => cell >= 0);
  }

  hasTwoGaps(): boolean {
    return this.gaps.length === 2 && this.gaps.every((gap) => isVacant(this.raster, gap));
  }

  /** Whether it shows where it starts and ends. Without a lattice or a grid to vouch for them, letters must be one of each. */
  hasEnds(): boolean {
    const isSingle = (role: End): boolean => this.count(this.symbolsOf(role)) === 1;
    if (this.drawing.dialect === 'classic')
      return ROLES.every(isSingle) && this.symbolsOf('hunter')[0] !== 'a';
    const { length } = this.missing();
    return length === 0 || (length === 2 && this.unsettled().length === 0 && this.hasTwoGaps());
  }

  makeFloor(symbols: Iterable<string>): void {
    for (const symbol of symbols) this.legend.set(symbol, FLOOR);
  }

  private settle({ declared, isOwn, ...hints }: Context): Pick<Interpretation, 'custom' | 'legend'> {
    const { lattice, wall, floor = '.' } = this.drawing;
    const ground = [...all(`.${floor}`, FLOOR), ...all(wall ?? (lattice ? '' : '#'), WALL)];
    // A dot may yet be a goal, and `C = hunter` only says what the conventions would.
    const isFree = (symbol: string): boolean =>
      declared.has(symbol)
        ? symbol === 'C' && declared.get(symbol)?.type === 'hunter'
        : symbol === '.' || (symbol !== wall && symbol !== floor);
    const count = (symbols: string): number => this.count(symbols.split('').filter(isFree));
    const custom = isOwn ? OWN_CUSTOM : findCustom({ ...hints, wall, count });
    const customary = [...custom.legend].filter(([symbol]) => isFree(symbol));
    const usual = new Map([...ground, ...customary, ...ENDS_IN_GAPS]);
    return { custom, legend: overruled(usual, declared, (symbol) => this.census.has(symbol)) };
  }

  /** `E = exit` only explains a maze that has no other end: there, `E` stays the treasure. */
  private withoutRemarks(context: Context): Legend {
    const firm = firmly(context.declared);
    if (firm.size === context.declared.size) return firm;
    const { legend } = this.settle({ ...context, declared: firm });
    const isInDoubt = (symbol: string): boolean => context.declared.has(symbol) && !firm.has(symbol);
    const sure = [...this.census.keys()].flatMap((symbol) =>
      isInDoubt(symbol) ? [] : legend.get(symbol)?.type,
    );
    const { wall, floor } = this.drawing;
    const needed = ROLES.filter((role) => !sure.includes(role));
    const isNeeded = (symbol: string): boolean =>
      symbol === wall ||
      (symbol === floor && !this.census.has(' ')) ||
      needed.some((role) => legend.get(symbol)?.type === role);
    return new Map([...context.declared].filter(([symbol]) => !isInDoubt(symbol) || !isNeeded(symbol)));
  }

  private isWall(symbol: string): boolean {
    const type = this.legend.get(symbol)?.type;
    return type ? /wall|poster|door|gate|grille/i.test(type) : !this.drawing.wall && '+-|'.includes(symbol);
  }

  private eraseSolution(): void {
    const candidates = this.unsettled().slice(0, 20);
    if (candidates.length === 0) return;
    const letters = this.lettered();
    const gaps = letters.length < 2 ? this.gaps.map(({ cells }) => cells) : [];
    const unlettered = gaps.filter((cells) => !letters.some((cell) => cells.includes(cell)));
    const ends = [...letters.map((cell) => [cell]), ...unlettered];
    const { xs, ys } = this.drawing.lattice ?? {};
    // Some programs mark the rooms alone, and not the doorways between them.
    const reach = xs && ys ? Math.max(xs[1] - xs[0], ys[1] - ys[0]) : 2;
    if (ends.length === 2) this.makeFloor(findSolution(this.raster, candidates, ends, reach));
  }
}
