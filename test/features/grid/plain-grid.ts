import fc from 'fast-check';

// Slow, obvious answers about rows of text, to hold the real grid against.

export const at = (x, y) => ({ x, y, z: 0 });
export const key = ({ x, y }) => `${x},${y}`;

export function slowness(rows, { x, y }) {
  const symbol = rows[y]?.[x] ?? '#';
  return symbol === '#' ? 0 : symbol === '.' ? 1 : Number(symbol);
}

export const cellsOf = (rows) => rows.flatMap((row, y) => [...row].map((_, x) => at(x, y)));

export const withCell = (rows, { x, y }, symbol) =>
  rows.map((row, index) => (index === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row));

function stepCost(rows, from, to) {
  if ([from, to, at(from.x, to.y), at(to.x, from.y)].some((cell) => !slowness(rows, cell))) return Infinity;
  return (Math.hypot(to.x - from.x, to.y - from.y) * (slowness(rows, from) + slowness(rows, to))) / 2;
}

/** The cost of every cell that can be reached, by key. */
export function dijkstra(rows, from) {
  const costs = new Map();
  const queue = slowness(rows, from) ? [{ cell: from, cost: 0 }] : [];
  while (queue.length > 0) {
    const { cell, cost } = queue.sort((a, b) => b.cost - a.cost).pop();
    if (costs.has(key(cell))) continue;
    costs.set(key(cell), cost);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const next = at(cell.x + dx, cell.y + dy);
        const step = costs.has(key(next)) ? Infinity : stepCost(rows, cell, next);
        if (step < Infinity) queue.push({ cell: next, cost: cost + step });
      }
    }
  }
  return costs;
}

/** Each single step of a path whose corners are cell centres. */
export function stepsOf(path) {
  return path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (dx && dy && Math.abs(dx) !== Math.abs(dy)) throw new Error(`${key(from)} is not in line with ${key(to)}`);
    const along = (steps) => at(from.x + steps * Math.sign(dx), from.y + steps * Math.sign(dy));
    return Array.from({ length: Math.max(Math.abs(dx), Math.abs(dy)) }, (_, step) => [along(step), along(step + 1)]);
  });
}

export const costAlong = (rows, path) => stepsOf(path).reduce((sum, [from, to]) => sum + stepCost(rows, from, to), 0);

const PALETTES = ['.........#', '...#', '..#', `${'.'.repeat(30)}###5`, '....##2349', `${'3'.repeat(30)}#.`];

/** A map, and cells of it. */
export const maps = fc
  .tuple(fc.integer({ min: 1, max: 16 }), fc.integer({ min: 1, max: 16 }), fc.constantFrom(...PALETTES))
  .chain(([width, height, palette]) => {
    const row = fc.string({ unit: fc.noBias(fc.constantFrom(...palette)), minLength: width, maxLength: width });
    const cell = fc.noBias(fc.tuple(fc.nat(width - 1), fc.nat(height - 1))).map(([x, y]) => at(x, y));
    return fc.record({
      rows: fc.array(row, { minLength: height, maxLength: height }),
      spots: fc.array(cell, { minLength: 4, maxLength: 4 }),
      toggles: fc.array(cell, { minLength: 1, maxLength: 12 }),
    });
  });
