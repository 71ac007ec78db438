// Places sounds, keeps music in time, and mixes both so that nothing clips. It works on any audio
// context, so tests can render it offline.
import { clamp } from '../../core/math.ts';
import { pitchOf } from './notes.ts';
import type { Panning, Sound, Speaker, Tune } from './sound.ts';
import { Synth } from './synth.ts';

/** With this many voices sounding, further faint sounds are dropped; at twice as many, all are. */
const BUSY_VOICES = 48;
const FAINT_GAIN = 0.5;
/** Notes are handed to the audio thread this far ahead, so that a slow frame cannot delay them. */
const LOOKAHEAD_SECONDS = 0.2;
/** Low-pass cut-offs in hertz, in the open and behind thick walls. */
const CUTOFF = { open: 12_000, muffled: 350 };
const MUFFLED_GAIN = 0.45;

export interface Volumes {
  readonly masterVolume: number;
  readonly musicVolume: number;
  readonly effectsVolume: number;
}

/** Bends whatever the compressor lets through so that it stays under full scale. */
function softClipCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: 257 }, (_, index) => Math.tanh((index / 128 - 1) * 1.2));
}

export class Mixer implements Speaker {
  private readonly context: BaseAudioContext;
  private readonly synth: Synth;
  private readonly master: GainNode;
  private readonly music: GainNode;
  private readonly effects: GainNode;
  private voices = 0;
  private tune: Tune | undefined;
  private step = 0;
  /** When the next step of the tune falls, in the context's seconds. */
  private stepTime = 0;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.synth = new Synth(context);
    this.master = new GainNode(context);
    this.music = new GainNode(context);
    this.effects = new GainNode(context);
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -10,
      knee: 8,
      ratio: 12,
      attack: 0.002,
    });
    this.music.connect(limiter);
    this.effects.connect(limiter);
    limiter
      .connect(new WaveShaperNode(context, { curve: softClipCurve() }))
      .connect(this.master)
      .connect(context.destination);
  }

  /** Each from 0 to 1. They are squared, which the ear hears as an even slope. */
  setVolumes({ masterVolume, musicVolume, effectsVolume }: Volumes): void {
    this.master.gain.value = masterVolume ** 2;
    this.music.gain.value = musicVolume ** 2;
    this.effects.gain.value = effectsVolume ** 2;
  }

  play(sound: Sound, { gain = 1, pan = 0, muffle = 0, pitch = 1 }: Panning = {}): void {
    if (this.voices >= BUSY_VOICES * (gain < FAINT_GAIN ? 1 : 2)) return;
    const { context } = this;
    const input = new GainNode(context, { gain: gain * MUFFLED_GAIN ** muffle });
    const frequency = CUTOFF.open * (CUTOFF.muffled / CUTOFF.open) ** muffle;
    const dulled = muffle > 0 ? input.connect(new BiquadFilterNode(context, { frequency })) : input;
    dulled.connect(new StereoPannerNode(context, { pan: clamp(pan, -1, 1) })).connect(this.effects);
    this.start(sound, input, context.currentTime, pitch);
  }

  playMusic(tune: Tune, intensity = 0): void {
    const now = this.context.currentTime;
    if (tune !== this.tune) this.step = 0;
    this.tune = tune;
    // After a pause the tune goes on from where it was, rather than catching up.
    this.stepTime = Math.max(this.stepTime, now);
    for (; this.stepTime < now + LOOKAHEAD_SECONDS; this.stepTime += tune.stepSeconds, this.step++) {
      for (const { instrument, notes, intensity: [from, to] = [0, 1] } of tune.parts) {
        const note = notes[this.step % notes.length];
        if (note === null || intensity < from || intensity > to) continue;
        this.start(instrument, this.music, this.stepTime, pitchOf(note));
      }
    }
  }

  /** The browser frees the nodes of a voice by itself once its source has ended. */
  private start(sound: Sound, output: AudioNode, when: number, pitch: number): void {
    for (const voice of sound) {
      if (voice.gain <= 0) continue;
      this.voices++;
      this.synth.start(voice, output, when, pitch).onended = this.onVoiceEnded;
    }
  }

  private readonly onVoiceEnded = (): void => {
    this.voices--;
  };
}
