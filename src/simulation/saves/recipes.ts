import { compileTask } from '../../book';
import type { Task } from '../../model/book';
import type { TaskDefinition } from '../../model/definitions';
import { InputError } from '../../model/input-error';
import { type Deed, isStep, type Outcome, type PlanContext, type Step } from '../../model/steps';
import { internalTask, restock, restockTask } from '../../planner/internal-tasks';
import { taskOf } from '../../planner/outline';
import { maker, makerStep } from '../../planner/stages/makers';
import { repeated, rounds } from '../../planner/stages/rounds';
import { later } from '../../tasks/domain';
import type { Loss } from '../api';
import { featuresOf } from '../feature';
import { type Codec, fields, finite, items, list, maybe, plain, shared, via } from './codec';
import { expected, fail } from './damage';
import { outcomeDefinition, ownDefinition, revive, stepDefinition, writeOut } from './definitions';
import { label, named, resource } from './names';
import { record } from './record';
import type { Opening, Saving } from './sessions';

const definition = plain<unknown>();
const bookTask = named('tasks');
/** A step that one of the features gives to the jobs that it posts. */
function internalStep(name: string, { scheduler }: Opening): Step {
  const activity = featuresOf(scheduler.world)
    .flatMap(({ steps = [] }) => steps)
    .find((each) => each.name === name);
  return { activity: activity ?? fail(`has an unknown step "${name}"`), params: undefined };
}

/** What no longer compiles is noted as missing, under the name that the mistake gives. */
function compile(source: unknown, from: Opening, pick: (task: Task) => unknown): unknown {
  const { book } = from.scheduler.world;
  try {
    return pick(compileTask(book, revive(source, book) as TaskDefinition, []));
  } catch (error) {
    if (!(error instanceof InputError && from.revised)) throw error;
    const [, what = 'task', name = ''] = /^unknown (\w+).*?"(.*?)"/.exec(error.mistakes[0].message) ?? [];
    const blank = { ...internalTask('', { ...later() }), outcomes: [{ effect: {} } as Outcome] };
    return from.noteMissing(pick(blank), /step|outcome/.test(what) ? 'kind' : (what as Loss['kind']), name);
  }
}

interface OtherTask {
  harvest?: Task['resource'];
  restock?: string;
  internal?: string;
  does?: string;
  source?: unknown;
}

export const taskRow = via<Task, OtherTask>(
  record<OtherTask>({
    harvest: maybe(resource),
    restock: label,
    internal: label,
    does: label,
    source: maybe(definition),
  }),
  (task, { scheduler }) => {
    const [step] = task.steps;
    if (task.resource) return { harvest: task.resource };
    if (!task.name) return { source: writeOut(task.source, scheduler.world.book) };
    if (step && isStep(step, restock)) return { restock: step.params.name };
    return { internal: task.name, does: step?.activity.name };
  },
  ({ harvest, restock, internal: name, does, source }, from) => {
    if (harvest)
      return from.missing.has(harvest)
        ? from.noteMissing(internalTask(harvest.name), 'resource', harvest.name)
        : harvest.harvest;
    if (name !== undefined) return internalTask(name, does === undefined ? undefined : internalStep(does, from));
    if (restock === undefined) return compile(fields.load(source, from), from, (task) => task) as Task;
    const task = restockTask(from.scheduler.world.book, restock);
    return from.scheduler.world.book.providers.has(restock) ? task : from.noteMissing(task, 'item', restock);
  },
);
const otherTask = shared<Task>('tasks');

/** The name of one in the book, or else a position in the save's own tasks. */
export const task: Codec<Task> = {
  save: (value, to) =>
    to.scheduler.world.book.tasks.get(value.name) === value ? value.name : otherTask.save(value, to),
  load: (json, from) => (typeof json === 'string' ? bookTask : otherTask).load(json, from),
};

export const step = shared<Step>('steps');

const methods = list(finite);

/** A step of a chain. */
function chainRow(value: Step, to: Saving): unknown {
  if (isStep(value, maker)) {
    const row = { '#make': task.save(value.params.task, to) };
    return value.params.methods.length > 0 ? { ...row, methods: [...value.params.methods] } : row;
  }
  if (isStep(value, rounds))
    return { '#repeat': value.params.steps.map((each) => chainRow(each, to)), times: value.params.times };
  return undefined;
}

function chainStep(json: unknown, from: Opening): Step | undefined {
  const { '#make': made, '#repeat': round, methods: chosen, times } = fields.load(json, from);
  if (made !== undefined)
    return makerStep({ task: task.load(made, from), methods: chosen === undefined ? [] : methods.load(chosen, from) });
  if (round === undefined) return undefined;
  const steps = items.load(round, from).map((each) => chainStep(each, from) ?? expected('a run', each));
  if (steps.length === 0 || !(Number.isInteger(times) && (times as number) > 1)) fail('repeats nothing');
  const [loaded] = repeated(steps, times as number);
  const lost = steps.find((each) => from.missing.has(each) || from.missing.has(taskOf(each)));
  return lost ?? loaded;
}

export const stepRow: Codec<Step> = {
  save: (value, to) => chainRow(value, to) ?? definition.save(stepDefinition(value, to.scheduler.world.book), to),
  load: (json, from) =>
    chainStep(json, from) ?? (compile({ steps: [definition.load(json, from)] }, from, ({ steps }) => steps[0]) as Step),
};

export const outcomeRow = via<Outcome, unknown>(
  definition,
  (value, { scheduler }) => outcomeDefinition(value, scheduler.world.book),
  (source, from) => compile({ outcomes: [source] }, from, ({ outcomes }) => outcomes[0]) as Outcome,
);
export const outcome = shared<Outcome>('outcomes');

export const deed = maybe(
  via<Deed | undefined, unknown>(
    definition,
    (value, { scheduler }) => value && ownDefinition(value.name, value.args, scheduler.world.book),
    (source, from) => {
      const { activity, params } = compile({ steps: [source] }, from, ({ steps }) => steps[0]) as Step;
      const deeds: Deed[] = [];
      // An action does nothing but hand over its deed.
      activity.plan({ perform: (given) => deeds.push(given) > 0, defer: () => true } as PlanContext, params);
      return deeds[0];
    },
  ),
);
