import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { defineBook } from 'taskwright';
import { loadScenario } from 'taskwright/files';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { renderPage } from '../../src/inspector';
import { hasChromium, launchChromium } from '../chromium';
import { record } from './record';

const wall = loadScenario(fileURLToPath(new URL('../../examples/wall.yaml', import.meta.url)));
const chores = defineBook({ tasks: { sweep: { steps: [{ work: 10 }] } } });

describe.skipIf(!hasChromium)('in Chromium', () => {
  const folder = mkdtempSync(join(tmpdir(), 'taskwright-page-'));
  const file = join(folder, 'run.html');
  const troubles = [];
  let browser: Browser;
  let page: Page;

  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 1280, height: 1400 }, offline: true });
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('request', (request) => request.url() === pathToFileURL(file).href || troubles.push(request.url()));
  });

  afterEach(() => expect(troubles.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  const painted = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const texts = (selector) => painted().then(() => page.locator(selector).allTextContents());
  const clock = async () => (await texts('#clock'))[0];

  async function open(scenario, options) {
    writeFileSync(file, renderPage(record(scenario, options).recording));
    await page.goto(pathToFileURL(file).href);
    await page.locator('#clock:not(:empty)').waitFor();
  }

  const seek = (time) =>
    page.getByLabel('Game time').evaluate((scrubber, value) => {
      scrubber.value = value;
      scrubber.dispatchEvent(new Event('input'));
    }, time);

  /** The name of the theme's colour at a point of a canvas, given as shares of its width and height. */
  async function toneAt(selector, across, down = 0.5) {
    await painted();
    return page.locator(selector).evaluate(
      (canvas, [x, y]) => {
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(canvas, -Math.floor(x * canvas.width), -Math.floor(y * canvas.height));
        copy.fillStyle = `rgb(${copy.getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
        const seen = copy.fillStyle;
        return ['working', 'going', 'idling', 'closed', 'panel', 'element', 'stack'].find((name) => {
          copy.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
          return copy.fillStyle === seen;
        });
      },
      [across, down],
    );
  }

  test("every panel shows the wall as it stood at the scrubber's time", async () => {
    await open(wall);
    expect(await texts('#jobs .status')).toEqual(['claimed', 'claimed', 'pending', 'pending']);
    await seek(10_000);
    expect(await clock()).toBe('2:46:40.00');
    expect(await texts('#jobs .status')).toEqual(['blocked', 'complete', 'complete', 'blocked']);
    expect((await texts('#jobs .row .note'))[0]).toContain('wet');
    expect((await texts('#agents .row .note'))[0]).toMatch(/^idling/);
    expect((await texts('#stock .row'))[0]).toMatch(/^nails50 now, peak\s100$/);
    expect(await texts('#spent li:has-text("modifier") .amount')).toEqual(['2h', '100.0%']);
    expect(await page.getByLabel('Place').count()).toBe(0);
  });

  test.each(['light', 'dark'])('the timeline is coloured by state, and zooms, in the %s theme', async (colorScheme) => {
    await open(wall);
    await page.emulateMedia({ colorScheme });
    await expect.poll(() => toneAt('#agents canvas', 0.2)).toBe('working');
    expect(await toneAt('#agents canvas', 0.6)).toBe('idling');
    for (let presses = 0; presses < 13; presses++) await page.getByLabel('All agents').press('+');
    expect(await toneAt('#agents canvas', 0.6)).toBe('going');
  });

  test('the keyboard plays, steps, folds a tree and reads a reason', async () => {
    await open(wall);
    await page.keyboard.press('.');
    expect(await clock()).toBe('0:00:02.00');
    await page.getByLabel('Game time').press('ArrowLeft');
    expect(await clock()).toBe('0:00:00.00');
    await page.getByLabel('Speed').selectOption('36000');
    await page.keyboard.press('k');
    await expect.poll(clock, { timeout: 30_000 }).toBe('4:30:17.00');
    expect(await texts('#play')).toEqual(['Play']);

    await page.getByRole('tree').press('ArrowDown');
    await page.keyboard.press('ArrowLeft');
    expect(await texts('#jobs .name')).toEqual(['wall']);
    await page.getByRole('button', { name: '2:00:17 blocked' }).press('Enter');
    expect(await clock()).toBe('2:00:17.00');
    expect((await texts('#job-details pre'))[0]).toContain('(modifier: wet)');
  });

  test('an agent is drawn along its way, and a cell closes and opens as time goes either way', async () => {
    await open({
      book: chores,
      world: { map: ['.....'], agents: [{ id: 'ada', at: [0, 0] }] },
      jobs: [{ task: 'sweep', target: [4, 0] }],
      script: [{ when: 6, close: [2, 0] }],
    });
    const seen = [];
    for (const time of [0, 2, 7, 5]) {
      await seek(time);
      seen.push(await toneAt('#map canvas', 0.5, 0.51));
    }
    expect(seen).toEqual(['panel', 'going', 'closed', 'panel']);
  });

  test.each(['light', 'dark'])('far out, things are specks that come and go, in the %s theme', async (colorScheme) => {
    const sites = Array.from({ length: 2000 }, (_, index) => ({ at: [index % 50, index < 1000 ? 0 : 200] }));
    const heap = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ item: 'rock', at: [24.5 + x / 2, 100 + y / 2] })));
    const book = defineBook({ items: { rock: {} } });
    await open({ book, world: { sites }, script: [{ when: 5, add: { stacks: heap } }], until: 10 });
    await page.emulateMedia({ colorScheme });
    await seek(6);
    await expect.poll(() => toneAt('#map canvas', 0.5)).toBe('stack');
    await seek(4);
    expect(await toneAt('#map canvas', 0.5)).toBeUndefined();
  });

  test('places are shown one at a time, and choosing an agent goes to its place', async () => {
    const agents = [
      { id: 'ada', at: [0, 0] },
      { id: 'bo', at: [0, 0], place: 'cellar' },
      { id: 'cy', at: [1, 0], place: 'cellar' },
    ];
    await open({ book: chores, world: { agents } });
    const described = () => painted().then(() => page.locator('#map canvas').getAttribute('aria-label'));
    await page.getByLabel('Place').selectOption('cellar');
    expect(await described()).toContain('Map of cellar. Agents: 2.');
    await page.getByLabel('All agents').press('Home');
    expect(await described()).toContain('Map of main. Agents: 1.');
  });

  test('long lists hold only the rows in sight, and can be searched to their ends', async () => {
    const many = (length, make) => Array.from({ length }, (_, index) => make(index));
    await open({
      book: chores,
      world: { agents: many(200, (index) => ({ id: `a${index}`, at: [index, 0] })) },
      jobs: many(500, (index) => ({ id: `j${index}`, task: 'sweep' })),
    });
    expect((await texts('.row')).length).toBeLessThan(60);
    await page.getByLabel('All agents').press('End');
    expect((await texts('#agents .name')).at(-1)).toBe('a199');
    await page.getByLabel('Search jobs').fill('SWEEP j499');
    expect(await texts('#jobs .name')).toEqual(['j499']);
    await page.getByRole('button', { name: '200 in-progress' }).click();
    expect(await texts('#jobs .name')).toEqual([]);
    await seek(25);
    expect(await texts('#jobs .name')).toEqual(['j499']);
    expect(await texts('.chips button')).toEqual(['0', '100', '400']);
    await seek(5);
    expect(await texts('.chips button')).toEqual(['300', '200', '0']);
  });

  test.each(['<b id="made">bold</b>', '</script><!--<script>', `"it's" &amp; \`$&\``, '__proto__'])(
    'the name %s stays text',
    async (name) => {
      const named = (value) => Object.fromEntries([[name, value]]);
      const book = defineBook({ items: named({}), tasks: named({ steps: [{ has: name, quantity: 2 }, { work: 1 }] }) });
      const world = {
        agents: [
          { id: name, at: [0, 0], place: name },
          { id: 'ada', at: [0, 0] },
        ],
        stacks: [{ item: name, at: [0, 0], place: name }],
      };
      await open({ book, world, jobs: [{ id: `job ${name}`, task: name, place: name }], until: 5 }, { title: name });
      await page.getByRole('tree').press('Home');
      await page.locator('#map canvas').hover();
      for (const selector of ['h1', '#map option', '#agents .name', '#stock .name']) {
        expect((await texts(selector))[0]).toBe(name);
      }
      for (const selector of ['#jobs .name', '#jobs .row .note', '#job-details pre', '.caption', '#spent .detail']) {
        expect((await texts(selector))[0]).toContain(name);
      }
      expect(await page.locator('#made').count()).toBe(0);
    },
  );

  test('an empty world, and a run that was cut short, each say so', async () => {
    await open({ book: chores });
    expect(await page.locator('.list.bare').count()).toBe(3);
    await open(wall, { eventLimit: 10 });
    expect((await texts('[role=alert]'))[0]).toContain('too many events');
  });
});
