// Starts a new draft: an empty room, or a maze from the generator.
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import heist from '../../../assets/mazes/heist.txt?raw';
import { LIMITS } from '../../../maze-compiler/maze.ts';
import { generateMaze, mostGuardians, SHORTEST_SIDE } from '../../labyrinth/generator/generate.ts';
import { type Phrase, say } from '../../platform/language.ts';
import { useDrafts } from '../drafts/context.ts';
import { emptyRoom } from '../drafts/starter.ts';
import { WORDS } from './words.ts';
import { closeDialog, Dialog } from './dialog.tsx';

const LARGEST_SEED = 2 ** 31 - 1;

// As typed. They outlast the dialog, so that trying another seed is two clicks.
const width = signal('48');
const height = signal('28');
const guardians = signal('5');
const seed = signal('');

function Field(props: { name: Phrase; text: Signal<string>; min: number; max: number }): JSX.Element {
  const { name, text, ...range } = props;
  return (
    <label>
      {say(name)}
      <input
        type="number"
        required
        {...range}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </label>
  );
}

export function CreateDialog(): JSX.Element {
  const drafts = useDrafts();
  const fields = useRef<HTMLDivElement>(null);
  function create(text: string): void {
    drafts.create(say(WORDS.untitled), text);
    closeDialog();
  }
  /** The browser has checked each field against its range by now. */
  function generate(event: SubmitEvent): void {
    event.preventDefault();
    const size = { width: Number(width.value), height: Number(height.value) };
    create(generateMaze({ ...size, guardians: Number(guardians.value), seed: Number(seed.value) }));
  }
  /** It needs only the first two fields. */
  function createRoom(): void {
    const sides = Array.from(fields.current?.querySelectorAll('input') ?? []).slice(0, 2);
    if (sides.every((side) => side.reportValidity()))
      create(emptyRoom(Number(width.value), Number(height.value)));
  }
  useEffect(() => {
    seed.value = String(Math.floor(Math.random() * 10_000));
  }, []);
  const most = Math.max(0, mostGuardians(Number(width.value), Number(height.value)));
  return (
    <Dialog title={WORDS.newMaze}>
      <form onSubmit={generate}>
        <div class="fields" ref={fields}>
          <Field name={WORDS.width} text={width} min={SHORTEST_SIDE} max={LIMITS.side} />
          <Field name={WORDS.height} text={height} min={SHORTEST_SIDE} max={LIMITS.side} />
          <Field name={WORDS.guardians} text={guardians} min={0} max={most} />
          <Field name={WORDS.seed} text={seed} min={0} max={LARGEST_SEED} />
        </div>
        <p class="aside">{say(WORDS.generateHelp)}</p>
        <div class="choices">
          <button class="primary">{say(WORDS.generate)}</button>
          <button type="button" onClick={createRoom}>
            {say(WORDS.emptyRoom)}
          </button>
          <button type="button" onClick={() => create(heist)}>
            {say(WORDS.sampleHeist)}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
