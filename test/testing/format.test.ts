import { formatPlan, formatReason, formatTrace } from 'taskwright/testing';
import { expect, test } from 'vitest';

const stage = (fields) => ({
  supply: false,
  agent: 'ada',
  target: null,
  facility: null,
  materials: [],
  tools: [],
  actions: [],
  outcomes: [],
  ...fields,
});

test('a plan is a tree of tasks, stages and actions, with times and reservations', () => {
  const stages = [
    stage({ path: ['saw'], supply: true, start: 0, end: 5.5, facility: 'bench', outcomes: ['produce 4 board'] }),
    stage({
      path: ['shelf', 'frame'],
      start: 5.5,
      end: 70,
      target: 'corner',
      materials: [{ item: 'board', quantity: 4, stack: null }],
      tools: [{ item: 'hammer', quantity: 1, stack: 'old' }],
      actions: [
        { type: 'pick', item: 'board', quantity: 4, start: 5.5, end: 6.5, at: [0, 0] },
        { type: 'go', start: 6.5, end: 10, at: [3.5, 0] },
        { type: 'work', start: 10, end: 70, at: [3.5, 0] },
      ],
    }),
    stage({ path: ['shelf', 'frame'], agent: null, start: 70, end: 3670 }),
  ];
  expect(formatPlan({ task: 'shelf', agent: 'ada', duration: 3670, work: 65, stages })).toBe(
    `shelf: done in 1:01:10, with 0:01:05 of work
├─ saw (supply)
│  └─ 0:00:00–0:00:05.50 ada at bench
│     └─ then: produce 4 board
└─ frame
   ├─ 0:00:05.50–0:01:10 ada on corner
   │  ├─ materials: 4 board (made earlier)
   │  ├─ tools: 1 hammer (old)
   │  ├─ 0:00:05.50–0:00:06.50 pick 4 board at [0, 0]
   │  ├─ 0:00:06.50–0:00:10 go to [3.5, 0]
   │  └─ 0:00:10–0:01:10 work at [3.5, 0]
   └─ 0:01:10–1:01:10 unattended`,
  );
});

test('a plan ten thousand tasks deep is drawn without overflowing the stack or the line', () => {
  const stages = [stage({ path: Array(10_000).fill('again'), start: 0, end: 1 })];
  const lines = formatPlan({ task: 'again', agent: 'ada', duration: 1, work: 1, stages }).split('\n');
  expect(lines).toHaveLength(10_001);
  expect(lines.at(-1).length).toBeLessThan(200);
});

test('a reason shows its causes down to the root, and the other shortages', () => {
  const short = (name, more) => ({ code: 'missing-item', name, message: `No ${name}.`, ...more });
  const causes = [short('log', { causes: [short('axe')] })];
  expect(
    formatReason(short('board', { needed: 4, available: 1, heldBy: ['a'], causes, others: [short('nails')] })),
  ).toBe(
    `No board. (missing-item: board, needed 4, available 1, the rest held by a)
├─ because: No log. (missing-item: log)
│  └─ because: No axe. (missing-item: axe)
└─ also: No nails. (missing-item: nails)`,
  );
});

test('a trace is indented by depth, and names in it stay on their line', () => {
  const trace = [
    { depth: 0, type: 'try', text: 'a\nb' },
    { depth: 1, type: 'reject', text: '\u001b[2J' },
  ];
  expect(formatTrace(trace)).toBe('try a\\u000ab\n  rejected: \\u001b[2J');
});
