// The player's settings. Read `settings.value` where it is used, so that a change applies at once.
import { computed } from '@preact/signals';
import type { InferOutput } from 'valibot';
import type { Difficulty } from '../../maze-compiler/parameters.ts';
import type { SETTINGS } from './save/schema.ts';
import { Shelf } from './save/shelf.ts';

export type Settings = Readonly<InferOutput<typeof SETTINGS>>;
export type Quality = Settings['quality'];

const motion = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1;

const DEFAULTS: Settings = {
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
  masterVolume: 0.8,
  musicVolume: 0.6,
  effectsVolume: 1,
};

const shelf = new Shelf('settings');

export const settings = computed((): Settings => Object.assign({}, DEFAULTS, ...shelf.all().values()));

/** The player's difficulty, as the labyrinth's rules take it. */
export function chosenDifficulty(): { difficulty?: Difficulty; overrides?: Settings['custom'] } {
  const { difficulty, custom } = settings.value;
  return difficulty === 'custom' ? { overrides: custom } : { difficulty };
}

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  shelf.set(name, { [name]: value });
}
