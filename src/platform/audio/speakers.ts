// The page's sound. Browsers allow it only after a gesture, and take it away when the player
// switches apps, so every gesture wakes it.
import { effect } from '@preact/signals';
import { settings } from '../settings.ts';
import { Mixer } from './mixer.ts';
import type { Panning, Sound, Speaker, Tune } from './sound.ts';

interface AudioSessionApi {
  readonly audioSession?: { type: string };
}

export class Speakers implements Speaker {
  private output: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;

  constructor() {
    // A finger counts as a gesture only when it lifts.
    for (const gesture of ['keydown', 'mousedown', 'pointerup'])
      addEventListener(gesture, () => this.wake(), { capture: true });
  }

  wake(): void {
    if (!this.output) {
      // Otherwise an iPhone's silent switch mutes the game, as it would a ringtone.
      const { audioSession } = navigator as AudioSessionApi;
      if (audioSession) audioSession.type = 'playback';
      const context = new AudioContext();
      const mixer = new Mixer(context);
      effect(() => mixer.setVolumes(settings.value));
      this.output = { context, mixer };
    }
    // Safari has a state of its own, "interrupted". With no output device, resuming fails: play on.
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
  }

  play(sound: Sound, placement?: Panning): void {
    this.liveMixer()?.play(sound, placement);
  }

  playMusic(tune: Tune, intensity?: number): void {
    this.liveMixer()?.playMusic(tune, intensity);
  }

  /** Sounds sent to a sleeping context would all burst out when it woke. */
  private liveMixer(): Mixer | undefined {
    return this.output?.context.state === 'running' ? this.output.mixer : undefined;
  }
}

/** For the demo behind the title, which is seen but not fought. */
export function musicOnly(speaker: Speaker): Speaker {
  return { play() {}, playMusic: (tune) => speaker.playMusic(tune, 0) };
}
