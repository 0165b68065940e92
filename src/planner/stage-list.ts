import { enclosing, type Frame } from '../model/agenda';
import type { PlannedStage } from '../model/views';
import { runOf } from './runs';
import type { Draft } from './stages/draft';

/** One run of a maker, or one stage of the job's own. */
interface Group {
  readonly owner: Draft['owner'];
  readonly stages: PlannedStage[];
}

/** A plan's stages as they are shown: like runs in a row are one. */
export class StageList {
  private readonly groups: Group[] = [];
  /** Each stage so far, with the seconds of work in one go of it. A draft that repeats others has none. */
  private readonly added: ({ stage: PlannedStage; work: number } | undefined)[] = [];

  /** Whether the last stage left its maker unfinished. */
  private isInMaker = false;

  add({ owner, repeats, kind, span, after }: Draft, stage: PlannedStage): void {
    this.added.push(repeats ? undefined : { stage, work: kind === 'work' ? span : 0 });
    if (repeats) return this.repeat(repeats, stage);
    const last = this.groups.at(-1);
    if (this.isInMaker && last && last.owner?.task === owner?.task) last.stages.push(stage);
    else this.groups.push({ owner, stages: [stage] });
    this.isInMaker = owner !== undefined && enclosing(after?.frame, 'maker') === owner;
  }

  merged(): { work: number; stages: PlannedStage[] } {
    const work = this.added.reduce((sum, each) => sum + (each ? each.work * each.stage.times : 0), 0);
    const kept: Group[] = [];
    for (const group of this.groups) {
      const last = kept.at(-1);
      if (!last || !isAlike(last, group)) kept.push(group);
      else
        for (const [at, { times, end }] of group.stages.entries())
          Object.assign(last.stages[at], { times: last.stages[at].times + times, end });
    }
    return { work, stages: kept.flatMap(({ stages }) => stages) };
  }

  private repeat({ from, times }: NonNullable<Draft['repeats']>, { start, end }: PlannedStage): void {
    for (const each of this.added.slice(from)) {
      if (!each) continue;
      each.stage.times *= times + 1;
      each.stage.end += end - start;
    }
  }
}

function isAlike(a: Group, b: Group): boolean {
  return (
    a.owner !== undefined &&
    a.owner.task === b.owner?.task &&
    `${runOf(a.owner)?.methods}` === `${runOf(b.owner as Frame)?.methods}` &&
    a.stages.length === b.stages.length &&
    a.stages.every(({ path }, at) => `${path}` === `${b.stages[at].path}`)
  );
}
