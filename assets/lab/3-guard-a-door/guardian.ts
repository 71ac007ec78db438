// Lesson 3: guard a door. This guardian shoots what it sees, and runs after every noise.
import type { GuardianMind } from 'dedale';

export const guardian: GuardianMind = (kit) => {
  const [cell] = kit.maze.doors;
  const door = { x: cell.x + 0.5, y: cell.y + 0.5 };
  // TODO: give every cell near the door a score, and take the best as the post.
  const post = { x: door.x - 1, y: door.y };

  return ({ time, seen, lead }) => {
    const [thief] = seen;
    if (thief) return { face: thief, fire: true };
    // TODO: is a noise worth leaving the post for?
    if (lead && time - lead.time < 5) return { goTo: lead, pace: 'run' };
    return { goTo: post, pace: 'run', heading: Math.PI, relax: 'calm' };
  };
};
