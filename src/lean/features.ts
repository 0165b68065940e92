import { batching as batchingFeature } from '../features/batching';
import { buildOrder as buildOrderFeature } from '../features/build-order';
import { grid as gridFeature } from '../features/grid';
import { host as hostFeature } from '../features/host';
import { needs as needsFeature } from '../features/needs';
import { orders as ordersFeature } from '../features/orders';
import { proximity as proximityFeature } from '../features/proximity';
import { replanning as replanningFeature } from '../features/replanning';
import { resources as resourcesFeature } from '../features/resources';
import { saves as savesFeature } from '../features/saves';
import { scarcity as scarcityFeature } from '../features/scarcity';
import { snapshots as snapshotsFeature } from '../features/snapshots';
import { spoilage as spoilageFeature } from '../features/spoilage';
import { starvationGuard as starvationGuardFeature } from '../features/starvation-guard';
import { stores as storesFeature } from '../features/stores';
import { supply as supplyFeature } from '../features/supply';
import { urgency as urgencyFeature } from '../features/urgency';
import type { Feature } from './types';

// Typed by name alone, which keeps the library's insides out of its declarations.

/** Saves walking: one trip carries for neighbouring jobs, and idle agents bring some of a big job's loads. */
export const batching = batchingFeature as Feature<'batching'>;
/** Holds a solid element back while it would shut an agent in or cut a job off. It depends on the grid feature. */
export const buildOrder = buildOrderFeature as Feature<'buildOrder'>;
/** Maps of open, closed and slow cells, and the ways across them. */
export const grid = gridFeature as Feature<'grid'>;
/** Lets the game's engine carry out, or refuse, the actions of agents. */
export const host = hostFeature as Feature<'host'>;
/** Hunger, rest and the like: values that fall with time, and the jobs that refill them. */
export const needs = needsFeature as Feature<'needs'>;
/** Standing orders: `keep`, `repeat` and `each`. */
export const orders = ordersFeature as Feature<'orders'>;
/** Collects a resource with `collect: proximity` into the hands of whoever passes within its reach. */
export const proximity = proximityFeature as Feature<'proximity'>;
/** Changes a plan that is under way when something new would halve what is left of it. */
export const replanning = replanningFeature as Feature<'replanning'>;
/** Nodes run out, expire and come back. */
export const resources = resourcesFeature as Feature<'resources'>;
/** Saves, forks and `tune`, each of which writes the world out and reads it back. */
export const saves = savesFeature as Feature<'saves'>;
/** A step that could take several things leaves the scarce one to an open job that can take nothing else. */
export const scarcity = scarcityFeature as Feature<'scarcity'>;
/** Frozen copies of the state to draw from, and the patches between them. */
export const snapshots = snapshotsFeature as Feature<'snapshots'>;
/** Turns an item that `spoils` into another, or into nothing, when its time is up. */
export const spoilage = spoilageFeature as Feature<'spoilage'>;
/** Keeps a big job from waiting for ever while small ones take each unit as it arrives. */
export const starvationGuard = starvationGuardFeature as Feature<'starvationGuard'>;
/** Hauls loose stacks to the elements that store them. */
export const stores = storesFeature as Feature<'stores'>;
/** Makes what a job lacks, with `auto` tasks and harvests, and shares that work among agents. */
export const supply = supplyFeature as Feature<'supply'>;
/** Urgency flows to whatever a job waits on, keeps its share of the stock, and turns back those who are only walking. */
export const urgency = urgencyFeature as Feature<'urgency'>;
