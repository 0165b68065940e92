import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { getQuickJS } from 'quickjs-emscripten';
import * as library from 'taskwright';
import { expect, test } from 'vitest';
import { hasChromium, launchChromium } from '../chromium';
import { eventLog } from './event-log';

/** Built as the standalone script is. */
function script(entry, globalName) {
  return buildSync({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    bundle: true,
    write: false,
    format: 'iife',
    globalName,
    platform: 'browser',
    target: 'es2022',
    minify: true,
    define: { 'process.env.NODE_ENV': '"production"' },
  }).outputFiles[0].text;
}

const scripts = script('../../src/index.ts', 'Taskwright') + script('event-log.ts', 'Hamlet');
const CALL = 'Hamlet.eventLog(Taskwright)';
const inNode = eventLog(library).split('\n');

test('the log has every sort of thing in it', () => {
  const types = new Set(inNode.map((line) => JSON.parse(line).type));
  expect([...types]).toEqual(
    expect.arrayContaining(['job', 'state', 'transfer', 'modifier', 'built', 'cell', 'need', 'level', 'collected']),
  );
});

test('QuickJS gives the same events, save and snapshot as Node', async () => {
  const log = (await getQuickJS()).evalCode(`${scripts};${CALL}`);
  expect(log.split('\n')).toEqual(inNode);
}, 120_000);

test.skipIf(!hasChromium)(
  'Chromium gives the same events, save and snapshot as Node',
  async () => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: scripts });
      expect((await page.evaluate(CALL)).split('\n')).toEqual(inNode);
    } finally {
      await browser.close();
    }
  },
  120_000,
);
