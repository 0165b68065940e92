import { fields, list, table } from '../../model/input/containers';
import { stepList } from '../../model/input/forms';
import {
  amount,
  choice,
  count,
  duration,
  flag,
  lifespan,
  name,
  percent,
  quantity,
  text,
} from '../../model/input/leaves';
import type { OutputOf } from '../../model/input/schema';
import { taskSchema } from './steps';

const item = fields(
  {},
  {
    weight: amount,
    stack: quantity,
    carry: quantity,
    provides: table('supply', count, true),
    spoils: fields({ after: duration }, { into: name('item') }),
  },
);

const skill = fields({}, { levels: list(amount), xpPerSecond: amount, speedPerLevel: amount });

const modifier = fields({}, { lasts: duration, then: name('modifier') });

const element = fields({}, { slots: quantity, solid: flag, stores: list(name('supply')), capacity: count });

const resource = fields(
  { yields: table('item', quantity) },
  {
    time: duration,
    stock: quantity,
    lifetime: lifespan,
    slots: quantity,
    requires: stepList,
    auto: flag,
    collect: choice('work', 'proximity'),
    radius: amount,
    respawn: fields({ after: duration }, { distance: amount, growth: amount }),
    visual: text,
  },
);

const need = fields(
  { lasts: lifespan, seek: percent, urgent: percent, task: name('task') },
  { fatal: flag, whileWorking: flag },
);

export const bookSections = {
  items: table('item', item, true),
  skills: table('skill', skill, true),
  modifiers: table('modifier', modifier, true),
  elements: table('element', element, true),
  resources: table('resource', resource, true),
  needs: table('need', need, true),
  tasks: table('task', taskSchema, true),
};

export const bookSchema = fields({}, bookSections);

export type Sections = OutputOf<typeof bookSchema>;
