import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

test.each([
  ['would halve what is left', 2, 0],
  ['would save only a little', 80, 1],
])('stock that turns up is used if it %s', (_, away, left) => {
  const { sim } = play(`
    world: { stacks: [{ item: board, at: [100, 0] }] }
    jobs: [{ task: patch, target: [0, 0] }]
    script: [{ when: 5, add: { stacks: [{ id: new, item: board, at: [${away}, 0] }] } }]
  `);
  expect(sim.stacks().filter(({ id }) => id === 'new')).toHaveLength(left);
});

test('so is stock that is no longer forbidden', () => {
  play(`
    world: { stacks: [{ item: board, at: [100, 0] }, { id: near, item: board, at: [1, 0], forbidden: true }] }
    jobs: [{ task: patch, target: [0, 0] }]
    script: [{ when: 5, update: { id: near, forbidden: false } }]
    expect: { time: { max: 25 } }
  `);
});

test('a facility that is built nearby is turned to', () => {
  play(`
    world: { elements: [{ kind: forge, at: [150, 0] }] }
    jobs: [{ task: smith }]
    script: [{ when: 5, add: { elements: [{ kind: forge, at: [0, 0] }] } }]
    expect: { time: { max: 25 } }
  `);
});

test('stock that turns up takes the place of a far harvest', () => {
  play(`
    resources: { wreck: { yields: { board: 1 }, time: 5 } }
    world: { nodes: [{ kind: wreck, at: [150, 0] }] }
    jobs: [{ task: patch, target: [0, 0] }]
    script: [{ when: 5, add: { stacks: [{ item: board, at: [1, 0] }] } }]
    expect: { time: { max: 25 } }
  `);
});

test('a way that opens is taken', () => {
  play(`
    world: { map: ['${'.'.repeat(60)}', '${'#'.repeat(59)}.', '${'.'.repeat(60)}'] }
    jobs: [{ task: sweep, target: [0, 2] }]
    script: [{ when: 3, open: [0, 1] }]
    expect: { time: 18 }
  `);
});
