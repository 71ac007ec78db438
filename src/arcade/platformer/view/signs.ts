// The hints, painted on tablets that hang on the wall above each `?` of a level.
import { language, type Phrase, say } from '../../../platform/language.ts';
import { type Drawing, ink } from '../../kit/drawing.ts';
import type { Layer } from '../../kit/layer.ts';
import { paintStrokes, repeat, round } from '../../kit/strokes.ts';
import { TILE } from '../rules/numbers.ts';
import type { World } from '../rules/world.ts';
import { flat, line, PIGMENT } from './art/pigments.ts';

const WIDTH = 252;
const HEIGHT = 62;
/** From the sign's tile up to the middle of its tablet. */
const RAISED = 4.6 * TILE;

/** Returns what draws them. */
export function createSigns(world: World, phrases: readonly Phrase[], wall: Layer): () => void {
  const signs = world.entities
    .filter(({ kind }) => kind === 'sign')
    .map(({ home }, index) => ({ home, tablet: wall.add(drawTablet(phrases[index])) }));
  let paintedIn = language.value;
  return () => {
    if (paintedIn !== language.value) for (const { tablet } of signs) tablet.repaint();
    paintedIn = language.value;
    for (const { home, tablet } of signs) tablet.draw(home.x, home.y - RAISED);
  };
}

function drawTablet(phrase: Phrase): Drawing {
  return {
    width: WIDTH,
    height: HEIGHT,
    paint(pen) {
      paintStrokes(pen, [
        [flat(PIGMENT.red), `M0 0H${WIDTH}V${HEIGHT}H0Z`],
        [
          flat(PIGMENT.ochre),
          repeat(31, (dot) => round(6 + dot * 8, 3, 1.4) + round(6 + dot * 8, HEIGHT - 3, 1.4)),
        ],
        [{ ...flat(PIGMENT.lime), ...line(PIGMENT.soot, 1.5) }, `M6 6.5H${WIDTH - 6}V${HEIGHT - 6.5}H6Z`],
      ]);
      Object.assign(pen, { font: '700 16px Cinzel', textAlign: 'center', fillStyle: ink(PIGMENT.soot) });
      for (const [row, words] of inTwoLines(say(phrase)).entries())
        pen.fillText(words, WIDTH / 2, 27 + row * 19, WIDTH - 20);
    },
  };
}

/** Breaks after a first sentence, or else at the space nearest to the middle. */
function inTwoLines(text: string): string[] {
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [middle] = spaces.toSorted((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  const at = spaces.find((space) => '.?'.includes(text[space - 1])) ?? middle;
  return [text.slice(0, at), text.slice(at + 1)];
}
