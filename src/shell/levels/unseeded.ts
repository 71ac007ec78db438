// The two things that a level takes from outside: the date, and a seed.

/** The day turns at midnight UTC, wherever the player is. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);
