import fc from 'fast-check';
import { AGENT_STATES, canBecome } from 'taskwright';
import { checkInvariants } from 'taskwright/testing';
import { expect, test } from 'vitest';
import { anyScenario } from './books';
import { runs } from './support';

const STATES = ['idling', 'going', 'picking', 'delivering', 'working'];
const STATUSES = ['pending', 'blocked', 'claimed', 'in-progress', 'complete', 'cancelled', 'failed'];

/** Work ends in idling, idling is never entered twice, and anything else may follow anything. */
const mayEnter = (from, to) => (from === 'working' ? to === 'idling' : from !== 'idling' || to !== 'idling');

const MOVES = [
  ...['claimed', 'blocked', 'cancelled', 'failed'].map((to) => `pending ${to}`),
  ...['pending', 'cancelled', 'failed'].map((to) => `blocked ${to}`),
  ...['in-progress', 'pending', 'blocked', 'cancelled', 'failed'].map((to) => `claimed ${to}`),
  ...['complete', 'pending', 'blocked', 'cancelled', 'failed'].map((to) => `in-progress ${to}`),
];

const pairsOf = (list) => list.flatMap((from) => list.map((to) => [from, to]));

test("the agent's table allows just the pairs of states that the model does", () => {
  expect(Object.keys(AGENT_STATES)).toEqual(STATES);
  for (const [from, to] of pairsOf(STATES))
    expect(AGENT_STATES[from].includes(to), `${from} to ${to}`).toBe(mayEnter(from, to));
});

test('the lifecycle table allows just the pairs of statuses that the model does', () => {
  for (const [from, to] of pairsOf(STATUSES))
    expect(canBecome(from, to), `${from} to ${to}`).toBe(MOVES.includes(`${from} ${to}`));
});

/** The moves that one type of event makes in random runs, each taken from where the model had its subject. */
function observedMoves(type, subject) {
  const moves = new Set();
  for (const scenario of fc.sample(anyScenario(), runs(30))) {
    const model = new Map();
    const onStart = (simulation) => {
      for (const { id, status } of simulation.jobs()) model.set(id, status);
      simulation.on(type, (event) => {
        if (event.from !== null) moves.add(`${model.get(event[subject]) ?? 'idling'} ${event.to}`);
        model.set(event[subject], event.to);
      });
    };
    checkInvariants(scenario, { onStart, moments: 200 });
  }
  return [...moves];
}

test('agents in random runs move only as the model allows, and through every state', () => {
  const moves = observedMoves('state', 'agent').map((move) => move.split(' '));
  expect(moves.filter(([from, to]) => !mayEnter(from, to))).toEqual([]);
  expect(new Set(moves.map(([, to]) => to))).toEqual(new Set(STATES));
});

test('jobs in random runs move only as the model allows, and through every status', () => {
  const moves = observedMoves('job', 'job');
  expect(moves.filter((move) => !MOVES.includes(move))).toEqual([]);
  expect(new Set(moves.map((move) => move.split(' ')[1]))).toEqual(new Set(STATUSES));
});
