import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const FORT = `
    items: { berry: {} }
    elements: { gate: { solid: true }, bed: {}, larder: { stores: [berry] } }
    resources: { bush: { yields: { berry: 1 }, time: 2 } }
    needs:
      hunger: { lasts: 600, seek: 40, urgent: 15, task: eat, fatal: true }
      rest: { lasts: 900, seek: 30, urgent: 10, task: sleep }
    tasks:
      eat: { steps: [{ has: berry, where: agent }, { work: 5 }], outcomes: [{ satisfy: hunger }] }
      sleep: { steps: [{ hasFacility: bed }, { work: 50, restores: { rest: 100 } }] }
      close: { steps: [{ work: 5 }], outcomes: [{ build: gate }] }`;
const MAP = "map: ['...#........', '............', '...#........']";

test('the builder and an idle colleague both end up on the small side, where the food grows', () => {
  const { report } = play(`
    ${FORT}
    world:
      ${MAP}
      agents: [{ id: ada, at: [5, 1], needs: { hunger: 100 } }, { id: bo, at: [9, 1], needs: { hunger: 100 } }]
      nodes: [{ kind: bush, at: [0, 0] }]
    jobs: [{ id: gate, task: close, target: [3, 1] }]
    until: 1000
    expect: { jobs: { gate: { status: complete } }, agents: { ada: { alive: true }, bo: { alive: true } } }
  `);
  expect(Math.max(report.agents.ada.at[0], report.agents.bo.at[0])).toBeLessThan(3);
});

test('with no needs, they keep to the side with their stores', () => {
  const { report } = play(`
    ${FORT}
    world: { ${MAP}, agents: [{ id: ada, at: [5, 1] }], elements: [{ kind: larder, at: [0, 0] }] }
    jobs: [{ id: gate, task: close, target: [3, 1] }]
    expect: { jobs: { gate: { status: complete } } }
  `);
  expect(report.agents.ada.at).toEqual([2, 1]);
});

test('a wall between the only bed and the only food waits, until there is a bed by the food', () => {
  play(`
    ${FORT}
    world:
      ${MAP}
      agents: [{ id: ada, at: [5, 1], needs: { hunger: 100, rest: 100 } }]
      elements: [{ kind: bed, at: [0, 0] }]
      nodes: [{ kind: bush, at: [11, 0] }]
    jobs: [{ id: gate, task: close, target: [3, 1] }]
    script:
      - { when: 50, expect: { jobs: { gate: { reason: { code: would-trap, name: rest } } } } }
      - { when: 60, add: { elements: [{ kind: bed, at: [9, 0] }] } }
    until: 100
    expect: { jobs: { gate: { status: complete } } }
  `);
});

test('a wall waits for a job whose only source is beyond it', () => {
  play(`
    ${FORT}
      jam: { steps: [{ has: berry }, { work: 5 }] }
    world: { ${MAP}, agents: [{ id: ada, at: [5, 1] }], nodes: [{ kind: bush, at: [0, 0] }] }
    jobs: [{ id: gate, task: close, target: [3, 1], priority: 1 }, { id: jam, task: jam, target: [9, 1] }]
    expect: { totals: { complete: 2 }, jobs: { gate: { startedAt: { min: 10 } } } }
  `);
});

test('a block of walls is built from the inside out, so that the builders can all work at once', () => {
  const cells = Array.from({ length: 100 }, (_, n) => [2 + (n % 10), 2 + Math.floor(n / 10)]);
  play(`
    ${FORT}
    world:
      map: [${Array(14).fill(`'${'.'.repeat(14)}'`)}]
      agents: [${Array.from({ length: 5 }, (_, x) => `{ at: [${3 * x}, 0] }`)}]
    jobs: [${cells.map((cell) => `{ task: close, target: [${cell}] }`)}]
    expect: { totals: { complete: 100 }, time: { max: 200 } }
  `);
});

test('under oldest, a block begins with the corner that was asked for first', () => {
  const cells = Array.from({ length: 9 }, (_, n) => [2 + (n % 3), 2 + Math.floor(n / 3)]);
  const { heard } = play(`
    ${FORT}
    settings: { policy: oldest }
    world:
      map: [${Array(7).fill(`'${'.'.repeat(7)}'`)}]
      agents: [{ at: [0, 0] }]
    jobs: [${cells.map((cell, n) => `{ id: wall${n}, task: close, target: [${cell}] }`)}]
    expect: { totals: { complete: 9 } }
  `);
  expect(heard('job').find(({ to }) => to === 'complete').job).toBe('wall0');
});
