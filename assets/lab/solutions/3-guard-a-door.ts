// Lesson 3, solved: score every cell as a post, take the best, and let no noise draw the guardian off it.
import type { GuardianMind, Place } from 'dedale';

const headingTo = (from: Place, to: Place): number => Math.atan2(to.y - from.y, to.x - from.x);

export const guardian: GuardianMind = (kit) => {
  const [cell] = kit.maze.doors;
  const door = { x: cell.x + 0.5, y: cell.y + 0.5 };
  const halfCone = (kit.parameters['sight.cone'] / 2) * (Math.PI / 180);
  const approaches = kit.around(door, 8);

  /** How many of the approaches show from `post`, with the door in the middle of the view. */
  function score(post: Place & { walk: number }): number {
    const ahead = headingTo(post, door);
    const isInCone = (place: Place): boolean => Math.cos(headingTo(post, place) - ahead) > Math.cos(halfCone);
    const covered = approaches.filter((place) => isInCone(place) && kit.isClear(post, place));
    // The farther off it stands, the longer it takes to be sure of what it sees.
    return covered.length - 5 * post.walk;
  }
  const scored = kit.around(door, 12).map((place) => ({ place, score: score(place) }));
  const post = scored.reduce((best, each) => (each.score > best.score ? each : best)).place;
  kit.note('my post', post);

  return ({ seen }) => {
    const [thief] = seen;
    if (thief) return { face: thief, fire: true };
    return { goTo: post, pace: 'run', face: door, relax: 'calm' };
  };
};
