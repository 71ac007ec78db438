// What a maze's pieces sound like, and what each theme's stone makes of that.
import type { Theme } from '../../../../maze-compiler/maze.ts';
import { bronze, drum, knock, lyre, rattle, run, rush } from '../../../platform/audio/instruments.ts';
import type { Sound } from '../../../platform/audio/sound.ts';

/** A piece's pitch is multiplied, and something follows it: a wooden knock, falling drops, a ring of metal. */
export const ACOUSTICS: Readonly<Record<Theme, { readonly pitch: number; readonly echo: Sound }>> = {
  palace: { pitch: 1, echo: knock(210, 0.06, 0.2) },
  cistern: {
    pitch: 0.84,
    echo: [0.3, 0.52].map((delay) => ({
      wave: 'sine',
      from: 900,
      to: 1700,
      seconds: 0.07,
      gain: 0.05,
      delay,
    })),
  },
  forge: { pitch: 1.15, echo: bronze(233, 0.8, 0.06, 0.05) },
};

export const PIECE_VOICES = {
  wallFell: [
    { wave: 'noise', from: 420, to: 90, seconds: 1.3, gain: 0.8 },
    ...run(drum, [62, 85, 55, 100], 0.13, 0.3, 0.4),
  ],
  doorOpened: [
    ...bronze(300, 0.3, 0.2),
    { wave: 'noise', from: 160, to: 280, seconds: 0.8, gain: 0.5, attack: 0.25 },
    ...drum(58, 0.3, 0.4, 0.7),
  ],
  doorLocked: run(bronze, [190, 180], 0.12, 0.14, 0.28),
  torchOut: [{ wave: 'noise', from: 3600, to: 700, seconds: 0.55, gain: 0.3 }, ...drum(110, 0.12, 0.2)],
  teleported: [
    { wave: 'sine', from: 180, to: 1500, seconds: 0.45, gain: 0.25, attack: 0.1 },
    { wave: 'noise', from: 500, to: 5000, seconds: 0.5, gain: 0.14, attack: 0.2 },
    ...bronze(988, 0.8, 0.1, 0.25),
  ],
  doorSwings: [
    ...knock(600, 0.2),
    { wave: 'sawtooth', from: 240, to: 390, seconds: 0.4, gain: 0.1, attack: 0.2, lowPass: 1300 },
  ],
  doorShuts: [...rush(500, 250, 0.2, 0.15), ...drum(88, 0.18, 0.35, 0.15), ...knock(560, 0.2, 0.2)],
  gateRises: [...rattle(980, 9, 0.1, 0.22), ...rush(140, 260, 1, 0.4), ...bronze(220, 0.6, 0.22, 0.9)],
  gateFalls: [...rattle(1100, 4, 0.045, 0.25), ...drum(50, 0.5, 0.65, 0.2), ...bronze(165, 1.2, 0.35, 0.2)],
  lever: [...drum(90, 0.2, 0.45), ...bronze(350, 0.35, 0.22)],
  plate: [...knock(1300, 0.35), ...rush(260, 130, 0.4, 0.45), ...drum(62, 0.25, 0.45, 0.25)],
  jar: [{ wave: 'sine', from: 150, to: 132, seconds: 0.45, gain: 0.3 }, ...knock(300, 0.2)],
  spikesStir: rattle(1400, 3, 0.13, 0.16),
  spikesRise: [...rush(2500, 7000, 0.14, 0.3), ...bronze(1480, 0.3, 0.16, 0.04), ...drum(100, 0.1, 0.3)],
  spikesSink: rush(2400, 700, 0.25, 0.1),
  gong: [
    ...bronze(98, 4, 0.5),
    ...bronze(104, 3.5, 0.25),
    ...rush(700, 2400, 2.2, 0.14),
    ...drum(60, 0.3, 0.5),
  ],
  gongUnhooked: [...bronze(98, 0.3, 0.25), ...drum(70, 0.2, 0.3)],
  shrine: run(lyre, [330, 494, 659, 988], 0.16, 1.8, 0.16),
  torchLit: [...rush(250, 1400, 0.6, 0.35), ...rattle(2300, 2, 0.2, 0.08)],
} satisfies Record<string, Sound>;
