// The spikes of a trap, at full height. They rise through the holes that are painted in its floor.
import { model } from '../modelling/glb.ts';
import { BLADE, CRIMSON } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { lathe } from '../modelling/solids.ts';

const spike = join(lathe(BLADE, 4, '6.4,0 4.6,50'), lathe(CRIMSON, 4, '4.6,50 0,68'));

export default model(
  'spikes',
  repeat(9, (index) => spike.at((index % 3) * 25 - 25, 0, Math.floor(index / 3) * 25 - 25)),
);
