import type { ElementKind, ModifierChange, Production, Satisfaction } from '../model/book';
import { edit } from '../model/draft';
import type { Point } from '../model/space';
import type { Deed, OutcomeContext, OutcomeRules, Party, Situation, State } from '../model/steps';
import { withChange } from '../world/active-modifiers';
import type { Job, Stage } from '../world/job-records';
import { announceChange, setModifiers } from '../world/modifiers';
import type { Agent, Entity, Stack } from '../world/records';
import { FACTS_KEY } from '../world/signals';
import { createStacks } from '../world/stock';
import { addElement, plainSeed, rebuild, removeThing } from '../world/things';
import type { World } from '../world/world';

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

const MOST_VISUALS = 100;

/**
 * Works out what the game's own code does to its facts and data, on a draft. Built-in outcomes cannot fail, so if
 * this throws nothing has been applied, and otherwise everything will be.
 */
export function rehearse({ world, stage, agent }: Scene): State | undefined {
  const { deed } = stage;
  const own = new OwnOutcomes();
  for (const { effect, params } of stage.outcomes) effect.apply(own, params);
  if (own.found.length === 0 && !deed?.rules.effect) return undefined;
  const party = (entity: Entity | undefined): Party | undefined => entity && { id: entity.id, data: entity.data };
  return edit<State>({ facts: world.facts, agent: party(agent), target: party(stage.target) }, (draft) => {
    if (deed) applyDeed(deed, draft);
    for (const { rules, args } of own.found) rules.apply(draft, args);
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
  const context = new Application(scene);
  for (const { effect, params } of stage.outcomes) {
    effect.apply(context, params);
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

/** Picks out a game's own outcomes. */
class OwnOutcomes implements OutcomeContext {
  readonly found: { readonly rules: OutcomeRules; readonly args: unknown }[] = [];

  changeFacts(rules: OutcomeRules, args: unknown): void {
    this.found.push({ rules, args });
  }

  build(): void {}
  changeModifier(): void {}
  show(): void {}
  produce(): void {}
  satisfy(): void {}
  destroyTarget(): void {}
}

class Application implements OutcomeContext {
  readonly made: Stack[] = [];

  constructor(private readonly scene: Scene) {}

  build(kind: ElementKind): void {
    const { world, job, stage, at } = this.scene;
    const { target } = stage;
    const site =
      target?.type === 'element' && !target.gone ? target : addElement(world, plainSeed(job.place, stage.centre ?? at));
    rebuild(world, site, kind, job.faction);
  }

  changeModifier(change: ModifierChange): void {
    const { world, stage, agent } = this.scene;
    const subject = change.on === 'target' ? stage.target : change.on === 'agent' ? agent : stage.facility;
    if (subject && !subject.gone) setModifiers(world, subject, withChange(subject.modifiers, change, world.now));
  }

  show(visual: string): void {
    const { world, job, stage } = this.scene;
    const { target } = stage;
    if (target?.type === 'element') target.visuals = [...target.visuals.slice(1 - MOST_VISUALS), visual];
    if (target) world.changed?.add(target);
    world.emit({ type: 'visual', time: world.now, target: target?.id ?? null, visual, job: job.id });
  }

  produce(production: Production): void {
    const { world, job, agent, at, fits } = this.scene;
    const { item, quantity, level, chance, intoHands } = production;
    if (chance < 1 && world.random() >= chance) return;
    const holder = intoHands && fits(production) ? agent : undefined;
    for (const stack of createStacks(
      world,
      { item, quantity, level, at, place: job.place, holder, faction: job.faction },
      'produced',
    ))
      this.made.push(stack);
  }

  satisfy(satisfaction: Satisfaction): void {
    this.scene.satisfy(satisfaction);
  }

  destroyTarget(): void {
    const { world, job, stage } = this.scene;
    const { target } = stage;
    if (!target || target.type === 'agent' || target.gone) return;
    target.jobs?.delete(job);
    removeThing(world, target);
  }

  // The game's own outcomes were worked out beforehand.
  changeFacts(): void {}
}
