// Step 4, the stakes: which rooms the guardians keep and how, and which hold the loot.
import type { Random } from '../../core/random.ts';
import { type Duty, type Guard, type Role, type Room, roomsOf, type Wing } from './plan.ts';
import type { Recipe } from './recipe.ts';

/** Where a duty is done, by preference, and how. */
const DUTIES: Record<Duty, { readonly roles: readonly Role[]; readonly stance: Guard['stance'] }> = {
  keep: { roles: ['sanctum', 'hall', 'treasury'], stance: 'post' },
  post: { roles: ['hall', 'sanctum', 'treasury'], stance: 'post' },
  beat: { roles: ['hall', 'sanctum', 'byway', 'treasury'], stance: 'beat' },
  prowl: { roles: ['byway', 'hall', 'treasury'], stance: 'beat' },
  hoard: { roles: ['barracks', 'treasury', 'byway'], stance: 'asleep' },
  sleep: { roles: ['hall', 'sanctum', 'byway', 'barracks'], stance: 'asleep' },
  statue: { roles: ['hall', 'sanctum', 'byway'], stance: 'dormant' },
};
const MOST_IN_A_ROOM = 2;
/** A piece of loot is worth more where it is harder to take. */
const WORTH: Partial<Record<Role, number>> = {
  treasury: 50,
  barracks: 30,
  sanctum: 30,
  hall: 20,
  closet: 10,
};
/** Where the recipe gives no sum, the loot is worth one for so many cells. */
const CELLS_PER_COIN = 14;

/** Every room of a role is given a guardian before any is given a second. */
function vacancies(wing: Wing, random: Random): (role: Role) => Room[] {
  const lists = new Map<Role, Room[]>();
  return (role) => {
    const list =
      lists.get(role) ??
      Array.from({ length: MOST_IN_A_ROOM }, () => random.shuffled(roomsOf(wing, role))).flat();
    lists.set(role, list);
    return list;
  };
}

/** Shares the guardians among the wings. Those for whom no room is left will roam. */
export function assignGuards(wings: readonly Wing[], count: number, recipe: Recipe, random: Random): void {
  const rearguard = wings.length > 1 ? recipe.rearguard : 1;
  let dealt = 0;
  wings.forEach((wing, rank) => {
    const { goal } = wing.act;
    const vacant = vacancies(wing, random);
    const upTo = Math.min(count, Math.round((count * (rank + 1)) / (wings.length - 1 + rearguard)));
    for (let turn = 0; dealt < upTo; turn++, dealt++) {
      const kind = recipe.kinds[dealt % recipe.kinds.length];
      const duty = recipe.duties[turn % recipe.duties.length];
      const { roles, stance } = DUTIES[turn === 0 && goal === 'keeper' ? 'keep' : duty];
      const room = roles
        .map(vacant)
        .find((rooms) => rooms.length > 0)
        ?.pop();
      // A treasury's watcher stays awake.
      const isAlert = duty === 'hoard' && room?.role === 'treasury';
      room?.guards.push({ kind, stance: isAlert ? 'post' : stance });
    }
  });
}

/** The rooms that are guarded come first. */
export function assignLoot(wings: readonly Wing[], recipe: Recipe, random: Random): void {
  let purse = recipe.loot ?? 10 * Math.ceil((recipe.width * recipe.height) / CELLS_PER_COIN / 10);
  const rooms = random.shuffled(wings.flatMap((wing) => roomsOf(wing, ...(Object.keys(WORTH) as Role[]))));
  const risk = ({ role, guards }: Room): number => Number(guards.length > 0) + Number(role !== 'hall');
  for (const room of rooms.sort((a, b) => risk(b) - risk(a))) {
    room.loot = Math.min(purse, WORTH[room.role] ?? 0);
    purse -= room.loot;
  }
}
