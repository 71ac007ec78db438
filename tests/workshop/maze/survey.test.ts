// What the workshop's plan is told about a text.
import { describe, expect, it } from 'vitest';
import { CONTENTS } from '../../../src/workshop/maze/pieces.ts';
import { cellAt, surveyText } from '../../../src/workshop/maze/survey.ts';

/** Each cell as the first letter of its piece. */
function initials(...lines: string[]) {
  const { cells, width } = surveyText(lines.join('\n'));
  return Array.from(cells, (code) => CONTENTS[code][0])
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));
}

describe('a survey', () => {
  it('shows a maze that has errors', () => {
    expect(initials('+---+', '|C X|', '+---+')).toEqual(['wwwww', 'whfcw', 'wwwww']);
  });

  it('shows walls drawn outside the maze, and nothing else there', () => {
    expect(initials('+--+', '|CT|  --', '+--+')).toEqual(['wwwwoooo', 'whtwooww', 'wwwwoooo']);
  });

  it('shows a piece where it was drawn, even outside, and tells mended wall from drawn', () => {
    expect(initials('+- -+', '|C T| X', '+---+')).toEqual(['wwmwwoo', 'whftwoc', 'wwwwwoo']);
  });

  it('offers no blank sheet for a drawing that could not be read', () => {
    expect(surveyText('name = Keep').isPaintable).toBe(true);
    expect(surveyText('dialect = lattice\n+---+\n|C T|\n+--+').isPaintable).toBe(false);
  });

  it('tells the floor that the hunter cannot reach', () => {
    expect(initials('+-----+', '|C X T|', '+-----+')).toEqual(['wwwwwww', 'whfcstw', 'wwwwwww']);
  });

  it('has a route only where there is no error', () => {
    expect([...surveyText('+---+\n|C T|\n+---+').route]).toEqual([6, 7, 8]);
    expect([...surveyText('+---+\n|C|T|\n+---+').route]).toEqual([]);
  });

  it('finds the cell under the cursor, and none in the header', () => {
    const survey = surveyText('par = 9\n\n  +---+\n# a comment\n  |C T|\n  +---+');
    expect(cellAt(survey, 5, 6)).toEqual({ x: 3, y: 1 });
    expect(cellAt(survey, 1, 6)).toBeUndefined();
  });
});
