// Every tunable number of the labyrinth. Header lines, `--set`, the custom difficulty form and the
// manual all come from this table.

export interface ParameterSpec {
  /** The default, at normal difficulty. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly unit:
    | 'health'
    | 'health/s'
    | 's'
    | 'cells'
    | 'cells/s'
    | 'degrees'
    | 'degrees/s'
    | 'count'
    | 'ratio';
  readonly meaning: string;
}

function parameter(
  value: number,
  min: number,
  max: number,
  unit: ParameterSpec['unit'],
  meaning: string,
): ParameterSpec {
  return { value, min, max, unit, meaning };
}

export const PARAMETERS = {
  'hunter.health': parameter(100, 1, 1e9, 'health', "The hunter's stock of health"),
  'hunter.recoveryDelay': parameter(5, 0, 3600, 's', 'Time unhurt before the hunter heals'),
  'hunter.recoveryRate': parameter(4, 0, 1e9, 'health/s', 'How fast the hunter heals'),
  'hunter.woundedAim': parameter(0.5, 0, 1, 'ratio', "How much wounds spread the hunter's shots"),
  'guardian.health': parameter(60, 1, 1e9, 'health', "A sentinel's stock of health"),
  'guardian.recoveryDelay': parameter(6, 0, 3600, 's', 'Time unhurt before a guardian heals'),
  'guardian.recoveryRate': parameter(5, 0, 1e9, 'health/s', 'How fast a guardian heals'),
  'guardian.woundedAim': parameter(0.6, 0, 1, 'ratio', "How much wounds spoil a guardian's aim"),
  'protection.low': parameter(0.1, -10, 10, 'ratio', 'A guardian whose potential is below this defends'),
  'protection.high': parameter(0.25, -10, 10, 'ratio', 'A guardian whose potential is above this hunts'),
  'protection.noise': parameter(0.1, 0, 10, 'ratio', 'The random amount added to a potential, either way'),
} as const;

export type ParameterName = keyof typeof PARAMETERS;
export type Parameters = Readonly<Record<ParameterName, number>>;
