// The one live flow, and the way to change it.
import { type ReadonlySignal, signal } from '@preact/signals';
import { advance } from './flow/advance.ts';
import type { Flow, FlowEvent } from './flow/flow.ts';

export interface Navigation {
  readonly flow: ReadonlySignal<Flow>;
  readonly send: (event: FlowEvent) => void;
}

export function createNavigation(first: Flow): Navigation {
  const flow = signal(first);
  return { flow, send: (event) => void (flow.value = advance(flow.peek(), event)) };
}
