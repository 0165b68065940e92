import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files into a folder that lasts for this test, and returns a function that gives paths inside it. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'taskwright-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name = '') => join(root, name);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  }
  return path;
}
