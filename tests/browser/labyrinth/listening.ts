// Runs in the browser for sound.spec.ts: plays a drawn scene through the real rules, soundscape and mixer
// into an offline context, and measures what comes out.
import { TICK_SECONDS, ticksIn } from '../../../src/core/time.ts';
import { idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { GUARDIAN_VOICES, windUp } from '../../../src/labyrinth/view/sound/guardian-voices.ts';
import { PIECE_VOICES } from '../../../src/labyrinth/view/sound/piece-voices.ts';
import { Soundscape } from '../../../src/labyrinth/view/sound/soundscape.ts';
import { VOICES } from '../../../src/labyrinth/view/sound/voices.ts';
import type { Sound } from '../../../src/platform/audio/sound.ts';
import { Mixer } from '../../../src/platform/audio/mixer.ts';
import { worldOf } from '../../labyrinth/rules/mazes.ts';

const RATE = 44_100;

function stageFor(text: string, seconds: number, musicVolume: number) {
  const context = new OfflineAudioContext(2, RATE * seconds, RATE);
  const mixer = new Mixer(context);
  mixer.setVolumes({ masterVolume: 1, effectsVolume: 1, musicVolume });
  const world = worldOf(text);
  return { context, world, soundscape: new Soundscape(mixer, world) };
}

const level = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

function measure(buffer: AudioBuffer) {
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const both = left.map((sample, index) => sample + right[index]);
  const peakOf = (samples: Float32Array) =>
    samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return {
    left: level(left),
    right: level(right),
    level: level(both),
    peak: Math.max(peakOf(left), peakOf(right)),
    // High frequencies change most from one sample to the next.
    brightness: level(both.map((sample, index) => sample - (both[index - 1] ?? 0))) / level(both),
  };
}

/** The first guardian's shot, heard by a hunter who faces `heading`. */
export async function hearShot(text: string, heading: number) {
  const { context, world, soundscape } = stageFor(text, 1, 0);
  const [guardian] = world.guardians;
  const at = { x: guardian.x, y: guardian.y, z: 1 };
  step(world, idleCommand(heading));
  world.events.length = 0;
  world.events.push({
    type: 'guardian-fired',
    guardian,
    trace: { from: at, to: at, normal: at, surface: 'air' },
  });
  soundscape.afterTick();
  return measure(await context.startRendering());
}

async function hearTogether(sounds: Sound[]) {
  const context = new OfflineAudioContext(2, RATE * 1.5, RATE);
  const mixer = new Mixer(context);
  // The limiter takes a moment to open.
  const later = (sound: Sound) => sound.map((voice) => ({ ...voice, delay: 0.3 + (voice.delay ?? 0) }));
  for (const sound of sounds) mixer.play(later(sound));
  return measure(await context.startRendering());
}

/** Each voice alone, by its name, and the pieces' all at once. */
export async function hearVoices() {
  const named = Object.entries({ ...VOICES, ...GUARDIAN_VOICES, ...PIECE_VOICES, windUp: windUp(0.7) });
  const alone = await Promise.all(
    named.map(async ([name, sound]) => [name, await hearTogether([sound])] as const),
  );
  return { alone: Object.fromEntries(alone), together: await hearTogether(Object.values(PIECE_VOICES)) };
}

/** Some seconds of play, with music, in which the hunter stands and fires the scattergun or holds still. */
export async function hearPlay(text: string, seconds: number, fire: boolean) {
  const { context, world, soundscape } = stageFor(text, seconds, 1);
  world.hunter.ammunition.scattergun = 99;
  for (let tick = 0; tick < ticksIn(seconds) - 1; tick++) {
    void context.suspend(tick * TICK_SECONDS).then(() => {
      step(world, { ...idleCommand(), fire, weapon: 'scattergun' });
      soundscape.afterTick();
      return context.resume();
    });
  }
  return { ...measure(await context.startRendering()), guardianShots: world.tally.guardianShots };
}
