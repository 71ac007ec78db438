// How each kind of pickup looks as it hovers over the floor. A new kind needs a row here, and a model.
import type { Pickup } from '../../rules/things.ts';
import { BALM, DAYLIGHT, LOCK_TINTS, SUN, type Tint } from './colours.ts';
import type { Model } from './model.ts';
import type { Placement } from './placement.ts';

interface PickupLook {
  /** The name of a model in assets/models/. */
  readonly model: string;
  /** The colour of its glow, its glints, and the model's lamps and enamel. */
  readonly tint: Tint;
  /** Changes how it hangs, or the pose of its joints. */
  readonly pose?: (root: Placement, model: Model) => unknown;
}

type PickupOf<Kind> = Pickup & { readonly kind: Kind };

const PICKUP_LOOKS: { readonly [Kind in Pickup['kind']]: (pickup: PickupOf<Kind>) => PickupLook } = {
  medkit: () => ({ model: 'medkit', tint: BALM }),
  secret: () => ({ model: 'secret', tint: DAYLIGHT }),
  key: ({ lock }) => ({ model: 'key', tint: LOCK_TINTS[lock], pose: (root) => root.resize(1.3) }),
  weapon: ({ weapon }) => ({
    model: weapon,
    tint: SUN,
    pose(root, { joint }) {
      joint.leftHand.scale = joint.rightHand.scale = 0;
      root.turn(0, -0.35, 0.4).move(0, 0.03, -0.17);
    },
  }),
};

export function lookOf<Kind extends Pickup['kind']>(pickup: PickupOf<Kind>): PickupLook {
  return PICKUP_LOOKS[pickup.kind](pickup);
}
