// The backdrop: a planisphere engraved in gold on midnight blue, with the Milky Way across it.
import { DEGREE, TURN } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { ink, withStops, type Drawing, type Pen } from '../../kit/drawing.ts';
import { FIELD } from '../rules/tuning.ts';
import { engraveFigures } from './figures.ts';
import { GOLD, IVORY, NIGHT } from './palette.ts';

const MIDDLE = FIELD / 2;
/** The radii of the graduated rim. */
const RIM = { inner: 352, ticks: 380, outer: 390 };
/** In Latin, as on any old chart. */
const ZODIAC = 'ARIES TAVRVS GEMINI CANCER LEO VIRGO LIBRA SCORPIO SAGITTARIVS CAPRICORNVS AQVARIVS PISCES';

export const CHART: Drawing = {
  width: FIELD,
  height: FIELD,
  paint(pen) {
    const random = new Random(1, 'cosmetic');
    pen.translate(MIDDLE, MIDDLE);
    paintSky(pen, random);
    engraveGrid(pen);
    engraveFigures(pen);
    engraveCorners(pen);
    engraveRim(pen);
  },
};

function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

function engrave(pen: Pen, alpha: number, width: number): void {
  pen.strokeStyle = ink(GOLD, alpha);
  pen.lineWidth = width;
  pen.stroke();
}

function spokes(pen: Pen, count: number, from: number, to: number): void {
  pen.beginPath();
  for (let i = 0; i < count; i++) {
    const angle = (i * TURN) / count;
    pen.moveTo(Math.cos(angle) * from, Math.sin(angle) * from);
    pen.lineTo(Math.cos(angle) * to, Math.sin(angle) * to);
  }
}

function paintSky(pen: Pen, random: Random): void {
  const sky = pen.createRadialGradient(0, 0, 0, 0, 0, 560);
  pen.fillStyle = withStops(sky, [0, '#14204e'], [0.6, '#0c1334'], [1, ink(NIGHT)]);
  pen.fillRect(-MIDDLE, -MIDDLE, FIELD, FIELD);
  /** A point of the Milky Way, which is densest along its middle. */
  const galactic = (width: number): [number, number] => {
    const along = random.between(-440, 440);
    const across = (random.next() + random.next() - 1) * width + Math.sin(along / 130) * 50;
    return [along + across * 0.6, across - along * 0.6];
  };
  for (let cloud = 0; cloud < 46; cloud++) {
    const [x, y] = galactic(70);
    const radius = random.between(40, 110);
    const colour = random.pick([0x3858c8, 0x7040b0, 0x2078a8]);
    const mist = pen.createRadialGradient(x, y, 0, x, y, radius);
    pen.fillStyle = withStops(mist, [0, ink(colour, 0.13)], [1, ink(colour, 0)]);
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
  for (let speck = 0; speck < 2200; speck++) {
    const [x, y] = speck % 4 ? galactic(110) : [random.between(-400, 400), random.between(-400, 400)];
    const size = 1 + random.next() ** 8 * 1.6;
    pen.fillStyle = ink(random.pick([IVORY, 0xa0c0ff]), random.between(0.1, 0.5));
    pen.fillRect(x, y, size, size);
  }
}

function engraveGrid(pen: Pen): void {
  for (const radius of [58, 140, 244]) {
    circle(pen, 0, 0, radius);
    engrave(pen, 0.18, 1.2);
  }
  spokes(pen, 12, 58, RIM.inner);
  engrave(pen, 0.13, 1.2);
  // The ecliptic: a chequered ring, off centre.
  for (const radius of [243, 249]) {
    circle(pen, 52, -58, radius);
    engrave(pen, 0.2, 1);
  }
  pen.setLineDash([(246 * TURN) / 144]);
  circle(pen, 52, -58, 246);
  engrave(pen, 0.14, 6);
  pen.setLineDash([]);
  rose(pen, 0, 0, 52, 0.16);
}

/** A wind rose of eight points, each half shaded. */
function rose(pen: Pen, x: number, y: number, radius: number, alpha: number): void {
  pen.save();
  pen.translate(x, y);
  pen.fillStyle = pen.strokeStyle = ink(GOLD, alpha);
  pen.lineWidth = 1;
  for (let point = 0; point < 8; point++) {
    const tip = radius * (point % 2 ? 0.62 : 1);
    const [along, across] = [radius * 0.24, radius * 0.1];
    pen.fill(new Path2D(`M0 0H${tip}L${along} ${across}Z`));
    pen.stroke(new Path2D(`M0 0L${along} ${-across}L${tip} 0`));
    pen.rotate(TURN / 8);
  }
  pen.restore();
}

function engraveCorners(pen: Pen): void {
  spokes(pen, 240, RIM.outer, 570);
  engrave(pen, 0.11, 1.4);
  for (const x of [-338, 338]) {
    for (const y of [-338, 338]) {
      circle(pen, x, y, 44);
      pen.fillStyle = ink(NIGHT);
      pen.fill();
      engrave(pen, 0.4, 1.5);
      rose(pen, x, y, 39, 0.36);
    }
  }
}

function engraveRim(pen: Pen): void {
  circle(pen, 0, 0, (RIM.inner + RIM.outer) / 2);
  pen.strokeStyle = ink(NIGHT, 0.55);
  pen.lineWidth = RIM.outer - RIM.inner;
  pen.stroke();
  for (const radius of Object.values(RIM)) {
    circle(pen, 0, 0, radius);
    engrave(pen, 0.45, 1.4);
  }
  spokes(pen, 180, RIM.ticks, RIM.outer);
  engrave(pen, 0.4, 1.2);
  spokes(pen, 12, RIM.inner, RIM.ticks);
  engrave(pen, 0.45, 1.6);
  Object.assign(pen, { font: '700 17px Cinzel', textAlign: 'center', fillStyle: ink(GOLD, 0.5) });
  ZODIAC.split(' ').forEach((name, sign) => {
    name.split('').forEach((letter, i) => {
      pen.save();
      pen.rotate((sign * 30 + 15 + (i - (name.length - 1) / 2) * 2.3) * DEGREE);
      pen.fillText(letter, 0, -RIM.inner - 8);
      pen.restore();
    });
  });
}
