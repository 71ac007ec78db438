// Stands for the parts of cards.tsx, which load only where there are agents.
import type { JSX } from 'preact';
import type { Level } from '../flow/level.ts';
import { useModule } from '../use-module.ts';
import type { ForfeitProps } from './cards.tsx';

export function Agents({
  part,
  level,
}: {
  part: 'Switches' | 'Badge';
  level: Level;
}): JSX.Element | undefined {
  const Part = useModule(() => import('./cards.tsx'), { isWanted: level.agents !== undefined })?.[part];
  return Part && <Part level={level} />;
}

export function Forfeit(props: ForfeitProps): JSX.Element | undefined {
  const cards = useModule(() => import('./cards.tsx'));
  return cards && <cards.ForfeitCard {...props} />;
}
