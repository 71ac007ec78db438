// Takes screenshots of the built site. The page's clock moves only when a shot asks, so that the same
// shot shows the same instant on a fast machine and a slow one.
import { chromium, type Page, type ViewportSize } from '@playwright/test';
import { launchOptions } from '../browser/support/chromium.ts';
import { chooseMaze, expectScreen } from '../browser/support/fixtures.ts';
import { serveSite } from '../browser/support/site.ts';

/** The longest frame that the game does not slow down for. */
const FRAME_SECONDS = 0.2;
const PIXELS_PER_DEGREE = Math.PI / 180 / 0.0022;
const JPEG_QUALITY = 72;

export interface Shot {
  readonly name: string;
  /** The text of a maze to play. Without one, the title screen is shown. */
  readonly maze?: string;
  /** Goes from the title to another screen, while the clock still runs. */
  readonly open?: (page: Page) => Promise<unknown>;
  readonly act?: (player: Player) => Promise<unknown>;
}

/** Where the pictures go, their size in pixels, and their format. */
export interface Album {
  readonly folder: string;
  readonly viewport: ViewportSize;
  readonly extension: 'png' | 'jpg';
}

const centreOf = ({ width, height }: ViewportSize) => ({ x: width / 2, y: height / 2 });

class Player {
  private readonly page: Page;
  private readonly name: string;
  private readonly album: Album;
  private readonly mouse: { x: number; y: number };

  constructor(page: Page, name: string, album: Album) {
    this.page = page;
    this.name = name;
    this.album = album;
    this.mouse = centreOf(album.viewport);
  }

  async wait(seconds: number) {
    for (let left = seconds; left > 0.001; left -= FRAME_SECONDS) {
      await this.page.clock.fastForward(Math.round(Math.min(left, FRAME_SECONDS) * 1000));
    }
  }

  async hold(key: string, seconds: number) {
    await this.page.keyboard.down(key);
    await this.wait(seconds);
    await this.page.keyboard.up(key);
  }

  /** In degrees. */
  async turn(right: number, up = 0) {
    this.mouse.x += Math.round(right * PIXELS_PER_DEGREE);
    this.mouse.y -= Math.round(up * PIXELS_PER_DEGREE);
    await this.page.mouse.move(this.mouse.x, this.mouse.y);
    await this.wait(FRAME_SECONDS);
  }

  async snap(suffix = '') {
    const { folder, extension } = this.album;
    const path = `${folder}/${this.name}${suffix}.${extension}`;
    await this.page.screenshot({
      path,
      animations: 'allow',
      quality: extension === 'jpg' ? JPEG_QUALITY : undefined,
    });
    console.log(path);
  }
}

async function stage(page: Page, url: string, { maze, open }: Shot) {
  await page.clock.install();
  await page.goto(`${url}?seed=1&scale=1${maze ? '&play=labyrinth' : ''}`);
  await expectScreen(page, maze ? 'ready' : 'title', 60_000);
  if (maze) {
    // It gives up after a few seconds, which a busy machine may need more than.
    await chooseMaze(page, maze).catch(() => expectScreen(page, 'ready', 60_000));
    const { x, y } = centreOf(page.viewportSize()!);
    await page.mouse.move(x, y);
  }
  await open?.(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  if (!maze) return;
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
}

/** Writes a file for each shot, under its name. */
export async function photograph(shots: readonly Shot[], album: Album) {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  try {
    for (const shot of shots) {
      const page = await browser.newPage({ viewport: album.viewport, locale: 'en-GB' });
      page.on('pageerror', (error) => console.error(`${shot.name}: ${error.stack}`));
      await stage(page, site.url, shot);
      const player = new Player(page, shot.name, album);
      await (shot.act?.(player) ?? player.wait(0.4));
      await player.snap();
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
}
