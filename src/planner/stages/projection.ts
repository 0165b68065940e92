import type { ElementKind, ModifierChange, Production } from '../../model/book';
import { plus } from '../../model/lists';
import type { OutcomeContext, OutcomeRules } from '../../model/steps';
import { modifiersAt, withChange } from '../../world/active-modifiers';
import { type Draft, futureSource } from './draft';
import type { JobSearch } from './job-search';
import { madeRank, sourcesOf } from './sources';

/** Lets later steps see what a stage's outcomes will have done. */
export class Projection implements OutcomeContext {
  constructor(
    private readonly search: JobSearch,
    private readonly draft: Draft,
  ) {}

  build(kind: ElementKind): void {
    const { search, draft } = this;
    if (draft.target?.type !== 'element') return;
    search.remember(search, 'built');
    search.remember(draft, 'closes');
    search.built = { site: draft.target, kind };
    draft.closes = kind.solid;
  }

  changeModifier(change: ModifierChange): void {
    const { search, draft } = this;
    const subject = change.on === 'target' ? draft.target : change.on === 'agent' ? draft.worker : draft.facility;
    if (!subject) return;
    const modifiers = withChange(modifiersAt(search.modifiersOn(subject), search.clock), change, search.clock);
    search.remember(search, 'modifiers');
    search.modifiers = search.grow(search.modifiers, { subject, modifiers });
    search.remember(draft, 'changes');
    draft.changes = plus(draft.changes, { subject, change });
  }

  produce(production: Production): void {
    if (production.chance < 1) return;
    const { search, draft } = this;
    const source = futureSource('made', production, madeRank(draft), draft.order);
    source.intoHands = production.intoHands;
    search.append(sourcesOf(search, production.item), source);
    search.remember(draft, 'made');
    draft.made = plus(draft.made, source);
  }

  changeFacts(rules: OutcomeRules, args: unknown): void {
    rules.expect?.(this.search.situation, args);
  }

  // No step can ask about visuals or needs, and a destroyed target still marks the work place.
  show(): void {}
  satisfy(): void {}
  destroyTarget(): void {}
}
