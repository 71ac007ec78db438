// Gives a file in memory an address. The browser holds on to such a file until its address is revoked.

const unused = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

/** It lasts as long as `owner` does, since many places may hold a maze and none is known to be the last. */
export function addressOf(file: Blob, owner: object): string {
  const url = URL.createObjectURL(file);
  unused.register(owner, url);
  return url;
}
