// A session on the arcade stage. To the common session it adds the closing jingle and the brief pause on
// a heavy hit, and keeps any key pressed during that pause for the tick that follows it.
import type { GameState } from '../../core/rules.ts';
import type { Session } from '../../platform/game.ts';
import type { Controls, Input } from '../../platform/input/controls.ts';
import { createSession, type SessionParts } from '../../platform/session.ts';
import { JINGLES } from './sounds.ts';
import type { ArcadeStage } from './stage.ts';

/** Prepares the stage, so the view must have added its drawings. */
export async function startSession<State extends GameState, Command, Action extends string>(
  stage: ArcadeStage,
  controls: Controls<Action>,
  parts: SessionParts<State, Command, Action>,
): Promise<Session<Action>> {
  await stage.prepare();
  const session = createSession(parts);
  const actions = Object.keys(controls) as Action[];
  const missed = new Set<Action>();
  let frozen = false;

  const withMissed = (input: Input<Action>): Input<Action> => ({
    held: (action) => missed.has(action) || input.held(action),
    pressed: (action) => missed.has(action) || input.pressed(action),
    strength: (action) => input.strength(action),
    look: input.look,
    buttonName: (action) => input.buttonName(action),
  });

  return {
    ...session,
    tick(input) {
      const before = session.outcome();
      frozen = !stage.tick();
      if (frozen) {
        for (const action of actions) if (input.pressed(action)) missed.add(action);
      } else if (missed.size > 0) {
        session.tick(withMissed(input));
        missed.clear();
      } else session.tick(input);
      const outcome = session.outcome();
      if (outcome !== before && outcome !== 'playing') stage.play(JINGLES[outcome]);
    },
    draw: (frame) => session.draw(frozen ? { ...frame, blend: 1 } : frame),
  };
}
