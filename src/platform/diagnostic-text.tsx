// Shows the compiler's words in the page: what is to be typed as code, and its offers as buttons.
import type { JSX } from 'preact';
import type { Offer } from '../../maze-compiler/diagnostic.ts';
import type { Explanation } from '../../maze-compiler/explain.ts';

/** The compiler puts what is to be typed between backticks. A backtick may itself be so quoted. */
export function withCode(text: string): JSX.Element[] {
  return text.split(/`(.+?)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : <>{part}</>));
}

interface OffersProps {
  readonly offers: Explanation['offers'];
  readonly onTake: (offer: Offer) => void;
}

export function Offers({ offers, onTake }: OffersProps): JSX.Element | undefined {
  if (offers.length === 0) return undefined;
  return (
    <div class="offers">
      {offers.map(({ label, lines }) => (
        <button key={label} title={lines.join('\n')} onClick={() => onTake(lines)}>
          {withCode(label[0].toUpperCase() + label.slice(1))}
        </button>
      ))}
    </div>
  );
}
