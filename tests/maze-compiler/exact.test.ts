// `drawing = exact`, with which the workshop keeps every row where it was painted.
import { describe, expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';

function read(...lines: string[]) {
  const { layout, diagnostics } = compileMaze(lines.join('\n'));
  return {
    dialect: layout?.dialect,
    rows: layout?.lines.filter(Boolean),
    codes: diagnostics.map(({ code }) => code),
  };
}

describe('below `drawing = exact`', () => {
  it('the first line is a row, though it holds no wall', () => {
    expect(read('drawing = exact', '  X', '+---+', '|C T|', '+---+')).toEqual({
      dialect: 'classic',
      rows: [2, 3, 4, 5],
      codes: ['outside'],
    });
  });

  it('a blank line is a row between rows, and nowhere else; a comment is none', () => {
    const lines = [
      'drawing = exact',
      '',
      ' +---+',
      ' |C  |',
      '',
      '# a note',
      ' |  T|',
      ' +---+',
      '',
      '# end',
    ];
    expect(read(...lines)).toEqual({
      dialect: 'classic',
      rows: [3, 4, 5, 7, 8],
      codes: ['open-wall', 'open-wall'],
    });
  });

  it('the drawing is classic, whatever it resembles', () => {
    expect(read('drawing = exact', '+-+-+', '| | |', '+-+-+', '| | |', '+-+-+').dialect).toBe('classic');
    expect(read('#######', 'dialect = blocks', 'Drawing=Exact # mine', '***').dialect).toBe('classic');
  });

  it('a million blank rows are refused', () => {
    expect(read('drawing = exact', '+', '\n'.repeat(1e6), '+').codes).toEqual(['too-large']);
  });
});
