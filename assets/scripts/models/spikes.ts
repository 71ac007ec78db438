// The spikes of a trap, at full height. They rise through the holes that are painted in its floor.
import { model } from '../modelling/glb.ts';
import { BLADE } from '../modelling/paints.ts';
import { repeat } from '../modelling/shape.ts';
import { lathe } from '../modelling/solids.ts';

// A field has dozens of traps, so a spike has as few faces as keep its tip stout.
const spike = lathe(BLADE, 4, '6.5,0 4.4,48 0,68');

export default model(
  'spikes',
  repeat(9, (index) => spike.yaw(45).at((index % 3) * 25 - 25, 0, Math.floor(index / 3) * 25 - 25)),
);
