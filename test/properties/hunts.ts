import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { loadScenario } from 'taskwright/files';
import {
  arbitraryScenario,
  checkInvariants,
  formatScenario,
  formatViolation,
  shrinkScenario,
} from 'taskwright/testing';
import { anyScenario, arbitraryKitchen } from './books';
import { firstChangeOfMind, firstDeath, wideWorlds } from './good-sense';
import { differenceFromEchoes, firstDifference } from './plain-scheduler';

// The properties over whole scenarios. The tests try a few scenarios of each, and `npm run soak` tries thousands.

export function brokenInvariant(scenario, options = {}) {
  return checkInvariants(scenario, { moments: 600, ...options }).map(formatViolation)[0];
}

/** What is wrong with a scenario, and the smallest one with the same kind of fault, as a file. */
export function describeFault(scenario, faultIn) {
  // Shrinking must keep to the same kind of fault, or it drifts to one that any endless order has.
  const kindOf = (each) => faultIn(each)?.replace(/[ :].*?(because.*|$)/s, '$1');
  const kind = kindOf(scenario);
  const least = shrinkScenario(scenario, (each) => kindOf(each) === kind, { book: true });
  return `${faultIn(least)}\n${formatScenario(least)}`;
}

/** A job that the host will never let through is parked in the end, as it should be. */
function brokenUnderRefusals(scenario) {
  const host = { handles: [], start() {}, allow: ({ at }) => Math.round(at[0]) % 4 !== 3 };
  const fault = brokenInvariant(scenario, { host });
  return fault?.includes('its actions keep failing') ? undefined : fault;
}

const bookOf = (path) => loadScenario(fileURLToPath(new URL(path, import.meta.url))).book;
const inKitchens = (options) => arbitraryKitchen().chain((book) => arbitraryScenario(book, options));

const LARGE = { agents: 9, stacks: 30, sites: 9, elements: 12, nodes: 9, jobs: 18, orders: 6, script: 30 };
// A budget spreads planning over time, so there the amount of planning is meant to show.
const settings = { planningBudget: undefined };

const hunt = (name, runs, scenarios, faultIn = brokenInvariant) => ({ name, runs, scenarios, faultIn });

export const HUNTS = [
  hunt('every invariant holds on random books, worlds and disturbances', 70, anyScenario()),
  hunt(
    'every invariant holds when many agents contend for the same things',
    20,
    anyScenario({ most: { agents: 6, jobs: 12, stacks: 14, script: 16 }, divided: false }),
  ),
  hunt('every invariant holds in large worlds', 10, anyScenario({ most: LARGE })),
  hunt('every invariant holds under a tight planning budget', 20, anyScenario({ settings: { planningBudget: 8 } })),
  hunt('every invariant holds when the host refuses some places', 20, anyScenario(), brokenUnderRefusals),
  hunt(
    'every invariant holds in kitchens, with held ovens, trades and hunger',
    40,
    inKitchens({ most: { agents: 4 } }),
  ),
  hunt(
    'every invariant holds when jobs are chained, assigned and interrupted',
    40,
    inKitchens({
      commands: ['assign', 'assign', 'assign', 'post', 'remove', 'emergency', 'pause', 'resume'],
      divided: false,
    }),
  ),
  ...['wall', 'yard', 'woodland'].map((name) =>
    hunt(
      `every invariant holds for the ${name} book`,
      25,
      arbitraryScenario(bookOf(`../scenarios/books/${name}.yaml`)),
    ),
  ),
  hunt(
    'every invariant holds on large farms',
    15,
    arbitraryScenario(bookOf('../../examples/farm.yaml'), { most: LARGE }),
  ),
  hunt(
    'sleeping and waking gives the same run as re-examining every job after every event',
    70,
    anyScenario({ settings }),
    firstDifference,
  ),
  hunt(
    'the same holds when many jobs wait for little stock',
    25,
    anyScenario({
      settings,
      most: { jobs: 12, stacks: 4, script: 16 },
      commands: ['add', 'add', 'add', 'update', 'post', 'cancel', 'remove', 'pause', 'resume'],
    }),
    firstDifference,
  ),
  hunt('nobody dies while a remedy is within reach in time', 25, wideWorlds(), firstDeath),
  hunt('every invariant holds in wide worlds', 10, wideWorlds()),
  hunt(
    'no agent changes its mind without the world having changed',
    30,
    fc.oneof(anyScenario({ settings }), inKitchens({ settings }), wideWorlds()),
    firstChangeOfMind,
  ),
  hunt(
    'updates that change nothing change no event',
    20,
    fc.oneof(anyScenario(), inKitchens({})),
    differenceFromEchoes,
  ),
];
