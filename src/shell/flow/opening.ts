// Decides what the page opens on: a shared maze, the workshop, a served maze, a game, or the title.
import { address, addressFaults } from '../address.ts';
import { launchMaze } from '../mazes/launch-maze.ts';
import { WORDS } from '../words.ts';
import { fail } from './failure.ts';
import { holdRuns, launch, showTitle } from './runs.ts';
import { openWorkshop } from './workshop.ts';

const purpose = address.demo ? 'demo' : undefined;

export const hasLink = (): boolean => location.hash.startsWith('#maze');

async function openLink(): Promise<void> {
  holdRuns();
  const { readLink } = await import('../../workshop/link.ts');
  const link = await readLink(location.hash);
  if (link.ok) await launchMaze({ name: 'link', text: link.text }, { purpose });
  else fail({ heading: link.refusal, detail: '' });
}

export async function openAddress(): Promise<unknown> {
  const { play, mode, demo, workshop } = address;
  const served = document.querySelector<HTMLMetaElement>('meta[name=dedale-maze]')?.content;
  if (addressFaults.length > 0) return fail({ heading: WORDS.badAddress, detail: addressFaults.join('\n') });
  if (hasLink()) return openLink();
  if (workshop) return openWorkshop();
  if (served !== undefined && (play ?? 'labyrinth') === 'labyrinth') {
    holdRuns();
    return (await import('../mazes/served.ts')).openServedMaze(served, purpose);
  }
  if (play || demo) return launch({ game: play ?? 'labyrinth', mode, purpose });
  return showTitle();
}
