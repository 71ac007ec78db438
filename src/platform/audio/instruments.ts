// The building blocks of sounds: things of bronze, gut, reed, skin and stone.
import type { Sound, Voice } from './sound.ts';

/** Struck bronze. Its overtones are not whole multiples of its pitch, which is what sounds like metal. */
export function bronze(hertz: number, seconds: number, gain: number, delay = 0): Sound {
  return [
    { wave: 'sine', from: hertz, seconds, gain, delay },
    { wave: 'sine', from: hertz * 2.76, seconds: seconds * 0.6, gain: gain * 0.5, delay },
    { wave: 'sine', from: hertz * 5.4, seconds: seconds * 0.3, gain: gain * 0.25, delay },
  ];
}

/** A plucked gut string: bright for an instant, then round. */
export function lyre(hertz: number, seconds: number, gain: number, delay = 0): Sound {
  return [
    { wave: 'triangle', from: hertz, seconds, gain, delay },
    { wave: 'sawtooth', from: hertz, seconds: seconds * 0.25, gain: gain * 0.4, delay, lowPass: hertz * 6 },
  ];
}

/** A double pipe, whose two reeds are never quite in tune. */
export function aulos(hertz: number, seconds: number, gain: number, delay = 0): Sound {
  const breath = { seconds, delay, attack: seconds * 0.2, lowPass: hertz * 4 };
  return [
    { wave: 'square', from: hertz, gain: gain * 0.5, ...breath },
    { wave: 'sawtooth', from: hertz * 1.006, gain: gain * 0.5, ...breath },
  ];
}

/** A skin drum, or any heavy thing landing. */
export function drum(hertz: number, seconds: number, gain: number, delay = 0): Sound {
  return [
    { wave: 'sine', from: hertz * 1.8, to: hertz * 0.7, seconds, gain, delay },
    { wave: 'noise', from: hertz * 6, seconds: seconds * 0.25, gain: gain * 0.4, delay },
  ];
}

/** A short dry knock of wood or stone. */
export function knock(hertz: number, gain: number, delay = 0): Sound {
  return [
    { wave: 'noise', from: hertz * 2, seconds: 0.04, gain, delay },
    { wave: 'triangle', from: hertz, to: hertz * 0.7, seconds: 0.05, gain: gain * 0.6, delay },
  ];
}

/** One instrument's `pitches` in turn, `gap` seconds apart. */
export function run(
  instrument: typeof lyre,
  pitches: number[],
  gap: number,
  seconds: number,
  gain: number,
): Sound {
  return pitches.flatMap((hertz, index) => instrument(hertz, seconds, gain, index * gap));
}

/** So many knocks, `gap` seconds apart and each a little off the last: a ratchet, a chain, loose stones. */
export function rattle(hertz: number, count: number, gap: number, gain: number): Sound {
  return Array.from({ length: count }, (_, index): Voice => {
    const from = hertz * (index % 2 === 0 ? 2 : 2.4);
    return { wave: 'noise', from, seconds: 0.04, gain, delay: index * gap };
  });
}

/** Air, cloth or stone on the move. */
export function rush(from: number, to: number, seconds: number, gain: number, delay = 0): Sound {
  return [{ wave: 'noise', from, to, seconds, gain, delay, attack: seconds * 0.25 }];
}
