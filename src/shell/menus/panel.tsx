// The framed card that every menu but the title stands on.
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { type FlowPlace, placeShown } from '../flow/flow.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';

/** The words on the button by which each menu was last left. */
const leftBy = new WeakMap<FlowPlace, string | undefined>();

/** Its name, without the record or the note that may follow it and change. */
const wordsOn = (button: Element | null): string | undefined =>
  (button?.querySelector('b') ?? button?.firstChild)?.textContent ?? undefined;

/** As a menu opens, gives the focus to its main button, or else to the one by which it was left, or else to its first. */
export function useFirstFocus<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null);
  const place = placeShown(useShell().flow.peek());
  useLayoutEffect(() => {
    const buttons = [...(root.current?.querySelectorAll('button') ?? [])];
    root.current?.addEventListener('click', ({ target }) =>
      leftBy.set(place, wordsOn((target as Element).closest('.title nav button, .cards button'))),
    );
    const first =
      root.current?.querySelector<HTMLElement>('.primary, button[aria-current=true]') ??
      buttons.find((button) => wordsOn(button) === leftBy.get(place)) ??
      buttons[0];
    first?.focus({ preventScroll: true });
  }, []);
  return root;
}

interface PanelProps {
  readonly heading: string;
  readonly subheading?: ComponentChildren;
  /** A class that names the menu. */
  readonly kind: string;
  readonly children?: ComponentChildren;
  /** Lesser buttons, under the heading. */
  readonly tools?: ComponentChildren;
  /** The buttons, which stay in view while the rest scrolls. */
  readonly actions: ComponentChildren;
  /** Hears a click anywhere but on a button. */
  readonly onClickAway?: () => void;
}

export function Panel({
  heading,
  subheading,
  kind,
  children,
  tools,
  actions,
  onClickAway,
}: PanelProps): JSX.Element {
  return (
    <main
      class={`veil ${kind}`}
      onClick={({ target }) => !(target as Element).closest('button') && onClickAway?.()}
    >
      <section class="panel" ref={useFirstFocus()}>
        <header>
          <h1>{heading}</h1>
          {subheading && <p>{subheading}</p>}
        </header>
        {tools && <nav>{tools}</nav>}
        {children && (
          <div class="panel-body" tabIndex={0}>
            {children}
          </div>
        )}
        <footer>{actions}</footer>
      </section>
    </main>
  );
}

/** Closes the page that is open over the title or the pause. */
export function BackButton({ isPrimary }: { readonly isPrimary?: boolean }): JSX.Element {
  const { send } = useShell();
  return (
    <button class={isPrimary ? 'primary' : undefined} onClick={() => send({ type: 'cancel' })}>
      {say(WORDS.back)}
    </button>
  );
}
