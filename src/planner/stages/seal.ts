import { enclosing, type Frame } from '../../model/agenda';
import type { Skill, Wait, Work } from '../../model/book';
import { durationOf } from '../../model/deeds';
import { grow, NOTHING } from '../../model/lists';
import type { Reason } from '../../model/reason';
import { type Deed, isStep, type Step } from '../../model/steps';
import { isBuiltInEffect } from '../../outcomes/effect';
import { hasActivity } from '../../tasks/activities/has';
import { mayStartAfter } from '../../world/deeds';
import type { Job } from '../../world/job-records';
import { kindIndexOf } from '../../world/place';
import type { Element, ResourceNode } from '../../world/records';
import { FACTS_KEY } from '../../world/signals';
import { positionOf } from '../../world/travel';
import { Reach } from '../search/choice';
import { projectDeed } from '../search/deeds';
import type { Draft } from './draft';
import type { JobSearch } from './job-search';
import { hasFreeSlot, mayJoinLine } from './line';
import { harvestsLeft, willServe } from './makers';
import { Projection } from './projection';
import { findWorker } from './workers';

// How a stage ends: with work, with a wait, or with the outcomes of a task that has neither.

export function endWithWork(search: JobSearch, { seconds, skill, restores }: Work): boolean {
  const draft = ending(search, seconds);
  draft.restores = restores;
  draft.trains = skill ? [skill] : skillsOf(draft);
  return seal(search, draft);
}

export function endWithDeed(search: JobSearch, deed: Deed): boolean {
  const seconds = durationOf(deed, search.situation);
  if (!(seconds >= 0 && seconds < Infinity)) throw new RangeError(`The duration of ${deed.name} is ${seconds}.`);
  if (search.stages.length === 0 && !outlastsOthers(search, deed)) return search.check(deed.name, false);
  if (!projectDeed(search, deed)) return false;
  const draft = ending(search, seconds);
  draft.deed = deed;
  draft.trains = skillsOf(draft);
  return seal(search, draft);
}

/** Whether an action's `when` will still hold once the actions of other jobs have had their effects. */
function outlastsOthers({ world, job, lead, interrupts, situation, causes }: JobSearch, deed: Deed): boolean {
  const isOther = (other: Job): boolean => other.id !== job.id && !(interrupts && other === lead?.job);
  if (mayStartAfter(world, deed, situation, isOther)) return true;
  causes.watch(FACTS_KEY);
  return false;
}

export function endWithWait(search: JobSearch, { seconds, holdsFacility }: Wait): boolean {
  if (search.draft) return cutInTwo(search, search.step);
  const previous = search.last;
  const draft = ending(search, seconds);
  const facility = holdsFacility ? (previous?.facility ?? draft.facility) : undefined;
  if (previous && facility) {
    search.remember(previous, 'keeps');
    previous.keeps = facility;
  }
  draft.kind = 'wait';
  draft.facility = facility;
  draft.facilities = facility ? [facility] : [];
  draft.centre = facility?.at;
  return seal(search, draft);
}

/** A frame's steps are done: its outcomes join the stage that ended last. */
export function finishFrame(search: JobSearch, frame: Frame): boolean {
  const { task } = frame;
  const { last } = search;
  const gives = task !== undefined && (task.outcomes.length > 0 || task.resource !== undefined);
  const ends = gives || frame.role === 'maker' || !frame.parent;
  if (ends && (search.draft || !last || (gives && last.owner !== search.owner))) {
    // Come back to the end of this frame once there is a stage for it.
    search.frame = frame;
    search.index = frame.steps.length;
    return cutInTwo(search);
  }
  if (last && gives) {
    search.remember(last, 'outcomes');
    search.remember(last, 'harvests');
    last.outcomes = last.outcomes.length === 0 ? task.outcomes : [...last.outcomes, ...task.outcomes];
    last.harvests ||= task.resource !== undefined;
    const projection = new Projection(search, last);
    for (const { effect, params } of task.outcomes) {
      if (isBuiltInEffect(effect)) effect.project?.(projection, params);
      else effect.rules?.expect?.(search.situation, params);
    }
  }
  if (last && (gives || (last.after?.frame === frame && last.after.index === frame.steps.length))) {
    search.remember(last, 'after');
    last.after = search.frame && { frame: search.frame, index: search.index };
  }
  if (frame.role === 'maker') leaveMaker(search);
  return true;
}

/** A maker that ends with a held wait has no stage after it to keep the facility for. */
function leaveMaker(search: JobSearch): void {
  const { last } = search;
  if (last && search.heldFor(search.owner)) {
    search.remember(search, 'held');
    search.remember(last, 'keeps');
    search.held = last.keeps = undefined;
  }
  // Going back over the choices of many like runs would take time in the power of their number.
  const { owner } = search;
  search.keepChoicesIn(
    owner as Frame,
    ({ reach, contended }) =>
      search.unroutable?.owner === owner ||
      (search.causes.wasShort && reach === Reach.instance && contended?.() === true),
  );
  search.remember(search, 'owner');
  search.owner = enclosing(search.frame, 'maker');
}

/** Closes a stage, after making whatever it is short of. */
export function seal(search: JobSearch, draft: Draft): boolean {
  const { frame, index, supply } = search;
  if (draft.shortages && supply) return supply.makeUp(draft);
  const loose = draft.unbound.length > 0 && draft.unbound.find((check) => check.on === 'facility');
  if (loose) {
    const { name } = loose.modifier;
    return search.fail({
      code: 'missing-facility',
      name,
      message: `It asks whether its facility is ${name}, and has none.`,
    });
  }
  search.remember(draft, 'centre');
  if (draft.target) draft.centre ??= positionOf(search.world, draft.target);
  const node = nodeOf(search, draft);
  if (node && !mayJoinLine(search, node, draft.order)) return inUse(search, node, node.resource.name);
  if (node && !draft.owner && (harvestsLeft(search, node) < 1 || !willServe(search, node)))
    return refusedBy(search, node);
  if (node?.expiry) search.timed = true;
  const held = search.heldFor(draft.owner);
  // A wait takes nobody off another job.
  const interrupts = search.interrupts && draft.kind !== 'wait';
  if (held?.kind && draft.order === 0 && !hasFreeSlot(search, held, interrupts))
    return inUse(search, held, held.kind.name);
  draft.span = Math.max(0, (draft.seconds ?? 0) - progressOn(search, draft));
  if (draft.kind !== 'wait' && !findWorker(search, draft)) return false;
  if (held || draft.kind === 'wait') {
    search.remember(search, 'held');
    search.held =
      draft.kind === 'wait' && draft.facility ? { facility: draft.facility, owner: draft.owner } : undefined;
  }
  draft.keeps = search.held?.facility;
  draft.after = frame && { frame, index };
  if (search.choices.length > 0)
    search.keepTools(
      ({ contended }) => search.unroutable === draft || (search.causes.wasShort && contended?.() === true),
    );
  close(search, draft);
  return true;
}

export function close(search: JobSearch, draft: Draft): void {
  search.append(search.stages, draft);
  search.remember(search, 'draft');
  search.remember(search, 'clock');
  search.draft = undefined;
  search.clock += draft.span;
}

/** The node that a stage works at, if it is part of a harvest. */
export function nodeOf({ job }: Pick<JobSearch, 'job'>, { target, kind, owner }: Draft): ResourceNode | undefined {
  return target?.type === 'node' && kind === 'work' && (owner?.task ?? job.task).resource ? target : undefined;
}

/** The open stage, cleared of whatever an ending that was taken back had set. */
export function ending(search: JobSearch, seconds: number | undefined): Draft {
  const draft = search.open();
  draft.frame = search.frame;
  draft.seconds = seconds;
  draft.restores = undefined;
  draft.deed = undefined;
  draft.trains = NOTHING;
  return draft;
}

/** Ends the open stage here. The next one asks again for its tools, skills and facility, after `wait` if given. */
function cutInTwo(search: JobSearch, wait?: Step): boolean {
  const draft = ending(search, undefined);
  const steps = draft.steps.filter((step) => !isStep(step, hasActivity) || !step.params.consume);
  const frame = search.frame as Frame;
  if (steps.length > 0 && stepsFollow(frame, search.index)) {
    if (wait) search.push(steps);
    else search.frame = { ...frame, parent: { ...frame, steps, task: undefined }, resume: 0 };
  }
  if (wait) search.push([wait]);
  return seal(search, draft);
}

/** Whether any step is left before the end of the job, or of the maker that this is in. */
function stepsFollow(from: Frame, index: number): boolean {
  let at = index;
  for (let frame: Frame | undefined = from; frame; frame = frame.parent) {
    if (at < frame.steps.length) return true;
    if (frame.role === 'maker') break;
    at = frame.resume;
  }
  return false;
}

/** Work that was broken off counts towards the first stage of the same maker. */
function progressOn({ job, stages }: JobSearch, { maker }: Draft): number {
  const done = job.progress?.get(maker) ?? 0;
  return done > 0 && stages.every((stage) => stage.maker !== maker) ? done : 0;
}

function skillsOf({ skills }: Draft): readonly Skill[] {
  let checked: readonly Skill[] = NOTHING;
  for (const { skill } of skills) if (!checked.includes(skill)) checked = grow(checked, skill);
  return checked;
}

function refusedBy(search: JobSearch, node: ResourceNode): false {
  const { id, place, resource, expiry } = node;
  search.causes.watchEntity(node);
  search.causes.watch(place.nodes(resource).key);
  if (expiry && harvestsLeft(search, node) >= 1) return search.fail(expiryReason(node));
  return search.fail({
    code: 'missing-facility',
    name: resource.name,
    message: `${id} has no harvest to spare for it.`,
  });
}

export function expiryReason({ id }: ResourceNode): Reason {
  return { code: 'target-gone', name: id, message: `${id} will be gone before the work is done.` };
}

function inUse(search: JobSearch, thing: Element | ResourceNode, name: string): false {
  search.causes.watchEntity(thing);
  search.causes.watch(kindIndexOf(thing).key);
  return search.fail({ code: 'missing-facility', name, message: `Someone else is working at ${thing.id}.` });
}
