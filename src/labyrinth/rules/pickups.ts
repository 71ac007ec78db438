// What each pickup does for the hunter. The type check asks for an entry for each row that `isPickup`.
import type { Vector } from '../../core/math.ts';
import { heal } from './body.ts';
import { takeUp } from './hunter/take-up.ts';
import type { Item, Pickup, PickupKind } from './things.ts';
import type { World } from './world.ts';

interface PickupRule<Kind extends PickupKind> {
  /** While this is false, it is left where it lies. */
  readonly isWanted?: (world: World) => boolean;
  readonly take: (world: World, item: Item<Kind> & Pick<Pickup, 'dropped'>) => void;
}

const RULES: { readonly [Kind in PickupKind]: PickupRule<Kind> } = {
  medkit: {
    isWanted: ({ hunter }) => hunter.health < hunter.stock,
    take: ({ hunter, parameters }) => heal(hunter, parameters['medkit.health']),
  },
  key: { take: ({ hunter }, { lock }) => hunter.keys.add(lock) },
  weapon: {
    take(world, { weapon, dropped }) {
      const { ammunition, weapon: inHand } = world.hunter;
      const isNew = ammunition[weapon] === 0;
      ammunition[weapon] += dropped ?? world.parameters[`${weapon}.ammunition`];
      // A wreck's spoils must not put a loud weapon in the hands of one who is being quiet.
      if (ammunition[inHand] === 0 || (isNew && !dropped)) takeUp(world, weapon);
    },
  },
  secret: { take: ({ tally }) => tally.secrets++ },
  loot: { take: ({ tally }, { value }) => (tally.loot += value) },
  bolts: {
    take: ({ hunter, parameters }, { dropped }) =>
      (hunter.ammunition.crossbow += dropped ?? parameters['bolts.count']),
  },
  smoke: { take: ({ hunter }) => hunter.smokePots++ },
};

export function isWanted(world: World, pickup: Pickup): boolean {
  return RULES[pickup.kind].isWanted?.(world) ?? true;
}

export function drop(world: World, item: Item, { x, y }: Readonly<Vector>, count = 1): void {
  const pickup = Object.assign({}, item, { x, y, dropped: count });
  world.things.put(pickup);
  world.events.push({ type: 'dropped', pickup });
}

export function pickUp<Kind extends PickupKind>(
  world: World,
  pickup: Item<Kind> & Readonly<Vector> & Pick<Pickup, 'dropped'>,
): void {
  world.events.push({ type: 'picked-up', pickup: pickup as Pickup });
  RULES[pickup.kind].take(world, pickup);
}
