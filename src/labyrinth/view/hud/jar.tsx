// Inside a jar, the hunter peeps out between its rim and its lid.
import type { World } from '../../rules/world.ts';
import type { Watch, Widget } from './widget.ts';

export function createJar({ hunter }: World, watch: Watch): Widget {
  const isOutside = watch(() => !hunter.hiding);
  return {
    view: (
      <>
        <div class="jar-edge" hidden={isOutside} />
        <div class="jar-edge lid" hidden={isOutside} />
      </>
    ),
  };
}
