// Finds the agents and the mazes to grade, and who plays whom.
import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CallError, causeOf, printAside } from '../../../maze-compiler/cli/terminal.ts';
import { type AgentFile, type Side, SIDES } from '../../lab/agent-file.ts';
import type { BotName } from '../../labyrinth/rules/bots/names.ts';
import { MANIFEST } from '../../platform/pack/manifest.ts';
import { byName } from '../../platform/pack/names.ts';
import type { Fixture } from '../jobs/tasks.ts';

export interface Entry {
  readonly path: string;
  readonly name: string;
}

/** A file itself, or those in a folder that `choose` picks by name. The rest are named, so that no work goes unseen. */
export function listEntries(path: string, what: string, choose: (names: string[]) => string[]): Entry[] {
  let names: string[];
  try {
    if (!statSync(path).isDirectory()) return [{ path, name: basename(path) }];
    names = readdirSync(path).filter((name) => !name.startsWith('.') && name !== MANIFEST);
  } catch (error) {
    throw new CallError(`cannot read ${path}: ${causeOf(error)}`);
  }
  const isFile = (name: string): boolean =>
    statSync(join(path, name), { throwIfNoEntry: false })?.isFile() === true;
  const entries = choose(names.filter(isFile)).sort(byName);
  const others = names.filter((name) => !entries.includes(name)).sort(byName);
  if (others.length > 0) printAside(`Left out of ${path}, as no ${what}: ${others.join(', ')}`);
  if (entries.length === 0) throw new CallError(`there is no ${what} in ${path}`);
  return entries.map((name) => ({ path: join(path, name), name }));
}

/**
 * The sides that a file seems to mean but cannot play, which it will forfeit: it does not load, or it misspells
 * their names. `found` are those that it can play.
 */
export function sidesMissed({ text }: AgentFile, found: readonly Side[]): Side[] {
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

type Pairing = Pick<Fixture, 'hunter' | 'guardians'>;

/** `sides` are by agent. */
export function againstBuiltIn(sides: readonly Side[][], bot: BotName): Pairing[] {
  return sides.flatMap((own, agent) =>
    own.map((side) => (side === 'hunter' ? { hunter: agent } : { hunter: bot, guardians: agent })),
  );
}

/** Each hunter against the guardians of every other file. */
export function roundRobin(sides: readonly Side[][]): Pairing[] {
  const [hunters, garrisons] = SIDES.map((side) =>
    [...sides.keys()].filter((agent) => sides[agent].includes(side)),
  );
  const pairings = hunters.flatMap((hunter) =>
    garrisons.filter((guardians) => guardians !== hunter).map((guardians) => ({ hunter, guardians })),
  );
  if (pairings.length > 0) return pairings;
  throw new CallError('--round-robin needs a hunter in one file and a guardian in another');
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
