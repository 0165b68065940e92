import { expect, test } from 'vitest';
import { play } from './play';

test('the archive keeps the latest finished jobs, cancelled ones too', () => {
  const { sim } = play(`
    settings: { archive: 2 }
    jobs: [{ id: a, task: sweep }, { id: b, task: sweep }, { id: c, task: dig }, { id: d, task: patch }]
    script: [{ when: 25, cancel: c }]
    expect: { totals: { complete: 2 } }
  `);
  expect(sim.jobs().map(({ id, status }) => `${id} ${status}`)).toEqual(['b complete', 'c cancelled', 'd blocked']);
});

test('the tree gives each sub-task its status and the work that remains', () => {
  const { sim } = play(`
    tasks: { chores: { steps: [{ do: sweep }, { do: dig }, { do: douse }] } }
    jobs: [{ id: j, task: chores }]
    until: 40
  `);
  expect(sim.tree('j')).toMatchObject({
    name: 'chores',
    status: 'in-progress',
    workRemaining: 80,
    children: [
      { name: 'sweep', status: 'complete', workRemaining: 0 },
      { name: 'dig', status: 'in-progress', workRemaining: 70 },
      { name: 'douse', status: 'pending', workRemaining: 10 },
    ],
  });
});

test('the tree follows the method that was chosen', () => {
  const { sim } = play(`
    tasks: { either: { steps: [{ oneOf: [{ do: patch }, { do: dig }] }] } }
    jobs: [{ id: j, task: either }]
    until: 40
  `);
  expect(sim.tree('j')).toMatchObject({ workRemaining: 60, children: [{ name: 'dig', status: 'in-progress' }] });
});

test('the tree of a finished job shows the method that was done', () => {
  const { sim } = play(`
    tasks: { either: { steps: [{ oneOf: [{ do: patch }, { do: dig }] }] } }
    jobs: [{ id: j, task: either }]
  `);
  expect(sim.tree('j')?.children).toMatchObject([{ name: 'dig', status: 'complete' }]);
});

test('the watchdog parks an order that comes round in no game time, and the rest goes on', () => {
  const { heard } = play(`
    orders: [{ id: o, repeat: { outcomes: [{ visualUpdate: blink }] }, priority: 1 }]
    jobs: [{ id: j, task: sweep }]
    expect: { jobs: { j: { endedAt: 10 } } }
  `);
  expect(heard('watchdog')).toMatchObject([{ time: 0, reason: { code: 'no-progress' } }]);
});

test('the watchdog parks a need whose task does not refill it', () => {
  const { heard } = play(`
    needs: { thirst: { lasts: 1000, seek: 50, urgent: 20, task: sweep } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { thirst: 40 } }] }
    jobs: [{ id: j, task: dig }]
    until: 500
    expect: { jobs: { j: { status: complete } } }
  `);
  expect(heard('watchdog')).toMatchObject([{ reason: { code: 'no-progress' } }]);
});

test('the watchdog parks two orders that undo each other in no game time', () => {
  const { heard } = play(`
    world: { elements: [{ kind: forge, at: [0, 0] }] }
    orders:
      - { id: a, each: { kind: forge, modifiers: { lit: false } }, task: { outcomes: [{ addModifier: lit }] } }
      - { id: b, each: { kind: forge, modifiers: { lit: true } }, task: { outcomes: [{ removeModifier: lit }] } }
  `);
  expect(heard('watchdog')).toHaveLength(1);
});

test('a recursion that always has a way to go on does not hang the game', () => {
  play(`
    tasks: { spin: { steps: [{ oneOf: [{ do: spin }, { work: 5 }] }] } }
    jobs: [{ id: j, task: spin }, { id: next, task: sweep }]
    expect: { jobs: { j: { reason: { code: search-limit } }, next: { endedAt: 10 } } }
  `);
});
