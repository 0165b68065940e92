/** Beyond these a file is refused. Each is far above what a real game's content needs. */
export const LIMITS = Object.freeze({
  /** Of JSON or XML, for one file. */
  bytes: 128 * 2 ** 20,
  /** YAML takes several times the time and memory of JSON to read. */
  yamlBytes: 16 * 2 ** 20,
  /** Lists and tables inside one another. */
  nesting: 200,
  /** The values that the aliases of one YAML file may stand for, in all. */
  aliasedValues: 2_000_000,
  /** For one scenario, with everything that it includes. */
  files: 2000,
  includeDepth: 50,
});
