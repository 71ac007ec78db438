// Lines of CSV in which a name stays text: no spreadsheet takes it for a formula, and no terminal for a command.
import { stringify } from 'csv-stringify/sync';
import { printable } from '../../../maze-compiler/printable.ts';

export function csvLine(cells: readonly (string | number)[]): string {
  return stringify([cells], {
    escape_formulas: true,
    cast: { string: printable, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
