// The drafts' images. Local storage has about 5 MB for everything, which a few PNGs would fill, so
// they go to a database and a draft holds only their handles.
import type { Database } from './database.ts';

type ByName = Readonly<Record<string, string>>;

const isInline = (handle: string): boolean => handle.startsWith('data:');

export class ImageStore {
  private readonly database: Database<string>;

  constructor(database: Database<string>) {
    this.database = database;
  }

  /** Keeps a `data:` URL and returns its handle, the same for the same image. One that the database refuses is its own handle. */
  async put(url: string): Promise<string> {
    if (!isInline(url)) return url;
    try {
      const handle = `stored:${(await import('../digest.ts')).digestOf(url)}`;
      await this.database.set(handle, url);
      return handle;
    } catch {
      return url;
    }
  }

  async putAll(urls: ByName): Promise<ByName> {
    const handles = Object.entries(urls).map(async ([name, url]) => [name, await this.put(url)]);
    return Object.fromEntries(await Promise.all(handles));
  }

  /** The `data:` URL behind each handle. One that the browser has lost is left out. */
  async getAll(handles: ByName): Promise<ByName> {
    const urls = Object.entries(handles).map(async ([name, handle]) => [
      name,
      isInline(handle) ? handle : await this.database.get(handle).catch(() => undefined),
    ]);
    return Object.fromEntries((await Promise.all(urls)).filter(([, url]) => url));
  }

  async remove(handle: string): Promise<void> {
    if (!isInline(handle)) await this.database.del(handle).catch(() => {});
  }
}
