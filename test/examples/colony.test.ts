import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { activityOf } from '../../examples/colony/activity';
import { stageOf } from '../../examples/colony/art/walls';
import { Colony } from '../../examples/colony/colony';
import { type Server, serveColony } from '../../examples/colony/serve';
import { COLUMNS, ROWS } from '../../examples/colony/valley';
import { hasChromium, launchChromium } from '../chromium';

test('a wall passes through every stage, while colonists chop, saw, haul, eat and sleep', () => {
  const colony = new Colony();
  const [stages, labels] = [new Set(), new Set()];
  for (let x = 13; x < 20; x++) colony.planWall([x, 12]);
  while (colony.sim.time < 400) {
    stages.add(stageOf(colony.wallAt([19, 12])));
    for (const agent of colony.sim.agents()) labels.add(activityOf(colony.sim, agent).label);
    colony.update(0.25);
  }
  expect([...stages]).toEqual(['planned', 'framed', 'wet', 'dry', 'finished']);
  expect([...labels]).toEqual(expect.arrayContaining(['Chopping', 'Sawing', 'Hauling', 'Eating', 'Sleeping']));
  expect(colony.sim.elements().filter(({ kind }) => kind === null)).toEqual([]);
});

test('a finished wall is knocked down once, however often it is asked for', () => {
  const colony = new Colony();
  colony.removeWall([9, 2]);
  colony.removeWall([9, 2]);
  expect(colony.openJobs().filter(({ task }) => task === 'demolish')).toHaveLength(1);
  colony.update(200);
  expect(colony.canPlanWall([9, 2])).toBe(true);
});

test('an emergency gets the cottage built sooner', () => {
  const [calm, alarmed] = [new Colony(), new Colony()];
  alarmed.toggleEmergency();
  const [usual, hurried] = [calm, alarmed].map((colony) => {
    while (colony.sim.time < 400 && colony.sim.elements().some(({ kind }) => kind === null)) colony.update(1);
    return colony.sim.time;
  });
  expect(hurried).toBeLessThan(usual);
});

describe.skipIf(!hasChromium)('in Chromium', () => {
  const troubles = [];
  let server: Server;
  let browser: Browser;
  let page: Page;

  beforeAll(async () => {
    server = await serveColony();
    // Without WebGL, Phaser draws on a plain canvas, which is far cheaper where there is no GPU.
    browser = await launchChromium('--disable-3d-apis');
    page = await browser.newPage({ viewport: { width: 1100, height: 640 } });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => troubles.push(error.message));
    await page.goto(server.url);
    await page.waitForFunction('colony.sim.time > 0');
  });

  beforeEach(() => press('1×').then(() => press('Pause')));

  afterEach(() => expect(troubles.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  const press = (name) => page.getByRole('button', { name }).click();
  const read = (expression) => page.evaluate(expression);
  const shown = (area, text) => page.locator(area).getByText(text).first().waitFor();
  const twoFrames = () => read('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  const wallsIn = (...cells) => read(`${JSON.stringify(cells)}.map((cell) => colony.wallAt(cell) !== undefined)`);

  async function drag(...cells) {
    const { x, y, width, height } = await page.locator('#valley canvas').boundingBox();
    for (const [index, [column, row]] of cells.entries()) {
      await page.mouse.move(x + ((column + 0.5) * width) / COLUMNS, y + ((row + 0.5) * height) / ROWS);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }

  async function playUntil(condition) {
    await read(`for (let step = 0; step < 4000 && !(${condition}); step++) colony.sim.tick(0.25)`);
    expect(await read(condition)).toBe(true);
  }

  test('a drag lays out the edge of a room, and Remove takes sites away', async () => {
    await press('Build walls');
    await drag([13, 11], [15, 13]);
    expect(await wallsIn([13, 11], [15, 12], [14, 13], [14, 12])).toEqual([true, true, true, false]);
    await press('Remove');
    await drag([15, 13], [13, 12]);
    expect(await wallsIn([13, 11], [15, 12], [14, 13])).toEqual([true, false, false]);
  });

  test('no wall is laid in water', async () => {
    await press('Build walls');
    await drag([7, 12], [5, 12]);
    expect(await wallsIn([7, 12], [6, 12], [5, 12])).toEqual([true, false, false]);
  });

  test('a click on a wet wall says why it waits, and it is finished in the end', async () => {
    await press('Build walls');
    await drag([2, 15], [3, 15]);
    await playUntil(
      `colony.wallAt([2, 15]).modifiers.includes('wet') && colony.sim.within([2, 15], 0.8).every(({ type }) => type !== 'agent')`,
    );
    await press('Inspect');
    await drag([2, 15]);
    await shown('#inspector', 'has to dry first');
    await playUntil(`colony.wallAt([2, 15]).kind === 'wall'`);
    await shown('#inspector', 'Finished');
  });

  test('a click on a colonist shows their needs', async () => {
    await press('Cleo');
    await shown('#inspector h2', 'Cleo');
    await shown('#inspector', 'Energy');
  });

  test('time stands still in a pause, and goes on at the chosen speed', async () => {
    const time = await read('colony.sim.time');
    await twoFrames();
    expect(await read('colony.sim.time')).toBe(time);
    await press('16×');
    await page.waitForFunction(`colony.speed === 16 && colony.sim.time > ${time + 5}`);
  });

  test('a load brings back what was saved, and the screen follows the loaded game', async () => {
    const picture = () => twoFrames().then(() => read(`document.querySelector('#valley canvas').toDataURL()`));
    await press('Load');
    await shown('#toast', 'Nothing has been saved yet.');
    await press('Emergency');
    await press('Save');
    await twoFrames();
    const saved = await read('colony.sim.report()');
    await press('Emergency');
    await press('Build walls');
    await drag([15, 2], [17, 2]);
    await read('colony.sim.tick(30)');
    await press('Load');
    const loaded = await picture();
    expect(await read('colony.sim.report()')).toEqual(saved);
    expect(await page.locator('#emergency').getAttribute('aria-pressed')).toBe('true');
    await read('colony.sim.tick(30)');
    expect(await picture()).not.toBe(loaded);
  });

  test('a damaged save is reported, and the game goes on', async () => {
    await read(`localStorage.setItem('taskwright-colony', '{"simulation":{"format":1}}')`);
    const before = await read('colony.sim.report()');
    await press('Load');
    await shown('#toast', 'That did not work');
    expect(await read('colony.sim.report()')).toEqual(before);
  });
});
