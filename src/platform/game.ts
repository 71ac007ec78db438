// The one interface through which the shell meets a game. The shell owns the loop, the devices, the
// controls card, pausing, restarting and records; a game owns its rules, its view and its HUD.
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { ArcadeGame, Cell, Maze } from '../../maze-compiler/maze.ts';
import type { Outcome } from '../core/rules.ts';
import type { AgentFile, Side } from '../lab/agent-file.ts';
import type { Stakes } from '../labyrinth/stakes.ts';
import type { Speaker } from './audio/sound.ts';
import type { Ghost, Opponent } from './ghost.ts';
import type { Controls, Input } from './input/controls.ts';
import type { Phrase } from './language.ts';
import type { Quality, Settings } from './settings.ts';

export interface Game<Action extends string = string> {
  readonly controls: Controls<Action>;
  /** Where the controls are many, the few that a first look needs. The actions of a row share its label. */
  readonly basics?: readonly { readonly label: Phrase; readonly actions: readonly Action[] }[];
  /** True for a game played with mouse look, under pointer lock. */
  readonly firstPerson: boolean;
  /** Variants or levels, offered on the controls card. Each keeps its own records. */
  readonly modes: readonly Mode[];
  /** The modes are levels, to be won in turn. */
  readonly hasLevels?: boolean;
  /** Resolves once the first frame can be drawn with no further loading or shader compiling. */
  start(stage: Stage, setup: Setup): Promise<Session<Action>>;
}

export interface Mode {
  readonly id: string;
  readonly label: Phrase;
  /** What to do, in one sentence. */
  readonly goal: Phrase;
}

/** What the shell lends to a game while it runs. */
export interface Stage {
  /** Draws on a canvas that fills the window. The shell sets its resolution. */
  readonly engine: Engine;
  /** An empty element over the canvas, for this game's HUD. It lets the pointer through. */
  readonly hud: HTMLElement;
  readonly speaker: Speaker;
  readonly quality: Quality;
}

/** The id of the mode that a cabinet plays: about a minute, then a win or a loss. It keeps no record. */
export const CHALLENGE = 'challenge';

export interface Setup {
  readonly seed: number;
  /** The id of one of the game's modes. */
  readonly mode: string;
  /** The game's bot plays instead of the player. */
  readonly demo: boolean;
  /** The best result so far in this mode, for the HUD. */
  readonly best?: number;
  /** The labyrinth is always given one. */
  readonly maze?: PlayableMaze;
  /** The player's own when left out. */
  readonly difficulty?: Settings['difficulty'];
  readonly opponent?: Opponent;
  /** They think in place of the built-in minds. The hunter's plays the `demo`. The start, or any tick, may then throw a `Forfeit`. */
  readonly agents?: AgentFiles;
  /** Given where the maze is one of a descent's. */
  readonly stakes?: Stakes;
}

export type AgentFiles = Partial<Record<Side, AgentFile>>;

export interface PlayableMaze {
  readonly maze: Maze;
  /** For each image that came with the maze, its name there and a URL that stays on this origin. */
  readonly images: ReadonlyMap<string, string>;
  readonly start?: Start;
}

/** Where an author plays from: a cell, or so many ticks into a bot's game. */
export type Start =
  | { readonly at: Cell; readonly seed?: never }
  | { readonly at?: never; readonly bot: string; readonly seed: number; readonly ticks: number };

/** One run of a game, from its first frame to its disposal. */
export interface Session<Action extends string = string> {
  outcome(): Outcome;
  /** Advances by one tick. It is still called for a moment after the end, so that effects finish. */
  tick(input: Input<Action>): void;
  draw(frame: Frame<Action>): void;
  /** How the run has gone so far. */
  report(): GameReport;
  /** That of a run which has been won. */
  ghost?(): Promise<Ghost | undefined>;
  /** Another game that the player has stepped into. This one stands still until `finish` is called. */
  challenge?(): Challenge | undefined;
  /** Whether a run that is lost can go on from a checkpoint, which `goOn` then does. */
  canGoOn?(): boolean;
  goOn?(): void;
  /** The on-screen buttons that come and go. Each is there while it has something to say. */
  readonly offers?: Offers<Action>;
  /** Whether each of the views that the player can open is, such as a map. */
  readonly views?: readonly Signal<boolean>[];
  /** Buttons of its own, on any device, in place of the shell's on-screen ones. */
  readonly Overlay?: ComponentType<OverlayProps<Action>>;
  /** The run so far, as the file of a replay. */
  replayFile?(): Promise<Blob>;
  /** Frees every mesh, texture and listener. */
  dispose(): void;
}

export interface OverlayProps<Action extends string> {
  readonly input: Input<Action>;
  readonly onLeave: () => void;
}

export type Offers<Action extends string> = Partial<Record<Action, ReadonlySignal<Phrase | undefined>>>;

export interface Frame<Action extends string = string> {
  /** How far this frame lies between the previous tick and the latest, from 0 to 1. */
  readonly blend: number;
  /** Seconds since the previous frame; 0 while the game stands still. */
  readonly seconds: number;
  readonly input: Input<Action>;
}

export interface GameReport {
  /** What the records keep: points, where more is better, or seconds, where fewer is. */
  readonly result?: { readonly unit: 'points' | 'seconds'; readonly value: number };
  /** The lines of the tally. */
  readonly tally: readonly { readonly label: Phrase; readonly value: string }[];
  /** The medals that this run earned. */
  readonly medals?: readonly Medal[];
  /** Those that it could have earned, where that is not all. */
  readonly medalsOffered?: readonly Medal[];
  /** `shortOfNext` is what there was too much of for the rank above, such as "two kills". */
  readonly rank?: { readonly name: Rank; readonly shortOfNext: Phrase | undefined };
  /** A sentence over the tally, such as what ended the run. */
  readonly remark?: Phrase;
  /** Shown beside the tally, such as the map of the run. */
  readonly Illustration?: ComponentType;
}

/** Saves hold these names. `unseen` is for a ghost's win. */
export const MEDALS = ['par', 'unseen', 'secrets'] as const;
export type Medal = (typeof MEDALS)[number];

/** The best first. */
export const RANKS = ['ghost', 'shadow', 'hunter', 'storm'] as const;
export type Rank = (typeof RANKS)[number];

export interface Challenge {
  readonly game: ArcadeGame;
  readonly prize: Phrase;
  finish(won: boolean): void;
}
