// Loads a part of the page on demand.
import { useLayoutEffect, useState } from 'preact/hooks';
import { unexpected } from './failure.ts';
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
      send({ type: 'failed', failure: unexpected('load', error), of: page }),
    );
  }, [isWanted]);
  return module;
}
