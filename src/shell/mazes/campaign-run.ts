// Leads through the campaign, and keeps its medals.
import { addMedals, progress } from '../../platform/save/records.ts';
import { CAMPAIGN } from '../campaign.ts';
import { holdRuns } from '../flow/runs.ts';
import { WORDS } from '../words.ts';
import { launchMaze } from './launch-maze.ts';

/** The place in the campaign of the first maze not yet finished, or -1 once all are. */
export function nextInCampaign(): number {
  return CAMPAIGN.findIndex(({ id }) => !progress.get(id));
}

export async function playCampaign(index: number): Promise<void> {
  const { id, name, idea } = CAMPAIGN[index];
  const isLast = index === CAMPAIGN.length - 1;
  holdRuns();
  await launchMaze(
    { name: id, text: await CAMPAIGN[index].load() },
    {
      title: name,
      subtitle: idea,
      mazeId: id,
      onWin: ({ medals = [] }) => addMedals(id, medals),
      next: isLast ? undefined : () => playCampaign(index + 1),
      farewell: isLast ? WORDS.campaignOver : undefined,
    },
  );
}
