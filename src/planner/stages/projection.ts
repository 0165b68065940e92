import type { ElementKind, ModifierChange, Production } from '../../model/book';
import type { Subject } from '../../model/definitions';
import { plus } from '../../model/lists';
import type { OutcomeContext } from '../../outcomes/effect';
import { modifiersAt, withChange } from '../../world/active-modifiers';
import type { Element, Entity } from '../../world/records';
import { type Draft, futureSource } from './draft';
import type { JobSearch } from './job-search';
import { madeRank, sourcesOf } from './sources';

/** Lets later steps see what a stage's outcomes will have done. */
export class Projection implements OutcomeContext {
  constructor(
    private readonly search: JobSearch,
    private readonly draft: Draft,
  ) {}

  subject(on: Subject): Entity | undefined {
    return on === 'agent' ? this.draft.worker : this.draft[on];
  }

  rebuild(site: Element, kind: ElementKind): void {
    const { search, draft } = this;
    search.remember(search, 'built');
    search.remember(draft, 'closes');
    search.built = { site, kind };
    draft.closes = kind.solid;
  }

  changeModifier(change: ModifierChange): void {
    const { search, draft } = this;
    const subject = this.subject(change.on);
    if (!subject) return;
    const modifiers = withChange(modifiersAt(search.modifiersOn(subject), search.clock), change, search.clock);
    search.remember(search, 'modifiers');
    search.modifiers = search.grow(search.modifiers, { subject, modifiers });
    search.remember(draft, 'changes');
    draft.changes = plus(draft.changes, { subject, change });
  }

  addItems(production: Production): void {
    const { search, draft } = this;
    const source = futureSource('made', production, madeRank(draft, production.item), draft.order);
    if (!draft.repeats) source.keepsUntil = search.clock + (production.item.spoils?.after ?? Infinity);
    source.intoHands = production.intoHands;
    search.append(sourcesOf(search, production.item), source);
    search.remember(draft, 'made');
    draft.made = plus(draft.made, source);
  }
}
