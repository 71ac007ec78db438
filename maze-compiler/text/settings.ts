// The header's named settings: the maze's own few, and every parameter of the rules.
import { oneOf, quote } from '../diagnostic.ts';
import { GOALS, LIGHTINGS, type Maze, THEMES } from '../maze.ts';
import { PARAMETER_NAMES, readParameter } from '../parameters.ts';

const DIALECTS = ['classic', 'lattice', 'blocks'] as const;
export type Dialect = (typeof DIALECTS)[number];

export type Settings = Pick<Maze, 'name' | 'theme' | 'goal' | 'lighting' | 'par' | 'parameters'> & {
  readonly dialect?: Dialect;
};

export const DEFAULT_SETTINGS = {
  theme: 'palace',
  goal: 'take',
  lighting: 'lit',
  parameters: {},
} as const satisfies Settings;

export const LONGEST_NAME = 200;
/** In seconds. */
export const LONGEST_PAR = 86_400;

const CHOICES = new Map<string, readonly string[]>([
  ['theme', THEMES],
  ['goal', GOALS],
  ['lighting', LIGHTINGS],
  ['dialect', DIALECTS],
]);
const OWN_NAMES = ['name', 'title', 'par', ...CHOICES.keys()];
export const SETTING_NAMES = [...OWN_NAMES, ...PARAMETER_NAMES];

type Reading =
  | { readonly ok: true; readonly change: Partial<Settings> }
  | { readonly ok: false; readonly fault: 'name' | 'value'; readonly message: string; readonly help: string };

function badValue(message: string, help: string): Reading {
  return { ok: false, fault: 'value', message, help };
}

function readPar(value: string): Reading {
  const [, minutes = 0, seconds] = /^(?:(\d+):(?=[0-5]\d(?!\d)))?(\d+(?:\.\d+)?) ?s?$/.exec(value) ?? [];
  const par = Number(minutes) * 60 + Number(seconds);
  if (par > 0 && par <= LONGEST_PAR) return { ok: true, change: { par } };
  return badValue(`${quote(value)} is not a par time`, 'write seconds, such as `90` or `1:30`, up to a day');
}

/** Checks `name = value`, and returns what it changes. */
export function readSetting(name: string, value: string): Reading {
  if (name === 'par') return readPar(value);
  if (name === 'name' || name === 'title') {
    if (value.length <= LONGEST_NAME) return { ok: true, change: value ? { name: value } : {} };
    return badValue('this name is too long', `keep it to ${LONGEST_NAME} characters`);
  }
  const choices = CHOICES.get(name);
  if (choices) {
    const choice = value.toLowerCase();
    if (choices.includes(choice)) return { ok: true, change: { [name]: choice } };
    return badValue(`${quote(value)} is not a ${name}`, `write ${oneOf(choices)}`);
  }
  const reading = readParameter(name, value.slice(0, LONGEST_NAME));
  if (reading.ok) return { ok: true, change: { parameters: { [name]: reading.value } } };
  if (reading.fault === 'value' || name.includes('.')) return reading;
  const help = `write ${oneOf(OWN_NAMES)}, or a parameter: ${reading.help}`;
  return { ...reading, message: `there is no setting ${quote(name)}`, help };
}
