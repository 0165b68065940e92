import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { joinLines } from '../testing/format-text';
import { EXIT, type ExitStatus, type Invocation } from './invocation';

const BOOK = `# The game's content: what exists, and how things are made.
items:
  log: { weight: 5 }
  board: { weight: 2 }
  axe: {}
  hammer: {}
skills:
  carpentry: {}
elements:
  sawbench: {}
  shelf: {}
resources:
  tree: { yields: { log: 1 }, time: 20 s, stock: 1, requires: [{ hasTool: axe }] }
tasks:
  saw-boards:
    auto: true # The planner uses it unasked when boards are short.
    steps:
      - hasFacility: sawbench
      - has: log
      - work: 10 s
    outcomes:
      - { produce: board, quantity: 2 }
  build-shelf:
    steps:
      - hasSkill: carpentry
      - { has: board, quantity: 4 }
      - hasTool: hammer
      - work: 1 minute
    outcomes:
      - build: shelf
`;

const SCENARIO = `# Asked for a shelf with no boards in stock, Ada fells two trees and saws them first.
include: [../book.yaml]
world:
  agents:
    - { id: ada, at: [0, 0], skills: { carpentry: 1 }, holding: { axe: 1, hammer: 1 } }
  nodes:
    - { kind: tree, at: [8, 0] }
    - { kind: tree, at: [9, 2] }
  elements:
    - { id: bench, kind: sawbench, at: [3, 0] }
  sites:
    - { id: corner, at: [0, 4] }
jobs:
  - { id: shelf, task: build-shelf, target: corner }
expect:
  jobs: { shelf: { status: complete } }
  elements: { corner: { kind: shelf } }
  nodes: { tree: 0 }
`;

export function init({ operands: [folder = '.'], terminal }: Invocation): ExitStatus {
  const [book, scenarios] = [join(folder, 'book.yaml'), join(folder, 'scenarios')];
  const scenario = join(scenarios, 'shelf.yaml');
  const files = new Map([
    [book, BOOK],
    [scenario, SCENARIO],
  ]);
  for (const path of files.keys()) {
    if (lstatSync(path, { throwIfNoEntry: false })) throw new Error(`${path} exists already, so nothing was written.`);
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  }
  const next = [`plan ${scenario}`, `run ${scenario}`, `test ${scenarios}`].map((rest) => `  npx taskwright ${rest}`);
  terminal.print(joinLines([`Wrote ${book} and ${scenario}. Now try:`, ...next]));
  return EXIT.fine;
}
