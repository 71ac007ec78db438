// A maze's commands as short text. The rules are deterministic, so playing them again gives back the very moment.
//
// A tick is a capital for each field that has changed, followed by the change in base 36, and then a full stop.
// A bar sets every field back to 0, so that a journal can be continued without being read.
import { WEAPONS } from '../../../../maze-compiler/maze.ts';
import { clamp } from '../../../core/math.ts';
import type { Command } from '../command.ts';

/** Angles are kept in these parts of a radian, which no screen shows, and a stick's tilt in these parts of its reach. */
const SCALE = { angle: 4096, tilt: 32 } as const;
/** Characters, some forty minutes of unceasing mouse. A browser stores five million. */
const LONGEST_JOURNAL = 1_000_000;

const LETTERS = 'HPFSLGWCB';
const PACES = ['walk', 'sneak', 'run'] as const;
const CHOICES = [undefined, ...WEAPONS] as const;
const RESULTS = [undefined, 'won', 'lost'] as const;
const BUTTONS = ['fire', 'throwPebble', 'throwSmoke', 'use'] as const;

const zeros = (): number[] => Array.from(LETTERS, () => 0);

function fieldsOf(command: Command): number[] {
  return [
    ...[command.heading, command.pitch].map((angle) => Math.round(angle * SCALE.angle)),
    ...[command.forward, command.strafe, command.lean].map((tilt) => Math.round(tilt * SCALE.tilt)),
    PACES.indexOf(command.pace),
    CHOICES.indexOf(command.weapon),
    RESULTS.indexOf(command.cabinetResult),
    BUTTONS.reduce((bits, button, rank) => bits | (Number(command[button]) << rank), 0),
  ];
}

function commandOf([
  heading,
  pitch,
  forward,
  strafe,
  lean,
  pace,
  weapon,
  result,
  buttons,
]: number[]): Command {
  const tilt = (parts: number): number => clamp(parts / SCALE.tilt, -1, 1);
  const [fire, throwPebble, throwSmoke, use] = BUTTONS.map((_, rank) => (buttons & (1 << rank)) !== 0);
  return {
    heading: heading / SCALE.angle,
    pitch: pitch / SCALE.angle,
    forward: tilt(forward),
    strafe: tilt(strafe),
    lean: tilt(lean),
    pace: PACES[pace] ?? 'walk',
    weapon: CHOICES[weapon],
    cabinetResult: RESULTS[result],
    fire,
    throwPebble,
    throwSmoke,
    use,
    // No shrine gives a descent a second life.
    resume: false,
  };
}

export class Journal {
  text: string;
  private readonly fields = zeros();

  constructor(earlier = '') {
    this.text = `${earlier}|`;
  }

  /** Returns the command as it will be read back, which is the one to play. */
  write(command: Command): Command {
    let changes = '';
    fieldsOf(command).forEach((value, rank) => {
      const change = value - this.fields[rank];
      if (change !== 0) changes += LETTERS[rank] + change.toString(36);
      this.fields[rank] += change;
    });
    if (this.text.length < LONGEST_JOURNAL) this.text += `${changes}.`;
    return commandOf(this.fields);
  }
}

export function* readJournal(text: string): Generator<Command> {
  let fields = zeros();
  for (const [sign, letter, change] of text.matchAll(/[.|]|([A-Z])(-?[\da-z]{1,8})/g)) {
    if (sign === '.') yield commandOf(fields);
    else if (sign === '|') fields = zeros();
    else fields[LETTERS.indexOf(letter)] += parseInt(change, 36);
  }
}
