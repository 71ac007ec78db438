// Lesson 3, solved: score every cell as a post, take the best, and let no noise draw the guardian off it.
import type { GuardianMind, Place } from 'dedale';

/** Cells within which a guardian is sure of what it sees in time to shoot. */
const NEAR = 8;

const distance = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y);
const headingTo = (from: Place, to: Place): number => Math.atan2(to.y - from.y, to.x - from.x);

export const guardian: GuardianMind = (kit) => {
  const [cell] = kit.maze.doors;
  const door = { x: cell.x + 0.5, y: cell.y + 0.5 };
  const approaches = [-6, 6].map((south) => kit.path({ x: door.x - 1, y: door.y + south }, door) ?? []);
  const halfCone = (kit.parameters['sight.cone'] / 2) * (Math.PI / 180);

  /** How many cells of its worse approach a post covers, with the door in the middle of the view. */
  function score(post: Place): number {
    const covers = (place: Place): boolean =>
      distance(post, place) < NEAR &&
      Math.cos(headingTo(post, place) - headingTo(post, door)) > Math.cos(halfCone) &&
      kit.isClear(post, place);
    return Math.min(...approaches.map((approach) => approach.filter(covers).length));
  }
  const scored = kit.around(door, NEAR).map((place) => ({ place, score: score(place) }));
  const post = scored.reduce((best, each) => (each.score > best.score ? each : best)).place;
  kit.note('my post', post);

  return ({ seen }) => {
    const [thief] = seen;
    if (thief) return { face: thief, fire: true };
    return { goTo: post, pace: 'run', face: door, relax: 'calm' };
  };
};
