import fc from 'fast-check';
import { defineBook } from 'taskwright';
import { play, start } from '../../src/testing/play';

const MOMENTS = 1500;
const whole = (min, max) => fc.integer({ min, max });
const several = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength, size: 'max' });

const SIDE = 80;
const spot = fc.tuple(whole(0, SIDE), whole(0, SIDE));
const take = (item, need, amount) => ({
  steps: [{ has: item, where: 'agent' }, { work: 4 }],
  outcomes: [{ satisfy: need, amount }],
});
const need = (task) =>
  fc.record({
    lasts: whole(700, 1500),
    seek: whole(4, 50),
    urgent: whole(1, 3),
    task: fc.constant(task),
    fatal: fc.constant(true),
  });

/**
 * Wide worlds in which everyone can live: food and water never run out, and each need starts with time to cross the
 * world three times. But `urgent` comes with seconds left, and the work is long, far off and more urgent than any need.
 */
export function wideWorlds() {
  const agent = fc.record({
    at: spot,
    speed: fc.constantFrom(1, 1.5, 3),
    needs: fc.oneof(
      fc.record({ hunger: whole(60, 100) }),
      fc.record({ hunger: whole(60, 100), thirst: whole(60, 100), rest: whole(20, 100) }),
    ),
  });
  const job = fc.record({ task: fc.constantFrom('quarry', 'fence'), target: spot, priority: whole(-1, 6) });
  return fc
    .record({
      needs: fc.record({ hunger: need('eat'), thirst: need('drink') }),
      bite: fc.constantFrom(15, 40, 100),
      shift: whole(20, 2000),
      agents: several(agent, 1, 5),
      jobs: several(job, 1, 10),
      spots: several(spot, 6, 6),
      hasTable: fc.boolean(),
      grows: fc.boolean(),
    })
    .map(({ needs, bite, shift, agents, jobs, spots, hasTable, grows }) => ({
      book: defineBook({
        items: { bread: {}, water: {}, post: {} },
        elements: { table: {}, bed: {} },
        resources: { loaves: { yields: { bread: 2 }, time: 3, slots: 2 } },
        needs: { ...needs, rest: { lasts: 900, seek: 30, urgent: 10, task: 'sleep' } },
        tasks: {
          eat: {
            steps: [
              {
                oneOf: [
                  { steps: [{ hasFacility: 'table' }, take('bread', 'hunger', bite)] },
                  take('bread', 'hunger', bite),
                ],
              },
            ],
          },
          drink: take('water', 'thirst', bite),
          sleep: { steps: [{ hasFacility: 'bed' }, { work: 200, restores: { rest: 100 } }] },
          quarry: { steps: [{ work: shift }] },
          fence: { steps: [{ has: 'post' }, { work: shift / 4 }] },
        },
      }),
      world: {
        agents,
        stacks: [
          ...(grows ? [] : [{ item: 'bread', quantity: 999, at: spots[0] }]),
          { item: 'water', quantity: 999, at: spots[1] },
          { item: 'post', quantity: 99, at: spots[2] },
        ],
        nodes: grows ? [{ kind: 'loaves', at: spots[3] }] : [],
        elements: [{ kind: 'bed', at: spots[4] }, ...(hasTable ? [{ kind: 'table', at: spots[5] }] : [])],
      },
      jobs,
      until: 3000,
    }));
}

function faultWhilePlaying(scenario, listen) {
  const simulation = start(scenario);
  let fault: string | undefined;
  const check = listen((text) => {
    fault ??= text;
  }, simulation);
  let moments = 0;
  simulation.onAny(check.hear);
  for (const _ of play(simulation, scenario)) if (fault || ++moments > MOMENTS) break;
  return fault;
}

export function firstDeath(scenario) {
  return faultWhilePlaying(scenario, (complain) => ({
    hear: ({ type, time, agent, need: name }) =>
      type === 'died' && complain(`death at ${time}: ${agent} died of ${name}`),
  }));
}

/** Whether an event is more than an agent going on with its route, or a waiting job being looked at again. */
function isChange({ type, from, to, entity, cause }) {
  if (type === 'job')
    return from === null || to === 'complete' || to === 'failed' || to === 'in-progress' || to === 'claimed';
  return type !== 'state' && !(type === 'updated' && entity === 'job') && cause !== 'dropped';
}

/** The first time that an agent left a stage for another job with nothing having happened in that moment. */
export function firstChangeOfMind(scenario) {
  const commandTimes = new Set((scenario.script ?? []).map(({ when }) => when));
  return faultWhilePlaying(scenario, (complain, simulation) => {
    const wokenAt = new Map();
    // Time alone can change the world: a slot comes to be nearly free, or a deadline comes near.
    const hasComeDue = (id, time) =>
      wokenAt.get(id) === time ||
      (simulation.job(id)?.origin === 'need' && simulation.job(id).priority === 0 && !urgent.has(id));
    const urgent = new Set();
    const workers = new Map();
    const left = new Map();
    let changedAt = 0;
    return {
      hear(event) {
        const { type, time, job, agent, from, to } = event;
        const isQuiet = changedAt < time && !commandTimes.has(time);
        if (
          type === 'job' &&
          (from === 'claimed' || from === 'in-progress') &&
          to === 'pending' &&
          isQuiet &&
          workers.get(job)?.isOnTheWay
        )
          left.set(workers.get(job).agent, { job, time });
        if (type === 'job' && from === 'blocked') wokenAt.set(job, time);
        if (type === 'job' && to === 'claimed') {
          const before = left.get(agent);
          if (before?.time === time && before.job !== job && isQuiet && !hasComeDue(job, time))
            complain(`change at ${time}: ${agent} left ${before.job} for ${job}`);
          if (hasComeDue(job, time)) changedAt = time;
          if (simulation.job(job)?.priority === 0) urgent.add(job);
          workers.set(job, { agent, isOnTheWay: true });
        }
        // The end of a stage's work is no change of mind.
        if (type === 'job' && to === 'in-progress' && workers.has(job)) workers.get(job).isOnTheWay = false;
        if (isChange(event) && !(type === 'job' && to === 'claimed' && left.get(agent)?.time === time))
          changedAt = time;
      },
    };
  });
}
