import type { TaskDefinition } from '../../model/definitions';
import { entries, fields, table } from '../../model/input/containers';
import { amount, choice, count, duration, flag, isText, name, number, quantity, text } from '../../model/input/leaves';
import { schema } from '../../model/input/schema';
import { isPlain } from '../../model/input/values';

export const steps = entries({ type: 'step' });
export const outcomes = entries({ type: 'outcome' });
export const modifierTests = table('modifier', flag);

const on = choice('target', 'agent', 'facility');

/** By the key that tells which kind a step is. */
export const stepSchemas = {
  has: fields({ has: name('supply') }, { quantity, level: count, where: choice('site', 'agent'), consume: flag }),
  hasTool: fields({ hasTool: name('supply') }, { quantity, level: count }),
  hasSkill: fields({ hasSkill: name('skill') }, { level: count }),
  hasModifier: fields({ hasModifier: name('modifier') }, { is: flag, on }),
  targetKind: fields({ targetKind: name('kind') }),
  hasFacility: fields({ hasFacility: name('element') }, { level: count, modifiers: modifierTests, within: amount }),
  work: fields({ work: duration }, { skill: name('skill'), restores: table('need', amount) }),
  wait: fields({ wait: duration }, { hold: choice('facility') }),
  do: fields({ do: name('task') }),
  steps: fields({ steps }, { outcomes }),
  oneOf: fields({ oneOf: steps }, { choose: choice('first', 'cheapest') }),
};

/** By the key that tells which kind an outcome is. */
export const outcomeSchemas = {
  build: fields({ build: name('element') }),
  addModifier: fields({ addModifier: name('modifier') }, { on, for: duration }),
  removeModifier: fields({ removeModifier: name('modifier') }, { on }),
  visualUpdate: fields({ visualUpdate: text }),
  produce: fields(
    { produce: name('item') },
    { quantity, level: count, chance: number('a number from 0 to 1', 0, 1), into: choice('ground', 'agent') },
  ),
  satisfy: fields({ satisfy: name('need') }, { amount }),
  destroy: fields({ destroy: choice('target') }),
};

export const taskSchema = fields({}, { steps, outcomes, type: name('type'), auto: flag });

export const taskReference = schema<string | TaskDefinition>(
  { type: 'either', options: [name('task').shape, taskSchema.shape] },
  'the name of a task, or { steps, outcomes }',
  (value) => isText(value) || isPlain(value),
);
