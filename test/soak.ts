import { parseArgs } from 'node:util';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { formatScenario } from 'taskwright/testing';
import { describeFault, HUNTS } from './properties/hunts';

// Runs the scenario properties on fresh seeds, and prints each fault as a shrunk scenario file.

const { values } = parseArgs({
  options: {
    scenarios: { type: 'string', default: '20000' },
    seed: { type: 'string', default: `${Date.now() % 1e9}` },
    only: { type: 'string', default: '' },
  },
});
const [total, firstSeed] = [Number(values.scenarios), Number(values.seed)];
const hunts = HUNTS.filter(({ name }) => name.includes(values.only));
if (!(total > 0 && Number.isInteger(firstSeed) && hunts.length > 0))
  throw new Error('Usage: npm run soak -- [--scenarios COUNT] [--seed NUMBER] [--only PART-OF-A-NAME]');

const PATIENCE_MS = 120_000;
const HANG = `It is still running after ${PATIENCE_MS / 1000} s.`;

/** A throw or a hang comes back as text. Nothing but a script's timeout can stop a loop that never yields. */
function guarded(call) {
  try {
    return runInNewContext('call()', { call }, { timeout: PATIENCE_MS });
  } catch (error) {
    return error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? HANG : `It throws ${error.stack}`;
  }
}

console.log(`Hunting over ${total} scenarios, from seed ${firstSeed}.`);
const shown = new Set();
let tried = 0;
let faults = 0;
for (let seed = firstSeed; tried < total; seed++) {
  for (const { name, runs, scenarios, faultIn } of hunts) {
    // Making a scenario plays it, to leave out the commands that would be refused.
    const batch = guarded(() => fc.sample(scenarios, { seed, numRuns: runs }));
    for (const scenario of typeof batch === 'string' ? [undefined] : batch) {
      tried++;
      let fault = scenario ? guarded(() => faultIn(scenario)) : batch;
      if (!fault) continue;
      faults++;
      // Shrinking is slow, so only the first fault of each property is shrunk.
      if (!fault.startsWith('It ') && !shown.has(name)) fault = describeFault(scenario, faultIn);
      else if (scenario) fault += `\n${formatScenario(scenario)}`;
      shown.add(name);
      console.log(`\nSeed ${seed} breaks "${name}":\n${fault}`);
    }
  }
  if (process.stdout.isTTY) process.stdout.write(`${tried} scenarios, ${faults} faults\r`);
}
console.log(`${tried} scenarios, ${faults} faults.`);
process.exitCode = faults > 0 ? 1 : 0;
