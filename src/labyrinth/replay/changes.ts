// The events that leave their mark on the world. A playback does each as its tick comes, and undoes it on the
// way back. They go through the rules' own functions, whose events tell the view what to draw afresh.
import { openTile, shutTile } from '../rules/barriers.ts';
import type { WorldEvent } from '../rules/events.ts';
import { setLight } from '../rules/pieces/torches.ts';
import type { Pickup } from '../rules/things.ts';
import type { World } from '../rules/world.ts';

type Undo = () => void;
type Change<Type> = (world: World, event: WorldEvent & { readonly type: Type }) => Undo | undefined;

function added<Item>(set: Set<Item>, item: Item): Undo {
  set.add(item);
  return () => set.delete(item);
}

function assigned<Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): Undo {
  const before = owner[key];
  owner[key] = value;
  return () => (owner[key] = before);
}

/** What is robbed or won was never on the floor. */
function takeUp(
  { things }: World,
  { pickup: { kind, x, y } }: { readonly pickup: Pickup },
): Undo | undefined {
  const lying = things
    .near({ x, y }, 0)
    .pickups.find((each) => each.kind === kind && each.x === x && each.y === y);
  if (lying) things.take(lying);
  return lying && (() => things.put(lying));
}

const CHANGES: { readonly [Type in WorldEvent['type']]?: Change<Type> } = {
  'tile-opened'(world, { cell, was, by }) {
    openTile(world, cell, was, by);
    return () => shutTile(world, cell, was);
  },
  'tile-shut'(world, { cell, is, by }) {
    shutTile(world, cell, is, by);
    return () => openTile(world, cell, is);
  },
  'light-out'(world, { source }) {
    setLight(world, source, false);
    return () => setLight(world, source, true);
  },
  'light-on'(world, { source }) {
    setLight(world, source, true);
    return () => setLight(world, source, false);
  },
  dropped({ things }, { pickup }) {
    things.put(pickup);
    return () => things.take(pickup);
  },
  'picked-up': takeUp,
  displaced: takeUp,
  'guardian-robbed'(_world, { guardian }) {
    const load = guardian.carries.splice(0);
    return () => guardian.carries.push(...load);
  },
  tripped: ({ tripped }, { lock }) => added(tripped, lock),
  'gong-unhooked': ({ unhookedGongs }, { gong }) => added(unhookedGongs, gong),
  'cabinet-left': ({ cabinetsWon }, { cabinet, won }) => (won ? added(cabinetsWon, cabinet) : undefined),
  'shrine-touched': (world, { shrine }) => assigned(world, 'refuge', { shrine, hadTreasure: false }),
  'garrison-stirred': ({ garrison }, { evidence, at }) =>
    evidence && at && assigned(garrison.wariness, 'cause', { ...at, evidence }),
  'hunter-hit': (world, harm) => assigned(world, 'lastHarm', harm),
  hid: ({ hunter }, hiding) => assigned(hunter, 'hiding', hiding),
  'came-out': ({ hunter }) => assigned(hunter, 'hiding', undefined),
  resumed: ({ hunter }) => assigned(hunter, 'hiding', undefined),
};

export const isLasting = ({ type }: WorldEvent): boolean => type in CHANGES || type === 'ended';

/** Does what an event did, and returns the way to undo that. */
export function applyChange(world: World, event: WorldEvent): Undo | undefined {
  return (CHANGES[event.type] as Change<WorldEvent['type']> | undefined)?.(world, event);
}
