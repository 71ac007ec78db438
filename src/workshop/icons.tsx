// Buttons that show an icon. Each icon has the name of the phrase that labels it.
import type { ComponentProps, JSX } from 'preact';
import { say } from '../platform/language.ts';
import { WORDS } from './words.ts';

/** SVG paths on a 24 × 24 grid, to be stroked. */
const ICONS = {
  leave: 'M14 5l-7 7 7 7',
  drafts: 'M8 3h12v14H8zM4 7v14h12M11 8h6M11 12h6',
  create: 'M12 5v14M5 12h14',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  share: 'M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3',
  playtest: 'M5 20v-7M10 20V5M15 20V9M20 20v-4',
  play: 'M7 4l13 8-13 8z',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .6-1.5 1.2-1.5 2.8M12 18.5v.5',
  undo: 'M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2',
  point: 'M6 3l13 10-6 1-3 6z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  box: 'M4 6h16v12H4z',
  zoomIn: 'M12 6v12M6 12h12',
  zoomOut: 'M6 12h12',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  close: 'M6 6l12 12M18 6L6 18',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

type Props = ComponentProps<'button'> & {
  readonly icon: keyof typeof ICONS;
  /** Shows the label beside the icon, where there is room for it. */
  readonly labelled?: boolean;
};

export function IconButton({ icon, labelled, children, ...button }: Props): JSX.Element {
  const label = say(WORDS[icon]);
  return (
    <button type="button" title={label} aria-label={label} {...button}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {labelled && <span class="caption">{label}</span>}
      {children}
    </button>
  );
}
