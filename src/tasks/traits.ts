import type { Book, Demand, FacilityCheck, Item, Modifier, Skill, SkillCheck, Task } from '../model/book';
import { branchOf, isMethods } from '../model/branches';
import { type Outcome, productsOf, type Step } from '../model/steps';
import type { Agent } from '../world/records';
import { isBuiltInActivity } from './activity';

/** What can be told of some steps without a world. Each task that they lead to is counted once. */
export interface Traits {
  /** Asked for whichever methods are chosen. */
  readonly required: Demand[];
  readonly requiredSkills: SkillCheck[];
  /** Asked for by any method. */
  readonly demands: Demand[];
  readonly skills: SkillCheck[];
  readonly facilities: FacilityCheck[];
  readonly agentModifiers: Modifier[];
  /** The skills that a work step names. */
  readonly trains: Set<Skill>;
  readonly outcomes: Outcome[];
  readonly yields: Map<Item, number>;
  work: number;
  endsStage: boolean;
  /** Whether it has outcomes, waits, or steps whose effects are unknown. */
  gives: boolean;
  /** Whether a step works out its own steps when it is planned. */
  isComputed: boolean;
}

export function traitsOf(steps: readonly Step[], root?: Task): Traits {
  const traits: Traits = {
    required: [],
    requiredSkills: [],
    trains: new Set(),
    demands: [],
    skills: [],
    facilities: [],
    outcomes: [],
    yields: new Map(),
    work: 0,
    endsStage: false,
    gives: false,
    isComputed: false,
    agentModifiers: [],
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
    const branch = branchOf(step);
    if (!branch) addStep(traits, step, certain);
    else if (isMethods(branch)) for (const method of branch.methods) pending.push([method, false]);
    else if (!seen.has(branch)) visit(branch, certain);
  }
  return traits;
}

const ofBooks = new WeakMap<Book, Traits>();

/** What the steps of all of a book's tasks and harvests ask for. */
export function traitsOfBook(book: Book): Traits {
  let traits = ofBooks.get(book);
  if (!traits) {
    const harvests = [...book.resources.values()].map(({ harvest }) => harvest);
    traits = traitsOf([...book.tasks.values(), ...harvests].flatMap(({ steps }) => steps));
    ofBooks.set(book, traits);
  }
  return traits;
}

function addStep(traits: Traits, { activity, params }: Step, certain: boolean): void {
  if (isBuiltInActivity(activity) && activity.addTraits) activity.addTraits(traits, params, certain);
  else if (!activity.checksOnly) traits.gives = true;
  traits.isComputed ||= activity.isComputed === true;
}

function addOutcomes(traits: Traits, { outcomes }: Task): void {
  if (outcomes.length > 0) traits.gives = true;
  for (const outcome of outcomes) traits.outcomes.push(outcome);
  for (const { item, quantity } of productsOf(outcomes))
    traits.yields.set(item, (traits.yields.get(item) ?? 0) + quantity);
}

/** Works each answer out once. */
export class TraitCache {
  private readonly known = new WeakMap<Task | Step | readonly Step[], Traits>();

  ofStep(step: Step): Traits {
    return this.known.get(step) ?? (this.known.set(step, traitsOf([step])).get(step) as Traits);
  }

  of(subject: Task | readonly Step[]): Traits {
    let traits = this.known.get(subject);
    if (!traits) {
      traits = 'steps' in subject ? traitsOf([], subject) : traitsOf(subject);
      this.known.set(subject, traits);
    }
    return traits;
  }
}

/** Whether any step, by any method, would accept such an item. */
export function asksFor({ demands }: Traits, isSuch: (item: Item) => boolean): boolean {
  return demands.some(({ accepts }) => accepts.some(({ item }) => isSuch(item)));
}

export function hasSkillsFor({ requiredSkills }: Traits, { levels }: Pick<Agent, 'levels'>): boolean {
  return requiredSkills.every(({ skill, level }) => levels[skill.index] >= level);
}

/** How many runs of a maker would make up a shortfall. */
export function batchesFor({ yields }: Traits, { accepts }: Demand, missing: number): number {
  return Math.ceil(missing / accepts.reduce((sum, { item }) => sum + (yields.get(item) ?? 0), 0));
}
