// What each row of the table of kinds must keep to, beyond its types.
import { expect, test } from 'vitest';
import { type Kind, KINDS } from '../../maze-compiler/kinds.ts';
import { PARAMETERS } from '../../maze-compiler/parameters.ts';
import { type Mark, PIECES, type PieceRow } from '../../maze-compiler/pieces.ts';

const kinds = Object.values<Kind>(KINDS);

test('no letter serves two kinds or pieces, and no rank two kinds', () => {
  const marks = Object.values<PieceRow>(PIECES).flatMap((row): Partial<Mark>[] => [
    row,
    ...Object.values(row.variants ?? {}),
  ]);
  for (const taken of [marks.flatMap(({ letter }) => letter ?? []), kinds.flatMap(({ ranks }) => ranks)])
    expect([...new Set<unknown>(taken)]).toEqual(taken);
});

test('every kind fits a corridor, and its numbers lie within their ranges', () => {
  for (const { shape } of kinds)
    expect(shape.radius < 0.5 && shape.eye < shape.height && shape.height < 2).toBe(true);
  expect(Object.entries(PARAMETERS).filter(([, { value, min, max }]) => value < min || value > max)).toEqual(
    [],
  );
});
