// How a replay is told from any other file, without loading the code that reads one.
import { REPLAY_SIGNATURE } from '../../../maze-compiler/foreign.ts';

const REPLAY_EXTENSION = '.replay';

/** One that cannot be read is none. */
export async function isReplayFile(file: Blob): Promise<boolean> {
  const opening = file.slice(0, REPLAY_SIGNATURE.length).text();
  return (await opening.catch(() => '')) === REPLAY_SIGNATURE;
}

export const replayFileName = (name: string): string =>
  name.endsWith(REPLAY_EXTENSION) ? name : name + REPLAY_EXTENSION;
