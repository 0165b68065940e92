import { resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../files/folder';
import { startCommand, taskwright } from './run-command';

const WALL = 'examples/wall.yaml';
const SWEEP = `tasks: { sweep: { steps: [{ work: 10 }] } }
world: { agents: [{ id: ada, at: [0, 0] }] }
jobs: [{ id: a, task: sweep }]
`;
const fileWith = (text) => folderWith({ 'a.yaml': text })('a.yaml');

describe('run', () => {
  test('prints a timeline and a summary', async () => {
    const { status, out } = await taskwright('run', WALL);
    expect(status).toBe(0);
    expect(out).toMatch(/ada has picked up 4 board.*north is now wet.*build wall.*Jobs: 1 complete/s);
  });

  test('--json prints the report alone, and --until stops early', async () => {
    const { out } = await taskwright('run', WALL, '--json', '--until', '3 hours');
    expect(JSON.parse(out)).toMatchObject({ time: 10_800, jobs: { wall: { status: 'blocked' } } });
  });

  test('exits with 0 whatever the scenario expects', async () => {
    const { status, out } = await taskwright('run', fileWith(`${SWEEP}expect: { time: 9 }`), '--summary');
    expect(status).toBe(0);
    expect(out).toMatch(/^Stopped at 0:00:10.*time: expected 9, got 10/s);
  });

  test('a refused command is reported at its line', async () => {
    const { status, err } = await taskwright('run', fileWith(`${SWEEP}script: [{ when: 20, pause: a }]`));
    expect(status).toBe(2);
    expect(err).toContain('a.yaml:4:29: refused at 20s');
  });

  test('the timeline of a long run is cut only if no end is set', async () => {
    const file = fileWith(`${SWEEP}orders: [{ repeat: sweep, times: 9000 }]`);
    const cut = /The timeline is cut after/;
    expect((await taskwright('run', file)).out.slice(-5000)).toMatch(cut);
    expect(cut.test((await taskwright('run', file, '--until', '2 days')).out)).toBe(false);
  });

  test('a long run shows its progress', async () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 2000));
    const shown = [];
    await startCommand(['run', fileWith(SWEEP), '--json'], { showProgress: (text) => shown.push(text) }).status;
    clock.mockRestore();
    expect(shown.at(-1)).toContain('0:00:10 of game time, 1 job complete');
  });

  test("--kinds registers a game's own kinds", async () => {
    const path = folderWith({
      'kinds.mjs': `import { createDomain } from ${JSON.stringify(resolve('src/index.ts'))};
        export const isDay = createDomain().condition('isDay', ({ facts }) => facts.day);`,
      'a.yaml': `${SWEEP.replace('[{ work', '[{ is_day: null }, { work')}facts: { day: false }`,
    });
    const { out } = await taskwright('run', path('a.yaml'), '--json', '--kinds', path('kinds.mjs'));
    expect(JSON.parse(out).jobs.a).toMatchObject({ status: 'blocked', reason: { name: 'isDay' } });
  });
});

describe('plan', () => {
  test('prints the stages with their times and reservations', async () => {
    const { status, out } = await taskwright('plan', WALL);
    expect(status).toBe(0);
    expect(out).toMatch(/build-wall-frame.*4 board \(woodpile\).*cover-wall.*finish-wall.*build wall/s);
  });

  test('says why there is no plan, and with --trace what was tried', async () => {
    const { out } = await taskwright('plan', 'test/scenarios/cases/building/wall-short-of-nails.yaml', '--trace');
    expect(out).toMatch(/has no plan.*nails, needed 100, available 60.*Search:.*rejected:/s);
  });

  test('each job that the script posts is planned in the world as it stands just before', async () => {
    const script = `script:
  - { when: 90, add: { agents: [{ id: bo, at: [0, 0] }] }, post: { id: later, task: sweep, agent: bo } }
  - { when: 60, post: { id: late, task: sweep } }
  - { when: 90, pause: a }`;
    const { status, out } = await taskwright('plan', fileWith(SWEEP + script));
    expect(status).toBe(0);
    expect(out.match(/^Job .*/gm)).toEqual(['Job a:', 'Job late, posted at 0:01:00:', 'Job later, posted at 0:01:30:']);
  });

  test('--job picks one job, even one that the script posts', async () => {
    const file = fileWith(`${SWEEP}script: [{ when: 60, post: { id: late, task: sweep } }]`);
    const { out } = await taskwright('plan', file, '--job', 'LATE');
    expect(out.match(/^Job .*/gm)).toEqual(['Job late, posted at 0:01:00:']);
    expect(await taskwright('plan', file, '--job', 'lat')).toMatchObject({
      status: 2,
      err: expect.stringContaining('"late"?'),
    });
  });
});

describe('test', () => {
  const passing = `${SWEEP}expect: { time: 10 }`;

  test("finds the scenarios in a folder, and leaves books and other programs' files alone", async () => {
    const path = folderWith({
      'deep/a.yml': passing,
      'demo.yaml': SWEEP,
      'book.yaml': 'items: {}',
      'package.json': '{ "name": "game" }',
      'node_modules/b.yaml': 'world: 5',
    });
    expect(await taskwright('test', path())).toMatchObject({
      status: 0,
      out: expect.stringMatching(/\n1 passed, 1 skipped\n$/),
    });
  });

  test('a failed expectation is reported at its line, with exit status 1', async () => {
    const { status, out } = await taskwright(
      'test',
      fileWith(`${SWEEP}script: [{ when: 5, expect: { totals: { complete: 1 } } }]`),
    );
    expect(status).toBe(1);
    expect(out).toContain('a.yaml:4:51: totals.complete at 0:00:05: expected 1, got 0');
  });

  test.each([SWEEP, `${SWEEP}expect: { jobs: {} }`])('a scenario that expects nothing does not pass', async (text) => {
    expect(await taskwright('test', fileWith(text))).toMatchObject({
      status: 1,
      out: expect.stringContaining('expects nothing'),
    });
  });

  test('finding nothing to test is not a pass', async () => {
    expect(await taskwright('test', folderWith({ 'demo.yaml': SWEEP })())).toMatchObject({ status: 2 });
  });

  test('a broken file gives exit status 2, and the others still run', async () => {
    const { status, out, err } = await taskwright('test', folderWith({ 'a.yaml': 'world: [', 'b.yaml': passing })());
    expect(status).toBe(2);
    expect(out).toContain('1 passed, 1 unusable');
    expect(err).toContain('a.yaml:1:');
  });
});

test.each([['run'], ['run', '--json'], ['plan', '--trace'], ['test']])(
  'names stay text in the output of %s',
  async (...args) => {
    const name = JSON.stringify('x\u001b[2J\u009b\u202e\r');
    const file = fileWith(`${SWEEP.replace(/sweep|ada/g, name)}expect: { agents: { ${name}: { walked: 1 } } }`);
    const { out } = await taskwright(...args, file);
    expect(out).toContain('x\\u001b[2J\\u009b\\u202e');
    expect(out.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  },
);
