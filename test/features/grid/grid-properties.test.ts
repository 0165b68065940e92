import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Box } from '../../../src/features/grid/box';
import { cuts } from '../../../src/features/grid/cuts';
import { Footprints } from '../../../src/features/grid/footprints';
import { GridMap } from '../../../src/features/grid/grid-map';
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

test('a cost within its limit is exact and one beyond it is over it, in any order and from either end', () => {
  const questions = fc.array(fc.tuple(fc.nat(7), fc.nat(7), fc.nat(40)), { minLength: 60, maxLength: 60 });
  const property = fc.property(maps, questions, ({ rows, spots }, asked) => {
    const points = [...spots, ...spots.map(({ x, y }, index) => at(x + 0.3, y - 0.2 * (index % 3)))];
    const map = new GridMap(rows);
    const wrong = asked.filter(([a, b, limit]) => {
      const exact = new GridMap(rows).cost(points[b], points[a]);
      const cost = map.cost(points[a], points[b], limit);
      return exact <= limit || exact === Infinity ? cost !== exact : !(cost > limit && cost < Infinity);
    });
    expect(wrong).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a pocket is every part that a flood fill finds but one of the largest', () => {
  whileCellsChange(100, (map, rows, spots) => {
    for (const cell of spots) {
      const closed = withCell(rows, cell, '#');
      const sides = slowness(rows, cell) ? map.sides(cell) : [];
      const parts = sides.map((side) => [...dijkstra(closed, side).keys()]);
      const largest = parts.filter((part) => parts.every((other) => other.length <= part.length));
      const allBut = (kept) => [...new Set(parts.flat())].filter((each) => !kept.includes(each)).sort();
      expect(parts.length > 0 ? largest.map(allBut) : [[]]).toContainEqual(map.pockets(cell).flat().map(key).sort());
    }
  });
});

test('every answer is that of a fresh map, to the last bit, between cell centres too', () => {
  whileCellsChange(100, (map, _, spots) => {
    const points = [...spots, at(spots[0].x + 0.3, spots[0].y), at(spots[1].x - 0.4, spots[1].y + 0.2)];
    const answers = (grid, from, to) => [grid.cost(from, to), grid.path(from, to), grid.pockets(to).flat()];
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

test('a path is cut by exactly the cells that it enters or passes the corner of', () => {
  const property = fc.property(maps, ({ rows, spots: [from], toggles }) => {
    for (const to of toggles) {
      const path = new GridMap(rows).path(from, to);
      const corners = stepsOf(path).flatMap(([a, b]) => [b, at(a.x, b.y), at(b.x, a.y)]);
      const touched = new Set([...path, ...corners].map(key));
      expect(cellsOf(rows).filter((cell) => cuts(path, cell) !== touched.has(key(cell)))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('footprints name exactly those whose latest box shares a cell with the one asked about, oldest first', () => {
  const [width, height] = [100, 64];
  const cell = fc.noBias(fc.tuple(fc.nat(width - 1), fc.nat(height - 1))).map(([x, y]) => at(x, y));
  const box = fc.tuple(cell, fc.integer({ min: -40, max: 40 }), fc.integer({ min: -40, max: 40 }));
  const steps = fc.array(fc.tuple(fc.nat(5), fc.option(box), box), { size: 'max', maxLength: 40 });
  const boxOf = ([{ x, y }, across, down]) => new Box(at(x, y)).cover(at(x + across, y + down));
  const share = (a, b) =>
    Math.max(a.left, b.left) <= Math.min(a.right, b.right) && Math.max(a.top, b.top) <= Math.min(a.bottom, b.bottom);
  const property = fc.property(steps, (changes) => {
    const members = Array.from({ length: 6 }, (_, serial) => ({ serial, box: undefined }));
    const footprints = new Footprints({ width, height }, 8);
    for (const [serial, moved, asked] of changes) {
      const member = members[serial];
      member.box = moved && boxOf(moved);
      if (member.box) footprints.set(member, member.box);
      else footprints.delete(member);
      expect(footprints.meeting(boxOf(asked))).toEqual(
        members.filter((each) => each.box && share(each.box, boxOf(asked))),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
