// The minds of a game in which agents' files think. It loads, with the sandbox, only for such a game.
import type { Maze } from '../../maze-compiler/maze.ts';
import type { Side } from '../lab/agent-file.ts';
import { lineOf } from '../lab/notes.ts';
import { sandboxed, sidesOf } from '../lab/sandbox/sandbox.ts';
import type { AgentFiles } from '../platform/game.ts';
import type { GuardianMind } from './rules/agents/guardian-mind.ts';
import type { HunterMind } from './rules/agents/hunter-mind.ts';
import type { Kit, Mind, Place, Senses } from './rules/agents/mind.ts';

interface Minds {
  readonly hunter?: HunterMind;
  readonly guardian?: GuardianMind;
}

export { sidesOf };

/** Their notes go to the console too. They are asked nothing once the game `isOver`, so that none can forfeit a result. */
export async function mindsOf(
  { hunter, guardian }: AgentFiles,
  maze: Maze,
  seed: number,
  isOver: () => boolean,
): Promise<Minds> {
  let [guardians, lines] = [0, 0];
  function inPage<OwnKit extends Kit<unknown>, OwnSenses extends Senses, OwnOrders>(
    side: Side,
    mind: Mind<OwnKit, OwnSenses, OwnOrders>,
  ): Mind<OwnKit, OwnSenses, OwnOrders> {
    return (kit) => {
      const id = side === 'guardian' ? guardians++ : undefined;
      let seconds = 0;
      function note(text: string, at?: Place): void {
        const line = lineOf({ seconds, guardian: id, text }, seed, lines++);
        if (line) console.log(line);
        kit.note(text, at);
      }
      const think = mind({ ...kit, note });
      return (senses) => {
        seconds = senses.time;
        return isOver() ? undefined : think(senses);
      };
    };
  }
  return {
    hunter: hunter && inPage('hunter', await sandboxed('hunter', hunter, maze, seed)),
    guardian: guardian && inPage('guardian', await sandboxed('guardian', guardian, maze, seed)),
  };
}
