// Drives the flow with no browser, and tells where it is in a line.
import { openingFlow } from '../../../src/shell/flow/address.ts';
import { advance } from '../../../src/shell/flow/advance.ts';
import { choresBetween, runsOf } from '../../../src/shell/flow/chores.ts';
import { type Flow, type FlowEvent, isRun, runShown } from '../../../src/shell/flow/flow.ts';
import type { Hosting } from '../../../src/shell/hosting.ts';

export const SITE = 'https://example.org/dedale/';

type Plain = 'play' | 'pause' | 'cancel' | 'restart' | 'leave' | 'edit' | 'retry' | 'saved' | 'go-on';

export class Journey {
  flow: Flow;
  /** Such as `record arcade`, since the last look. */
  private done: string[] = [];

  constructor(address = '', served?: string | Hosting) {
    this.flow = openingFlow(new URL(SITE + address), typeof served === 'string' ? { maze: served } : served);
    this.load();
  }

  get run() {
    return runShown(this.flow)!;
  }

  /** Such as `title › arcade › arcade:paused`. */
  get where() {
    return this.flow.places
      .map((place) => (isRun(place) ? `${place.level.kind}:${place.phase.name}` : place.kind))
      .join(' › ');
  }

  chores() {
    return this.done.splice(0);
  }

  send(event: FlowEvent) {
    const before = this.flow;
    this.flow = advance(before, event);
    for (const { type, run } of choresBetween(before, this.flow)) this.done.push(`${type} ${run.level.kind}`);
    return this;
  }

  load() {
    for (const { id, level, seed = 100 + id } of runsOf(this.flow))
      this.send({ type: 'loaded', id, level, seed });
    return this;
  }

  /** Whatever each step starts loads at once. `yes` answers a question, and `back` and `forward` are the browser's. */
  do(...steps: (FlowEvent | Plain | 'yes' | 'back' | 'forward' | 'won' | 'lost')[]) {
    for (const step of steps) {
      if (typeof step === 'object') this.send(step);
      else if (step === 'back' || step === 'forward')
        this.send({ type: 'browse', steps: step === 'back' ? -1 : 1 });
      else if (step === 'won' || step === 'lost')
        this.send({ type: 'decided', id: this.run.id, outcome: step }).send({
          type: 'finished',
          id: this.run.id,
        });
      else if (step !== 'yes') this.send({ type: step });
      else if (this.run.phase.name === 'asking') this.send({ ...this.run.phase.about, isSure: true });
      else throw new Error(`nothing was asked at ${this.where}`);
      this.load();
    }
    return this;
  }
}
