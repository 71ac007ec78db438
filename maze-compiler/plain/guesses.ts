// What a plain drawing leaves open, and the legend lines that would settle it.
import type { Offer, Span, Report } from '../diagnostic.ts';
import type { End } from '../grid/markers.ts';
import { placeOf } from '../grid/raster.ts';
import { POPULATE } from '../offers.ts';
import { isNumber } from '../text/symbols.ts';
import type { Interpretation } from './interpretation.ts';
import { areJoined, findSymbol, seemsInverse } from './ways.ts';

/** What would settle a lack of hunter or treasure, a surplus of each, and a way that is blocked. */
export type EndOffers = Readonly<Record<End | 'missing' | 'unreachable', readonly Offer[]>>;

export const OWN_OFFERS: EndOffers = { missing: [POPULATE], hunter: [], treasure: [], unreachable: [] };

const linesFor = (symbols: string[], phrase: string): Offer => symbols.map((each) => `${each} = ${phrase}`);

const placeOfFirst = ({ raster }: Interpretation, symbols: readonly string[]): Span =>
  placeOf(raster, findSymbol(raster, symbols));

export function offersForEnds(maze: Interpretation): EndOffers {
  const isSingle = (symbol: string): boolean => maze.count([symbol]) === 1;
  const [spare, missing] = [maze.unsettled().filter(isSingle), maze.missing()];
  const pairs = spare.flatMap((start) =>
    spare.filter((end) => end !== start).map((end) => [`${start} = hunter`, `${end} = treasure`]),
  );
  const alone = spare.map((symbol) => [`${symbol} = ${missing[0]}`, ...(missing.length > 1 ? POPULATE : [])]);
  const named = missing.length > 1 && spare.length > 1 ? pairs : alone;

  const surplus = (role: End): Offer[] => {
    const symbols = maze.symbolsOf(role);
    const demote = (symbol: string): string => `${symbol} = ${symbol === 'G' ? 'guardian' : 'floor'}`;
    const demoted = (kept?: string): string[] => symbols.filter((each) => each !== kept).map(demote);
    const offers = symbols.filter(isSingle).map((kept) => [`${kept} = ${role}`, ...demoted(kept)]);
    return offers.length > 0 ? offers : [[...demoted(), ...POPULATE]];
  };
  // What blocks the way in Dédale may mark the way elsewhere.
  const blocking = maze.unsettled().filter((symbol) => /[-+|Xx]/.test(symbol));
  const mayBeWay = maze.drawing.wall === '#' && blocking.length > 0 && missing.length === 0;
  return {
    unreachable:
      mayBeWay && areJoined(maze.raster, '#', maze.lettered()) ? [linesFor(blocking, 'floor')] : [],
    missing: [...(spare.length > 3 ? [] : named), POPULATE],
    hunter: surplus('hunter'),
    treasure: surplus('treasure'),
  };
}

/** Whether `0` and `1` fill a grid whose border is of something else, so that one of them must be wall too. */
function isBinaryInside(maze: Interpretation): boolean {
  const isCommon = (symbol: string): boolean => maze.count([symbol]) > 4;
  const common = [...maze.census.keys()].filter((symbol) => symbol !== maze.drawing.wall && isCommon(symbol));
  return common.length === 2 && common.includes('0') && common.includes('1');
}

/** Numbers are teleporters if they all pair up, and else the costs of a search. Where walls are numbers, more may be. */
export function settleNumbers(maze: Interpretation, report: Report): void {
  const { wall = '#' } = maze.drawing;
  if (/[1-9]/.test(wall) || isBinaryInside(maze)) return;
  const numbers = maze.unsettled().filter(isNumber);
  const pairs = numbers.filter((digit) => maze.count([digit]) === 2 && maze.legend.has(digit));
  if (pairs.length === numbers.length) return;
  maze.makeFloor(numbers);
  if (pairs.length === 0 || pairs.length * 2 < numbers.length) return;
  const offer = numbers.map((digit) => `${digit} = ${pairs.includes(digit) ? 'teleporter' : 'floor'}`);
  report.add(placeOfFirst(maze, pairs), { cause: 'costs' }, [offer]);
}

/** Refuses a grid in which it would be a guess which symbols are wall. Returns whether it has. */
export function refuseGuess(maze: Interpretation, report: Report): boolean {
  const { raster, drawing } = maze;
  const { wall = '#', floor = ' ', doubt } = drawing;
  const refuse = (likelier: string, other: string): true => {
    const asWall = (one: string, rest: string): Offer => [`${one} = wall`, `${rest} = floor`];
    const bothWays = [asWall(likelier, other), asWall(other, likelier)];
    // No legend line can name a space.
    const offers = other === ' ' ? [[`${likelier} = wall`]] : bothWays;
    report.add(placeOf(raster, 0), { cause: 'unsure-wall', one: likelier, other }, offers);
    return true;
  };
  if (doubt === 'sure') return refuse(wall, floor);
  if (isBinaryInside(maze) && maze.unsettled().some((symbol) => /[01]/.test(symbol))) return refuse('1', '0');
  const letters = maze.missing().length === 0 ? maze.lettered() : [];
  const needsWalk = doubt === 'possible' && (letters.length > 0 || !maze.hasTwoGaps());
  if (needsWalk && seemsInverse(maze, letters)) return refuse(floor, wall);

  // A few letters are the things of another game. More, or other signs, may well be walls.
  const fewLetters = Math.max(4, (raster.columns.length * raster.lines.length) / 20);
  const isMany = (symbol: string): boolean => maze.count([symbol]) > (/[a-z]/i.test(symbol) ? fewLetters : 1);
  const isUnknown = (symbol: string): boolean => !maze.legend.has(symbol) && !report.doubted.has(symbol);
  const unknown = maze.unsettled().filter(isUnknown).filter(isMany);
  if (wall === '#' || unknown.length === 0) return false;
  const offers = ['floor', 'wall'].map((phrase) => linesFor(unknown.slice(0, 12), phrase));
  report.add(placeOfFirst(maze, unknown), { cause: 'unsure-symbol', symbol: unknown[0] }, offers);
  return true;
}
