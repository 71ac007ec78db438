// The few distance fields that are in use at a time. Guardians that head for the same place, or hear
// the same noise, get the same field. An answer never depends on which fields were kept.
import { clamp } from '../../../core/math.ts';
import type { Place } from '../agents/mind.ts';
import { DistanceField } from './distance-field.ts';
import { centreAt, indexOf } from './grid.ts';
import type { Ways } from './ways.ts';

/** How many fields are kept: at least, at most, and within that as many as fit in so many cells. */
const KEPT = { least: 3, most: 16, cells: 2 ** 18 } as const;

export class Paths {
  readonly ways: Ways;
  /** The most recently used comes first. Each is made when first needed. */
  private readonly fields: DistanceField[] = [];
  private readonly kept: number;

  constructor(ways: Ways) {
    this.ways = ways;
    this.kept = clamp(Math.floor(KEPT.cells / ways.tiles.length), KEPT.least, KEPT.most);
  }

  /** The field stays valid until a few others have been asked for. */
  to(place: Place): DistanceField {
    const { fields } = this;
    const source = indexOf(this.ways, place);
    let rank = 0;
    while (rank < fields.length && fields[rank].source !== source) rank++;
    const field = rank < fields.length ? fields[rank] : this.spare().restart(source);
    for (rank = Math.min(rank, fields.length - 1); rank > 0; rank--) fields[rank] = fields[rank - 1];
    return (fields[0] = field);
  }

  /** The centres of the cells that the shortest walk enters, or undefined if there is none within `limit`. */
  between(from: Place, to: Place, limit = Infinity): Place[] | undefined {
    return this.follow(this.to(to), from, limit);
  }

  /** The same, to the nearest of `goals` and through none of `avoid`. */
  detour(from: Place, goals: readonly Place[], avoid: readonly Place[], limit: number): Place[] | undefined {
    if (goals.length === 0) return undefined;
    const cellOf = (place: Place): number => indexOf(this.ways, place);
    return this.follow(this.spare().restartAround(goals.map(cellOf), avoid.map(cellOf)), from, limit);
  }

  /** Gives a cell another `WAY`, and forgets the walks that were known. */
  set(cell: number, way: number): void {
    this.ways.tiles[cell] = way;
    for (const field of this.fields) field.source = -1;
  }

  private spare(): DistanceField {
    const { fields } = this;
    if (fields.length < this.kept) fields.push(new DistanceField(this.ways));
    return fields[fields.length - 1];
  }

  private follow(field: DistanceField, from: Place, limit: number): Place[] | undefined {
    const start = indexOf(this.ways, from);
    if (field.walkFrom(start, limit) === Infinity) return undefined;
    return field.wayFrom(start).map((cell) => centreAt(this.ways, cell));
  }
}
