// The sign of each colour, and the alarm's bell: as small as on a key, and seen from both sides. The view names them `sign red`.
import { LOCK_SIGNS } from '../../../maze-compiler/things.ts';
import { model } from '../modelling/glb.ts';
import { outlinesOf } from '../modelling/outline.ts';
import { LAMP } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { plate } from '../modelling/solids.ts';

const BELL = 'M12 1l4 2 2 5 1 7 4 4H1l4-4 1-7 2-5zM9 20.5h6l-3 3.5z';

export default Object.entries({ ...LOCK_SIGNS, alarm: BELL }).map(([name, glyph]) =>
  // Mirrored, since whoever faces a model has its right on their left.
  model(
    `sign ${name}`,
    join(...outlinesOf(glyph).map((outline) => plate(LAMP, 5, outline))).scale(-0.56, 0.56, 0.56),
  ),
);
