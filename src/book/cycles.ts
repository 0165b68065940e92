const SHOWN_LINKS = 8;

/**
 * The cycles that keep nodes from ever being settled, each given once. A node is settled when all of its parts are, or
 * any one of them where `needsOne` says so. A part that is not among the nodes is settled from the start.
 */
export function findCycles<Node>(
  parts: ReadonlyMap<Node, readonly (Node | undefined)[]>,
  needsOne: (node: Node) => boolean = () => false,
): Node[][] {
  const waiting = new Map<Node | undefined, number>();
  const users = new Map<Node | undefined, Node[]>();
  const settled: (Node | undefined)[] = [];
  for (const [node, own] of parts) {
    waiting.set(node, needsOne(node) ? 1 : own.length);
    if (own.length === 0) settled.push(node);
    for (const part of own) {
      if (!users.has(part) && !parts.has(part as Node)) settled.push(part);
      append(users, part, node);
    }
  }
  for (const node of settled) {
    waiting.delete(node);
    for (const user of users.get(node) ?? []) {
      const left = (waiting.get(user) ?? 0) - 1;
      if (left >= 0) waiting.set(user, left);
      if (left === 0) settled.push(user);
    }
  }

  // Whatever still waits has a part that waits too, so following those must lead into a cycle.
  const cycles: Node[][] = [];
  const seen = new Set<Node>();
  for (let node of waiting.keys() as Iterable<Node>) {
    const walk: Node[] = [];
    for (; !seen.has(node); node = parts.get(node)?.find((part) => waiting.has(part)) as Node) {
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

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
