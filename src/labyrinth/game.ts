// The labyrinth as the shell meets it: the rules, a player or a bot, the scene, the HUD and the sound.
import { Forfeit } from '../lab/forfeit.ts';
import type { Game, PlayableMaze, Session, Setup, Stage } from '../platform/game.ts';
import type { Opponent } from '../platform/ghost.ts';
import { createSession } from '../platform/session.ts';
import { Answers } from './answers.ts';
import { beginRun } from './begin-run.ts';
import { type Action, BASICS, CONTROLS } from './controls.ts';
import { reportOn } from './report.ts';
import type { Command } from './rules/command.ts';
import { canResume } from './rules/pieces/shrines.ts';
import { step } from './rules/step.ts';
import type { World } from './rules/world.ts';
import { Steering } from './steering.ts';
import { createHud } from './view/hud/hud.tsx';
import type { RaceWidget } from './view/hud/widget.ts';
import { createLabyrinthScene, type LabyrinthScene } from './view/scene.ts';
import { Soundscape } from './view/sound/soundscape.ts';
import { WORDS } from './words.ts';

/** If the ghost cannot be shown, the scene is freed: no session will own it. */
async function addRace(scene: LabyrinthScene, opponent: Opponent): Promise<RaceWidget> {
  try {
    return await (await import('./view/figure/race.tsx')).createRace(scene.context, opponent);
  } catch (error) {
    scene.dispose();
    throw error;
  }
}

async function start(stage: Stage, setup: Setup): Promise<Session<Action>> {
  const { maze, images, start: from } = setup.maze as PlayableMaze;
  const { demo, opponent, agents, stakes } = setup;
  const seed = from?.seed ?? setup.seed;
  // A world needs its minds first, though they ask after its outcome.
  let isOver = (): boolean => false;
  const minds = agents && (await (await loadMinds()).mindsOf(agents, maze, seed, () => isOver()));
  const { world, recording, explored } = await beginRun(setup, seed, minds?.guardian);
  isOver = () => world.outcome !== 'playing';
  const bot = demo ? (await import('./demo.ts')).createDemoBot(world, seed, minds?.hunter) : undefined;
  const scene = await createLabyrinthScene(stage, world, images);
  const race = opponent && (await addRace(scene, opponent));
  const hud = createHud(stage.hud, world, scene.eye, explored, race);
  const soundscape = new Soundscape(stage.speaker, world);
  const steering = new Steering(world);
  const answers = new Answers(world);

  const session = createSession<World, Command, Action>({
    state: world,
    step(state, command) {
      answers.addTo(command);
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

  return {
    ...session,
    offers: hud.offers,
    views: hud.views,
    replayFile: async () => (await import('./replay/file.ts')).writeReplay(recording.replay()),
    outcome: () => (answers.isResuming ? 'playing' : world.outcome),
    ghost: agents ? undefined : async () => (await import('./ghost/ghost.ts')).ghostOf(recording.replay()),
    canGoOn: () => !stakes && canResume(world),
    goOn: () => answers.resume(),
    challenge: () => answers.challenge(),
    tick(input) {
      hud.obey(input);
      try {
        session.tick(input);
      } catch (error) {
        if (error instanceof Forfeit) recording.endInForfeit(error.message);
        throw error;
      }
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
