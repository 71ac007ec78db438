// Loads the workshop on demand. Once loaded it stays, hidden while a game plays, with its undo history.
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { dropRuns } from './runs.ts';
import { type MazeText, show } from './state.ts';

export const workshop = signal<
  { readonly Workshop: ComponentType<object>; readonly opened?: MazeText } | undefined
>();

/** `opened` becomes a new draft. */
export async function openWorkshop(opened?: MazeText): Promise<void> {
  dropRuns();
  if (!workshop.value) show('loading');
  const { default: Workshop } = await Object.values(
    import.meta.glob<{ default: ComponentType<object> }>('../../workshop/workshop.tsx'),
  )[0]();
  workshop.value = { Workshop, opened: opened ?? workshop.value?.opened };
  show('workshop');
}
