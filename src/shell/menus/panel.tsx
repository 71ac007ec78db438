// The framed card that every menu but the title stands on.
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';

/** Gives the focus to a menu's main button, or else its first, as it opens. */
export function useFirstFocus<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    const first =
      root.current?.querySelector<HTMLElement>('.primary, [aria-current=true]') ??
      root.current?.querySelector('button');
    first?.focus({ preventScroll: true });
  }, []);
  return root;
}

interface PanelProps {
  readonly heading: string;
  readonly subheading?: string;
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
export function BackButton(): JSX.Element {
  const { send } = useShell();
  return <button onClick={() => send({ type: 'cancel' })}>{say(WORDS.back)}</button>;
}
