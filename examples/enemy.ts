// A guard that flees when hurt, attacks what it sees, and otherwise patrols. It drops a lesser method the moment that
// a better one becomes possible.
import { createDomain, createRunner, oneOf, type Progress, task } from 'taskwright';

interface Guard {
  at: number;
  health: number;
  intruder: { at: number; health: number } | null;
}

const CAMP = 0;
const FULL_HEALTH = 10;
const SIGHT = 4;
const { action, condition } = createDomain<Guard>();

function seesIntruder({ at, intruder }: Guard): boolean {
  return intruder !== null && intruder.health > 0 && Math.abs(intruder.at - at) <= SIGHT;
}

function stepTowards(guard: Guard, to: number): Progress {
  guard.at += Math.sign(to - guard.at);
  return guard.at === to ? 'done' : 'running';
}

const isHurt = condition('isHurt', ({ facts }) => facts.health <= 4);

// `run` moves the guard, so arriving is only expected: the plan counts on it, and the runner does not apply it.
const walkTo = action<number>('walk to', {
  expect: ({ facts, set }, to) => set(facts, 'at', to),
  run: ({ facts }, to) => stepTowards(facts, to),
});

const charge = action('charge', {
  while: ({ facts }) => seesIntruder(facts),
  expect: ({ facts, set }) => set(facts, 'at', facts.intruder?.at ?? facts.at),
  run: ({ facts }) => stepTowards(facts, facts.intruder?.at ?? facts.at),
});

const strike = action('strike', {
  while: ({ facts }) => facts.intruder?.at === facts.at,
  run({ facts: { intruder } }): Progress {
    if (!intruder) return 'failed';
    intruder.health -= 2;
    return intruder.health > 0 ? 'running' : 'done';
  },
});

const bandage = action('bandage', {
  when: ({ facts }) => facts.at === CAMP,
  duration: () => 3,
  effect: ({ facts, set }) => set(facts, 'health', FULL_HEALTH),
});

const flee = task([isHurt(), walkTo(CAMP), bandage()]);
const attack = task([charge(), strike()]);
const patrol = task([walkTo(8), walkTo(2)]);

const guard: Guard = { at: 2, health: FULL_HEALTH, intruder: null };
const runner = createRunner(task([oneOf(flee, attack, patrol)]), guard);

for (let second = 1; second <= 28; second++) {
  if (second === 3) guard.intruder = { at: 7, health: 8 };
  if (guard.intruder?.at === guard.at && guard.intruder.health > 0) guard.health -= 2;
  const progress = runner.tick(1);
  const plan = runner.plan.map(({ name, args }) => (args === undefined ? name : `${name} ${args}`)).join(', ');
  const intruder = guard.intruder ? `, intruder's ${guard.intruder.health}` : '';
  const state = `at ${guard.at}, health ${guard.health}${intruder}`;
  console.log(`${String(second).padStart(2)} s  ${state.padEnd(32)}${plan || progress}`);
}
