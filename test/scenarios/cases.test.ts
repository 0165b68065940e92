import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadScenario } from 'taskwright/files';
import { formatFailure, runScenario } from 'taskwright/testing';
import { describe, expect, test } from 'vitest';

const CASES = fileURLToPath(new URL('cases', import.meta.url));

describe.each(readdirSync(CASES))('%s', (area) => {
  test.each(readdirSync(join(CASES, area)))('%s', (file) => {
    const scenario = loadScenario(join(CASES, area, file));
    expect(scenario.expect).toBeDefined();
    expect(runScenario(scenario).failures.map(formatFailure)).toEqual([]);
  });
});
