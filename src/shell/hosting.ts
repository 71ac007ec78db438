// What `dedale` has written in the page, as `<meta name="dedale-…">`. The game's own site has none of it.

export interface Hosting {
  /** The name of the file that the command serves, under what it is. */
  readonly maze?: string;
  readonly replay?: string;
  /** The id of the pack that it serves. */
  readonly pack?: string;
  /** An exported site's own pack, as JSON. */
  readonly site?: string;
}

export function readHosting(): Hosting {
  const tags = document.querySelectorAll<HTMLMetaElement>('meta[name^=dedale-]');
  return Object.fromEntries(Array.from(tags, ({ name, content }) => [name.replace('dedale-', ''), content]));
}
