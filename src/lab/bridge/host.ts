// The game's end of the bridge. It makes an ordinary mind out of someone else's code, wherever that runs: it
// sends the senses, answers the questions, checks the orders, and turns whatever goes wrong into a forfeit.
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { GuardianMind } from '../../labyrinth/rules/agents/guardian-mind.ts';
import type { HunterMind } from '../../labyrinth/rules/agents/hunter-mind.ts';
import type { Kit, Senses } from '../../labyrinth/rules/agents/mind.ts';
import type { Side } from '../agent-file.ts';
import { Forfeit } from '../forfeit.ts';
import { Breach, offenceOf } from '../offence.ts';
import { changesBetween, type Data } from './changes.ts';
import { check, describe, Nonsense, odd, type Schema } from './checks.ts';
import type { Ask, Guest } from './guest.ts';
import { AN_ORDER, ORDERS } from './orders.ts';
import { type Questions, questionsAbout } from './questions.ts';

export interface Minds {
  readonly hunter: HunterMind;
  readonly guardian: GuardianMind;
}

/** Runs the agent's module afresh, for one body. So bodies share nothing, not even a global. */
export type OpenRealm = (ask: Ask) => Guest;

/** The lines of notes that a body may write at once, and on average at each thought. */
const NOTES = { burst: 2000, perThought: 20, lineLength: 200 } as const;
const FLOODED = `flooded the log: the limit is ${NOTES.perThought} lines of notes a thought, or ${NOTES.burst} at once`;
/** The most characters of JSON in one message from an agent. */
const LONGEST_MESSAGE = 4_000_000;

function read(json: string): unknown {
  if (json.length > LONGEST_MESSAGE) throw new Nonsense(`${json.length} characters of data are too many`);
  return json === '' ? undefined : JSON.parse(json);
}

/** Answers what one body asks of its kit. */
class Desk {
  hasFlooded = false;
  private linesLeft: number = NOTES.burst;
  private readonly inHand = new Set<string>();
  private readonly kit: Readonly<Record<string, unknown>>;
  private readonly questions: Partial<Questions>;

  constructor(kit: object, questions: Questions) {
    this.kit = { ...kit };
    this.questions = questions;
  }

  get contents(): string {
    return JSON.stringify(this.kit, (name, value) => (name ? typeof value === 'function' : value));
  }

  allowMoreNotes(): void {
    this.linesLeft = Math.min(NOTES.burst, this.linesLeft + NOTES.perThought);
  }

  readonly answer: Ask = (name, question) => {
    const member = this.kit[name];
    if (typeof member !== 'function') return JSON.stringify(member) ?? '';
    if (this.inHand.has(name))
      return `!kit.${name}() cannot be called from the function that was given to it`;
    this.inHand.add(name);
    try {
      const given = read(question) as unknown[];
      const values = Object.entries(this.questions[name as keyof Questions] ?? {}).map(
        ([what, schema], index) => check(schema, given[index], what) ?? undefined,
      );
      if (name === 'note') this.linesLeft -= 1 + Math.floor((values[0] as string).length / NOTES.lineLength);
      if ((this.hasFlooded ||= this.linesLeft < 0)) return `!${FLOODED}`;
      return JSON.stringify(member(...values)) ?? '';
    } catch (error) {
      if (error instanceof Nonsense) return `!in kit.${name}(), ${error.message}`;
      throw error;
    } finally {
      this.inHand.delete(name);
    }
  };
}

/** Or else the breach, which stands for as long as they are repeated. */
function ordersIn(json: string, schema: Schema<unknown>): unknown {
  try {
    const orders = read(json);
    if (Array.isArray(orders)) throw new Nonsense(`orders must be ${AN_ORDER}, not a list`);
    return orders === undefined ? undefined : check(schema, orders, 'orders');
  } catch (error) {
    return new Breach(`gave bad orders: ${(error as Error).message}`);
  }
}

/** A game in which an agent plays. `file` and `seed` are for the messages. */
export interface Occasion {
  readonly file: string;
  readonly maze: Maze;
  readonly seed: number;
}

export function bridged<Which extends Side>(
  side: Which,
  openRealm: OpenRealm,
  { file, maze, seed }: Occasion,
): Minds[Which] {
  const schema = ORDERS[side](maze);
  // Every guardian is told of the same list.
  const roll = { list: undefined as unknown, json: '' };
  let bodies = 0;
  let thinker: Guest | undefined;
  const questions = questionsAbout(maze, (cell) => read(thinker?.callBack(JSON.stringify(cell)) ?? ''));

  function mind(kit: Kit<unknown>): (senses: Senses & Data) => unknown {
    const body = side === 'hunter' ? 'the hunter' : `guardian ${bodies++}`;
    const desk = new Desk(kit, questions);
    let before = {};
    let orders: unknown;

    function blaming<Result>(seconds: number, act: () => Result): Result {
      try {
        const result = act();
        if (desk.hasFlooded) throw new Breach(FLOODED);
        return result;
      } catch (error) {
        if (error instanceof Forfeit) throw error;
        const offence = offenceOf(error, file);
        throw new Forfeit({
          ...offence,
          cause: desk.hasFlooded ? FLOODED : offence.cause,
          body,
          seconds,
          seed,
        });
      }
    }

    const guest = blaming(0, () => {
      thinker = openRealm(desk.answer);
      const made = read(thinker.begin(desk.contents));
      if (made === odd('a function')) return thinker;
      throw new Breach(`was given no mind: ${side}(kit) must return a function, not ${describe(made)}`);
    });
    return (given) => {
      const { comrades } = given;
      const senses = comrades ? { ...given, comrades: undefined } : given;
      if (comrades !== roll.list) Object.assign(roll, { list: comrades, json: JSON.stringify(comrades) });
      const changes = JSON.stringify(changesBetween(before, senses) ?? {});
      before = senses;
      thinker = guest;
      desk.allowMoreNotes();
      return blaming(senses.time, () => {
        const json = guest.think(changes, roll.json);
        if (json !== '=') orders = ordersIn(json, schema);
        if (orders instanceof Breach) throw orders;
        return orders;
      });
    };
  }
  return mind as unknown as Minds[Which];
}

/** For a module that lacks the side that it was asked to play. */
export function lacking(side: Side, file: string): Forfeit {
  return new Forfeit({
    file,
    cause: `exports no function '${side}': write \`export function ${side}(kit)\``,
  });
}
