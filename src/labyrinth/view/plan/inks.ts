// The colours of the plan, which the HUD and the workshop share.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { Alertness } from '../../rules/guardians/guardian.ts';

export const INK = {
  paper: '#120c0a',
  hunter: '#f4e7cb',
  treasure: '#f0b848',
  medkit: '#58c0a0',
  teleporter: '#b08cff',
  guardianRoute: '#5aa9e6',
  fight: '#ff6a50',
} as const;

export const TILE_INK = { floor: '#3e2c1f', wall: '#b88f5a', crate: '#784e2a', cracked: '#c0503c' } as const;

/** As in a guardian's eye. */
export const ALERT_INK: Readonly<Record<Alertness, string>> = {
  calm: '#6cb8f0',
  suspicious: '#ffcf4a',
  searching: '#ff9a3c',
  fighting: '#ff6450',
};

export const LOCK_INK: Readonly<Record<Lock, string>> = {
  red: '#ff6f60',
  blue: '#62b0ff',
  green: '#58d070',
  gold: '#ffd24a',
};
