// The parts that `main.tsx` builds, as the loop, the devices and the menus are given them.
import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Gamepads } from '../platform/input/gamepad.ts';
import type { PointerLock } from '../platform/input/pointer-lock.ts';
import type { Sources } from '../platform/input/sources.ts';
import type { Save } from '../platform/save/save.ts';
import type { Hosting } from './hosting.ts';
import type { Navigation } from './navigation.ts';
import type { PackLibrary } from './packs/library.ts';
import type { Display } from './runs/display.ts';
import type { LiveRuns } from './runs/live-runs.ts';

export interface Shell extends Navigation {
  readonly save: Save;
  readonly packs: PackLibrary;
  readonly hosting: Hosting;
  readonly display: Display;
  readonly runs: LiveRuns;
  readonly sources: Sources;
  readonly pads: Gamepads;
  readonly pointerLock: PointerLock;
  readonly isReadyOffline: ReadonlySignal<boolean>;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export const useShell = (): Shell => useContext(ShellContext) as Shell;
