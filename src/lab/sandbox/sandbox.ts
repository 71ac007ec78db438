// Runs an agent's file where it can do no harm, in Node and in the page alike. Each body has a realm of its own:
// bare JavaScript, with no clock, whose only ways out are the bridge's.
import { DefaultIntrinsics, type QuickJSContext, type QuickJSHandle } from 'quickjs-emscripten-core';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { type AgentFile, scriptOf, type Side, SIDES } from '../agent-file.ts';
import { type Ask, createGuest, type Guest } from '../bridge/guest.ts';
import { bridged, lacking, type Minds } from '../bridge/host.ts';
import { Breach, Forfeit, offenceOf } from '../forfeit.ts';
import { Budget, Engine, type Hosting } from './engine.ts';

/** The memory of one side, in MB: its own, and what each body and each million cells add to it. */
const MEMORY = { base: 64, perBody: 2, perMillionCells: 256 } as const;
/** A question costs so many steps, and one more for each character of it and of its answer. */
const STEPS_PER_QUESTION = 200;

const PRELUDE = `(ask) => {
  const { random, console, lodge } = (${createGuest.toString()})(ask);
  Math.random = random;
  globalThis.console = console;
  return lodge;
}`;

class Realm {
  private readonly engine: Engine;
  private readonly context: QuickJSContext;
  private readonly budget = new Budget();
  private readonly lodge: QuickJSHandle;
  private readonly exports: QuickJSHandle;

  constructor(engine: Engine, file: string, script: string, ask: Ask) {
    const context = engine.runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    this.engine = engine;
    this.context = context;
    const askHost = context.newFunction('ask', (name, json) => {
      const question = context.getString(json);
      const answer = ask(context.getString(name), question);
      this.budget.steps -= STEPS_PER_QUESTION + question.length + answer.length;
      return context.newString(answer);
    });
    const prelude = engine.run(context, this.budget, () =>
      context.evalCode(PRELUDE, 'dedale', { strict: true }),
    );
    this.lodge = this.call(prelude, askHost);
    this.exports = this.evaluate(file, script);
  }

  has(side: Side): boolean {
    return this.context.typeof(this.context.getProp(this.exports, side)) === 'function';
  }

  guestFor(side: Side): Guest {
    const { context, budget } = this;
    const guest = this.call(this.lodge, context.getProp(this.exports, side));
    const entry = (name: keyof Guest): ((...texts: string[]) => string) => {
      const method = context.getProp(guest, name);
      return (...texts) => {
        const handles = texts.map((text) => context.newString(text));
        const result = this.call(method, ...handles);
        const answer = context.getString(result);
        for (const handle of [result, ...handles]) handle.dispose();
        return answer;
      };
    };
    const think = entry('think');
    return {
      begin: entry('begin'),
      callBack: entry('callBack'),
      think(changes, comrades) {
        budget.renew();
        return think(changes, comrades);
      },
    };
  }

  private call(method: QuickJSHandle, ...values: QuickJSHandle[]): QuickJSHandle {
    const { context } = this;
    return this.engine.run(context, this.budget, () =>
      context.callFunction(method, context.undefined, values),
    );
  }

  /** A module that awaits gives a promise of its exports. */
  private evaluate(file: string, script: string): QuickJSHandle {
    const { engine, context, budget } = this;
    try {
      const module = engine.run(context, budget, () => context.evalCode(script, file, { type: 'module' }));
      const state = context.getPromiseState(module);
      if (state.type === 'fulfilled') return state.value;
      throw state.type === 'rejected' ? engine.errorOf(context, state.error) : new Breach('awaits for ever');
    } catch (error) {
      const offence = offenceOf(error, file);
      throw new Forfeit({ ...offence, cause: offence.cause.replace(/^threw SyntaxError/, 'does not parse') });
    }
  }
}

/** The sides that a file can play. */
export async function sidesOf(file: AgentFile, hosting: Hosting = {}): Promise<Side[]> {
  const [script, engine] = await Promise.all([scriptOf(file), Engine.start(MEMORY.base, hosting)]);
  const realm = new Realm(engine, file.name, script, (name) => (name === 'random' ? '0.5' : ''));
  return SIDES.filter((side) => realm.has(side));
}

/** A mind for one game. It needs no disposal. This, and any call of the mind, may throw a `Forfeit`. */
export async function sandboxed<Which extends Side>(
  side: Which,
  file: AgentFile,
  maze: Maze,
  seed: number,
  hosting: Hosting = {},
): Promise<Minds[Which]> {
  const bodies = side === 'hunter' ? 1 : maze.guardians.length;
  const megabytes =
    MEMORY.base + MEMORY.perBody * bodies + (MEMORY.perMillionCells * maze.width * maze.height) / 1e6;
  const [script, engine] = await Promise.all([scriptOf(file), Engine.start(megabytes, hosting)]);
  const openRealm = (ask: Ask): Guest => {
    const realm = new Realm(engine, file.name, script, ask);
    if (!realm.has(side)) throw lacking(side, file.name);
    return realm.guestFor(side);
  };
  return bridged(side, openRealm, { file: file.name, maze, seed });
}
