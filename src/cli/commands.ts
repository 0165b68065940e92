import type { Command } from './invocation';

interface Option {
  readonly type: 'string' | 'boolean';
  /** What the help calls its value. */
  readonly value?: string;
  readonly about: string;
}

export const OPTIONS = {
  until: { type: 'string', value: 'TIME', about: 'Stop at this game time, such as 90 or "2 hours"' },
  json: { type: 'boolean', about: 'Print JSON alone' },
  summary: { type: 'boolean', about: 'Leave out the timeline' },
  html: { type: 'string', value: 'OUT', about: 'Also write a replay of the run, as one self-contained page' },
  job: { type: 'string', value: 'ID', about: 'Plan this job only' },
  trace: { type: 'boolean', about: 'Show each method tried, and why it was rejected' },
  supply: { type: 'boolean', about: 'Draw the supply chain, even where NAME is a task' },
  strict: { type: 'boolean', about: 'Fail on warnings too' },
  runs: { type: 'string', value: 'COUNT', about: 'How many scenarios to try; 100 by default' },
  seed: { type: 'string', value: 'NUMBER', about: 'Another number gives other scenarios; 1 by default' },
  out: { type: 'string', value: 'FILE', about: 'Where to write the shrunk failure' },
  watch: { type: 'boolean', about: 'Do it again whenever a file, or one that it includes, changes' },
  kinds: {
    type: 'string',
    value: 'MODULE',
    about: "Register the game's own kinds that this JavaScript module exports",
  },
} as const satisfies Record<string, Option>;

export type Flags = {
  readonly [Name in keyof typeof OPTIONS]?: (typeof OPTIONS)[Name]['type'] extends 'string' ? string : boolean;
};

export interface CommandEntry {
  /** As the help shows them: `[OPTIONAL]`, and `SEVERAL...`. */
  readonly operands: readonly string[];
  readonly options: readonly (keyof Flags)[];
  readonly about: string;
  /** Lazy, so that a command pays only for the code that it uses. */
  load(): Promise<Command>;
}

export const COMMANDS: Readonly<Record<string, CommandEntry>> = {
  run: {
    operands: ['FILE'],
    options: ['until', 'json', 'summary', 'html', 'watch', 'kinds'],
    about: 'Run a scenario, and print a timeline and a summary',
    load: async () => (await import('./run')).run,
  },
  plan: {
    operands: ['FILE'],
    options: ['job', 'trace', 'kinds'],
    about: "Print each job's plan, or why there is none",
    load: async () => (await import('./plan')).plan,
  },
  check: {
    operands: ['FILE...'],
    options: ['strict', 'watch', 'kinds'],
    about: 'Find mistakes in books and scenarios',
    load: async () => (await import('./check')).check,
  },
  test: {
    operands: ['PATH...'],
    options: ['watch', 'kinds'],
    about: 'Run scenarios, or folders of them, against their "expect"',
    load: async () => (await import('./test')).test,
  },
  fuzz: {
    operands: ['FILE'],
    options: ['runs', 'seed', 'out', 'kinds'],
    about: 'Run random scenarios for a book, and write out the smallest that breaks an invariant',
    load: async () => (await import('./fuzz')).fuzz,
  },
  init: {
    operands: ['[FOLDER]'],
    options: [],
    about: 'Write a small working project',
    load: async () => (await import('./init')).init,
  },
  graph: {
    operands: ['FILE', '[NAME]', '[QUANTITY]'],
    options: ['supply', 'kinds'],
    about: "Print a task's tree, or an item's supply chain, as Mermaid",
    load: async () => (await import('./graph')).graph,
  },
  bill: {
    operands: ['FILE', 'NAME', '[QUANTITY]'],
    options: ['json', 'kinds'],
    about: 'Print the materials, tools, skills, facilities and work for a task or item',
    load: async () => (await import('./bill')).printBill,
  },
};
