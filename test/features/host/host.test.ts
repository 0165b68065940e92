import { createSimulation, defineBook, InputError } from 'taskwright';
import { describe, expect, test } from 'vitest';

const book = defineBook({
  items: { board: {}, hammer: { provides: { tool: 1 } }, log: {} },
  skills: { carpentry: { levels: [1000] } },
  modifiers: { wet: { lasts: 5 } },
  elements: { shelf: {}, wall: { solid: true }, bench: {} },
  resources: { tree: { yields: { log: 1 }, time: 4, auto: false } },
  tasks: {
    shelf: {
      steps: [
        { has: 'board', quantity: 2 },
        { work: 10, skill: 'carpentry' },
      ],
      outcomes: [{ build: 'shelf' }],
    },
    sweep: { steps: [{ work: 10 }] },
    paint: { steps: [{ work: 1 }], outcomes: [{ addModifier: 'wet' }, { visualUpdate: 'painted' }] },
    wall: { steps: [{ work: 5 }], outcomes: [{ build: 'wall' }] },
  },
});

const EVERYTHING = ['go', 'pick', 'deliver', 'work'];

// Left to the library: 3 s to the boards, 1 s picking, 4 s to the site, 1 s delivering and 10 s of work.
function shelfWorld(hooks = {}) {
  return createSimulation({
    book,
    world: {
      agents: [{ id: 'ada', at: [0, 0] }],
      stacks: [{ id: 'boards', item: 'board', quantity: 2, at: [3, 0] }],
      sites: [{ id: 'site', at: [3, 4] }],
    },
    jobs: [{ id: 'job', task: 'shelf', target: 'site' }],
    ...hooks,
  });
}

function hosted(handles, methods = {}) {
  const started = [];
  const cancelled = [];
  const host = {
    handles,
    start: (action) => started.push(action),
    cancel: (action) => cancelled.push(action),
    ...methods,
  };
  const sim = shelfWorld({ host });
  sim.tick(0);
  return { sim, started, cancelled, ticket: () => started.at(-1).ticket };
}

const STALE = { ok: false, error: { code: 'stale-action' } };

describe('a host that carries out actions', () => {
  test('is asked for each one in turn, with all that it needs to know', () => {
    const { sim, started, ticket } = hosted(EVERYTHING);
    for (let action = 0; action < 5; action++) sim.complete(ticket());
    expect(started).toMatchObject([
      {
        type: 'go',
        agent: 'ada',
        job: 'job',
        at: [3, 0],
        seconds: 3,
        path: [
          [0, 0],
          [3, 0],
        ],
      },
      { type: 'pick', item: 'board', quantity: 2, at: [3, 0], seconds: 1 },
      { type: 'go', at: [3, 4], seconds: 4 },
      { type: 'deliver', item: 'board', quantity: 2, at: [3, 4] },
      { type: 'work', task: 'shelf', target: 'site', seconds: 10 },
    ]);
    expect(new Set(started.map((action) => action.ticket)).size).toBe(5);
    expect(sim.report()).toMatchObject({ jobs: { job: { status: 'complete' } }, reserved: 0 });
  });

  test('may reply at once, from inside start', () => {
    const sim = shelfWorld({ host: { handles: EVERYTHING, start: ({ ticket }) => sim.complete(ticket) } });
    sim.run();
    expect(sim.job('job')).toMatchObject({ status: 'complete', endedAt: 0 });
    expect(sim.get('site').kind).toBe('shelf');
  });

  test('may reply many frames later, and nothing moves meanwhile', () => {
    const { sim, started, ticket } = hosted(EVERYTHING);
    for (let frame = 0; frame < 600; frame++) sim.tick(1 / 60);
    expect(started).toHaveLength(1);
    expect(sim.get('ada')).toMatchObject({ state: 'going', at: [0, 0], until: null });
    expect(sim.complete(ticket())).toEqual({ ok: true });
    expect(sim.get('ada')).toMatchObject({ state: 'picking', at: [3, 0], since: 10 });
  });

  test('can take movement alone', () => {
    const { sim, started, ticket } = hosted(['go']);
    sim.complete(ticket());
    sim.run();
    sim.complete(ticket());
    sim.run();
    expect(started.map(({ type }) => type)).toEqual(['go', 'go']);
    expect(sim.job('job')).toMatchObject({ status: 'complete', endedAt: 12 });
  });

  test('can take the other actions and leave movement to the library', () => {
    const types = [];
    const start = ({ type, ticket }) => {
      types.push(type);
      sim.complete(ticket);
    };
    const sim = shelfWorld({ host: { handles: ['pick', 'deliver', 'work'], start } });
    sim.run();
    expect(types).toEqual(['pick', 'deliver', 'work']);
    expect(sim.job('job')).toMatchObject({ status: 'complete', endedAt: 7 });
  });

  test('reports a walk as a share or as a position, and queries follow it', () => {
    const { sim, ticket } = hosted(['go']);
    sim.progress(ticket(), 0.5);
    expect(sim.get('ada').at).toEqual([1.5, 0]);
    sim.progress(ticket(), [2, 7]);
    expect(sim.get('ada').at).toEqual([2, 7]);
    expect(sim.at([2, 7]).map(({ id }) => id)).toEqual(['ada']);
  });

  test('keeps the work that it reported when the job is broken off', () => {
    const { sim, started, ticket } = hosted(['work']);
    sim.run();
    sim.progress(ticket(), 0.6);
    expect(sim.tree('job').workRemaining).toBeCloseTo(4);
    sim.pause('job');
    sim.resume('job');
    sim.run();
    expect(started).toHaveLength(2);
    expect(started[1].seconds).toBeCloseTo(4);
    expect(sim.get('ada').skills.carpentry.xp).toBeCloseTo(60);
  });

  test.each([-0.1, 1.5, Number.NaN, [1], 'half'])('is told that %j is no progress', (progress) => {
    const { sim, ticket } = hosted(['go']);
    expect(() => sim.progress(ticket(), progress)).toThrow(InputError);
    expect(sim.complete(ticket()).ok).toBe(true);
  });

  test('cannot give a position as the progress of work', () => {
    const { sim, ticket } = hosted(['work']);
    sim.run();
    expect(() => sim.progress(ticket(), [1, 1])).toThrow(/only for a go action/);
  });

  test('fails an action, and the job lets go, says why and is tried again from where the agent stands', () => {
    const { sim, started, cancelled, ticket } = hosted(['go']);
    sim.progress(ticket(), [1, 0]);
    sim.fail(ticket(), 'A cart is in the way.');
    expect(sim.job('job')).toMatchObject({
      status: 'blocked',
      reason: { code: 'refused', message: 'A cart is in the way.' },
    });
    expect(sim.reservations()).toEqual([]);
    expect(cancelled).toEqual([]);
    sim.tick(1);
    expect(started[1]).toMatchObject({
      path: [
        [1, 0],
        [3, 0],
      ],
      seconds: 2,
    });
  });

  test('that fails every time has the job parked, not retried for ever', () => {
    const sim = shelfWorld({ host: { handles: ['go'], start: ({ ticket }) => sim.fail(ticket) } });
    const parked = [];
    sim.on('watchdog', ({ job }) => parked.push(job));
    sim.run();
    expect(parked).toEqual(['job']);
    expect(sim.job('job')).toMatchObject({ status: 'blocked', reason: { code: 'no-progress' } });
  });

  test.each(EVERYTHING)('can refuse to %s beforehand, and relent', (refused) => {
    let strict = true;
    const allow = ({ type }) => !strict || type !== refused;
    const sim = shelfWorld({ host: { handles: [], start() {}, allow } });
    const reasons = [];
    sim.on('job', ({ reason }) => reason && reasons.push(reason.code));
    sim.run(9.5);
    expect(reasons[0]).toBe('refused');
    expect(sim.report().items.board).toBe(2);
    strict = false;
    sim.run();
    expect(sim.job('job').status).toBe('complete');
  });

  test('that refuses one agent has the job done by another', () => {
    const sim = shelfWorld({ host: { handles: [], start() {}, allow: ({ agent }) => agent !== 'ada' } });
    sim.add({ agents: [{ id: 'bo', at: [-20, 0] }] });
    sim.run();
    expect(sim.job('job')).toMatchObject({ status: 'complete', agents: ['bo'] });
  });

  test('can retry a parked job once it would answer differently', () => {
    let strict = true;
    const sim = shelfWorld({ host: { handles: [], start() {}, allow: () => !strict } });
    sim.run();
    strict = false;
    sim.resume('job');
    sim.run();
    expect(sim.job('job').status).toBe('complete');
  });

  test.each([
    ['the job is cancelled', (sim) => sim.cancel('job')],
    ['the job is paused', (sim) => sim.pause('job')],
    ['the stack is removed', (sim) => sim.remove('boards')],
    ['the site is removed', (sim) => sim.remove('site')],
    ['the agent is removed', (sim) => sim.remove('ada')],
    ['the agent is moved', (sim) => sim.update({ id: 'ada', at: [9, 9] })],
  ])('is told once of a call-off when %s, and its late replies change nothing', (_, disturb) => {
    const { sim, started, cancelled } = hosted(EVERYTHING);
    const [first] = started;
    disturb(sim);
    sim.tick(0);
    expect(cancelled).toEqual([first]);
    const before = sim.report();
    expect(sim.progress(first.ticket, 0.5)).toMatchObject(STALE);
    expect(sim.complete(first.ticket)).toMatchObject(STALE);
    expect(sim.fail(first.ticket)).toMatchObject(STALE);
    expect(sim.report()).toEqual(before);
  });

  test('may repeat a reply without ending the next action', () => {
    const { sim, started, ticket } = hosted(EVERYTHING);
    const first = ticket();
    sim.complete(first);
    expect(sim.complete(first)).toMatchObject(STALE);
    expect(sim.fail(first)).toMatchObject(STALE);
    expect(started).toHaveLength(2);
    expect(sim.get('ada')).toMatchObject({ state: 'picking', holding: {} });
  });

  test('whose start throws has that job fail with the error, and the agent is not left waiting', () => {
    const start = () => {
      throw new Error('no such animation');
    };
    const sim = shelfWorld({ host: { handles: ['pick'], start } });
    const errors = [];
    sim.on('error', ({ message, job }) => errors.push({ message, job }));
    sim.run();
    expect(errors[0]).toEqual({ message: 'no such animation', job: 'job' });
    expect(sim.job('job')).toMatchObject({ status: 'failed', reason: { code: 'error' } });
    expect(sim.get('ada').state).toBe('idling');
    expect(sim.reservations()).toEqual([]);
  });

  test('that never lets time pass on an endless order does not hang the game', () => {
    let actions = 0;
    const start = ({ ticket }) => ++actions < 50_000 && sim.complete(ticket);
    const sim = shelfWorld({ host: { handles: EVERYTHING, start } });
    sim.order({ repeat: 'sweep' });
    sim.tick(1);
    expect(actions).toBeLessThan(50_000);
  });

  test.each([
    [{ handles: ['walk'], start() {} }, /host\.handles/],
    [{ start() {} }, /host\.handles/],
    [{ handles: ['go'] }, /host\.start/],
  ])('is refused at the start if it is malformed: %j', (host, message) => {
    expect(() => shelfWorld({ host })).toThrow(message);
  });
});

describe("a host's own navigator", () => {
  function streets(isOpen = () => true) {
    return {
      cost: (from, to) => (isOpen() ? Math.abs(from.x - to.x) + Math.abs(from.y - to.y) : Infinity),
      reachable: () => isOpen(),
      path: (from, to) => [from, { x: to.x, y: from.y, z: 0 }, to],
    };
  }
  const errand = (navigator) =>
    createSimulation({
      book,
      world: { agents: [{ id: 'ada', at: [0, 0] }] },
      jobs: [{ id: 'job', task: 'sweep', target: [3, 4] }],
      navigators: { main: navigator },
    });

  test('gives the time and the corners of a walk', () => {
    const sim = errand(streets());
    expect(sim.explain('job').plan.duration).toBe(17);
    sim.run(5);
    expect(sim.get('ada')).toMatchObject({
      at: [3, 2],
      path: [
        [0, 0],
        [3, 0],
        [3, 4],
      ],
    });
    sim.run();
    expect(sim.job('job').endedAt).toBe(17);
  });

  test('blocks a job that it cannot reach, until retry', () => {
    let open = false;
    const sim = errand(streets(() => open));
    sim.run(10);
    expect(sim.job('job')).toMatchObject({ status: 'blocked', reason: { code: 'unreachable' } });
    open = true;
    sim.retry();
    sim.run();
    expect(sim.job('job').endedAt).toBe(27);
  });

  test('stops an agent whose way is gone, on retry', () => {
    let open = true;
    const sim = errand(streets(() => open));
    sim.run(2);
    open = false;
    sim.retry();
    sim.run();
    expect(sim.job('job')).toMatchObject({ status: 'blocked', reason: { code: 'unreachable' } });
    expect(sim.get('ada').at).toEqual([2, 0]);
  });

  test('fails the job if it throws', () => {
    const path = () => {
      throw new Error('no mesh');
    };
    const sim = errand({ ...streets(), path });
    sim.on('error', () => {});
    sim.run();
    expect(sim.job('job')).toMatchObject({ status: 'failed', reason: { code: 'error' } });
    expect(sim.get('ada').state).toBe('idling');
  });
});

describe("a host's veto", () => {
  test.each([
    ['on open ground', undefined],
    ['on a map', ['.....', '.....', '.....']],
  ])('holds back a solid element %s until it is lifted', (_, map) => {
    const asked = [];
    let occupied = true;
    const sim = createSimulation({
      book,
      world: { map, agents: [{ id: 'ada', at: [0, 0] }], sites: [{ id: 'site', at: [3, 1] }] },
      jobs: [{ id: 'job', task: 'wall', target: 'site' }],
      vetoBuild(build) {
        asked.push(build);
        return occupied;
      },
    });
    sim.run(60);
    expect(asked[0]).toEqual({ site: 'site', kind: 'wall', at: [3, 1] });
    expect(sim.job('job')).toMatchObject({ status: 'blocked', reason: { code: 'would-trap' } });
    occupied = false;
    sim.retry();
    sim.run();
    expect(sim.get('site').kind).toBe('wall');
  });
});

describe('queries', () => {
  const ids = (views) => views.map(({ id }) => id);
  const yard = () =>
    createSimulation({
      book,
      world: {
        map: ['..#...', '..#...', '......'],
        agents: [
          { id: 'ada', at: [1, 0] },
          { id: 'miner', at: [1, 0], place: 'cave' },
        ],
        stacks: [
          { id: 'behind', item: 'board', quantity: 5, at: [3, 0] },
          { id: 'open', item: 'board', quantity: 5, at: [0, 2] },
          { id: 'mallet', item: 'hammer', at: [1, 0] },
        ],
        sites: [{ id: 'site', at: [1, 2] }],
        elements: [{ id: 'bench', kind: 'bench', at: [5, 2] }],
        nodes: [{ id: 'oak', kind: 'tree', at: [5, 0] }],
      },
    });

  test('find things by id and by type', () => {
    const sim = yard();
    expect(sim.get('open')).toMatchObject({ type: 'stack', item: 'board', quantity: 5, holder: null });
    expect(sim.get('constructor')).toBeUndefined();
    expect([sim.agents(), sim.stacks(), sim.elements(), sim.nodes()].map(ids)).toEqual([
      ['ada', 'miner'],
      ['behind', 'open', 'mallet'],
      ['site', 'bench'],
      ['oak'],
    ]);
  });

  test('find what is at a tile or within a radius, in one place only', () => {
    const sim = yard();
    expect(ids(sim.at([1, 0]))).toEqual(['ada', 'mallet']);
    expect(ids(sim.at([1, 0], 'cave'))).toEqual(['miner']);
    expect(sim.at([1, 0], 'nowhere')).toEqual([]);
    expect(ids(sim.within([0, 2], 2.5))).toEqual(['open', 'site', 'ada', 'mallet']);
    expect(() => sim.within([0, 0], -1)).toThrow(InputError);
  });

  test('still find what is forbidden or wholly reserved', () => {
    const sim = yard();
    for (const id of ['behind', 'bench', 'oak']) sim.update({ id, forbidden: true });
    sim.update({ id: 'open', quantity: 2 });
    sim.post({ task: 'shelf', target: 'site' });
    sim.tick(0);
    expect(ids(sim.within([0, 0], 10)).sort()).toEqual(['ada', 'behind', 'bench', 'mallet', 'oak', 'open', 'site']);
  });

  test('find the nearest item, category or kind by path', () => {
    const sim = yard();
    const nearest = (kind) => sim.nearest(kind, [1, 0])?.id;
    expect(['board', 'tool', 'bench', 'tree', 'log'].map(nearest)).toEqual([
      'open',
      'mallet',
      'bench',
      'oak',
      undefined,
    ]);
    expect(() => nearest('bord')).toThrow(/board/);
  });

  test('say who has reserved what, by job or by thing', () => {
    const sim = yard();
    sim.post({ id: 'job', task: 'shelf', target: 'site' });
    sim.tick(0);
    const held = [{ job: 'job', kind: 'material', thing: 'open', quantity: 2 }];
    expect([sim.reservations(), sim.reservations('job'), sim.reservations('open')]).toEqual([held, held, held]);
    expect(sim.reservations('behind')).toEqual([]);
  });

  test('list jobs, their trees, harvests and the map as play goes on', () => {
    const sim = yard();
    sim.post({ id: 'chop', harvest: 'oak' });
    sim.post({ id: 'wall', task: 'wall', target: [0, 0] });
    expect(ids(sim.jobs('pending'))).toEqual(['chop', 'wall']);
    expect(sim.tree('wall')).toMatchObject({ name: 'wall', status: 'pending', workRemaining: 5 });
    sim.run();
    expect(ids(sim.jobs('complete'))).toEqual(['chop', 'wall']);
    expect(sim.collected()).toEqual({ tree: 1 });
    expect(sim.map()).toEqual(['#.#...', '..#...', '......']);
    expect([sim.job('none'), sim.tree('none'), sim.nextDue]).toEqual([undefined, undefined, undefined]);
  });

  test('plan and explain without changing anything', () => {
    const sim = shelfWorld();
    const before = sim.report();
    expect(sim.plan({ task: 'sweep', target: [0, 5] }).plan.duration).toBe(15);
    expect(sim.explain('job').plan.duration).toBe(19);
    expect(sim.report()).toEqual(before);
  });

  test('give copies, which the game may change freely', () => {
    const sim = yard();
    sim.get('ada').at[0] = 99;
    sim.get('site').visuals.push('scribble');
    expect([sim.get('ada').at, sim.get('site').visuals]).toEqual([[1, 0], []]);
  });
});

describe("a game's own data", () => {
  test('is carried by every type of entity, and can be replaced', () => {
    const sim = createSimulation({ book });
    const at = [0, 0];
    const added = sim.add({
      agents: [{ at, data: { sprite: 1 } }],
      stacks: [{ at, item: 'board', data: { sprite: 2 } }],
      sites: [{ at, data: { sprite: 3 } }],
      elements: [{ at, kind: 'bench', data: { sprite: 4 } }],
      nodes: [{ at, kind: 'tree', data: { sprite: 5 } }],
    });
    expect(added.map((id) => sim.get(id).data.sprite)).toEqual([1, 2, 3, 4, 5]);
    for (const id of added) sim.update({ id, data: { sprite: 0 } });
    expect(added.map((id) => sim.get(id).data.sprite)).toEqual([0, 0, 0, 0, 0]);
  });

  test('stays with a stack that is moved whole, and with a site that is built', () => {
    const sim = shelfWorld();
    sim.update({ id: 'boards', data: { wood: 'oak' } });
    sim.update({ id: 'site', data: { colour: 'red' } });
    sim.run(5);
    expect(sim.get('boards')).toMatchObject({ holder: 'ada', data: { wood: 'oak' } });
    sim.run();
    expect(sim.get('site')).toMatchObject({ kind: 'shelf', data: { colour: 'red' } });
  });
});

describe('listeners', () => {
  test('hear of each state, transfer, outcome and status', () => {
    const sim = shelfWorld();
    const heard = [];
    sim.onAny((event) => heard.push(event));
    sim.run();
    const of = (type, field) => heard.filter((event) => event.type === type).map((event) => [event.time, event[field]]);
    expect(of('state', 'to')).toEqual([
      [0, 'going'],
      [3, 'picking'],
      [4, 'going'],
      [8, 'delivering'],
      [9, 'working'],
      [19, 'idling'],
    ]);
    expect(of('transfer', 'cause')).toEqual([
      [4, 'picked'],
      [9, 'delivered'],
      [19, 'consumed'],
    ]);
    expect(of('outcome', 'text')).toEqual([[19, 'build shelf']]);
    expect(of('job', 'to')).toEqual([
      [0, 'claimed'],
      [9, 'in-progress'],
      [19, 'complete'],
    ]);
  });

  test('hear of visuals and modifiers, until they stop listening', () => {
    const sim = shelfWorld({ jobs: [{ task: 'paint', target: 'site' }] });
    const heard = [];
    sim.on('visual', ({ visual }) => heard.push(visual));
    const stop = sim.on('modifier', ({ is }) => heard.push(is));
    sim.run(7);
    stop();
    sim.run();
    expect(heard).toEqual([true, 'painted']);
  });

  test('may post a job, which starts in the same moment', () => {
    const sim = shelfWorld();
    sim.on('built', ({ id }) => sim.post({ id: 'next', task: 'paint', target: id }));
    sim.run();
    expect(sim.job('next')).toMatchObject({ status: 'complete', startedAt: 19 });
  });

  test.each(['going', 'picking', 'delivering', 'working'])('may cancel the job as its agent starts %s', (state) => {
    const sim = shelfWorld();
    sim.on('state', ({ to }) => to === state && sim.cancel('job'));
    sim.run();
    expect(sim.report()).toMatchObject({
      jobs: { job: { status: 'cancelled' } },
      agents: { ada: { state: 'idling' } },
      items: { board: 2 },
      reserved: 0,
    });
  });

  test('all hear one order of events, whatever one of them does', () => {
    const sim = shelfWorld();
    const [before, after] = [[], []];
    sim.on('job', ({ to }) => before.push(to));
    sim.on('job', ({ to }) => to === 'claimed' && sim.cancel('job'));
    sim.on('job', ({ to }) => after.push(to));
    sim.run();
    expect([before, after]).toEqual([
      ['claimed', 'cancelled'],
      ['claimed', 'cancelled'],
    ]);
  });

  test('that throw change nothing, and the error is thrown once the call is done', () => {
    const [sim, calm] = [shelfWorld(), shelfWorld()];
    sim.on('transfer', () => {
      throw new Error('no sprite');
    });
    expect(() => sim.run()).toThrow('no sprite');
    calm.run();
    expect(sim.report()).toEqual(calm.report());
    expect(() => sim.tick(1)).not.toThrow();
  });

  test('that throw are reported to an error listener instead, if there is one', () => {
    const sim = shelfWorld();
    const errors = [];
    sim.on('built', () => {
      throw new Error('no sprite');
    });
    sim.on('error', ({ message }) => errors.push(message));
    sim.run();
    expect(errors).toEqual(['no sprite']);
  });

  test('cannot move time on', () => {
    const sim = shelfWorld();
    sim.on('built', () => sim.tick(1));
    expect(() => sim.run()).toThrow(/Time cannot be moved on/);
    expect(sim.time).toBe(19);
  });
});
