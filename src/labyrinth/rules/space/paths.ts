// The few distance fields that are in use at a time. Guardians that head for the same place, or hear
// the same noise, get the same field.
import type { Vector } from '../../../core/math.ts';
import { DistanceField } from './distance-field.ts';
import { indexOf } from './grid.ts';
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

  /** To be called after any change to `ways`. */
  forget(): void {
    for (const field of this.fields) field.source = -1;
  }
}
