// Builds the Web Audio nodes of one voice.
import { clamp } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import type { Voice } from './sound.ts';

const DEFAULT_ATTACK_SECONDS = 0.004;
/** Where a voice's decay ends, as a share of its peak: -46 dB. */
const TAIL = 0.005;
/** Band-passed noise is far quieter than an oscillator at the same gain. */
const NOISE_BOOST = 2.5;

export class Synth {
  private readonly context: BaseAudioContext;
  private readonly random = new Random(1, 'cosmetic');
  private readonly noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = this.random.between(-1, 1);
  }

  /** Plays `voice` into `output`, `when` seconds into the context's time. Returns its source. */
  start(voice: Voice, output: AudioNode, when: number, pitch: number): AudioScheduledSourceNode {
    const { context } = this;
    const start = when + (voice.delay ?? 0);
    const end = start + voice.seconds;

    let source: AudioScheduledSourceNode;
    let tone: OscillatorNode | BiquadFilterNode;
    if (voice.wave === 'noise') {
      const noise = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      noise.start(start, this.random.next());
      tone = noise.connect(new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 })) as BiquadFilterNode;
      source = noise;
    } else {
      source = tone = new OscillatorNode(context, { type: voice.wave });
      source.start(start);
    }
    source.stop(end);
    const audible = (hertz: number): number => clamp(hertz * pitch, 1, context.sampleRate / 2);
    tone.frequency.setValueAtTime(audible(voice.from), start);
    if (voice.to !== undefined) tone.frequency.exponentialRampToValueAtTime(audible(voice.to), end);

    const envelope = new GainNode(context, { gain: 0 });
    const peak = voice.gain * (voice.wave === 'noise' ? NOISE_BOOST : 1);
    const attack = Math.min(voice.attack ?? DEFAULT_ATTACK_SECONDS, voice.seconds * 0.95);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(peak * TAIL, end);

    const filtered = voice.lowPass
      ? tone.connect(new BiquadFilterNode(context, { frequency: voice.lowPass }))
      : tone;
    filtered.connect(envelope).connect(output);
    return source;
  }
}
