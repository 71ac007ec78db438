// An arcade game's HUD, as real text around the playfield. A readout touches the page only when its
// value changes, so a view may set it on every tick.
import { effect } from '@preact/signals';
import { say, type Phrase } from '../../platform/language.ts';
import { toCanvas, type Drawing } from './drawing.ts';
import type { Letterbox } from './letterbox.ts';
import './hud.css';

/** Shows a value. The readout is hidden until it has one, and while that is an empty string. */
export type Readout<Value = string | number> = (value: Value) => void;

/** Beside the playfield, the side that a readout stands on. Above it, the end of the row. */
export type Side = 'left' | 'right';

function append(parent: Element, tag: string, className = ''): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

export class Hud {
  private readonly root: HTMLElement;
  private readonly sides: Record<Side, HTMLElement>;
  private readonly banner: HTMLElement;
  private readonly stops: (() => void)[] = [];
  private bannerSeconds = 0;

  constructor(parent: HTMLElement) {
    this.root = append(parent, 'div', 'arcade-hud');
    const readouts = append(this.root, 'div', 'arcade-readouts');
    this.sides = { left: append(readouts, 'dl'), right: append(readouts, 'dl') };
    this.banner = append(this.root, 'div', 'arcade-banner');
    this.banner.role = 'status';
  }

  /** A label over a value. The value's element is `[data-readout=ID]`. */
  text(side: Side, id: string, label: Phrase): Readout {
    return this.readout(side, id, label, (element, value) => (element.textContent = String(value)));
  }

  /** A count shown as a row of small pictures, such as lives. It is also in `data-value`. */
  icons(side: Side, id: string, label: Phrase, icon: Drawing): Readout<number> {
    return this.readout(side, id, label, (element, count: number) => {
      const row = Object.assign(document.createElement('span'), { role: 'img', ariaLabel: String(count) });
      row.append(...Array.from({ length: count }, () => toCanvas(icon, 96 / icon.height)));
      element.replaceChildren(row);
    });
  }

  /** A bar filled from 0 to 1. The percentage is in `data-value`. */
  bar(side: Side, id: string, label: Phrase): Readout<number> {
    const show = this.readout(side, id, label, (element, percent: number) => {
      const bar = element.firstElementChild ?? append(element, 'progress');
      Object.assign(bar, { max: 100, value: percent, ariaLabel: say(label) });
    });
    return (share) => show(Math.ceil(share * 100));
  }

  /** Large words over the playfield, for a moment. */
  announce(title: string, detail = '', seconds = 2): void {
    this.banner.replaceChildren();
    append(this.banner, 'strong').textContent = title;
    append(this.banner, 'span').textContent = detail;
    this.bannerSeconds = seconds;
  }

  /** Moves the banner's top to this share of the playfield's height, to keep it clear of the action. */
  placeBanner(share: number): void {
    this.banner.style.top = `${share * 100}%`;
  }

  /** Counts the banner down in the game's time, so that it waits through a pause. */
  advance(seconds: number): void {
    this.bannerSeconds -= seconds;
    if (seconds > 0) this.banner.classList.toggle('shown', this.bannerSeconds > 0);
  }

  place(box: Letterbox): void {
    for (const name of ['left', 'top', 'width', 'height', 'border'] as const) {
      this.root.style.setProperty(`--${name}`, `${box[name]}px`);
    }
    this.root.dataset.hud = box.hud;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.root.remove();
  }

  private readout<Value>(
    side: Side,
    id: string,
    label: Phrase,
    show: (element: HTMLElement, value: Value) => void,
  ): Readout<Value> {
    const group = append(this.sides[side], 'div');
    const name = append(group, 'dt');
    const element = append(group, 'dd');
    element.dataset.readout = id;
    group.hidden = true;
    this.stops.push(effect(() => void (name.textContent = say(label))));
    let shown: Value | undefined;
    return (value) => {
      if (value === shown) return;
      shown = value;
      group.hidden = value === '';
      element.dataset.value = String(value);
      show(element, value);
    };
  }
}
