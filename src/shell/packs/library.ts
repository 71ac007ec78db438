// The packs that this page can play: the campaign, an exported site's own, the one that `dedale FOLDER` serves,
// and those that the browser keeps.
import { signal } from '@preact/signals';
import type { Phrase } from '../../platform/language.ts';
import { isServedPack, type Pack } from '../../platform/pack/pack.ts';
import type { Database } from '../../platform/save/database.ts';
import { CAMPAIGN } from './campaign.ts';

export class PackLibrary {
  /** The one that the title offers. */
  readonly home: Pack;
  /** Where kept.ts keeps packs. */
  readonly database: Database<unknown>;
  /** Empty until `loadKept` has read them. */
  readonly kept = signal<readonly Pack[]>([]);
  private reading: Promise<void> | undefined;

  constructor(database: Database<unknown>, home = CAMPAIGN) {
    this.database = database;
    this.home = home;
  }

  loadKept(): Promise<void> {
    return (this.reading ??= import('./kept.ts').then(({ readKept }) => readKept(this)));
  }

  /** One that needs no loading. */
  atHand(id: string): Pack | undefined {
    return [this.home, CAMPAIGN, ...this.kept.value].find((pack) => pack.id === id);
  }

  /** A served pack comes as it is on the disk now, or else as the reason why it is refused. */
  async find(id: string): Promise<Pack | Phrase | undefined> {
    if (isServedPack(id)) {
      const response = await fetch(`served/${id}.json`, { cache: 'no-store' });
      return response.ok ? response.json() : undefined;
    }
    if (!this.atHand(id)) await this.loadKept();
    return this.atHand(id);
  }
}
