import type { BookDefinition, StepDefinition } from 'taskwright';

const skill = { levels: [600, 1800, 3600, 6000, 9000, 12600, 16800, 21600], xpPerSecond: 2, speedPerLevel: 0.05 };
const eat = (item: string, quantity: number, amount: number): StepDefinition => ({
  steps: [{ has: item, quantity, where: 'agent' }, { work: 8 }],
  outcomes: [{ satisfy: 'hunger', amount }],
});

export const settlementBook: BookDefinition = {
  items: {
    log: { weight: 5, stack: 20 },
    board: { weight: 1, stack: 60 },
    stone: { weight: 6, stack: 20 },
    block: { weight: 2, stack: 40 },
    grain: { weight: 0.2, stack: 100 },
    berry: { weight: 0.1, stack: 50, spoils: { after: 2400 } },
    meal: { weight: 0.5, stack: 10, spoils: { after: 3600 } },
    axe: {},
    pick: {},
    hammer: {},
  },
  skills: { building: skill, mining: skill, cooking: skill, farming: skill, crafting: skill },
  modifiers: { sown: { lasts: 500, then: 'ripe' }, ripe: {} },
  elements: {
    wall: { solid: true },
    rock: { solid: true },
    sawbench: {},
    masonry: {},
    stove: {},
    table: { slots: 2 },
    bed: {},
    plot: {},
    woodpile: { stores: ['log', 'board'], capacity: 80 },
    stoneyard: { stores: ['stone', 'block'], capacity: 80 },
    larder: { stores: ['grain', 'berry', 'meal'], capacity: 150 },
  },
  resources: {
    tree: { yields: { log: 3 }, time: 15, stock: 1, requires: [{ hasTool: 'axe' }], respawn: { after: 3000 } },
    bush: { yields: { berry: 4 }, time: 6, stock: 1, respawn: { after: 900 } },
  },
  needs: {
    hunger: { lasts: 1200, seek: 35, urgent: 12, task: 'eat', fatal: true },
    rest: { lasts: 1800, seek: 25, urgent: 8, task: 'sleep' },
  },
  tasks: {
    'wooden-wall': {
      type: 'building',
      steps: [{ hasSkill: 'building' }, { has: 'board', quantity: 5 }, { hasTool: 'hammer' }, { work: 12 }],
      outcomes: [{ build: 'wall' }],
    },
    'stone-wall': {
      type: 'building',
      steps: [{ hasSkill: 'building', level: 3 }, { has: 'block', quantity: 4 }, { hasTool: 'hammer' }, { work: 20 }],
      outcomes: [{ build: 'wall' }],
    },
    mine: {
      type: 'mining',
      steps: [{ hasTool: 'pick' }, { work: 20, skill: 'mining' }],
      outcomes: [{ produce: 'stone', quantity: 2 }, { destroy: 'target' }],
    },
    saw: {
      type: 'crafting',
      auto: true,
      steps: [{ hasFacility: 'sawbench' }, { has: 'log' }, { work: 6, skill: 'crafting' }],
      outcomes: [{ produce: 'board', quantity: 4 }],
    },
    cut: {
      type: 'crafting',
      auto: true,
      steps: [{ hasSkill: 'crafting', level: 2 }, { hasFacility: 'masonry' }, { has: 'stone' }, { work: 8 }],
      outcomes: [{ produce: 'block', quantity: 3 }],
    },
    sow: { type: 'farming', steps: [{ work: 8, skill: 'farming' }], outcomes: [{ addModifier: 'sown' }] },
    reap: {
      type: 'farming',
      steps: [{ hasModifier: 'ripe' }, { work: 8, skill: 'farming' }],
      outcomes: [{ removeModifier: 'ripe' }, { produce: 'grain', quantity: 5 }],
    },
    cook: {
      type: 'cooking',
      auto: true,
      steps: [{ hasSkill: 'cooking', level: 2 }, { hasFacility: 'stove' }, { has: 'grain', quantity: 3 }, { work: 10 }],
      outcomes: [{ produce: 'meal' }],
    },
    eat: {
      steps: [
        { oneOf: [{ steps: [{ hasFacility: 'table' }, eat('meal', 1, 70)] }, eat('meal', 1, 65), eat('berry', 4, 25)] },
      ],
    },
    sleep: {
      steps: [
        {
          oneOf: [
            { steps: [{ hasFacility: 'bed' }, { work: 240, restores: { rest: 90 } }] },
            { steps: [{ work: 300, restores: { rest: 70 } }] },
          ],
        },
      ],
    },
  },
};
