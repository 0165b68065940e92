import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { taskwright } from '../cli/run-command';

const WALL = fileURLToPath(new URL('../../examples/wall.yaml', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'taskwright-html-'));

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('--html writes the run up to --until, into a new folder if need be, and prints what it would without', async () => {
  const out = join(folder, 'new', 'wall.html');
  const args = ['run', WALL, '--until', '1 hour', '--json'];
  expect(await taskwright(...args, '--html', out)).toEqual(await taskwright(...args));
  const [, packed] = /id="recording"[^>]*>([^<]+)/.exec(readFileSync(out, 'utf8'));
  expect(JSON.parse(gunzipSync(Buffer.from(packed, 'base64')))).toMatchObject({ title: 'wall.yaml', end: 3600 });
});

test('--html will not write over a scenario', async () => {
  const file = join(folder, 'wall.yaml');
  copyFileSync(WALL, file);
  const { status, err } = await taskwright('run', file, '--html', file);
  expect([status, err]).toEqual([2, expect.stringContaining('named like a book or a scenario')]);
  expect(readFileSync(file, 'utf8')).toBe(readFileSync(WALL, 'utf8'));
});

test('a page that cannot be written is reported with its path', async () => {
  const { status, err } = await taskwright('run', WALL, '--html', folder);
  expect([status, err]).toEqual([2, expect.stringContaining(`--html: cannot write "${folder}"`)]);
});
