// Decides what the page opens on.
import { address, addressFaults } from '../address.ts';
import { words } from '../words.ts';
import { fail } from './failure.ts';
import { launch, showTitle } from './runs.ts';
import { openWorkshop } from './workshop.ts';

export async function openAddress(): Promise<unknown> {
  const { play, mode, demo, workshop } = address;
  if (addressFaults.length > 0) return fail({ heading: words.badAddress, detail: addressFaults.join('\n') });
  if (workshop) return openWorkshop();
  if (play || demo) return launch({ game: play ?? 'labyrinth', mode, purpose: demo ? 'demo' : undefined });
  return showTitle();
}
