// What the shell is showing. The rest of flow/ changes this, and the menus draw it.
import { signal } from '@preact/signals';
import type { Challenge, Game, Mode, PlayableMaze, Report, Session } from '../../platform/game.ts';
import type { Bindings } from '../../platform/input/bindings.ts';
import type { Phrase } from '../../platform/language.ts';
import type { GameId } from '../catalogue.ts';

/** The value of `<html data-screen>`. */
export type Screen =
  | 'loading'
  | 'title'
  | 'ready'
  | 'playing'
  | 'paused'
  | 'won'
  | 'lost'
  | 'workshop'
  | 'error';

/** A menu that opens over the title or the pause. */
export type Page = 'campaign' | 'arcade' | 'settings';

/** Everything needed to start a run, or to start it again. */
export interface Plan {
  readonly game: GameId;
  readonly mode?: string;
  /** Drawn afresh for each run when left out. */
  readonly seed?: number;
  readonly maze?: PlayableMaze;
  /** The maze's text, for the workshop. */
  readonly text?: string;
  readonly title?: Phrase;
  readonly subtitle?: Phrase;
  /** The name under which a maze keeps records. A maze without one keeps none. */
  readonly mazeId?: string;
  /** `title`: the bot plays behind the menu. `demo`: it plays with the HUD. */
  readonly purpose?: 'title' | 'demo' | 'workshop';
  /** Whether this is the maze that `dedale MAZE` serves. */
  readonly isServed?: boolean;
  /** The compiler's first warning about the maze. */
  readonly warning?: Phrase;
  /** Keeps whatever a win earns besides a record. */
  readonly onWin?: (report: Report) => void;
  /** Said after a win, in place of the title. */
  readonly farewell?: Phrase;
  /** Starts what follows a win. */
  readonly next?: () => Promise<unknown>;
  /** For a cabinet's game: the run that stands still meanwhile. */
  readonly within?: { readonly run: Run; readonly challenge: Challenge };
}

export interface Run {
  readonly plan: Plan;
  readonly game: Game;
  readonly mode: Mode;
  readonly session: Session;
  readonly input: Bindings;
  readonly hud: HTMLElement;
  /** Where its result is kept, if anywhere. */
  readonly recordId: string | undefined;
}

export interface Failure {
  readonly heading: Phrase;
  /** Plain text: a compiler's diagnostics, or the browser's own words. */
  readonly detail: string;
  /** A broken maze's text, which the workshop can mend. */
  readonly maze?: MazeText;
  /** True where only loading the page again can help. */
  readonly needsReload?: boolean;
}

export interface MazeText {
  readonly name: string;
  readonly text: string;
}

export const screen = signal<Screen>('loading');
export const page = signal<Page | undefined>();
export const run = signal<Run | undefined>();
/** How the run went, while the screen is `won` or `lost`. */
export const ending = signal<{ readonly report: Report; readonly isBest: boolean } | undefined>();
export const failure = signal<Failure | undefined>();

/** Whether the bot, not the player, is playing. */
export function isDemo({ purpose }: Plan): boolean {
  return purpose === 'title' || purpose === 'demo';
}

export function show(next: Screen): void {
  page.value = undefined;
  screen.value = next;
}
