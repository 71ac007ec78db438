// What each pickup does for the hunter. The type check asks for an entry for each row that `isPickup`.
import type { Vector } from '../../core/math.ts';
import { heal } from './body.ts';
import { takeUp } from './hunter/weapons.ts';
import type { Item, Pickup, PickupKind } from './things.ts';
import type { World } from './world.ts';

interface PickupRule<Kind extends PickupKind> {
  /** While this is false, it is left where it lies. */
  readonly isWanted?: (world: World) => boolean;
  readonly take: (world: World, item: Item<Kind>) => void;
}

const RULES: { readonly [Kind in PickupKind]: PickupRule<Kind> } = {
  medkit: {
    isWanted: ({ hunter }) => hunter.health < hunter.stock,
    take: ({ hunter, parameters }) => heal(hunter, parameters['medkit.health']),
  },
  key: { take: ({ hunter }, { lock }) => hunter.keys.add(lock) },
  weapon: {
    take(world, { weapon }) {
      if (weapon === 'crossbow') return;
      const { ammunition } = world.hunter;
      const isNew = ammunition[weapon] === 0;
      ammunition[weapon] += world.parameters[`${weapon}.ammunition`];
      if (isNew) takeUp(world, weapon);
    },
  },
  secret: { take: ({ tally }) => tally.secrets++ },
};

export function isWanted(world: World, pickup: Pickup): boolean {
  return !!world.things.at(pickup.kind, pickup.x, pickup.y) && (RULES[pickup.kind].isWanted?.(world) ?? true);
}

export function pickUp<Kind extends PickupKind>(world: World, pickup: Item<Kind> & Readonly<Vector>): void {
  world.events.push({ type: 'picked-up', pickup: pickup as Pickup });
  RULES[pickup.kind].take(world, pickup);
}
