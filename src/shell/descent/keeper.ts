// Keeps a descent in the save as it is played: at each wound, at its end, whenever it stands still, and every two
// seconds. The page then always opens on the moment at which it was closed, so closing it gains and loses nothing.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { ticksIn } from '../../core/time.ts';
import type { Command } from '../../labyrinth/rules/command.ts';
import { type BoonName, isBoonName } from '../../labyrinth/rules/descent/boons.ts';
import { enterDepth, gearOf, retrace, stepDepth, takeStock } from '../../labyrinth/rules/descent/depth.ts';
import { beginDescent, descend, type Descent, type Gear } from '../../labyrinth/rules/descent/descent.ts';
import { Journal } from '../../labyrinth/rules/descent/journal.ts';
import type { World } from '../../labyrinth/rules/world.ts';
import type { Stakes } from '../../labyrinth/stakes.ts';
import { currentDescent, descentsIn, type KeptDescent } from '../../platform/save/descents.ts';
import type { Save } from '../../platform/save/save.ts';
import { chosenDifficulty } from '../../platform/settings.ts';
import { randomSeed } from '../levels/unseeded.ts';
import { bestDepth, depthRecordOf } from './note.ts';

const KEEP_EVERY = ticksIn(2);

const OUTCOMES = { maze: undefined, stair: 'won', over: 'lost' } as const;

type Ledger = Pick<KeptDescent, 'writes' | 'toBeat' | 'isForfeit'>;

export class Keeper implements Stakes {
  descent: Descent;
  private ledger: Ledger;
  private readonly save: Save;
  private readonly id: string;
  private journal = new Journal();
  private world: World | undefined;
  private ticksUnkept = 0;

  /** Takes up the save's descent, or else a new one, which is stored once it is played. */
  constructor(save: Save, seed = randomSeed()) {
    const { difficulty = 'normal', overrides } = chosenDifficulty();
    const { id, kept } = currentDescent(save) ?? {
      id: `${Date.now()}-${randomSeed()}`,
      kept: {
        ...beginDescent(seed, difficulty, overrides),
        writes: 0,
        toBeat: bestDepth(save, difficulty),
        isForfeit: false,
      },
    };
    const { writes, toBeat, isForfeit, ...descent }: KeptDescent = kept;
    this.save = save;
    this.id = id;
    this.ledger = { writes, toBeat, isForfeit };
    this.descent = { ...descent, boons: descent.boons.filter(isBoonName) };
  }

  enter(maze: Maze): World {
    this.journal = new Journal(this.descent.standing?.journal);
    return (this.world = enterDepth(this.descent, maze));
  }

  catchUp(world: World, afterTick: () => void): boolean {
    const { descent } = this;
    this.descent = retrace(descent, world, afterTick);
    return this.descent === descent;
  }

  step(world: World, command: Command): void {
    stepDepth(this.descent, world, this.outcome() ? command : this.journal.write(command));
    const isDue = ++this.ticksUnkept >= KEEP_EVERY || !this.descent.standing;
    if (isDue || world.outcome !== 'playing' || world.events.some(({ type }) => type === 'hunter-hit'))
      this.keep();
  }

  keep(): void {
    if (!this.world || this.outcome() || this.ticksUnkept === 0) return;
    this.ticksUnkept = 0;
    this.store(takeStock(this.descent, this.world, this.journal.text));
  }

  waiveRecord(): void {
    this.ledger = { ...this.ledger, isForfeit: true };
    this.store(this.descent);
  }

  giveUp(): void {
    this.store({ ...this.descent, stage: 'over' });
  }

  descend(boon: BoonName | undefined): void {
    this.store(descend(this.descent, boon));
  }

  /** Makes way for the next descent, once the end of this one has been seen. */
  bury(): void {
    descentsIn(this.save).add(this.id, { stage: 'buried' });
  }

  /** That of this depth's maze. */
  outcome(): 'won' | 'lost' | undefined {
    return OUTCOMES[this.descent.stage];
  }

  gear(): Gear | undefined {
    return this.descent.standing?.gear ?? (this.world && gearOf(this.world));
  }

  counts(): boolean {
    return !this.ledger.isForfeit && !this.descent.overrides;
  }

  isRecord(): boolean {
    return this.counts() && this.descent.depth > Math.max(1, this.ledger.toBeat);
  }

  /** Whether another tab or an import has moved the save on since. Nothing that happens here is then stored. */
  isOvertaken(): boolean {
    const { writes } = this.ledger;
    if (writes === 0) return currentDescent(this.save) !== undefined;
    const stored = descentsIn(this.save).get(this.id);
    return stored?.stage !== this.descent.stage || stored.writes !== writes;
  }

  private store(descent: Descent): void {
    if (this.isOvertaken()) return;
    this.descent = descent;
    this.ledger = { ...this.ledger, writes: this.ledger.writes + 1 };
    descentsIn(this.save).set(this.id, { ...descent, ...this.ledger });
    const { difficulty, depth } = descent;
    if (this.counts() && depth > bestDepth(this.save, difficulty))
      this.save.records.add(depthRecordOf(difficulty), { unit: 'points', values: [depth] });
  }
}
