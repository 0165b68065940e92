import { expansionsOf } from '../../book/compile/task-graph';
import type { Book, Task } from '../../model/book';
import { branchOf, isTask } from '../../model/branches';
import type { Step } from '../../model/steps';
import type { Simulation } from '../../simulation/api';
import { isBuiltInActivity } from '../../tasks/activity';
import { isFinished } from '../../tasks/lifecycle';
import type { Complain, Rule } from './rule';

/** Longer lists come of recursion, and would take too long to read. */
const MOST_OUTCOMES = 200;

/** Reads a job's outcomes against its task as a grammar. Positions are indexes into `fired`. */
class Reading {
  private readonly entered = new Set<Task>();

  constructor(
    private readonly fired: readonly string[],
    /** What the tasks that make missing items may add anywhere. */
    private readonly supplied: ReadonlySet<string>,
    private readonly isComplete: boolean,
  ) {}

  fits(task: Task): boolean {
    return this.skipSupplied(this.afterTask(task, [0])).includes(this.fired.length);
  }

  private afterTask(task: Task, from: number[]): number[] {
    if (this.entered.has(task)) return this.afterAnything(from);
    this.entered.add(task);
    let positions = task.steps.reduce((before, step) => this.afterStep(step, before), from);
    this.entered.delete(task);
    for (const { effect, params } of task.outcomes) {
      const text = effect.describe(params);
      positions = this.skipSupplied(positions).flatMap((position) => {
        if (position === this.fired.length) return this.isComplete ? [] : position;
        return this.fired[position] === text ? position + 1 : [];
      });
    }
    return positions;
  }

  private afterStep(step: Step, from: number[]): number[] {
    const branch = branchOf(step);
    if (!branch) return isBuiltInActivity(step.activity) ? from : this.afterAnything(from);
    if (isTask(branch)) return this.afterTask(branch, from);
    return [...new Set(branch.methods.flatMap((method) => this.afterStep(method, from)))];
  }

  /** Recursion and a game's own steps may lead to any outcomes. */
  private afterAnything(from: number[]): number[] {
    const first = Math.min(...from);
    return [...this.fired.keys(), this.fired.length].filter((position) => position >= first);
  }

  private skipSupplied(from: number[]): number[] {
    const positions = new Set(from);
    for (const position of positions) if (this.supplied.has(this.fired[position])) positions.add(position + 1);
    return [...positions];
  }
}

function suppliedOutcomes({ makers }: Book): Set<string> {
  const tasks = [...expansionsOf(makers.flat()).keys()].filter(isTask);
  return new Set(tasks.flatMap(({ outcomes }) => outcomes.map(({ effect, params }) => effect.describe(params))));
}

/** A job's outcomes fire once and in order, and not after it has ended. It covers the jobs that it saw begin. */
export function outcomesRule(simulation: Simulation, complain: Complain): Rule {
  const { book } = simulation;
  const supplied = suppliedOutcomes(book);
  const unbegun = simulation.jobs().filter(({ startedAt }) => startedAt === null && simulation.time === 0);
  const fired = new Map(unbegun.map(({ id }): [string, string[]] => [id, []]));
  const ended = new Set<string>();

  function read(job: string, name: string, isComplete: boolean): void {
    const texts = fired.get(job);
    const isRetuned = simulation.book !== book && (texts?.length ?? 0) > 0;
    const { tasks, resources } = simulation.book;
    const candidates = [tasks.get(name), resources.get(name)?.harvest].flatMap((task) => task ?? []);
    fired.delete(job);
    if (!texts || texts.length > MOST_OUTCOMES || isRetuned || candidates.length === 0) return;
    if (simulation.job(job)?.origin === 'child') return;
    if (!candidates.some((task) => new Reading(texts, supplied, isComplete).fits(task)))
      complain('outcomes', `${job} fired [${texts.join(', ')}], which is not what ${name} says`);
  }

  return {
    hear(event) {
      if (event.type === 'outcome') {
        if (ended.has(event.job)) complain('outcomes', `${event.job} fired ${event.text} after it had ended`);
        fired.get(event.job)?.push(event.text);
      } else if (event.type === 'job' && event.from === null) {
        fired.set(event.job, []);
        ended.delete(event.job);
      } else if (event.type === 'job' && isFinished(event.to)) {
        ended.add(event.job);
        read(event.job, event.task, event.to === 'complete');
      }
    },
  };
}
