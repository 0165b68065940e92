import type { Benchmarks } from '../table';
import { colonyFrames, colonyMemory, colonyOnMap, largeColony, tickedColony } from './colony';
import { craftingBook, factoryBook, longChain, standingOrders } from './economies';
import { edges } from './edges';
import { features } from './features';
import { blocksRace, wallRace } from './planning';
import { colonyRoutes, tours } from './routes';
import { saves } from './saves';
import { blockedJobs, idleTick, millionJobs } from './scaling';
import { largeSettlement, settlementDeaths, smallSettlements, solidBlock, variedAgents } from './sense';
import { bundleSize } from './size';

export const BENCHMARKS: Benchmarks = {
  'wall-10': () => wallRace(10, 1),
  'wall-1000': () => wallRace(1000, 2),
  'wall-100000': () => wallRace(100_000, 100),
  'blocks-10': () => blocksRace(10),
  'blocks-50': () => blocksRace(50),
  'blocks-200': () => blocksRace(200),
  'colony-1000': tickedColony,
  'colony-10000': largeColony,
  'colony-frames': colonyFrames,
  'colony-memory': colonyMemory,
  map: colonyOnMap,
  saves,
  features,
  'economy-crafting': craftingBook,
  'economy-factory': factoryBook,
  'economy-chain': longChain,
  'economy-orders': standingOrders,
  'settlement-10': smallSettlements,
  'settlement-40': () => largeSettlement(40),
  'settlement-100': () => largeSettlement(100),
  'settlement-deaths': settlementDeaths,
  varied: variedAgents,
  block: solidBlock,
  'routes-100': () => colonyRoutes(100),
  'routes-1000': () => colonyRoutes(1000),
  tours,
  blocked: blockedJobs,
  idle: idleTick,
  million: millionJobs,
  edges,
  size: bundleSize,
};
