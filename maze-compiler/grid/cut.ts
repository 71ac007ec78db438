// The cheapest way to part a network's source from its sink. By the max-flow min-cut theorem, it is
// where the pipes are full once no more can be pushed from the one to the other.

export const SOURCE = 0;
export const SINK = 1;

export class Network {
  /** For each node, the room that is left in the pipe to each of its neighbours. */
  private readonly pipes: Map<number, number>[] = [new Map(), new Map()];

  get size(): number {
    return this.pipes.length;
  }

  addNode(): number {
    return this.pipes.push(new Map()) - 1;
  }

  /** Adds to the cost of leaving `from` on the source's side while `to` is not. It may be infinite. */
  link(from: number, to: number, cost: number): void {
    this.pipes[from].set(to, this.room(from, to) + cost);
  }

  /**
   * The nodes on the source's side of the cheapest cut; of several, the one nearest to the source.
   * `visit` is called on reaching a node, in time to link it: a cheap cut leaves most nodes unseen.
   */
  cut(visit: (node: number) => void): Iterable<number> {
    for (let enough = 4; ; enough *= 2) {
      const cameFrom = new Map([[SOURCE, SOURCE]]);
      const outlets: number[] = [];
      // Nearest first, through every pipe that has room. Each round looks further than the last.
      for (const node of cameFrom.keys()) {
        visit(node);
        this.pipes[node].forEach((room, next) => {
          if (room > 0 && next === SINK) outlets.push(node);
          else if (room > 0 && !cameFrom.has(next)) cameFrom.set(next, node);
        });
        if (outlets.length > 0 && cameFrom.size > enough) break;
      }
      if (outlets.length === 0) return cameFrom.keys();
      for (const outlet of outlets) this.push(outlet, cameFrom);
    }
  }

  private room(from: number, to: number): number {
    return this.pipes[from].get(to) ?? 0;
  }

  /** Sends all that will go along the way to `outlet`, and from there into the sink. */
  private push(outlet: number, cameFrom: ReadonlyMap<number, number>): void {
    const way = [SINK, outlet];
    let flow = this.room(outlet, SINK);
    for (let node = outlet; node !== SOURCE && flow > 0; node = way[way.length - 1]) {
      const before = cameFrom.get(node) ?? SOURCE;
      flow = Math.min(flow, this.room(before, node));
      way.push(before);
    }
    for (let at = 1; at < way.length && flow > 0; at++) {
      this.link(way[at], way[at - 1], -flow);
      this.link(way[at - 1], way[at], flow);
    }
  }
}
