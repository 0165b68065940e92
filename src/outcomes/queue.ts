import type { ElementKind, ModifierChange, Production, Satisfaction } from '../model/book';
import type { Subject } from '../model/definitions';
import { edit } from '../model/draft';
import type { Point } from '../model/space';
import type { Deed, Party, Situation, State } from '../model/steps';
import { withChange } from '../world/active-modifiers';
import type { Job, Stage } from '../world/job-records';
import { announceChange, setModifiers } from '../world/modifiers';
import type { Agent, Element, Entity, Stack, Thing } from '../world/records';
import { FACTS_KEY } from '../world/signals';
import { createStacks } from '../world/stock';
import { addElement, plainSeed, rebuild, removeThing } from '../world/things';
import type { World } from '../world/world';
import { type Application, isBuiltInEffect } from './effect';

/** A stage that has just ended. */
export interface Scene {
  readonly world: World;
  readonly job: Job;
  readonly stage: Stage;
  readonly agent: Agent | undefined;
  readonly at: Point;
  fits(production: Production): boolean;
  satisfy(satisfaction: Satisfaction): void;
}

/**
 * Works out what the game's own code does to its facts and data, on a draft. Built-in outcomes cannot fail, so if
 * this throws nothing has been applied, and otherwise everything will be.
 */
export function rehearse({ world, stage, agent }: Scene): State | undefined {
  const { deed } = stage;
  if (!deed?.rules.effect && stage.outcomes.every(({ effect }) => isBuiltInEffect(effect))) return undefined;
  const party = (entity: Entity | undefined): Party | undefined => entity && { id: entity.id, data: entity.data };
  return edit<State>({ facts: world.facts, agent: party(agent), target: party(stage.target) }, (draft) => {
    if (deed) applyDeed(deed, draft);
    for (const { effect, params } of stage.outcomes) effect.rules?.apply(draft, params);
  });
}

/** Applies a stage's outcomes, first to last. Returns the stacks that they made. */
export function applyOutcomes(scene: Scene, rehearsed: State | undefined): Stack[] {
  const { world, job, stage, agent } = scene;
  if (rehearsed) {
    setData(world, agent, rehearsed.agent);
    setData(world, stage.target, rehearsed.target);
    setFacts(world, rehearsed.facts);
  }
  const context = new WorldChanges(scene);
  for (const { effect, params } of stage.outcomes) {
    if (isBuiltInEffect(effect)) effect.apply(context, params);
    if (!world.outbox.heard.outcome) continue;
    world.emit({
      type: 'outcome',
      time: world.now,
      job: job.id,
      outcome: effect.name,
      text: effect.describe(params),
      target: stage.target?.id ?? null,
    });
  }
  return context.made;
}

export function setFacts(world: World, facts: unknown): void {
  world.facts = facts;
  world.factsChanged = true;
  world.signals.fire(FACTS_KEY);
}

function setData(world: World, entity: Entity | undefined, party: Party | undefined): void {
  if (!entity || entity.data === party?.data) return;
  entity.data = party?.data;
  announceChange(world, entity);
}

function applyDeed({ rules, args }: Deed, draft: State): void {
  const set: Situation['set'] = (owner, key, value) => {
    owner[key] = value;
  };
  rules.effect?.({ facts: draft.facts, agent: draft.agent, target: draft.target, set }, args);
}

/** What outcomes do to the world at the end of one stage. */
class WorldChanges implements Application {
  readonly made: Stack[] = [];

  constructor(readonly scene: Scene) {}

  subject(on: Subject): Entity | undefined {
    return on === 'agent' ? this.scene.agent : this.scene.stage[on];
  }

  changeModifier(change: ModifierChange): void {
    const { world } = this.scene;
    const subject = this.subject(change.on);
    if (subject && !subject.gone) setModifiers(world, subject, withChange(subject.modifiers, change, world.now));
  }

  rebuild(site: Element, kind: ElementKind): void {
    rebuild(this.scene.world, site, kind, this.scene.job.faction);
  }

  addItems(production: Production): void {
    const { world, job, agent, at, fits } = this.scene;
    const { item, quantity, level, intoHands } = production;
    const holder = intoHands && fits(production) ? agent : undefined;
    const batch = { item, quantity, level, at, place: job.place, holder, faction: job.faction };
    for (const stack of createStacks(world, batch, 'produced')) this.made.push(stack);
  }

  addSite(at: Point): Element {
    return addElement(this.scene.world, plainSeed(this.scene.job.place, at));
  }

  remove(thing: Thing): void {
    removeThing(this.scene.world, thing);
  }
}
