import { expect, test } from 'vitest';
import { cuts } from '../../../src/features/grid/cuts';
import { GridMap } from '../../../src/features/grid/grid-map';
import { at, key } from './plain-grid';

const field = (side) => new GridMap(Array(side).fill('.'.repeat(side)));
const anywhere = () => true;

test('a path lists its corners only, and goes round a wall without cutting them', () => {
  const map = new GridMap(['....', '###.', '....']);
  expect(map.path(at(0, 0), at(0, 2))).toEqual([at(0, 0), at(3, 0), at(3, 2), at(0, 2)]);
  expect(map.cost(at(0, 0), at(0, 2))).toBe(8);
});

test('a step costs its length times the mean of its two cells, whatever the height', () => {
  expect(new GridMap(['.5.']).cost(at(0, 0), { x: 2, y: 0, z: 7 })).toBe(6);
});

test('a reopened cell has its terrain back, in a restored map too', () => {
  const map = new GridMap(['.4#']);
  expect([map.setOpen(at(1, 0), false), map.setOpen(at(1, 0), false)]).toEqual([true, false]);
  const restored = new GridMap(map.rows(), map.terrain());
  expect(restored.rows()).toEqual(['.##']);
  restored.setOpen(at(1, 0), true);
  restored.setOpen(at(2, 0), true);
  expect(restored.rows()).toEqual(['.4.']);
});

test('outside the map is closed and cannot be opened', () => {
  const map = field(2);
  for (const outside of [at(-1, 0), at(2, 0), at(0, 1.5), at(4, 0), at(Number.NaN, 0)]) {
    expect(map.setOpen(outside, true)).toBe(false);
    expect(map.isOpen(outside)).toBe(false);
    expect(map.cost(at(0, 0), outside)).toBe(Infinity);
    expect(map.path(outside, at(0, 0))).toEqual([]);
  }
});

test('from mid-stride the way goes straight on, or straight back', () => {
  const map = field(12);
  expect(map.cost(at(4.3, 2), at(10, 2))).toBe(10 - 4.3);
  expect(map.cost(at(4.7, 2), at(0, 2))).toBe(4.7);
  expect(map.cost(at(4.3, 2), at(4.6, 2))).toBe(4.6 - 4.3);
  expect(map.cost(at(4.3, 4.3), at(9, 9))).toBeCloseTo(4.7 * Math.SQRT2, 9);
  expect(map.path(at(4.3, 2), at(10, 2))).toEqual([at(4.3, 2), at(10, 2)]);
  expect(map.path(at(4.3, 4.3), at(9, 9))).toEqual([at(4.3, 4.3), at(9, 9)]);
});

test('someone about to pass a corner that closes goes round it', () => {
  const map = new GridMap(['.#', '..']);
  expect(map.path(at(0.3, 0.3), at(1, 1))).toEqual([at(0.3, 0.3), at(0, 1), at(1, 1)]);
});

test('a remembered cost does not outlast a change to the map', () => {
  const map = new GridMap(['.#.', '.#.', '...']);
  expect(map.cost(at(0, 0), at(2, 0))).toBe(6);
  map.setOpen(at(1, 0), true);
  expect(map.cost(at(0, 0), at(2, 0))).toBe(2);
  map.setOpen(at(1, 0), false);
  expect(map.cost(at(0, 0), at(2, 0))).toBe(6);
});

test('costs stay exact however much has been searched before', () => {
  const map = new GridMap(['9'.repeat(400)]);
  const costs = Array.from({ length: 3000 }, (_, turn) => {
    map.setOpen(at(399, 0), turn % 2 > 0);
    return map.cost(at(0.3, 0), at(398, 0));
  });
  expect(costs[0]).toBeCloseTo(9 * 397.7, 8);
  expect(new Set(costs).size).toBe(1);
});

test('a cell is the sole access to a closed one that has no other open side', () => {
  const map = new GridMap(['..##', '.#..', '....']);
  expect([at(3, 1), at(2, 1), at(0, 0)].map((cell) => map.isSoleAccess(cell))).toEqual([true, false, false]);
});

test('the sides of a cell are its open neighbours to the east, south, west and north', () => {
  expect(new GridMap(['...', '.#.', '.#.']).sides(at(1, 1))).toEqual([at(2, 1), at(0, 1), at(1, 0)]);
});

test('the pocket behind a door is the smaller side, and asking changes nothing', () => {
  const map = new GridMap(['...#..', '#.##..', '#.....']);
  expect(map.pockets(at(1, 1)).flat().map(key).sort()).toEqual(['0,0', '1,0', '2,0']);
  expect(map.pockets(at(5, 1)).flat()).toEqual([]);
  expect(map.reachable(at(0, 0), at(5, 0))).toBe(true);
});

test('the nearest open cell is the nearest on foot that is accepted', () => {
  const map = new GridMap(['.#.', '.#.', '.#.', '...']);
  expect(map.nearestOpen(at(0.2, 0), anywhere)).toEqual(at(0, 0));
  expect(map.nearestOpen(at(0, 0), ({ x }) => x === 2)).toEqual(at(2, 3));
  expect(map.nearestOpen(at(0, 0), () => false)).toBeUndefined();
});

test('from inside a wall or off the map the nearest open cell is found through the wall', () => {
  const map = new GridMap(['.####.', '######']);
  expect(map.nearestOpen(at(3, 1), anywhere)).toEqual(at(5, 0));
  expect(map.nearestOpen(at(-9, 9), anywhere)).toEqual(at(0, 0));
  expect(map.nearestOpen(at(0, 0), ({ x }) => x > 0)).toBeUndefined();
});

test('a corner cuts a path only until it has been passed', () => {
  expect(cuts([at(0.4, 0.4), at(3, 3)], at(1, 0))).toBe(true);
  expect(cuts([at(0.6, 0.6), at(3, 3)], at(1, 0))).toBe(false);
  expect(cuts([at(0.400000001, 0.4), at(300, 300)], at(0, 1))).toBe(true);
  expect(cuts([at(2, 2)], at(2, 2))).toBe(true);
});

test('the way out of a closed cell leads to the larger of the sides that it parts', () => {
  for (const [row, x, out] of [
    ['.#...', 1, 2],
    ['...#.', 3, 2],
  ] as const)
    expect(new GridMap([row]).wayOut({ x, y: 0, z: 0 })).toMatchObject({ x: out, y: 0 });
});
