// The few distance fields that are in use at a time. Guardians that head for the same place, or hear
// the same noise, get the same field. An answer never depends on which fields were kept.
import type { Place } from '../agents/mind.ts';
import { DistanceField } from './distance-field.ts';
import { indexOf, placeAt } from './grid.ts';
import type { Ways } from './ways.ts';

/** A field stays valid until this many others have been asked for. */
const KEPT = 3;

export class Paths {
  readonly ways: Ways;
  /** The most recently used comes first. */
  private readonly fields: DistanceField[];

  constructor(ways: Ways) {
    this.ways = ways;
    this.fields = Array.from({ length: KEPT }, () => new DistanceField(ways));
  }

  to(place: Place): DistanceField {
    const { fields } = this;
    const source = indexOf(this.ways, place);
    let index = 0;
    while (index < KEPT - 1 && fields[index].source !== source) index++;
    const field = fields[index];
    for (; index > 0; index--) fields[index] = fields[index - 1];
    fields[0] = field;
    return field.source === source ? field : field.restart(source);
  }

  /** The centres of the cells that the shortest walk enters, or undefined if there is none within `limit`. */
  between(from: Place, to: Place, limit = Infinity): Place[] | undefined {
    return this.follow(this.to(to), from, limit);
  }

  /** The same, to the nearest of `goals` and through none of `avoid`. */
  detour(from: Place, goals: readonly Place[], avoid: readonly Place[], limit: number): Place[] | undefined {
    if (goals.length === 0) return undefined;
    const cellOf = (place: Place): number => indexOf(this.ways, place);
    return this.follow(
      this.fields[KEPT - 1].restartAround(goals.map(cellOf), avoid.map(cellOf)),
      from,
      limit,
    );
  }

  /** Gives a cell another `WAY`, and forgets the walks that were known. */
  set(cell: number, way: number): void {
    this.ways.tiles[cell] = way;
    for (const field of this.fields) field.source = -1;
  }

  private follow(field: DistanceField, from: Place, limit: number): Place[] | undefined {
    const start = indexOf(this.ways, from);
    if (field.walkFrom(start, limit) === Infinity) return undefined;
    return field.wayFrom(start).map((cell) => placeAt({ x: 0, y: 0 }, this.ways, cell));
  }
}
