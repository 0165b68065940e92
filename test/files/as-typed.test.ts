import { parseBook, parseScenario } from 'taskwright/files';
import { expect, test } from 'vitest';
import { createDomain } from '../../src/tasks/domain';

const CLEAN = `
items: { board: { weight: 2 }, axe: { provides: { cutter: 1 } } }
skills: { carpentry: {} }
modifiers: { wet: { lasts: 60 } }
elements: { shelf: { solid: true } }
tasks:
  build-shelf:
    type: building
    steps: [{ hasSkill: carpentry }, { has: board, quantity: 4, where: agent }, { hasTool: cutter }, { work: 10 }]
    outcomes: [{ build: shelf }, { visualUpdate: done }]
world:
  agents: [{ id: ada, at: [0, 0], skills: { carpentry: 1 }, allowed: [building], faction: us }]
  sites: [{ id: '7', at: [1.5, 0], modifiers: [wet], faction: us }]
jobs: [{ id: first, task: build-shelf, target: '7' }]
script: [{ when: 5, assign: { job: first, agent: ada } }]
expect:
  jobs: { first: { status: in-progress, endedAt: { max: 3600 }, reason: { name: board }, agents: [ada] } }
  elements: { '7': { visuals: [done] } }
  items: { board: 0 }
`;

const TYPED = `
Items: { board: { WEIGHT: "2" }, axe: { Provides: { cutter: '1' } } }
SKILLS:
  carpentry:
Modifiers: { wet: { Lasts: 60 } }
Elements: { shelf: { Solid: "Yes" } }
Needs:
Tasks:
  build-shelf:
    Type: building
    Steps: [{ Has_Skill: CARPENTRY }, { Has: Board, Quantity: "4", Where: Agent }, { has-tool: Cutter }, { Work: 10 }]
    Outcomes: [{ BUILD: " Shelf " }, { visual_update: done }]
World:
  Agents: [{ ID: ada, At: ["0", 0], Skills: { Carpentry: 1 }, Allowed: Building, faction: us }]
  Sites: [{ id: 7, at: ["1.5", 0], modifiers: WET, faction: US }]
Jobs: [{ id: first, task: Build-Shelf, target: 7 }]
Script: [{ When: 5, Assign: { Job: FIRST, Agent: Ada } }]
Expect:
  Jobs: { First: { Status: In_Progress, ended_at: { MAX: 1 hour }, Reason: { name: BOARD }, agents: [ADA] } }
  Elements: { 7: { visuals: [Done] } }
  Items: { BOARD: "0" }
`;

const plain = ({ book, ...rest }) => ({ book: book.source, ...rest });
const clean = plain(parseScenario(CLEAN));

test('letter case, separators, quoted values, numeric ids and empty entries make no difference', () => {
  expect(plain(parseScenario(TYPED))).toEqual(clean);
});

test('a byte-order mark and CRLF make no difference', () => {
  expect(plain(parseScenario(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`))).toEqual(clean);
});

test('JSON may have comments, trailing commas and a $schema', () => {
  const { book, ...rest } = clean;
  const json = JSON.stringify({ $schema: 'schema.json', ...book, ...rest }, null, 1);
  const typed = `\uFEFF// A shelf\n${json.replace(/(?<=[^[{,])\n( *[\]}])/g, ', /* last */\n$1')}`;
  expect(plain(parseScenario(typed, { format: 'json' }))).toEqual(clean);
});

test('a numeric id keeps the digits that were typed', () => {
  const { world, jobs } = parseScenario(`
    world: { sites: [{ ID: 007, at: [0, 0] }, { id: 1.10, at: [0, 0] }, { id: 1.1, at: [0, 0] }] }
    jobs: [{ task: {}, target: 007 }]`);
  expect(world.sites.map(({ id }) => id)).toEqual(['007', '1.10', '1.1']);
  expect(jobs[0].target).toBe('007');
});

test('names in any script match in any case, however their accents are encoded', () => {
  const book = parseBook(`
    items: { доска: {}, 木材: {}, café: {}, straße: {} }
    tasks: { t: { steps: [{ has: ДОСКА }, { has: 木材 }, { has: "CAFE\u0301" }, { has: STRASSE }] } }`);
  expect(book.source.tasks.t.steps.map(({ has }) => has)).toEqual(['доска', '木材', 'café', 'straße']);
});

test.each(['yaml', 'json'])('names such as constructor and __proto__ work like any other in %s', (format) => {
  const text = `{ "items": { "__proto__": { "Weight": 3 }, "constructor": null },
    "world": { "agents": [{ "id": "toString", "at": [0, 0], "holding": { "__PROTO__": "2" } }] },
    "expect": { "items": { "Constructor": 0, "__proto__": 2 } } }`;
  const scenario = parseScenario(text, { format });
  expect([...scenario.book.items.values()].map(({ name, weight }) => [name, weight])).toEqual([
    ['__proto__', 3],
    ['constructor', 1],
  ]);
  expect(Object.entries(scenario.world.agents[0].holding)).toEqual([['__proto__', 2]]);
  expect(Object.keys(scenario.expect.items)).toEqual(['constructor', '__proto__']);
});

test("data, facts and the arguments of a game's own kinds are left as they are", () => {
  const own = { Has_Skill: '5', Items: null, items: 'Yes' };
  const json = JSON.stringify(own);
  const { book, world, facts } = parseScenario(
    `{ Facts: ${json}, world: { sites: [{ at: [0, 0], Data: ${json} }] }, tasks: { t: { steps: [{ Say_Hello: ${json} }] } } }`,
    { kinds: [createDomain().action('sayHello', {})] },
  );
  expect([facts, world.sites[0].data, book.tasks.get('t').steps[0].params]).toEqual([own, own, own]);
});

test('null still clears a field in an update or a tune', () => {
  const { script } = parseScenario(`
    items: { egg: { spoils: { after: 5 } } }
    world: { agents: [{ id: ada, at: [0, 0] }] }
    script: [{ when: 1, update: { id: ADA, allowed: null } }, { when: 1, tune: { items: { EGG: { spoils: null } } } }]`);
  expect(script.map(({ update, tune }) => update ?? tune)).toEqual([
    { id: 'ada', allowed: null },
    { items: { egg: { spoils: null } } },
  ]);
});

test('YAML anchors and merge keys work', () => {
  const book = parseBook('items: { a: &heavy { weight: 9, stack: 2 }, b: *heavy, c: { <<: *heavy, stack: 5 } }');
  expect(book.source.items).toEqual({
    a: { weight: 9, stack: 2 },
    b: { weight: 9, stack: 2 },
    c: { weight: 9, stack: 5 },
  });
});

test('an empty file is an empty book', () => {
  for (const format of ['yaml', 'json']) expect(parseBook('\n', { format }).source).toEqual({});
});
