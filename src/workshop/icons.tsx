// Buttons that show an icon. Each icon has the name of the phrase that usually labels it.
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
  select: 'M4 8V5h3M11 5h2M17 5h3v3M20 11v2M20 16v3h-3M13 19h-2M7 19H4v-3M4 13v-2',
  fill: 'M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15c2 3 2 5 0 5s-2-2 0-5z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  mirrorAcross: 'M12 3v18M8 7v10l-6-5zM16 7v10l6-5z',
  mirrorDown: 'M3 12h18M7 8h10l-5-6zM7 16h10l-5 6z',
  playHere: 'M12 22l-6.5-8a8 8 0 1 1 13 0zM10.5 7l4 2.5-4 2.5z',
  light:
    'M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M19 5l-1.5 1.5M6.5 17.5L5 19',
  cones: 'M3 12l15-8a17 17 0 0 1 0 16z',
  watched: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
  noise: 'M5 11.5v1M9 8a6 6 0 0 1 0 8M13 5.5a10 10 0 0 1 0 13M17 3a14 14 0 0 1 0 18',
  run: 'M8 5l11 7-11 7z',
  halt: 'M8 5v14M16 5v14',
  pack: 'M12 3l9 5-9 5-9-5zM3 12l9 5 9-5M3 16l9 5 9-5',
  text: 'M4 6h16M4 12h16M4 18h10',
  earlier: 'M5 15l7-7 7 7',
  later: 'M5 9l7 7 7-7',
  zoomIn: 'M12 6v12M6 12h12',
  zoomOut: 'M6 12h12',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  close: 'M6 6l12 12M18 6L6 18',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

type Props = ComponentProps<'button'> & {
  readonly icon: keyof typeof ICONS;
  readonly label?: string;
  /** Shows the label beside the icon, where there is room for it. */
  readonly labelled?: boolean;
};

export function IconButton({
  icon,
  label = say(WORDS[icon]),
  labelled,
  children,
  ...button
}: Props): JSX.Element {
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
