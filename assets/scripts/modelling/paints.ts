// The few materials that every model is made of.
import type { Finish } from '../../../src/labyrinth/view/actors/model-format.ts';

export interface Paint {
  /** 0xRRGGBB, in screen (gamma) terms. */
  readonly colour: number;
  readonly finish: Finish;
  /** A second colour, which some corners take instead. */
  readonly tarnish?: number;
}

function paint(colour: number, finish: Finish): Paint {
  return { colour, finish };
}

export const BRONZE = { ...paint(0xc47e38, 'metal'), tarnish: 0x5c8460 };
export const OLD_BRONZE = { ...paint(0x744c2a, 'metal'), tarnish: 0x346454 };
export const BRASS = paint(0xf0c060, 'metal');
export const IRON = paint(0x3c3a42, 'metal');
export const STEEL = paint(0xb4bcc8, 'metal');
export const BLUED = paint(0x747c90, 'glazed');
export const BLADE = paint(0xdce4f4, 'matte');
export const GOLD = paint(0xffc038, 'treasure');
export const VERDIGRIS = paint(0x3c9a88, 'glazed');
export const LAPIS = paint(0x2a5cb4, 'glazed');
export const CRIMSON = paint(0xc02c20, 'matte');
export const OXBLOOD = paint(0x7c1c18, 'matte');
export const IVORY = paint(0xeee0c0, 'glazed');
export const SOOT = paint(0x141014, 'matte');
export const STONE = paint(0xa8977c, 'matte');
export const BASALT = paint(0x4c4648, 'matte');
export const CEDAR = paint(0x84492a, 'glazed');
export const CLAY = paint(0xc87c4c, 'soft');
export const PINE = paint(0xb8844c, 'matte');
export const SLATE = paint(0x687488, 'glazed');
export const PAPYRUS = paint(0xfff0c8, 'matte');
export const WALNUT = paint(0x4c2c1c, 'glazed');
export const LEATHER = paint(0x543222, 'soft');
export const SKIN = paint(0xe0a47c, 'soft');
export const LINEN = paint(0xd8ccb0, 'soft');
export const EMBER = paint(0xff7020, 'glow');
export const BALM = paint(0x50f080, 'glow');
export const DARK_GLASS = paint(0x080a18, 'glow');
/** These two take the colour that the model is drawn with. */
export const ENAMEL = paint(0xd0d0d0, 'enamel');
export const LAMP = paint(0xffffff, 'lamp');
