// A guardian that keeps its post, follows a fresh lead, and shoots what it sees.
import type { GuardianMind } from 'dedale';

export const guardian: GuardianMind = () => (senses) => {
  const { time, self, seen, lead } = senses;
  if (seen.length > 0) return { face: seen[0], fire: true, shout: true };
  if (lead && time - lead.time < 10) return { goTo: lead, pace: 'run' };
  return { role: 'defend', goTo: self.post, heading: self.post?.heading, relax: 'calm' };
};
