import type { Book, Demand, Task } from '../../model/book';
import type { Branch } from '../../model/branches';
import { show } from '../../model/input/values';
import type { Path } from '../../model/input-error';
import { isStep, type Step } from '../../model/steps';
import { addModifierEffect } from '../../outcomes/add-modifier';
import { removeModifierEffect } from '../../outcomes/remove-modifier';
import { satisfyEffect } from '../../outcomes/satisfy';
import { hasActivity } from '../../tasks/activities/has';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import { hasModifierActivity } from '../../tasks/activities/has-modifier';
import { targetKindActivity } from '../../tasks/activities/target-kind';
import { waitActivity } from '../../tasks/activities/wait';
import { workActivity } from '../../tasks/activities/work';
import { expansionsOf } from '../compile/task-graph';
import { error, type Finding, warning } from './finding';
import type { Outline } from './outline';

function whyUnmeetable(book: Book, { name, level, quantity, onAgent, accepts }: Demand): string | undefined {
  if (accepts.length === 0) {
    const best = book.providers.get(name)?.reduce((most, item) => Math.max(most, item.provides.get(name) ?? 0), 0);
    return `no item provides ${show(name)} at level ${level}; the best is level ${best}`;
  }
  const most = accepts.reduce((sum, { item }) => sum + item.carry, 0);
  if (!onAgent || quantity <= most) return undefined;
  return `an agent must hold ${quantity} ${show(name)} at once, but "carry" allows only ${most}`;
}

export function findUnmeetableDemands(book: Book, outline: Outline): Finding[] {
  return outline.stepsOf(hasActivity).flatMap(({ step, path }) => {
    const cause = whyUnmeetable(book, step.params);
    return cause ? error(path, cause) : [];
  });
}

/** What a step insists on, as a question and its answer. */
function claimOf(step: Step): readonly [question: string, answer: string] | undefined {
  if (isStep(step, targetKindActivity)) return ["the target's kind", show(step.params)];
  if (!isStep(step, hasModifierActivity)) return undefined;
  const { modifier, on, is } = step.params;
  return [`${show(modifier.name)} on the ${on}`, String(is)];
}

export function findContradictions(outline: Outline): Finding[] {
  const findings: Finding[] = [];
  for (const task of outline.tasks.keys()) {
    const answers = new Map<string, string>();
    for (const step of task.steps) {
      const claim = claimOf(step);
      if (claim) {
        const [question, answer] = claim;
        const earlier = answers.get(question) ?? answer;
        answers.set(question, answer);
        const message = `one stage needs ${question} to be both ${earlier} and ${answer}`;
        if (earlier !== answer) findings.push(error(outline.steps.get(step)?.path ?? [], message));
      } else if (!step.activity.checksOnly) answers.clear();
    }
  }
  return findings;
}

/** A sub-task may count on its caller's facility, so only those with none anywhere around them are reported. */
export function findMissingFacilities(outline: Outline): Finding[] {
  if (outline.isOpenEnded) return [];
  const facilities = outline.stepsOf(hasFacilityActivity).map(({ step }) => step);
  const around = [...outline.leadingTo(facilities, 'some')].filter((node): node is Branch => !('activity' in node));
  const served = expansionsOf(around);
  const lacking = (field: string, uses: readonly { owner: Branch; path: Path }[]): Finding[] =>
    uses
      .filter(({ owner }) => !served.has(owner))
      .map(({ path }) => warning([...path, field], `"${field}: facility" needs a "hasFacility" step, and has none`));
  const holds = outline.stepsOf(waitActivity).filter(({ step }) => step.params.holdsFacility);
  const checks = outline.stepsOf(hasModifierActivity).filter(({ step }) => step.params.on === 'facility');
  const changes = [...outline.outcomesOf(addModifierEffect), ...outline.outcomesOf(removeModifierEffect)];
  return [
    ...lacking('hold', holds),
    ...lacking('on', [...checks, ...changes.filter(({ params }) => params.on === 'facility')]),
  ];
}

export function findUselessTasks(book: Book, outline: Outline): Finding[] {
  const makers = new Set<Task>(book.makers.flat());
  const findings = [...book.tasks.values()]
    .filter((task) => task.auto && !makers.has(task))
    .map(({ name }) =>
      warning(['tasks', name, 'auto'], `the planner never picks ${show(name)}, since it produces nothing for certain`),
    );
  if (outline.isOpenEnded) return findings;
  const rests = outline.stepsOf(workActivity);
  const refills = outline.outcomesOf(satisfyEffect);
  for (const need of book.needs.values()) {
    const ends = [
      ...rests.filter(({ step }) => step.params.restores.has(need)),
      ...refills.filter(({ params }) => params.need === need),
    ].map(({ owner }) => owner);
    if (outline.leadingTo(ends, 'some').has(need.task)) continue;
    const message = `${show(need.task.name)} never refills ${show(need.name)}; give it "satisfy" or "restores"`;
    findings.push(warning(['needs', need.name, 'task'], message));
  }
  return findings;
}
