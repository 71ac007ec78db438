// The header's named settings: the maze's own few, and every parameter of the rules.
import type { Fault } from '../faults.ts';
import { GOALS, LIGHTINGS, type Maze, THEMES } from '../maze.ts';
import { PARAMETER_NAMES, readParameter } from '../parameters.ts';

const DIALECTS = ['classic', 'lattice', 'blocks'] as const;
export type Dialect = (typeof DIALECTS)[number];

export type MazeSettings = Pick<Maze, 'name' | 'theme' | 'goal' | 'lighting' | 'par' | 'parameters'> & {
  readonly dialect?: Dialect;
  readonly populate?: 'yes' | 'no';
};

export const DEFAULT_SETTINGS = {
  theme: 'palace',
  goal: 'take',
  lighting: 'lit',
  parameters: {},
} as const satisfies MazeSettings;

export const LONGEST_NAME = 200;
/** In seconds. */
export const LONGEST_PAR = 86_400;

export const CHOICES = {
  theme: THEMES,
  goal: GOALS,
  lighting: LIGHTINGS,
  dialect: DIALECTS,
  populate: ['yes', 'no'] as const,
};
export const OWN_NAMES = ['name', 'title', 'par', ...Object.keys(CHOICES)];
export const SETTING_NAMES = [...OWN_NAMES, ...PARAMETER_NAMES];

/** A name without its case and punctuation, in which slips are forgiven. */
export const loosely = (name: string): string => name.toLowerCase().replace(/[._ -]/g, '');

const isChoice = (name: string): name is keyof typeof CHOICES => Object.hasOwn(CHOICES, name);

function readPar(value: string): Partial<MazeSettings> | Fault {
  const [, minutes = 0, seconds] = /^(?:(\d+):(?=[0-5]\d(?!\d)))?(\d+(?:\.\d+)?) ?s?$/.exec(value) ?? [];
  const par = Number(minutes) * 60 + Number(seconds);
  return par > 0 && par <= LONGEST_PAR ? { par } : { cause: 'bad-par', given: value };
}

/** What `name = value` changes, or what is wrong with it. */
export function readSetting(name: string, value: string): Partial<MazeSettings> | Fault {
  if (name === 'par') return readPar(value);
  if (name === 'name' || name === 'title') {
    if (value.length > LONGEST_NAME) return { cause: 'long-name' };
    return value ? { name: value } : {};
  }
  if (isChoice(name)) {
    const choice = CHOICES[name].find((each) => each === value.toLowerCase());
    return choice ? { [name]: choice } : { cause: 'bad-choice', name, given: value };
  }
  const reading = readParameter(name, value.slice(0, LONGEST_NAME));
  if (reading.ok) return { parameters: { [name]: reading.value } };
  // Every parameter has a dot in its name.
  return name.includes('.') ? reading.fault : { cause: 'unknown-setting', name };
}
