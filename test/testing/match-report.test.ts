import { formatFailure, matchReport } from 'taskwright/testing';
import { expect, test } from 'vitest';

const report = {
  time: 22,
  jobs: { shelf: { status: 'blocked', reason: { code: 'modifier' }, startedAt: 12, endedAt: null, agents: ['ada'] } },
  agents: { ada: { at: [10, 0], holding: {}, needs: {}, skills: {} } },
  items: { board: 4, min: 2 },
  nodes: {},
};

const failures = (expected) => matchReport(report, expected).map(formatFailure);

test.each([
  { time: 22.0000005 },
  { time: { min: 22, max: 22 } },
  { jobs: { shelf: { endedAt: null, agents: ['ada'] } } },
  { agents: { ada: { at: [{ max: 14 }, 0] } } },
  { items: { nails: 0, constructor: { max: 0 } }, nodes: { tree: 0 } },
  { items: { min: 2 } },
  { agents: { ada: { holding: { board: 0 }, skills: { art: { level: 0 } } } } },
])('%j matches', (expected) => {
  expect(failures(expected)).toEqual([]);
});

test.each([
  [{ time: 22.00001 }, 'time: expected 22.00001, got 22'],
  [{ time: { min: 1, max: 2 } }, 'time: expected 1 to 2, got 22'],
  [{ time: { mxa: 99 } }, 'time: expected {"mxa":99}, got 22'],
  [{ items: { nails: { min: 1 } } }, 'items.nails: expected at least 1, got 0'],
  [{ jobs: { shelf: { endedAt: { max: 5 } } } }, 'jobs.shelf.endedAt: expected at most 5, got null'],
  [{ jobs: { shelf: { agents: [] } } }, 'jobs.shelf.agents: expected [], got ["ada"]'],
  [{ jobs: { other: {} } }, 'jobs.other: expected {}, got nothing'],
  [{ agents: { ada: { at: [10, 1] } } }, 'agents.ada.at[1]: expected 1, got 0'],
  [{ agents: { ada: { needs: { hunger: 0 } } } }, 'agents.ada.needs.hunger: expected 0, got nothing'],
  [{ agents: { ada: { wlaked: 0 } } }, 'agents.ada.wlaked: expected 0, got nothing'],
])('%j does not match', (expected, failure) => {
  expect(failures(expected)).toEqual([failure]);
});
