import type { Modifier, Need } from '../../model/book';
import { NO_ENTRIES } from '../../model/input/checker';
import { checkSplit, findItems, type Scope } from '../../model/input/lookups';
import type { OutputOf, Schema } from '../../model/input/schema';
import { show } from '../../model/input/values';
import { NOTHING } from '../../model/lists';
import type { AgentSeed, ElementSeed, NeedSeed, NodeSeed, StackSeed, ThingSeed, WorldSeed } from '../../model/seeds';
import { type additionsSchema, agentSchema, elementSchema, nodeSchema, siteSchema, stackSchema } from '../schema/world';
import { findEntity, MAIN, placePoint, type WorldScope, withArticle } from './references';
import type { Acquaintance, Enrolling } from './roster';

type Adding = WorldScope<Enrolling>;

const AGENT: Acquaintance = { type: 'agent' };
const STACK: Acquaintance = { type: 'stack' };
const ELEMENT: Acquaintance = { type: 'element' };

export function findModifiers({ book, check }: Scope, names: readonly string[] | undefined): readonly Modifier[] {
  if (!names?.length) return NOTHING;
  return [...new Set(check.each('modifiers', names, (name) => check.find('modifier', book.modifiers, name)))];
}

export function findNeeds(
  { book, check }: Scope,
  given: OutputOf<typeof agentSchema>['needs'],
): ReadonlyMap<Need, NeedSeed> {
  if (!given) return NO_ENTRIES;
  const needs = new Map<Need, NeedSeed>();
  for (const [need, start] of check.findKeys('need', book.needs, given, 'needs')) {
    needs.set(need, typeof start === 'number' ? { value: start } : { value: start.value, rate: start.rate });
  }
  return needs;
}

/** Takes the id, and reads the fields that all agents and things have. */
function enrol(scope: Adding, given: OutputOf<typeof siteSchema>, entity: Acquaintance): ThingSeed {
  const { check, known } = scope;
  const { id, place = MAIN, faction, owner, forbidden = false } = given;
  if (id !== undefined) {
    const rival = known.entity(id);
    if (rival) check.fault(`duplicate id ${show(id)}: ${withArticle(rival.type)} has it already`, 'id');
    else known.entities.set(id, place === MAIN ? entity : { ...entity, place });
  }
  findEntity(scope, owner, 'owner', 'agent');
  const at = placePoint(scope, given.at, place, 'at');
  const modifiers = findModifiers(scope, given.modifiers);
  return { id, at, place, faction, modifiers, data: check.copy(given.data, 'data'), owner, forbidden };
}

// The seeds below are written out in full because spreading one object into another is many times slower.

function agent(scope: Adding, given: OutputOf<typeof agentSchema>): AgentSeed {
  const { id, at, place, faction, modifiers, data } = enrol(scope, given, AGENT);
  const { speed = 1, radius = 0, carry = Infinity, allowed, preferences = NO_ENTRIES } = given;
  const skills = scope.check.findKeys('skill', scope.book.skills, given.skills, 'skills');
  const needs = findNeeds(scope, given.needs);
  const holding = findItems(scope, given.holding, 'holding');
  return {
    id,
    at,
    place,
    faction,
    modifiers,
    data,
    speed,
    radius,
    carry,
    skills,
    needs,
    holding,
    allowed,
    preferences,
  };
}

function stack(scope: Adding, given: OutputOf<typeof stackSchema>): StackSeed {
  const { quantity = 1, level = 1 } = given;
  const item = scope.check.find('item', scope.book.items, given.item, 'item');
  checkSplit(scope.check, item, quantity, 'quantity');
  const { id, at, place, faction, modifiers, data, owner, forbidden } = enrol(scope, given, STACK);
  return { id, at, place, faction, modifiers, data, owner, forbidden, item, quantity, level };
}

function element(
  scope: Adding,
  given: OutputOf<typeof siteSchema> & Partial<OutputOf<typeof elementSchema>>,
): ElementSeed {
  const kind = scope.check.find('element', scope.book.elements, given.kind, 'kind');
  const holding = findItems(scope, given.holding, 'holding');
  const { id, at, place, faction, modifiers, data, owner, forbidden } = enrol(scope, given, ELEMENT);
  return { id, at, place, faction, modifiers, data, owner, forbidden, kind, level: given.level ?? 1, holding };
}

function node(scope: Adding, given: OutputOf<typeof nodeSchema>): NodeSeed {
  const resource = scope.check.find('resource', scope.book.resources, given.kind, 'kind');
  const { stock = resource?.stock, lifetime = resource?.lifetime } = given;
  const { id, at, place, faction, modifiers, data, owner, forbidden } = enrol(scope, given, { type: 'node', resource });
  return { id, at, place, faction, modifiers, data, owner, forbidden, resource, stock, lifetime };
}

function readList<Fields, Seed>(
  scope: Adding,
  key: string,
  sources: readonly unknown[] | undefined,
  schema: Schema<Fields>,
  toSeed: (scope: Adding, given: Fields) => Seed,
): readonly Seed[] {
  if (!sources) return NOTHING;
  return scope.check.each(key, sources, (source) => {
    const given = scope.check.parse(schema, source);
    return given && toSeed(scope, given);
  });
}

/** Agents come first, so that the things after them can name their owners. */
export function readEntities(scope: Adding, lists: OutputOf<typeof additionsSchema>, map: WorldSeed['map']): WorldSeed {
  const agents = readList(scope, 'agents', lists.agents, agentSchema, agent);
  const stacks = readList(scope, 'stacks', lists.stacks, stackSchema, stack);
  const sites = readList(scope, 'sites', lists.sites, siteSchema, element);
  const built = readList(scope, 'elements', lists.elements, elementSchema, element);
  const nodes = readList(scope, 'nodes', lists.nodes, nodeSchema, node);
  return { map, agents, stacks, elements: built.length > 0 ? sites.concat(built) : sites, nodes };
}
