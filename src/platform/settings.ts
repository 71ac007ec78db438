// The player's settings. Read `settings.value` where it is used, so that a change applies at once.
import { signal } from '@preact/signals';
import type { Difficulty } from '../../maze-compiler/parameters.ts';
import type { Settings } from './save/schema.ts';

export type { Settings };
export type Quality = Settings['quality'];

export function defaultSettings(wantsLessMotion: boolean): Settings {
  const motion = wantsLessMotion ? 0 : 1;
  return {
    language: 'auto',
    quality: 'low',
    difficulty: 'normal',
    custom: {},
    bindings: {},
    sensitivity: 1,
    invert: false,
    fieldOfView: 90,
    bob: motion,
    shake: motion,
    flashes: motion,
    captions: true,
    passCabinets: false,
    ownGhost: true,
    masterVolume: 0.8,
    musicVolume: 0.6,
    effectsVolume: 1,
  };
}

/** The page's entry keeps this in step with the save. To change a setting, change the save. */
export const settings = signal(defaultSettings(false));

/** A difficulty, by default the player's, as the labyrinth's rules take it. */
export function chosenDifficulty(difficulty = settings.value.difficulty): {
  difficulty?: Difficulty;
  overrides?: Settings['custom'];
} {
  return difficulty === 'custom' ? { overrides: settings.value.custom } : { difficulty };
}
