// Short words and scores that spring up where something happened, then fade. They are drawn as
// sprites, so that they scroll, shake and pause with the game.
import { clamp, type Vector } from '../../core/math.ts';
import type { Colour, Drawing } from './drawing.ts';
import type { Layer } from './layer.ts';
import type { Size } from './letterbox.ts';
import type { Sprite } from './sprite.ts';

export const DISPLAY_FONT = '700 28px Cinzel';
const LETTERS = '0123456789+-×!’ ABCDEFGHIJKLMNOPQRSTUVWXYZÀÂÇÉÈÊÎÔÛ';
/** Pixels of dark outline around a letter. */
const OUTLINE = 3;
const SECONDS = 0.9;
/** Pixels climbed over its life. */
const RISE = 34;

interface PopUp {
  readonly letters: readonly Sprite[];
  readonly x: number;
  readonly y: number;
  readonly tint: Colour;
  readonly size: number;
  /** From 0 to 1. */
  age: number;
}

const advance = (letter: Sprite): number => letter.width - 2 * OUTLINE;

export class PopUps {
  private readonly letters = new Map<string, Sprite>();
  private readonly shown: PopUp[] = [];

  /** `measure` gives a letter's width in the display font. */
  addLetters(layer: Layer, measure: (letter: string) => number): void {
    for (const letter of LETTERS) this.letters.set(letter, layer.add(drawLetter(letter, measure(letter))));
  }

  /** `size` is the font's, in playfield pixels. */
  show(text: string, x: number, y: number, tint: Colour, size = 20): void {
    const letters = Array.from(text.toUpperCase()).flatMap((letter) => this.letters.get(letter) ?? []);
    // One that would lie under this one is hurried to its end.
    for (const other of this.shown) {
      if (Math.abs(other.x - x) < size * 2 && Math.abs(other.y - y) < size * 1.5)
        other.age = Math.max(other.age, 0.85);
    }
    this.shown.push({ letters, x, y, tint, size, age: 0 });
  }

  /** Keeps each within the view, whose top left corner is at `corner`. */
  draw(seconds: number, corner: Readonly<Vector>, view: Size): void {
    while (this.shown[0]?.age >= 1) this.shown.shift();
    for (const popUp of this.shown) {
      const age = (popUp.age = Math.min(1, popUp.age + seconds / SECONDS));
      const scale = (popUp.size / 28) * (1 + 0.5 * Math.max(0, 1 - age * 7));
      const look = { scale, tint: popUp.tint, alpha: Math.min(1, (1 - age) * 3) };
      let width = 0;
      for (const letter of popUp.letters) width += advance(letter) * scale;
      let x = clamp(popUp.x - width / 2, corner.x, corner.x + view.width - width);
      const y = Math.max(popUp.y, corner.y + RISE + popUp.size / 2) - RISE * age * (2 - age);
      for (const letter of popUp.letters) {
        letter.draw(x + (advance(letter) * scale) / 2, y, look);
        x += advance(letter) * scale;
      }
    }
  }
}

function drawLetter(letter: string, width: number): Drawing {
  return {
    width: width + 2 * OUTLINE,
    height: 40,
    paint(pen) {
      Object.assign(pen, { font: DISPLAY_FONT, lineJoin: 'round', lineWidth: 2 * OUTLINE - 1 });
      Object.assign(pen, { strokeStyle: '#120c0ac0', fillStyle: 'white' });
      pen.strokeText(letter, OUTLINE, 30);
      pen.fillText(letter, OUTLINE, 30);
    },
  };
}
