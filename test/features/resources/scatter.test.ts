import { expect, test } from 'vitest';
import { scatterNodes } from '../../../src/features/resources/scatter';
import { InputError } from '../../../src/model/input-error';

const woods = {
  kind: 'tree',
  density: [
    [0, 1, 0],
    [3, 0, 0],
  ],
  count: 4000,
  seed: 1,
};

test('nodes fall in each cell in proportion to its weight, and never where it is 0', () => {
  const cells = scatterNodes(woods).map(({ at }) => at.map((value) => Math.round(value)).join());
  expect(new Set(cells)).toEqual(new Set(['1,0', '0,1']));
  expect(cells.filter((cell) => cell === '0,1').length / woods.count).toBeCloseTo(0.75, 1);
});

test('the same seed gives the same nodes, and neighbouring seeds differ from the first node on', () => {
  expect(scatterNodes(woods)).toEqual(scatterNodes(woods));
  const firsts = Array.from({ length: 20 }, (_, seed) =>
    scatterNodes({ ...woods, density: [Array(100).fill(1)], count: 1, seed }),
  );
  expect(new Set(firsts.map(([{ at }]) => Math.round(at[0]))).size).toBeGreaterThan(10);
});

test('the cell size and origin scale and move the nodes', () => {
  const plain = scatterNodes({ ...woods, count: 5 });
  expect(scatterNodes({ ...woods, count: 5, cellSize: 10, origin: [100, 200, 3] })).toEqual(
    plain.map(({ at: [x, y] }) => ({
      kind: 'tree',
      at: [expect.closeTo(100 + 10 * x), expect.closeTo(200 + 10 * y), 3],
    })),
  );
});

test.each([
  [{ count: 1.5 }, 'count: Expected a whole number from 0 to 10000000, but got 1.5.'],
  [{ seed: undefined }, 'seed: Expected a whole number, but got undefined.'],
  [{ cellSize: 0 }, 'cellSize: Expected a number above 0, but got 0.'],
  [{ origin: [1] }, 'origin: Expected [x, y] or [x, y, z], but got [1].'],
  [{ density: [[1, Number.NaN]] }, 'density[0][1]: Expected a number, 0 or more, but got NaN.'],
  [{ density: [[1, 2], [1]] }, 'density[1]: Expected 2 weights, as in the first row, but got 1.'],
  [{ density: [1, 2] }, 'density[0]: Expected a row of numbers, but got 1.'],
  [{ density: [[0]] }, 'density: Expected weights with a finite sum above 0, but got 0.'],
])('%j is refused with its place and cause', (change, message) => {
  expect(() => scatterNodes({ ...woods, ...change })).toThrow(InputError);
  expect(() => scatterNodes({ ...woods, ...change })).toThrow(message);
});
