// The few distance fields that are in use at a time. Guardians that head for the same place, or hear
// the same noise, get the same field.
import type { Vector } from '../../../core/math.ts';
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

  to(place: Readonly<Vector>): DistanceField {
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
  between(from: Readonly<Vector>, to: Readonly<Vector>, limit = Infinity): Vector[] | undefined {
    const { ways } = this;
    const field = this.to(to);
    let cell = indexOf(ways, from);
    if (field.walkFrom(cell, limit) === Infinity) return undefined;
    const places: Vector[] = [];
    while (cell !== field.source) {
      const entered = field.stepFrom(cell);
      places.push(placeAt({ x: 0, y: 0 }, ways, entered));
      cell = entered === field.source ? entered : ways.landing(entered);
    }
    return places;
  }

  /** To be called after any change to `ways`. */
  forget(): void {
    for (const field of this.fields) field.source = -1;
  }
}
