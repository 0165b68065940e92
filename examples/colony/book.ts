import {
  addModifier,
  build,
  defineBook,
  destroy,
  doTask,
  has,
  hasFacility,
  hasModifier,
  hasSkill,
  hasTool,
  oneOf,
  produce,
  satisfy,
  task,
  visualUpdate,
  work,
} from 'taskwright';

/** The items that are hauled and used up, as against the tools. */
export const GOODS = ['log', 'board', 'clay', 'berries'];

export const book = defineBook({
  items: {
    log: { weight: 5 },
    board: { weight: 2 },
    clay: { weight: 3 },
    berries: { weight: 0.2 },
    axe: {},
    hammer: {},
    trowel: {},
  },
  skills: { carpentry: { levels: [100, 900, 2500], speedPerLevel: 0.15 } },
  modifiers: { wet: { lasts: '25 s' } },
  elements: {
    wall: { solid: true },
    sawbench: {},
    bed: {},
    woodpile: { stores: ['log', 'board'], capacity: 40 },
    basket: { stores: ['berries'], capacity: 30 },
  },
  resources: {
    tree: { yields: { log: 2 }, time: '7 s', stock: 1, requires: [hasTool('axe')], respawn: { after: '4 minutes' } },
    bush: { yields: { berries: 3 }, time: '4 s', stock: 1, respawn: { after: '70 s' } },
    claypit: { yields: { clay: 3 }, time: '4 s', slots: 2 },
  },
  needs: {
    hunger: { lasts: '4 minutes', seek: 45, urgent: 15, task: 'eat' },
    energy: { lasts: '6 minutes', seek: 35, urgent: 10, task: 'sleep' },
  },
  tasks: {
    'build-wall': task([doTask('frame'), doTask('cover'), doTask('finish')], [build('wall')], { type: 'construction' }),
    frame: task([hasSkill('carpentry', 1), has('board', 2), hasTool('hammer'), work('5 s')], [visualUpdate('framed')]),
    cover: task([has('clay'), hasTool('trowel'), work('4 s')], [addModifier('wet'), visualUpdate('covered')]),
    finish: task([hasModifier('wet', false), work('3 s')]),
    demolish: task([hasTool('hammer'), work('3 s')], [destroy()], { type: 'construction' }),
    saw: task([hasFacility('sawbench'), has('log'), work('5 s')], [produce('board', 4)], { auto: true }),
    eat: task([has('berries', 2, { where: 'agent' }), work('5 s')], [satisfy('hunger', 100)]),
    sleep: task([
      oneOf(
        task([hasFacility('bed'), work('25 s', { restores: { energy: 90 } })]),
        task([work('35 s', { restores: { energy: 70 } })]),
      ),
    ]),
  },
});
