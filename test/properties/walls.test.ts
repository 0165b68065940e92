import fc from 'fast-check';
import { defineBook } from 'taskwright';
import { formatScenario } from 'taskwright/testing';
import { expect, test } from 'vitest';
import { anyPolicy, forAll, listOf, numbered, runChecked, whole } from './support';

// Walls go up in a small plot at the corner of a field, so the outside is always the larger side.
const [PLOT, WIDTH, HEIGHT] = [5, 12, 7];
const OUTSIDE = [WIDTH - 1, HEIGHT - 1];

const book = defineBook({
  items: { brick: {} },
  elements: { wall: { solid: true } },
  tasks: {
    plain: { steps: [{ work: 3 }], outcomes: [{ build: 'wall' }] },
    brick: { steps: [{ has: 'brick' }, { work: 2 }], outcomes: [{ build: 'wall' }] },
    staged: { steps: [{ work: 1 }, { wait: 4 }, { has: 'brick' }, { work: 2 }], outcomes: [{ build: 'wall' }] },
  },
});

function reachable(rows) {
  const cells = new Map([[String(OUTSIDE), OUTSIDE]]);
  for (const [x, y] of cells.values())
    for (const side of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      if (rows[side[1]]?.[side[0]] === '.') cells.set(String(side), side);
  return cells;
}

/** Every site that can be walked to can be built: furthest first, each from the cell that it was reached by. */
const cell = fc.tuple(whole(0, PLOT - 1), whole(0, PLOT - 1));
const layouts = fc
  .record({
    rocks: listOf(cell, 0, 6),
    sites: fc.uniqueArray(cell, { minLength: 1, maxLength: 20, size: 'max', selector: String }),
    agents: listOf(cell, 1, 4),
    task: fc.constantFrom('plain', 'brick', 'staged'),
    policy: anyPolicy,
  })
  .map(({ rocks, sites, agents, task, policy }) => {
    const rows = Array.from({ length: HEIGHT }, () => [...'.'.repeat(WIDTH)]);
    for (const [x, y] of rocks) rows[y][x] = '#';
    const open = reachable(rows);
    const world = {
      map: rows.map((row) => row.join('')),
      agents: numbered('agent', agents, (at) => ({ at: open.has(String(at)) ? at : OUTSIDE, carry: 3 })),
      stacks: [{ at: [7, 3], item: 'brick', quantity: sites.length }],
    };
    const jobs = numbered(
      'job',
      sites.filter((at) => open.has(String(at))),
      (target) => ({ task, target }),
    );
    return { book, world, jobs, settings: { policy }, until: 3000 };
  });

test('builders walled in: every layout that can be built at all gets built, with nobody trapped', () => {
  forAll(layouts, 80, (scenario) => {
    const { simulation, report } = runChecked(scenario);
    const outside = reachable(simulation.map());
    const unbuilt = Object.entries(report.jobs).flatMap(([id, { status, reason }]) =>
      status === 'complete' ? [] : `${id}: ${reason?.message}`,
    );
    const trapped = simulation.agents().flatMap(({ id, at }) => (outside.has(String(at.map(Math.round))) ? [] : id));
    expect({ unbuilt, trapped }, formatScenario(scenario)).toEqual({ unbuilt: [], trapped: [] });
  });
});
