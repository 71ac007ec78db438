// The minds of a game in which agents' files think. It loads, with the sandbox, only for such a game.
import type { Maze } from '../../maze-compiler/maze.ts';
import type { AgentFile } from '../lab/agent-file.ts';
import { sandboxed, sidesOf } from '../lab/sandbox/sandbox.ts';
import type { AgentFiles } from '../platform/game.ts';
import type { GuardianMind } from './rules/agents/guardian-mind.ts';
import type { HunterMind } from './rules/agents/hunter-mind.ts';
import type { Kit, Mind, Place, Senses } from './rules/agents/mind.ts';

interface Minds {
  readonly hunter?: HunterMind;
  readonly guardian?: GuardianMind;
}

/** Its notes go to the console too. It is asked nothing once the game `isOver`, so that it cannot forfeit a result. */
function inPage<OwnKit extends Kit<unknown>, OwnSenses extends Senses, OwnOrders>(
  mind: Mind<OwnKit, OwnSenses, OwnOrders>,
  file: string,
  isOver: () => boolean,
): Mind<OwnKit, OwnSenses, OwnOrders> {
  return (kit) => {
    let latest: OwnSenses | undefined;
    function note(text: string, at?: Place): void {
      const body = latest && 'id' in latest.self ? `, guardian ${String(latest.self.id)}` : '';
      console.log(`[${file}${body}, ${(latest?.time ?? 0).toFixed(1)} s] ${text}`);
      kit.note(text, at);
    }
    const think = mind({ ...kit, note });
    return (senses) => (isOver() ? undefined : think((latest = senses)));
  };
}

export { sidesOf };

export async function mindsOf(
  files: AgentFiles,
  maze: Maze,
  seed: number,
  isOver: () => boolean,
): Promise<Minds> {
  const { hunter, guardian } = files;
  return {
    hunter: hunter && inPage(await sandboxed('hunter', hunter, maze, seed), hunter.name, isOver),
    guardian: guardian && inPage(await sandboxed('guardian', guardian, maze, seed), guardian.name, isOver),
  };
}
