import type { Promised } from '../../planner/stages/draft';
import type { SaveSection } from '../../simulation/feature';
import { finite, list, map } from '../../simulation/saves/codec';
import { item } from '../../simulation/saves/names';
import { record } from '../../simulation/saves/record';
import { job } from '../../simulation/saves/references';
import { restoreAccount } from './account';
import { type Account, accountIn } from './state';

const promiseRow = record<Promised>({ by: job, item, level: finite, quantity: finite });

export const supplySection: SaveSection<Pick<Account, 'awaited' | 'loads'>> = {
  stateOf: accountIn,
  shape: record({ awaited: map(job, list(promiseRow)), loads: map(job, map(item, finite)) }),
  link: restoreAccount,
};
