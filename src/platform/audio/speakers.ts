// The page's sound. Browsers allow it only after a gesture, and take it away when the player
// switches apps, so every gesture wakes it.
import { effect } from '@preact/signals';
import { settings } from '../settings.ts';
import { Mixer } from './mixer.ts';
import type { Speaker } from './sound.ts';

let output: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;

export function wakeSound(): void {
  if (!output) {
    const context = new AudioContext();
    const mixer = new Mixer(context);
    effect(() => mixer.setVolumes(settings.value));
    output = { context, mixer };
  }
  // Safari has a state of its own, "interrupted". With no output device, resuming fails: play on.
  if (output.context.state !== 'running') output.context.resume().catch(() => {});
}

// A finger counts as a gesture only when it lifts.
for (const gesture of ['keydown', 'mousedown', 'pointerup'])
  addEventListener(gesture, wakeSound, { capture: true });

/** Sounds sent to a sleeping context would all burst out when it woke. */
const liveMixer = (): Mixer | undefined => (output?.context.state === 'running' ? output.mixer : undefined);

export const speakers: Speaker = {
  play: (sound, placement) => liveMixer()?.play(sound, placement),
  playMusic: (tune, intensity) => liveMixer()?.playMusic(tune, intensity),
};

/** For the demo behind the title, which is seen but not fought. */
export const musicOnly: Speaker = { play() {}, playMusic: (tune) => speakers.playMusic(tune, 0) };
