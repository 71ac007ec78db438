// How a replay is told from any other file, without loading the code that reads one.

/** A replay's file opens with this, and then the version of its format. */
export const REPLAY_SIGNATURE = 'DEDALE-REPLAY ';
export const REPLAY_EXTENSION = '.replay';
