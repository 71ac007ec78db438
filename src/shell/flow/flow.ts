// Where the player is, and what can happen to them. `advance` turns one flow into the next; the menus,
// the runs and the browser's history all follow from it. Nothing in this folder touches the browser.
import type { Diagnostic } from '../../../maze-compiler/diagnostic.ts';
import type { Phrase } from '../../platform/language.ts';
import type { MazeSource } from '../../platform/maze-files.ts';
import type { Pack } from '../../platform/pack/pack.ts';
import type { Agent, WithAgents } from './agents.ts';
import type { Level } from './level.ts';

export interface Flow {
  /** The way from the title to what is showing. Each place is one entry of the browser's history. */
  readonly places: readonly FlowPlace[];
  /** The places that Forward returns to, nearest first. */
  readonly ahead: readonly FlowPlace[];
  /** The demo behind the title, as the id of its run. Once it has failed, the title does without. */
  readonly backdrop: { readonly id: number; readonly isLoading: boolean } | 'failed' | undefined;
  /** The mazes that the player brought, or brought an agent to: the latest of each kind. The title leads back to them. */
  readonly ownMazes: readonly Level[];
  /** The maze in play, or else the one last opened. */
  readonly lastMaze?: Level;
  /** The maze or the pack last sent to the workshop. */
  readonly edited?: MazeSource | Pack;
  readonly nextId: number;
}

export type FlowPlace =
  | { readonly kind: 'title' | 'library' | 'arcade' | 'settings' | 'workshop' }
  | PackPlace
  /** A file is being read, and will take this place. */
  | { readonly kind: 'reading' }
  | { readonly kind: 'import'; readonly file: Blob }
  | Run
  /** `retry` is the place that failed. */
  | { readonly kind: 'error'; readonly failure: Failure; readonly retry?: FlowPlace };

/** The list of a pack's mazes. */
export interface PackPlace extends WithAgents {
  readonly kind: 'pack';
  readonly pack: string;
}

/** One go at a level. Playing it again is another run. */
export interface Run {
  readonly kind: 'run';
  readonly id: number;
  readonly level: Level;
  /** The bot or an agent plays, and the player watches. */
  readonly isDemo: boolean;
  readonly phase: Phase;
  /** Known a moment before the phase is `ended`, while the last blow is still being shown. */
  readonly outcome?: 'won' | 'lost';
  /** It is lost, but can go on from a checkpoint. */
  readonly canGoOn?: boolean;
  /** Chosen as it loads, unless it is another try at the same game. */
  readonly seed?: number;
  /** The action that has stopped the run from counting. */
  readonly waivedBy?: string;
}

export type Phase =
  | { readonly name: 'loading'; readonly next: 'ready' | 'playing' | 'paused' }
  | { readonly name: 'ready' | 'playing' | 'paused' | 'ended' }
  | { readonly name: 'asking'; readonly about: Sacrifice };

/** What gives something up, and so is put to the player first unless it `isSure`. */
export type Sacrifice = { readonly isSure?: boolean } &
  /** A maze starts again with the same seed, so that a plan can be refined, unless it is `reshuffled`. */
  (
    | { readonly type: 'restart'; readonly reshuffled?: boolean }
    | { readonly type: 'leave' }
    | { readonly type: 'edit'; readonly maze?: MazeSource; readonly pack?: Pack }
    | { readonly type: 'waive'; readonly action: string }
  );

export type FlowEvent =
  | Sacrifice
  | { readonly type: 'visit'; readonly place: Exclude<FlowPlace, Run> }
  /** Takes the place of any run under way. One that `skipsCard` starts as soon as it has loaded. */
  | { readonly type: 'open'; readonly level: Level; readonly isDemo?: boolean; readonly skipsCard?: boolean }
  /** Agents' files have been dropped, with a maze or alone. */
  | { readonly type: 'agents'; readonly agents: readonly Agent[]; readonly level?: Level }
  | { readonly type: 'play' | 'pause' | 'retry' | 'go-on' }
  /** Escape, a pad's B, or a card's own way out. */
  | { readonly type: 'cancel' }
  /** The browser's Back, as a negative number of entries, or its Forward. */
  | { readonly type: 'browse'; readonly steps: number }
  /** A file that the command serves has changed. */
  | { readonly type: 'saved' }
  /** A run that comes with its `outcome` had ended before the page was closed. */
  | {
      readonly type: 'loaded';
      readonly id: number;
      readonly level: Level;
      readonly seed?: number;
      readonly outcome?: 'won' | 'lost';
    }
  | {
      readonly type: 'decided';
      readonly id: number;
      readonly outcome: 'won' | 'lost';
      readonly canGoOn?: boolean;
    }
  /** The last blow has been seen. */
  | { readonly type: 'finished'; readonly id: number }
  /** `of` is the id of the run that has failed, or the page that has. */
  | {
      readonly type: 'failed';
      readonly failure: Failure;
      readonly of?: number | FlowPlace['kind'];
    };

export type EventOf<Type> = Extract<FlowEvent, { type: Type }>;

export type Failure =
  /** Something that the game did not expect, in the browser's own words. */
  | { readonly cause: 'load' | 'crash'; readonly detail: string }
  | { readonly cause: 'no-webgl' }
  /** An agent has forfeited. The `replay` runs up to that moment. */
  | { readonly cause: 'agent'; readonly detail: string; readonly replay?: Level }
  | { readonly cause: 'maze'; readonly source: MazeSource; readonly diagnostics: readonly Diagnostic[] }
  /** Something that the player gave cannot be used. */
  | { readonly cause: 'refused'; readonly reason: Phrase; readonly detail?: Phrase };

export const AT_TITLE: Flow = {
  places: [{ kind: 'title' }],
  ahead: [],
  backdrop: undefined,
  ownMazes: [],
  nextId: 1,
};

export const isRun = (place: FlowPlace): place is Run => place.kind === 'run';

export const hasBegun = ({ phase }: Run): boolean => phase.name !== 'loading' && phase.name !== 'ready';

export const isReplay = (place: FlowPlace): boolean => isRun(place) && place.level.kind === 'replay';

export const placeShown = ({ places }: Flow): FlowPlace => places[places.length - 1];

/** The run on the canvas, even where a page stands over it. */
export const runShown = ({ places }: Flow): Run | undefined => places.findLast(isRun);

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

export function screenOf(flow: Flow): Screen {
  const { kind } = placeShown(flow);
  if (kind === 'error' || kind === 'workshop') return kind;
  if (kind === 'reading') return 'loading';
  const run = runShown(flow);
  if (!run) return typeof flow.backdrop === 'object' && flow.backdrop.isLoading ? 'loading' : 'title';
  const { name } = run.phase;
  return name === 'ended' ? (run.outcome ?? 'lost') : name === 'asking' ? 'paused' : name;
}
