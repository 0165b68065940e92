import { test } from 'vitest';
import { HUNTS } from './hunts';
import { forAllScenarios } from './support';

for (const { name, runs, scenarios, faultIn } of HUNTS) test(name, () => forAllScenarios(scenarios, runs, faultIn));
