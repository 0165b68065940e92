import type { Book, Task } from '../../model/book';
import { type Branch, branchOf, isTask, stepsOf } from '../../model/branches';
import type { Path } from '../../model/input-error';
import { appendAt } from '../../model/lists';
import type { SetupSeed } from '../../model/seeds';
import { type Activity, type Effect, isOutcome, isStep, type Step } from '../../model/steps';
import { isBuiltInActivity } from '../../tasks/activity';

export interface PlacedStep<Params = unknown> {
  readonly step: Step<Params>;
  readonly owner: Branch;
  readonly path: Path;
}

export interface PlacedOutcome<Params = unknown> {
  readonly params: Params;
  readonly owner: Task;
  readonly path: Path;
}

/** Every task and step of a book and a setup, with where it is written and what leads to it. */
export class Outline {
  readonly tasks = new Map<Task, Path>();
  readonly steps = new Map<Step, PlacedStep>();
  /** Whether a game's own steps are used. A compound one may expand into anything. */
  readonly isOpenEnded: boolean;
  private readonly callers = new Map<Branch, PlacedStep[]>();

  constructor(book: Book, setup: SetupSeed | undefined, posted: readonly Task[]) {
    for (const [name, task] of book.tasks) this.enter(task, ['tasks', name]);
    for (const [name, { harvest }] of book.resources) this.enter(harvest, ['resources', name], 'requires');
    for (const [index, { task }] of setup?.jobs.entries() ?? []) this.enterInPlace(task, ['jobs', index, 'task']);
    for (const [index, { rule }] of setup?.orders.entries() ?? []) {
      if (rule.type !== 'keep')
        this.enterInPlace(rule.task, ['orders', index, rule.type === 'each' ? 'task' : 'repeat']);
    }
    for (const task of posted) this.enterInPlace(task, ['script']);
    this.isOpenEnded = [...this.steps.keys()].some((step) => !isBuiltInActivity(step.activity));
  }

  stepsOf<Params>(activity: Activity<Params>): PlacedStep<Params>[] {
    return [...this.steps.values()].filter((placed): placed is PlacedStep<Params> => isStep(placed.step, activity));
  }

  outcomesOf<Params>(effect: Effect<Params>): PlacedOutcome<Params>[] {
    return [...this.tasks].flatMap(([owner, path]) =>
      owner.outcomes.flatMap((outcome, index) =>
        isOutcome(outcome, effect) ? [{ params: outcome.params, owner, path: [...path, 'outcomes', index] }] : [],
      ),
    );
  }

  /** The given steps and branches, and all that lead to one of them: by `some` method, or by `every` method. */
  leadingTo(ends: Iterable<Step | Branch>, methods: 'some' | 'every'): Set<Step | Branch> {
    const found = new Set(ends);
    const counts = new Map<Branch, number>();
    for (const node of found) {
      if (!('activity' in node)) {
        for (const { step } of this.callers.get(node) ?? []) found.add(step);
        continue;
      }
      const owner = this.steps.get(node)?.owner;
      if (!owner) continue;
      const count = (counts.get(owner) ?? 0) + 1;
      counts.set(owner, count);
      if (methods === 'some' || isTask(owner) || count === owner.methods.length) found.add(owner);
    }
    return found;
  }

  private enterInPlace(branch: Branch, path: Path): void {
    if (!isTask(branch)) this.enter(branch, path, 'oneOf');
    else if (branch.name === '') this.enter(branch, path);
  }

  private enter(owner: Branch, path: Path, key = 'steps'): void {
    if (isTask(owner)) this.tasks.set(owner, path);
    stepsOf(owner).forEach((step, index) => {
      const placed = { step, owner, path: [...path, key, index] };
      this.steps.set(step, placed);
      const inner = branchOf(step);
      if (!inner) return;
      appendAt(this.callers, inner, placed);
      this.enterInPlace(inner, placed.path);
    });
  }
}
