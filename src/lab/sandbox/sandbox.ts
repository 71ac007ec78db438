// Runs an agent's file where it can do no harm, in Node and in the page alike. Each body has a realm of its own:
// bare JavaScript, with no clock, whose only ways out are the bridge's.
import { DefaultIntrinsics, type QuickJSContext, type QuickJSHandle } from 'quickjs-emscripten-core';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { type AgentFile, scriptOf, type Side, SIDES } from '../agent-file.ts';
import { type Ask, createGuest, type Guest } from '../bridge/guest.ts';
import { bridged, lacking, type Minds, type Occasion } from '../bridge/host.ts';
import { Forfeit } from '../forfeit.ts';
import { Breach, offenceOf } from '../offence.ts';
import { Budget, Engine } from './engine.ts';
import { startInstance } from './instance.ts';
import type { Pulse } from './pulse.ts';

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
    const { runtime, scope } = engine;
    const context = scope.manage(runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } }));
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
    this.lodge = scope.manage(this.call(scope.manage(prelude), scope.manage(askHost)));
    this.exports = this.evaluate(file, script);
  }

  has(side: Side): boolean {
    return this.context.typeof(this.get(this.exports, side)) === 'function';
  }

  guestFor(side: Side): Guest {
    const guest = this.engine.scope.manage(this.call(this.lodge, this.get(this.exports, side)));
    const [begin, think, callBack] = ['begin', 'think', 'callBack'].map((name) => this.get(guest, name));
    return {
      begin: (kit) => this.send(begin, kit),
      callBack: (value) => this.send(callBack, value),
      think: (changes, comrades) => {
        this.budget.renew();
        return this.send(think, changes, this.engine.share(this.context, comrades));
      },
    };
  }

  private send(method: QuickJSHandle, text: string, more = this.context.undefined): string {
    const given = this.context.newString(text);
    const result = this.call(method, given, more);
    const answer = this.context.getString(result);
    given.dispose();
    result.dispose();
    return answer;
  }

  private get(object: QuickJSHandle, name: string): QuickJSHandle {
    return this.engine.scope.manage(this.context.getProp(object, name));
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
      const state = context.getPromiseState(engine.scope.manage(module));
      if (state.type === 'fulfilled') return state.notAPromise ? module : engine.scope.manage(state.value);
      throw state.type === 'rejected' ? engine.errorOf(context, state.error) : new Breach('awaits for ever');
    } catch (error) {
      const offence = offenceOf(error, file);
      throw new Forfeit({ ...offence, cause: offence.cause.replace(/^threw SyntaxError/, 'does not parse') });
    }
  }
}

/** The sides that a file can play. */
export async function sidesOf(
  file: AgentFile,
  pulse?: Pulse,
  compiled?: WebAssembly.Module,
): Promise<Side[]> {
  const [script, instance] = await Promise.all([scriptOf(file), startInstance(MEMORY.base, compiled)]);
  const realm = new Realm(new Engine(instance, pulse), file.name, script, (name) =>
    name === 'random' ? '0.5' : '',
  );
  return SIDES.filter((side) => realm.has(side));
}

/** In MB. */
export function memoryFor(side: Side, { guardians, width, height }: Maze): number {
  const bodies = side === 'hunter' ? 1 : guardians.length;
  return MEMORY.base + MEMORY.perBody * bodies + Math.ceil((MEMORY.perMillionCells * width * height) / 1e6);
}

export function mindIn<Which extends Side>(
  engine: Engine,
  side: Which,
  script: string,
  game: Occasion,
): Minds[Which] {
  const openRealm = (ask: Ask): Guest => {
    const realm = new Realm(engine, game.file, script, ask);
    if (!realm.has(side)) throw lacking(side, game.file);
    return realm.guestFor(side);
  };
  return bridged(side, openRealm, game);
}

/** A mind for one game. It needs no disposal. This, and any call of the mind, may throw a `Forfeit`. */
export async function sandboxed<Which extends Side>(
  side: Which,
  file: AgentFile,
  maze: Maze,
  seed: number,
): Promise<Minds[Which]> {
  const [script, instance] = await Promise.all([scriptOf(file), startInstance(memoryFor(side, maze))]);
  return mindIn(new Engine(instance), side, script, { file: file.name, maze, seed });
}
