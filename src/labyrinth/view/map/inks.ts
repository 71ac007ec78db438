// The colours of the map, which the HUD shares.
import type { PieceName } from '../../../../maze-compiler/things.ts';
import type { Alertness, Vigilance } from '../../rules/agents/guardian-mind.ts';

export const INK = {
  paper: '#120c0a',
  hunter: '#f4e7cb',
  treasure: '#f0b848',
  success: '#58c0a0',
  guardianRoute: '#5aa9e6',
  fight: '#ff6a50',
  lastBlow: '#ff7ad0',
  heard: '#ffcf4a',
} as const;

export const FLOOR_INK = '#3e2c1f';
/** The tiles that show as a plain square. */
export const TILE_INK: Partial<Record<PieceName, string>> = {
  wall: '#b88f5a',
  crate: '#784e2a',
  cracked: '#c0503c',
  grille: '#6f9aa4',
};

/** As in a guardian's eye. */
export const ALERT_INK: Readonly<Record<Alertness, string>> = {
  calm: '#6cb8f0',
  suspicious: '#ffcf4a',
  searching: '#ff9a3c',
  fighting: '#ff6450',
};

export const VIGILANCE_INK: Readonly<Record<Vigilance, string>> = {
  'at-ease': ALERT_INK.calm,
  wary: ALERT_INK.suspicious,
  roused: '#ff8a66',
};
