// Loads the workshop on demand. Once loaded it stays, hidden while a game plays, with its undo history.
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { WorkshopProps } from '../../workshop/workshop.tsx';
import { dropRuns } from './runs.ts';
import { type MazeText, show } from './state.ts';

export const workshop = signal<
  | {
      readonly Workshop: ComponentType<WorkshopProps>;
      readonly opened?: MazeText;
    }
  | undefined
>();

/** `opened` becomes a new draft. */
export async function openWorkshop(opened?: MazeText): Promise<void> {
  dropRuns();
  if (!workshop.value) show('loading');
  const { default: Workshop } = await import('../../workshop/workshop.tsx');
  workshop.value = { Workshop, opened: opened ?? workshop.value?.opened };
  show('workshop');
}
