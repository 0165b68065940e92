import type { Frame } from '../model/agenda';
import { methodsOf } from '../model/branches';
import type { JobStatus } from '../model/status';
import { isStep, type Step } from '../model/steps';
import type { TaskTree } from '../model/views';
import { taskOf } from '../planner/outline';
import { rounds } from '../planner/stages/rounds';
import { reasonOf } from '../scheduler/jobs';
import type { SchedulerState } from '../scheduler/state';
import { workActivity } from '../tasks/activities/work';
import { isFinished } from '../tasks/lifecycle';
import { snap } from '../world/clock';
import type { Job } from '../world/job-records';
import { shareDone } from '../world/travel';

const MOST_NODES = 10_000;
const DEEPEST = 200;

interface Body {
  readonly work: number;
  readonly children: TaskTree[];
}

/** A job's sub-tasks and child jobs, each with its status and the work that remains of it. */
export function treeOf(scheduler: SchedulerState, job: Job): TaskTree {
  const reason = reasonOf(scheduler, job);
  const { work: remaining, children } = new Grower(scheduler, job).grow();
  const helpers = job.children.flatMap((id) => scheduler.jobs.get(id) ?? []).map((child) => treeOf(scheduler, child));
  const workRemaining =
    job.status === 'complete'
      ? 0
      : helpers.reduce((sum, each) => sum + (isFinished(each.status) ? 0 : each.workRemaining), remaining);
  return {
    name: job.task.name || job.id,
    job: job.id,
    status: job.status,
    ...(reason && { reason }),
    workRemaining: snap(workRemaining),
    children: [...helpers, ...children],
  };
}

class Grower {
  private left = MOST_NODES;
  /** Set once the stage that the job is at has been passed. */
  private beyond = false;
  /** The frames that lead to the cursor, outermost first, with the next step of each. */
  private readonly path: { frame: Frame; index: number }[] = [];
  /** Last first. */
  private readonly methods: number[];
  private readonly open: unknown[] = [];

  constructor(
    private readonly scheduler: SchedulerState,
    private readonly job: Job,
  ) {
    this.methods = [...job.chosen, ...job.favoured].reverse();
    let { index } = job.cursor;
    for (let frame: Frame | undefined = job.cursor.frame; frame; index = frame.resume, frame = frame.parent)
      this.path.push({ frame, index });
    this.path.reverse();
  }

  grow(): Body {
    return this.job.status === 'complete' ? this.steps(this.job.task.steps, true) : this.frame(0);
  }

  private frame(depth: number): Body {
    const { frame, index } = this.path[depth];
    const inner = depth < DEEPEST ? this.path[depth + 1]?.frame : undefined;
    // A sub-task or a method stands for the step before the cursor. Steps that the planner put in front stand for none.
    const before = frame.steps[index - 1];
    const methods = methodsOf(before);
    const replaced =
      inner && before && inner.role !== 'chain' && (inner.task ? taskOf(before) === inner.task : methods);
    const done = this.steps(frame.steps.slice(0, replaced ? index - 1 : index), true);
    if (replaced && methods) this.method(methods);
    const current = inner ? this.named(inner.task?.name, false, () => this.frame(depth + 1)) : undefined;
    return join([done, ...(current ? [current] : []), this.steps(frame.steps.slice(index), false)]);
  }

  private steps(steps: readonly Step[], done: boolean): Body {
    return join(steps.map((step) => this.step(step, done)));
  }

  private step(step: Step, done: boolean): Body {
    if (isStep(step, rounds)) return timesOver(this.steps(step.params.steps, done), step.params.times);
    const task = taskOf(step);
    const methods = methodsOf(step);
    if (methods) return this.step(this.method(methods), done);
    if (task && !this.open.includes(task) && this.open.length < DEEPEST && this.left-- > 0) {
      this.open.push(task);
      const body = this.named(task.name, done, () => this.steps(task.steps, done));
      this.open.pop();
      return body;
    }
    if (done || !isStep(step, workActivity)) return { work: 0, children: [] };
    const current = !this.beyond;
    this.beyond = true;
    return {
      work: Math.max(0, step.params.seconds - (current ? this.progress(step.params.seconds) : 0)),
      children: [],
    };
  }

  /** The method that was chosen next, or the first if that is still to come. */
  private method(methods: readonly Step[]): Step {
    return methods[methods.length > 1 ? (this.methods.pop() ?? 0) : 0] ?? methods[0];
  }

  private named(name: string | undefined, done: boolean, grow: () => Body): Body {
    const { status: own } = this.job;
    const status: JobStatus = done ? 'complete' : !this.beyond || isFinished(own) ? own : 'pending';
    const body = grow();
    return name
      ? { work: body.work, children: [{ name, status, workRemaining: snap(body.work), children: body.children }] }
      : body;
  }

  private progress(seconds: number): number {
    const { agent, stage, progress } = this.job;
    if (stage?.kind === 'wait') return 0;
    const before = progress?.get(stage?.maker ?? '') ?? 0;
    return before + (agent?.state === 'working' ? (seconds - before) * shareDone(this.scheduler.world, agent) : 0);
  }
}

/** Runs that are far off are listed once, with the work of them all. */
function timesOver({ work, children }: Body, times: number): Body {
  const scaled = (tree: TaskTree): TaskTree => ({
    ...tree,
    workRemaining: snap(tree.workRemaining * times),
    children: tree.children.map(scaled),
  });
  return { work: work * times, children: children.map(scaled) };
}

function join(bodies: readonly Body[]): Body {
  return {
    work: bodies.reduce((sum, body) => sum + body.work, 0),
    children: bodies.flatMap(({ children }) => children),
  };
}
