// Loads a part of the page on demand.
import { type FunctionComponent, h } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { failureFrom } from './failure.ts';
import type { FlowPlace } from './flow/flow.ts';
import { useShell } from './shell.ts';

/** Gives the module once it has come. `page` is the one that cannot do without it. */
export function useModule<Module>(
  load: () => Promise<Module>,
  { page, isWanted = true }: { page?: FlowPlace['kind']; isWanted?: boolean } = {},
): Module | undefined {
  const { send } = useShell();
  const [module, setModule] = useState<Module>();
  useLayoutEffect(() => {
    if (!isWanted) return;
    load().then(setModule, (error: unknown) =>
      send({ type: 'failed', failure: failureFrom('load', error), of: page }),
    );
  }, [isWanted]);
  return module;
}

/** Stands for a component that loads when it is first drawn, and shows nothing until then. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  page?: FlowPlace['kind'],
): FunctionComponent<Props> {
  return (props) => {
    const loaded = useModule(async () => ({ component: await load() }), { page });
    return loaded && h(loaded.component, props);
  };
}
