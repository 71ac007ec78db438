// The bar that shows, on a terminal, how many games are played and how long the rest will take.
import { printError } from '../../../maze-compiler/cli/terminal.ts';
import { formatClock } from '../../core/time.ts';

const WIDTH = 30;
/** Milliseconds between two drawings. */
const REDRAW = 100;
const CLEAR_LINE = '\r\u001B[K';

export class ProgressBar {
  done = 0;
  private readonly total: number;
  private readonly startedAt = performance.now();
  private drawnAt = 0;

  constructor(total: number) {
    this.total = total;
  }

  advance(): void {
    const [done, now] = [++this.done, performance.now()];
    if (!process.stderr.isTTY || now < this.drawnAt + REDRAW) return;
    this.drawnAt = now;
    const bar = '█'.repeat(Math.floor((done / this.total) * WIDTH)).padEnd(WIDTH, '░');
    const secondsLeft = ((this.total - done) / done) * ((now - this.startedAt) / 1000);
    printError(`${CLEAR_LINE}${bar} ${done}/${this.total}, ${formatClock(secondsLeft)} left`);
  }

  /** Before anything else is printed. */
  clear(): void {
    if (process.stderr.isTTY) printError(CLEAR_LINE);
  }
}
