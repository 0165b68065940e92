import fc from 'fast-check';
import type { Simulation } from 'taskwright';
import { checkInvariants, formatScenario, formatViolation } from 'taskwright/testing';
import { expect } from 'vitest';
import { brokenInvariant, describeFault } from './hunts';

/** PROPERTY_RUNS sets the runs of every property, and PROPERTY_SEED gives other cases. */
export function runs(count) {
  return { numRuns: Number(process.env.PROPERTY_RUNS ?? count), seed: Number(process.env.PROPERTY_SEED ?? 1) };
}

export function forAll(arbitrary, count, check) {
  fc.assert(fc.property(arbitrary, check), runs(count));
}

/** `faultIn` says what is wrong with a scenario, if anything. A failure prints the shrunk scenario as a file. */
export function forAllScenarios(scenarios, count, faultIn) {
  const property = fc.property(scenarios, (scenario) => !faultIn(scenario));
  const { counterexample } = fc.check(property, { ...runs(count), endOnFailure: true });
  expect(counterexample && describeFault(counterexample[0], faultIn)).toBeNull();
}

export { brokenInvariant };

/** Runs a scenario that must keep every invariant. Returns its simulation, report and events. */
export function runChecked(scenario) {
  const events = [];
  let simulation: Simulation;
  const onStart = (started) => {
    simulation = started;
    started.onAny((event) => events.push(event));
  };
  const violations = checkInvariants(scenario, { onStart });
  if (violations.length > 0) expect.fail(`${formatViolation(violations[0])}\n${formatScenario(scenario)}`);
  return { simulation, events, report: simulation.report() };
}

export const whole = (min, max) => fc.integer({ min, max });
export const spot = fc.tuple(whole(0, 12), whole(0, 12));
export const listOf = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength, size: 'max' });
export const anyPolicy = fc.constantFrom('oldest', 'nearest', 'weighted');
export const numbered = (stem, list, fields) =>
  list.map((each, index) => ({ id: `${stem}-${index}`, ...fields(each) }));
