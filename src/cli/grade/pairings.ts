// Who plays whom, and which share of that this machine takes.
import { CallError } from '../../../maze-compiler/cli/terminal.ts';
import { type AgentFile, type Side, SIDES } from '../../lab/agent-file.ts';
import type { BotName } from '../../labyrinth/rules/bots/names.ts';
import type { Pairing } from '../jobs/tasks.ts';

/** For each agent, some of its sides. */
type Sides = readonly (readonly Side[])[];

/**
 * The sides that a file seems to mean but cannot play, which it will forfeit: it does not load, or it misspells
 * their names. `found` are those that it can play.
 */
function sidesMissed({ text }: AgentFile, found: readonly Side[]): Side[] {
  const exported = Array.from(text.matchAll(/\bexport\s*(?:\{[^}]{0,500}|(?:\w+\s+){1,2}\w+)/g), String).join(
    ' ',
  );
  const missed = SIDES.filter((side) => {
    const names = exported.match(new RegExp(`\\b${side}s?\\b`, 'gi')) ?? [];
    // In a file that loads, the right name can only be in a comment.
    return !found.includes(side) && names.some((name) => found.length === 0 || name !== side);
  });
  return found.length + missed.length > 0 ? missed : ['hunter'];
}

function againstBuiltIn(sides: Sides, bot: BotName): Pairing[] {
  return sides.flatMap((own, agent) =>
    own.map((side) => (side === 'hunter' ? { hunter: agent } : { hunter: bot, guardians: agent })),
  );
}

/** Each hunter against the guardians of every other file. */
function roundRobin(sides: Sides): Pairing[] {
  const [hunters, garrisons] = SIDES.map((side) =>
    [...sides.keys()].filter((agent) => sides[agent].includes(side)),
  );
  const pairings = hunters.flatMap((hunter) =>
    garrisons.filter((guardians) => guardians !== hunter).map((guardians) => ({ hunter, guardians })),
  );
  if (pairings.length > 0) return pairings;
  throw new CallError('--round-robin needs a hunter in one file and a guardian in another');
}

/** `found` are the sides that each can play. One that it only means to is nobody's opponent, but gets its rows. */
export function pairingsOf(
  agents: readonly AgentFile[],
  found: Sides,
  bot: BotName,
  isRoundRobin = false,
): Pairing[] {
  const missed = agents.map((agent, index) => sidesMissed(agent, found[index]));
  if (isRoundRobin) return [...roundRobin(found), ...againstBuiltIn(missed, bot)];
  const meant = found.map((sides, index) => [...sides, ...missed[index]]);
  return againstBuiltIn(meant, bot);
}

/** Reads `2/8` into what takes that share of a list. The shares follow each other, in order. */
export function readShard(text: string): <Item>(items: readonly Item[]) => Item[] {
  const [share, of] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (!(share >= 1 && share <= of))
    throw new CallError(
      `--shard must be a share and their number, from 1/8 to 8/8 for example, not '${text}'`,
    );
  return (items) =>
    items.slice(Math.ceil(((share - 1) * items.length) / of), Math.ceil((share * items.length) / of));
}
