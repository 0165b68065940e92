import { appendAt } from '../model/lists';

const SHOWN_LINKS = 8;

/** Each node with the parts that it waits for. A part that is not among the nodes waits for nothing. */
export type Graph<Node> = ReadonlyMap<Node, readonly (Node | undefined)[]>;

/**
 * The nodes whose waiting ends, each with the part that ended it. A node waits for all of its parts, or for the first
 * of them where `needsOne` says so.
 */
export function settle<Node>(
  graph: Graph<Node>,
  needsOne: (node: Node) => boolean,
): Map<Node | undefined, Node | undefined> {
  const waiting = new Map<Node, number>();
  const users = new Map<Node | undefined, Node[]>();
  const settled = new Map<Node | undefined, Node | undefined>();
  for (const [node, parts] of graph) {
    waiting.set(node, needsOne(node) ? 1 : parts.length);
    if (waiting.get(node) === 0) settled.set(node, undefined);
    for (const part of parts) {
      if (!graph.has(part as Node)) settled.set(part, undefined);
      appendAt(users, part, node);
    }
  }
  for (const part of settled.keys()) {
    for (const user of users.get(part) ?? []) {
      const left = (waiting.get(user) ?? 0) - 1;
      waiting.set(user, left);
      if (left === 0) settled.set(user, part);
    }
  }
  return settled;
}

/** The cycles that keep nodes waiting for ever, each given once. No node that `needsOne` may be without parts. */
export function findCycles<Node>(graph: Graph<Node>, needsOne: (node: Node) => boolean = () => false): Node[][] {
  const seen = new Set(settle(graph, needsOne).keys());
  const settled = new Set(seen);
  const cycles: Node[][] = [];
  for (let node of graph.keys()) {
    // Whatever still waits has a part that waits too, so following those must lead into a cycle.
    const walk: Node[] = [];
    for (; !seen.has(node); node = graph.get(node)?.find((part) => !settled.has(part)) as Node) {
      seen.add(node);
      walk.push(node);
    }
    if (walk.includes(node)) cycles.push(walk.slice(walk.indexOf(node)));
  }
  return cycles;
}

/** Such as `a → b → a`. */
export function describeCycle(names: readonly string[]): string {
  return [...names.slice(0, SHOWN_LINKS), ...(names.length > SHOWN_LINKS ? ['…'] : []), names[0]].join(' → ');
}
