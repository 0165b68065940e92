export type { Scenario } from '../testing/scenario';
export type { Format } from './document';
export { FileError, type FileMistake, UnreadableError } from './file-error';
export { LIMITS } from './limits';
export {
  type FileFinding,
  type LoadOptions,
  loadBook,
  loadScenario,
  type OpenedScenario,
  openScenario,
  type ParseOptions,
  parseBook,
  parseScenario,
} from './load';
