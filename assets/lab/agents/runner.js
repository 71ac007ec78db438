// A hunter in plain JavaScript: it runs for the treasure, and stops for nothing.
export function hunter() {
  return (senses) => ({ goTo: senses.goal, pace: 'run' });
}
