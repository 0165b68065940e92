import type { Demand, FacilityCheck, Item, Skill, SkillCheck, Task } from '../model/book';
import { isOutcome, isStep, type Step } from '../model/steps';
import { produce } from '../outcomes';
import { has, hasFacility, hasModifier, hasSkill, oneOf, subtask, targetKind, wait, work } from './activities';

/** What can be told of some steps without a world. Each task that they lead to is counted once. */
export interface Traits {
  /** Asked for whichever methods are chosen. */
  readonly required: Demand[];
  readonly requiredSkills: SkillCheck[];
  /** Asked for by any method. */
  readonly demands: Demand[];
  readonly skills: SkillCheck[];
  readonly facilities: FacilityCheck[];
  /** The skills that a work step names. */
  readonly trains: Set<Skill>;
  readonly yields: Map<Item, number>;
  work: number;
  endsStage: boolean;
  /** Whether it has outcomes, waits, or steps whose effects are unknown. */
  gives: boolean;
}

export function traitsOf(steps: readonly Step[], root?: Task): Traits {
  const traits: Traits = {
    required: [],
    requiredSkills: [],
    trains: new Set(),
    demands: [],
    skills: [],
    facilities: [],
    yields: new Map(),
    work: 0,
    endsStage: false,
    gives: false,
  };
  const seen = new Set<Task>();
  const pending = steps.map((step): [Step, boolean] => [step, true]);
  const visit = (task: Task, certain: boolean): void => {
    seen.add(task);
    addOutcomes(traits, task);
    for (const step of task.steps) pending.push([step, certain]);
  };
  if (root) visit(root, true);
  for (const [step, certain] of pending) {
    if (isStep(step, subtask)) {
      if (!seen.has(step.params)) visit(step.params, certain);
    } else if (isStep(step, oneOf)) for (const method of step.params.methods) pending.push([method, false]);
    else addStep(traits, step, certain);
  }
  return traits;
}

function addStep(traits: Traits, step: Step, certain: boolean): void {
  if (isStep(step, has)) {
    traits.demands.push(step.params);
    if (certain) traits.required.push(step.params);
  } else if (isStep(step, hasSkill)) {
    traits.skills.push(step.params);
    if (certain) traits.requiredSkills.push(step.params);
  } else if (isStep(step, hasFacility)) {
    traits.facilities.push(step.params);
    traits.gives = true;
  } else if (isStep(step, work)) {
    traits.work += step.params.seconds;
    traits.endsStage = true;
    if (step.params.skill) traits.trains.add(step.params.skill);
  } else if (isStep(step, wait) || !(isStep(step, hasModifier) || isStep(step, targetKind))) traits.gives = true;
}

function addOutcomes(traits: Traits, task: Task): void {
  for (const outcome of task.outcomes) {
    traits.gives = true;
    if (!isOutcome(outcome, produce) || outcome.params.chance < 1) continue;
    const { item, quantity } = outcome.params;
    traits.yields.set(item, (traits.yields.get(item) ?? 0) + quantity);
  }
}

/** Works each answer out once. */
export class TraitCache {
  private readonly known = new WeakMap<Task | readonly Step[], Traits>();

  of(subject: Task | readonly Step[]): Traits {
    let traits = this.known.get(subject);
    if (!traits) {
      traits = 'steps' in subject ? traitsOf([], subject) : traitsOf(subject);
      this.known.set(subject, traits);
    }
    return traits;
  }
}

/** How many runs of a maker would make up a shortfall. */
export function batchesFor({ yields }: Traits, { accepts }: Demand, missing: number): number {
  return Math.ceil(missing / accepts.reduce((sum, { item }) => sum + (yields.get(item) ?? 0), 0));
}
