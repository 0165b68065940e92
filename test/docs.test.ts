import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseScenario } from 'taskwright/files';
import { formatFailure, runScenario } from 'taskwright/testing';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = ['.', 'docs']
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((file) => join(folder, file)))
  .filter((page) => page.endsWith('.md'));

function blocksIn(language: string) {
  return PAGES.flatMap((page) => {
    const text = readFileSync(join(ROOT, page), 'utf8');
    return [...text.matchAll(new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, 'gms'))].map((match) => {
      const line = text.slice(0, match.index).split('\n').length;
      return { page, line, name: `${page}:${line}`, code: match[1] };
    });
  });
}

const folder = mkdtempSync(join(tmpdir(), 'taskwright-docs-'));
symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
afterAll(() => rmSync(folder, { recursive: true }));

const samples = blocksIn('ts').map((block) => {
  const file = join(folder, `${basename(block.page, '.md')}-${block.line}.mts`);
  // Padded, so that an error gives the line of the page.
  writeFileSync(file, '\n'.repeat(block.line) + block.code);
  return { ...block, file, isTest: block.code.includes("from 'vitest'") };
});

test('the TypeScript samples pass the type check', () => {
  const config = { extends: join(ROOT, 'tsconfig.json'), include: ['*.mts'] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
}, 180_000);

test.each(samples.filter(({ isTest }) => !isTest))('the program at $name runs', async ({ file }) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await expect(import(file)).resolves.toBeDefined();
});

describe.each(samples.filter(({ isTest }) => isTest))('the tests at $name', async ({ file }) => {
  await import(file);
});

// A block with no book in it is a fragment.
const scenarios = blocksIn('yaml').filter(({ code }) => /^(include|items|resources|tasks):/m.test(code));

test.each(scenarios)('the scenario at $name loads, and gives what it expects', ({ page, code }) => {
  const scenario = parseScenario(code, { file: join(ROOT, page), format: 'yaml' });
  expect(runScenario(scenario).failures.map(formatFailure)).toEqual([]);
});
