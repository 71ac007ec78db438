// What `dedale` has written in the page, as `<meta name="dedale-…">`. The game's own site has none of it.
import type { Agent } from './flow/agents.ts';

export interface Hosting {
  /** The name of the file that the command serves, under what it is. */
  readonly maze?: string;
  readonly replay?: string;
  readonly hunter?: string;
  readonly guardian?: string;
  /** The id of the pack that it serves. */
  readonly pack?: string;
  /** An exported site's own pack, as JSON. */
  readonly site?: string;
}

export function agentsServed(hosting: Hosting): Agent[] | undefined {
  const agents = (['hunter', 'guardian'] as const).flatMap((side) => {
    const name = hosting[side];
    return name === undefined ? [] : [{ side, name, isOn: true }];
  });
  return agents.length > 0 ? agents : undefined;
}

export function readHosting(): Hosting {
  const tags = document.querySelectorAll<HTMLMetaElement>('meta[name^=dedale-]');
  return Object.fromEntries(Array.from(tags, ({ name, content }) => [name.replace('dedale-', ''), content]));
}
