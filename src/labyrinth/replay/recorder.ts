// Records a game that is played with no screen, as a file. The lab, its library and the workshop's playtest share it.
import { writeReplay } from './file.ts';
import { Recording } from './recording.ts';

export class Recorder extends Recording {
  /** The replay of the game so far. */
  async file(): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await (await writeReplay(this.replay())).arrayBuffer());
  }
}
