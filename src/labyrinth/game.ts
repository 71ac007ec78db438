// The labyrinth as the shell meets it: the rules, a player or a bot, the scene, the HUD and the sound.
import { Forfeit } from '../lab/forfeit.ts';
import type { Game, PlayableMaze, Session, Setup, Stage } from '../platform/game.ts';
import { createSession } from '../platform/session.ts';
import { chosenDifficulty } from '../platform/settings.ts';
import { type Action, BASICS, CONTROLS } from './controls.ts';
import { prizeOf } from './prize-words.ts';
import { Recording } from './replay/recording.ts';
import { reportOn } from './report.ts';
import type { Command } from './rules/command.ts';
import { createWorld } from './rules/create-world.ts';
import { canResume } from './rules/pieces/shrines.ts';
import { step } from './rules/step.ts';
import type { World } from './rules/world.ts';
import { Steering } from './steering.ts';
import { createHud } from './view/hud/hud.tsx';
import { Explored } from './view/plan/explored.ts';
import { createLabyrinthScene } from './view/scene.ts';
import { Soundscape } from './view/sound/soundscape.ts';
import { WORDS } from './words.ts';

async function start(stage: Stage, setup: Setup): Promise<Session<Action>> {
  const { maze, images, start: from } = setup.maze as PlayableMaze;
  const { demo, difficulty, opponent, agents, stakes } = setup;
  const seed = from?.seed ?? setup.seed;
  const isOver = (): boolean => world.outcome !== 'playing';
  const minds = agents && (await (await loadMinds()).mindsOf(agents, maze, seed, isOver));
  const world: World =
    stakes?.enter(maze) ??
    createWorld(maze, {
      seed,
      ...chosenDifficulty(difficulty),
      guardianMind: minds?.guardian,
    });
  const recording = from
    ? (await import('./start.ts')).begin(world, from, seed)
    : new Recording(world, {
        seed,
        bot: demo ? (agents?.hunter?.name ?? 'careful') : undefined,
      });
  const explored = new Explored(world);
  const hasCaughtUp = stakes?.catchUp(world, () => {
    recording.follow();
    explored.lookAround();
  });
  if (hasCaughtUp === false) return start(stage, setup);
  const bot = demo ? (await import('./demo.ts')).createDemoBot(world, seed, minds?.hunter) : undefined;
  const scene = await createLabyrinthScene(stage, world, images);
  const race = await (
    opponent && import('./view/figure/race.tsx').then(({ createRace }) => createRace(scene.context, opponent))
  )?.catch((error: unknown) => {
    scene.dispose();
    throw error;
  });
  const hud = createHud(stage.hud, world, scene.eye, explored, race);
  const soundscape = new Soundscape(stage.speaker, world);
  const steering = new Steering(world);
  /** The end of a cabinet's game, until the next command carries it to the rules. */
  let cabinetResult: Command['cabinetResult'];
  /** Likewise, the player's choice to go on from a shrine. */
  let isResuming = false;

  const session = createSession<World, Command, Action>({
    state: world,
    step(state, command) {
      command.cabinetResult = cabinetResult;
      command.resume = isResuming;
      cabinetResult = undefined;
      isResuming = false;
      if (stakes) stakes.step(state, command);
      else step(state, command);
      recording.follow();
    },
    readCommand: (input) => steering.read(input),
    bot,
    view: {
      afterTick() {
        scene.afterTick();
        hud.afterTick();
        soundscape.afterTick();
      },
      draw(frame) {
        scene.draw(frame);
        hud.draw(frame);
      },
      dispose() {
        scene.dispose();
        hud.dispose();
      },
    },
    report: () => ({ ...reportOn(world), Illustration: hud.mapOf(recording.replay()) }),
  });

  function finishCabinet(won: boolean): void {
    cabinetResult = won ? 'won' : 'lost';
  }

  return {
    ...session,
    offers: hud.offers,
    views: hud.views,
    replayFile: async () => (await import('./replay/file.ts')).writeReplay(recording.replay()),
    outcome: () => (isResuming ? 'playing' : world.outcome),
    ghost: agents ? undefined : async () => (await import('./ghost/ghost.ts')).ghostOf(recording.replay()),
    canGoOn: () => !stakes && canResume(world),
    goOn() {
      isResuming = canResume(world);
    },
    tick(input) {
      hud.obey(input);
      try {
        session.tick(input);
      } catch (error) {
        if (error instanceof Forfeit) recording.endInForfeit(error.message);
        throw error;
      }
    },
    challenge: () =>
      world.cabinetInUse && {
        game: world.cabinetInUse.game,
        prize: prizeOf(world.cabinetInUse),
        finish: finishCabinet,
      },
  };
}

// These are fetched from here, so that the bundler keeps what they share with the game in this file's one download.
export const loadMinds = (): Promise<typeof import('./minds.ts')> => import('./minds.ts');
export const loadViewer = (): Promise<typeof import('./viewer/game.tsx')> => import('./viewer/game.tsx');

export default {
  controls: CONTROLS,
  basics: BASICS,
  firstPerson: true,
  modes: [{ id: 'maze', label: WORDS.mode, goal: WORDS.goal }],
  start,
} satisfies Game<Action>;
