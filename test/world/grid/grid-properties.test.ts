import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GridMap } from '../../../src/world/grid/grid-map';
import { cuts, RouteIndex } from '../../../src/world/grid/route-index';
import { at, cellsOf, costAlong, dijkstra, key, maps, slowness, stepsOf, withCell } from './plain-grid';

/** Runs `check` on random maps, after each of a series of cells opens or closes. */
function whileCellsChange(numRuns, check) {
  const property = fc.property(maps, ({ rows: first, spots, toggles }) => {
    const map = new GridMap(first);
    let rows = first;
    for (const cell of toggles) {
      const open = !slowness(rows, cell);
      rows = withCell(rows, cell, open ? first[cell.y][cell.x].replace('#', '.') : '#');
      expect(map.setOpen(cell, open)).toBe(true);
      expect(map.rows()).toEqual(rows);
      check(map, rows, spots);
    }
  });
  fc.assert(property, { seed: 1, numRuns });
}

const near = (a, b) => a === b || Math.abs(a - b) < 1e-8;

test('costs, paths and reachability equal those of a plain Dijkstra search while cells open and close', () => {
  whileCellsChange(200, (map, rows, [from]) => {
    const costs = dijkstra(rows, from);
    const wrong = cellsOf(rows).filter((to) => {
      const cost = costs.get(key(to)) ?? Infinity;
      if (!near(map.cost(from, to), cost) || map.reachable(from, to) !== cost < Infinity) return true;
      const path = map.path(from, to);
      if (cost === Infinity) return path.length > 0;
      return path[0] !== from || path.at(-1) !== to || !near(costAlong(rows, path), cost);
    });
    expect(wrong).toEqual([]);
  });
});

test('a pocket is every part that a flood fill finds but one of the largest', () => {
  whileCellsChange(100, (map, rows, spots) => {
    for (const cell of spots) {
      const closed = withCell(rows, cell, '#');
      const sides = slowness(rows, cell) ? map.sides(cell) : [];
      const parts = sides.map((side) => [...dijkstra(closed, side).keys()]);
      const largest = parts.filter((part) => parts.every((other) => other.length <= part.length));
      const allBut = (kept) => [...new Set(parts.flat())].filter((each) => !kept.includes(each)).sort();
      expect(parts.length > 0 ? largest.map(allBut) : [[]]).toContainEqual(map.pocket(cell).map(key).sort());
    }
  });
});

test('every answer is that of a fresh map, to the last bit, between cell centres too', () => {
  whileCellsChange(100, (map, _, spots) => {
    const points = [...spots, at(spots[0].x + 0.3, spots[0].y), at(spots[1].x - 0.4, spots[1].y + 0.2)];
    const answers = (grid, from, to) => [grid.cost(from, to), grid.path(from, to), grid.pocket(to)];
    for (const from of points) {
      const fresh = new GridMap(map.rows(), map.terrain());
      expect(points.map((to) => answers(map, from, to))).toEqual(points.map((to) => answers(fresh, from, to)));
    }
  });
});

test('a way from mid-stride touches no closed cell and is never cheaper than its length', () => {
  whileCellsChange(100, (map, rows, [a, b]) => {
    const walls = cellsOf(rows).filter((cell) => !slowness(rows, cell));
    for (const from of [at(a.x + 0.3, a.y + 0.3), at(a.x - 0.45, a.y), at(a.x + 0.1, a.y - 0.4)]) {
      for (const to of [b, at(b.x - 0.2, b.y + 0.35), at(a.x + 0.6, a.y + 0.7)]) {
        const path = map.path(from, to);
        const length = path.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - path[i].x, y - path[i].y), 0);
        expect(map.cost(from, to) < Infinity).toBe(map.reachable(from, to));
        expect(map.cost(from, to)).toBeGreaterThanOrEqual(length - 1e-9);
        expect(walls.filter((wall) => cuts(path, wall))).toEqual([]);
      }
    }
  });
});

test('the route index names exactly those who enter a cell or pass its corner', () => {
  // Scaled up and moved, so that the paths cross the index's blocks.
  const spread = ({ x, y }) => at(3 * x + 20, 3 * y + 20);
  const property = fc.property(maps, ({ rows, spots, toggles }) => {
    const map = new GridMap(rows);
    const paths = toggles.map((to, walker) => map.path(spots[walker % 4], to).map(spread));
    const index = new RouteIndex();
    for (const [walker, path] of paths.entries()) {
      index.add(walker, paths[0]);
      index.add(walker, path);
    }
    index.remove(1);
    const touched = paths.map((path) => {
      const corners = stepsOf(path).flatMap(([from, to]) => [to, at(from.x, to.y), at(to.x, from.y)]);
      return new Set([...path, ...corners].map(key));
    });
    const wrong = cellsOf(Array(68).fill('.'.repeat(68))).filter((cell) => {
      const expected = [...paths.keys()].filter((walker) => walker !== 1 && touched[walker].has(key(cell)));
      return index.cutBy(cell).join() !== expected.join();
    });
    expect(wrong).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
