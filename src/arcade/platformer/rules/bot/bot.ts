// The platformer's bot. While it plays one stretch of a level, it searches for the next.
import type { Bot } from '../../../../core/rules.ts';
import { type Command, createWorld, type World } from '../world.ts';
import { createGuide } from './guide.ts';
import { search, STILL, type Trajectory } from './search.ts';
import { takeSnapshot } from './snapshot.ts';

/** How much it thinks on each tick. If that is not enough, it finishes when its commands run out. */
const PLACES_PER_TICK = 12;

export function createRunnerBot(start: World): Bot<World, Command> {
  const imagined = createWorld(start.level, { ...start.tuning, timeLimit: Infinity });
  const guess = createGuide(imagined, imagined.exit.home);
  let commands: Command[] = [];
  let thinking: ReturnType<typeof search> | undefined = search(imagined, takeSnapshot(start), guess);
  let found: Trajectory | undefined;

  function think(places: number): void {
    for (let place = 0; thinking && place < places; place++) {
      const progress = thinking.next();
      if (!progress.done) continue;
      found = progress.value;
      thinking = undefined;
    }
  }

  // The first stretch is found before play starts.
  think(Infinity);
  return (world) => {
    if (world.outcome !== 'playing' || world.hero.runner.fallen > 0) return STILL;
    if (commands.length > 0) think(PLACES_PER_TICK);
    else {
      if (!found) thinking ??= search(imagined, takeSnapshot(world), guess);
      think(Infinity);
      if (!found) return { ...STILL, retry: true };
      commands = found.commands;
      if (!found.wins) thinking = search(imagined, found.end, guess);
      found = undefined;
    }
    return commands.shift() ?? STILL;
  };
}
