// The agent's end of the bridge. Only text crosses it, so an agent holds nothing that leads to the game.
//
// `createGuest` is sent into the sandbox as its own source, so it can use nothing from outside itself.

/** Puts a question to the game. The answer is JSON, or `!` and why the question makes no sense. */
export type Ask = (name: string, question: string) => string;

/** What the game can tell an agent's realm to do. All that is given and returned is JSON. */
export interface Guest {
  /** `kit` has each of the kit's names, with true for a function. */
  begin(kit: string): string;
  /**
   * `changes` are those to the senses. `comrades` is long and seldom read, so it is parsed only if it is. Most
   * orders are those of the thought before, for which it returns `=`.
   */
  think(changes: string, comrades: string): string;
  /** Calls the function that came with the question in hand. */
  callBack(value: string): string;
}

interface Lodging {
  /** These stand in for `Math.random` and `console`. */
  readonly random: () => number;
  readonly console: Readonly<Record<string, (...values: unknown[]) => void>>;
  readonly lodge: (mind: unknown) => Guest;
}

type Data = Record<string, unknown>;
type Callable = (...values: unknown[]) => unknown;

export function createGuest(ask: Ask): Lodging {
  const { parse, stringify } = JSON;
  const { freeze } = Object;
  const { isFinite } = Number;
  let callBack: Callable | undefined;

  /**
   * What JSON would lose goes as a NUL and its description, and a null counts as nothing. Of a sighting, or a node
   * of someone's graph, only what makes it a place or a target is sent.
   */
  function mark(key: string, value: unknown): unknown {
    const type = typeof value;
    if (type === 'number') return isFinite(value) ? value : `\0${value as number}`;
    if (type === 'function' || type === 'bigint' || type === 'symbol') return `\0a ${type}`;
    if (type !== 'object' || value === null) return value ?? undefined;
    const { x, y, z, id, [Symbol.toStringTag]: kind } = value as Record<string | symbol, string | undefined>;
    if (kind) return `\0a ${kind}`;
    return key && x !== undefined ? { x, y, z, id: typeof id === 'number' ? id : undefined } : value;
  }

  /** All that the game reads of some orders, as a list. What is no place, such as a call, never equals itself. */
  function flatten(orders: Data | undefined): unknown[] {
    const values: unknown[] = [orders?.constructor];
    for (const key in orders) {
      const value = orders[key] as Data | null;
      if (typeof value === 'object') values.push(key, value?.x ?? NaN, value?.y, value?.z, value?.id);
      else values.push(key, value);
    }
    return values;
  }

  function areEqual(a: unknown[], b: unknown[]): boolean {
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
    return a.length === b.length;
  }

  function show(value: unknown): string {
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    if (typeof value !== 'object') return (value as number | undefined)?.toString() ?? 'undefined';
    try {
      const keep = (_key: string, each: unknown): unknown => {
        if (each instanceof Map || each instanceof Set) return [...each];
        const isLost = each === undefined || (typeof each === 'number' && !isFinite(each));
        return isLost ? `\0${each}` : each;
      };
      return stringify(value, keep).replace(/"\\u0000([-\w]+)"/g, '$1');
    } catch {
      return '[an object that JSON cannot show]';
    }
  }

  function freezeAll(value: unknown): unknown {
    if (typeof value === 'object') for (const key in value) freezeAll((value as Data)[key]);
    return freeze(value);
  }

  /** Undoes `changesBetween`, in place. What has not changed is shared with earlier senses, being frozen. */
  function apply(changes: Data, to: Data): Data {
    for (const key in changes) {
      const change = changes[key];
      if (typeof change !== 'object') to[key] = change;
      else if (change === null) to[key] = undefined;
      else if (Array.isArray(change)) to[key] = freezeAll(change);
      else to[key] = freeze(apply(change as Data, { ...(to[key] as Data) }));
    }
    return to;
  }

  /** Most questions are about places, which are written in a third of the time that `mark` takes. */
  function write(value: unknown): string {
    const { x, y } = (value ?? 0) as { x: number; y: number };
    return isFinite(x) && isFinite(y) ? `{"x":${x},"y":${y}}` : (stringify(value, mark) ?? 'null');
  }

  function put(name: string, values: unknown[]): unknown {
    const answer = ask(name, `[${values.map(write).join()}]`);
    if (answer[0] === '!') throw new TypeError(answer.slice(1));
    return answer === '' ? undefined : parse(answer);
  }

  /** The game calls a function that is its last value. What that throws comes out here, once the game is done. */
  function putWithCallback(name: string, values: unknown[]): unknown {
    const [outer, given, thrown] = [callBack, values.at(-1) as Callable, [] as unknown[]];
    callBack = (value) => {
      try {
        return thrown.length === 0 ? given(value) : 0;
      } catch (error) {
        thrown.push(error);
        return 0;
      }
    };
    try {
      const answer = put(name, values);
      if (thrown.length > 0) throw thrown[0];
      return answer;
    } finally {
      callBack = outer;
    }
  }

  function questionOf(name: string): Callable {
    if (name === 'note') return (text, at) => put(name, [show(text), at]);
    return (...values) => (typeof values.at(-1) === 'function' ? putWithCallback : put)(name, values);
  }

  /** Data is fetched when it is first read: a thousand guardians need no thousand copies of the maze. */
  function createKit(names: Record<string, boolean>): Data {
    const kit: Data = {};
    for (const name in names) {
      let data: unknown;
      if (names[name]) kit[name] = questionOf(name);
      else
        Object.defineProperty(kit, name, {
          enumerable: true,
          get: () => (data ??= freezeAll(put(name, []))),
        });
    }
    return freeze(kit);
  }

  function lodge(mind: unknown): Guest {
    const known: Data = {};
    let think: Callable;
    let latest: unknown[] = [];
    return {
      begin(kit) {
        think = (mind as Callable)(createKit(parse(kit))) as Callable;
        return stringify(think, mark) ?? '';
      },
      think(changes, comrades) {
        apply(parse(changes), known);
        let list: unknown;
        const senses = comrades
          ? {
              ...known,
              get comrades() {
                return (list ??= freezeAll(parse(comrades)));
              },
            }
          : { ...known };
        const orders = think(freeze(senses)) as Data | undefined;
        const before = latest;
        latest = flatten(orders);
        return areEqual(latest, before) ? '=' : (stringify(orders, mark) ?? '');
      },
      callBack: (value) => stringify(callBack?.(parse(value)), mark) ?? '',
    };
  }

  function log(first: unknown, ...rest: unknown[]): void {
    const filled = show(first).replace(/%[sdifoO]/g, (gap) => (rest.length > 0 ? show(rest.shift()) : gap));
    put('note', [[filled, ...rest.map(show)].join(' ')]);
  }

  return {
    random: () => put('random', []) as number,
    console: {
      ...Object.fromEntries(
        ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir', 'trace'].map((name) => [name, log]),
      ),
      ...Object.fromEntries(
        ['group', 'groupEnd', 'time', 'timeEnd', 'count', 'clear'].map((name) => [name, () => {}]),
      ),
      assert: (holds, ...rest) => (holds ? undefined : log('Assertion failed', ...rest)),
    },
    lodge,
  };
}
