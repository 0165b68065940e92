import type { Cursor, Frame } from '../../model/agenda';
import type { Methods, Task } from '../../model/book';
import type { StepDefinition } from '../../model/definitions';
import type { Reason } from '../../model/reason';
import type { Deed, PlanContext, Situation, Step } from '../../model/steps';
import { Trail } from '../../model/trail';
import type { TraceEntry } from '../../model/views';
import type { StageContext } from '../../tasks/activity';
import { Blame, type Choice, type Options, Reach, worthRetrying } from './choice';

export type Compile = (steps: readonly StepDefinition[]) => readonly Step[];

/**
 * Total-order forward decomposition on an explicit stack. Steps write to a trail, which is rolled back to the latest
 * choice when one fails. What a step needs and what a finished plan is are left to the two kinds of search.
 */
export abstract class Search extends Trail implements PlanContext {
  abstract readonly situation: Situation;
  abstract readonly stage: StageContext;
  frame: Frame | undefined = undefined;
  index = 0;
  /** The first failure that no other method got round. */
  reason: Reason | undefined = undefined;
  trace: TraceEntry[] | undefined = undefined;
  readonly choices: Choice[] = [];
  /** Options to take without trying others, to go back to a plan that was found earlier. */
  script: number[] | undefined = undefined;
  private blame: Blame = Blame.step;
  private inside: Choice | undefined = undefined;

  constructor(
    /** Steps left. Below zero, the search gave up. */
    public fuel: number,
    private readonly compile: Compile,
  ) {
    super();
  }

  abstract perform(deed: Deed): boolean;
  abstract defer(): boolean;
  /** A frame's steps are done. */
  protected abstract leave(frame: Frame): boolean;
  /** All steps are done. Returning false searches on. */
  protected abstract accept(): boolean;

  run(from: Cursor): boolean {
    this.frame = from.frame;
    this.index = from.index;
    this.inside = undefined;
    while (--this.fuel >= 0) {
      const { frame } = this;
      if (frame ? this.advance(frame) : this.accept()) {
        if (!frame) return true;
      } else if (!this.backtrack()) return false;
    }
    return false;
  }

  /** The step being planned. */
  get step(): Step {
    return (this.frame as Frame).steps[this.index - 1];
  }

  enter(task: Task): boolean {
    if (this.trace && task.name) this.note('try', task.name);
    return this.push(task.steps, task);
  }

  push(steps: readonly Step[], task?: Task, role: Frame['role'] = 'plain', node?: string): true {
    this.frame = { steps, task, parent: this.frame, resume: this.index, role, node };
    this.index = 0;
    return true;
  }

  choose({ methods, cheapest }: Methods): boolean {
    return this.chooseMethod('oneOf', methods.length, (method) => [methods[method]], Reach.anything, cheapest);
  }

  chooseAmong(name: string, methods: readonly (readonly StepDefinition[])[]): boolean {
    if (methods.length === 0) return this.check(name, false);
    if (methods.length === 1 && !this.trace) return this.push(this.ready(methods[0]));
    return this.chooseMethod(name, methods.length, (method) => this.ready(methods[method]), Reach.anything, false);
  }

  check(name: string, holds: boolean): boolean {
    return holds || this.fail({ code: 'condition', name, message: `The conditions for ${name} do not hold.` });
  }

  fail(reason: Reason, blame: Blame = Blame.anything): false {
    this.reason ??= reason;
    if (this.trace) this.note('reject', reason.message);
    return this.cut(blame);
  }

  /** Ends this line of search without a reason of its own. */
  cut(blame: Blame): false {
    this.blame = blame;
    return false;
  }

  /** A plan has been noted. Goes back to look for a better one, changing only the choices that ask for that. */
  searchOn(): false {
    for (const choice of this.choices) if (!choice.options.optimises) choice.state = 'settled';
    return this.cut(Blame.anything);
  }

  /** Keeps to the latest choices of tools, unless a later failure is known to be their fault. */
  keepTools(isAtFault: Choice['isAtFault']): void {
    for (let at = this.choices.length - 1; at >= 0 && !this.choices[at].isAtFault; at--) {
      const choice = this.choices[at];
      if (choice.options.reach === Reach.instance && choice.options.contended) choice.isAtFault = isAtFault;
    }
  }

  /** Keeps to the choices that were made for a frame that is done, unless a later failure is known to be their fault. */
  keepChoicesIn({ parent, resume }: Frame, isAtFault: Choice['isAtFault']): void {
    for (let at = this.choices.length - 1; at >= 0; at--) {
      const choice = this.choices[at];
      let { frame, index } = choice;
      for (; frame && frame !== parent; frame = frame.parent) index = frame.resume;
      if (!frame || index !== resume) return;
      if (!choice.options.optimises) choice.isAtFault = isAtFault;
    }
  }

  /** Takes the first option now, and the others on backtracking. */
  branch(options: Options): boolean {
    if (options.count === 1) return options.take(0);
    if (this.script) return options.take(this.script.pop() as number);
    const { frame, index, inside, reason } = this;
    const mark = this.mark();
    const choice: Choice = {
      options,
      frame,
      index,
      mark,
      inside,
      reason,
      next: 0,
      blame: Blame.step,
      body: undefined,
      isAtFault: undefined,
      state: 'open',
    };
    this.choices.push(choice);
    return this.takeNext(choice);
  }

  note(type: TraceEntry['type'], text: string): void {
    let depth = 0;
    for (let frame = this.frame?.parent; frame; frame = frame.parent) depth++;
    this.trace?.push({ depth, type, text });
  }

  protected chooseMethod(
    name: string,
    count: number,
    stepsOf: (method: number) => readonly Step[],
    reach: Reach,
    optimises: boolean,
    first = 0,
  ): boolean {
    const take = (option: number): boolean => {
      const method = this.methodAt(option, count, first);
      if (this.trace) this.note('try', `${name}, method ${method + 1} of ${count}`);
      return this.push(stepsOf(method));
    };
    return this.branch(this.watchOver({ count, take, reach, optimises }));
  }

  /** Which method to try as the given option: `first`, and then the rest in order. */
  protected methodAt(option: number, count: number, first: number): number {
    return first >= count || option > first ? option : option === 0 ? first : option - 1;
  }

  protected watchOver(options: Options): Options {
    return options;
  }

  private ready(steps: readonly StepDefinition[]): readonly Step[] {
    for (const step of steps) if ((step as Step | undefined)?.activity === undefined) return this.compile(steps);
    return steps as readonly Step[];
  }

  private advance(frame: Frame): boolean {
    if (this.index < frame.steps.length) {
      const step = frame.steps[this.index++];
      return step.activity.plan(this, step.params);
    }
    this.frame = frame.parent;
    this.index = frame.resume;
    if (!this.leave(frame)) return false;
    if (this.inside?.body === frame) {
      this.close(this.inside);
      this.inside = this.inside.inside;
    }
    return true;
  }

  private takeNext(choice: Choice): boolean {
    if (choice.state === 'closed') choice.state = 'open';
    choice.isAtFault = undefined;
    if (!choice.options.take(choice.next++)) return false;
    if (this.frame === choice.frame || choice.options.reach === Reach.instance) this.close(choice);
    else {
      choice.body = this.frame;
      this.inside = choice;
    }
    return true;
  }

  private close(choice: Choice): void {
    if (choice.state === 'open') choice.state = 'closed';
    choice.options.closed?.();
    // A method got round whatever failed inside this choice, so that is no longer the reason.
    if (choice.body) this.reason = choice.reason;
  }

  private backtrack(): boolean {
    const { choices } = this;
    while (choices.length > 0 && --this.fuel >= 0) {
      const choice = choices[choices.length - 1];
      this.rollBack(choice.mark);
      if (this.blame > choice.blame) choice.blame = this.blame;
      if (worthRetrying(choice)) {
        this.frame = choice.frame;
        this.index = choice.index;
        this.inside = choice.inside;
        if (this.takeNext(choice)) return true;
      } else {
        this.blame = choice.blame;
        choices.pop();
      }
    }
    return false;
  }
}
