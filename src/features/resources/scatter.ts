import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Position } from '../../model/definitions';
import { type Path, reject } from '../../model/input-error';
import type { NodeDefinition } from '../../model/world-definitions';
import { bisect } from '../../world/bisect';

export interface Scattering {
  readonly kind: string;
  /** Rows of weights, x across and y down. A cell's share of the nodes follows its weight. */
  readonly density: readonly (readonly number[])[];
  readonly count: number;
  readonly seed: number;
  /** The side of one density cell. The default is 1. */
  readonly cellSize?: number;
  /** The middle of the first cell, `[0, 0]` by default, so that density cells line up with a map's. */
  readonly origin?: Position;
}

const MOST_NODES = 10_000_000;

function check(holds: boolean, path: Path, expected: string, value: unknown): void {
  if (!holds)
    reject(path, `Expected ${expected}, but got ${typeof value === 'number' ? value : JSON.stringify(value)}.`);
}

/** Places nodes at random by a density map, each anywhere within its cell. The same seed gives the same nodes. */
export function scatterNodes({
  kind,
  density,
  count,
  seed,
  cellSize = 1,
  origin = [0, 0],
}: Scattering): NodeDefinition<never>[] {
  check(typeof kind === 'string', ['kind'], "a resource's name", kind);
  check(
    Number.isInteger(count) && count >= 0 && count <= MOST_NODES,
    ['count'],
    `a whole number from 0 to ${MOST_NODES}`,
    count,
  );
  check(Number.isInteger(seed), ['seed'], 'a whole number', seed);
  check(Number.isFinite(cellSize) && cellSize > 0, ['cellSize'], 'a number above 0', cellSize);
  check(
    Array.isArray(origin) && [2, 3].includes(origin.length) && origin.every(Number.isFinite),
    ['origin'],
    '[x, y] or [x, y, z]',
    origin,
  );
  const totals = runningTotals(density);
  const total = totals.at(-1) ?? 0;
  check(count === 0 || (total > 0 && total < Infinity), ['density'], 'weights with a finite sum above 0', total);

  const generator = xoroshiro128plus(seed);
  // The first draws from small seeds are nearly alike.
  generator.jump();
  const within = (index: number): number => (index + uniformFloat64(generator) - 0.5) * cellSize;
  const [left, top, ...height] = origin;
  return Array.from({ length: count }, () => {
    const draw = uniformFloat64(generator) * total;
    const cell = bisect(totals.length - 1, (index) => totals[index] > draw);
    const { length } = density[0];
    return { kind, at: [left + within(cell % length), top + within(Math.floor(cell / length)), ...height] };
  });
}

function runningTotals(density: Scattering['density']): number[] {
  check(Array.isArray(density), ['density'], 'rows of numbers', density);
  const totals: number[] = [];
  let total = 0;
  for (const [y, row] of density.entries()) {
    check(Array.isArray(row), ['density', y], 'a row of numbers', row);
    check(
      row.length === density[0].length,
      ['density', y],
      `${density[0].length} weights, as in the first row`,
      row.length,
    );
    for (const [x, weight] of row.entries()) {
      check(Number.isFinite(weight) && weight >= 0, ['density', y, x], 'a number, 0 or more', weight);
      total += weight;
      totals.push(total);
    }
  }
  return totals;
}
