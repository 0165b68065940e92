import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { nearest } from '../model/input/nearest';
import { COMMANDS, type CommandEntry, type Flags, OPTIONS } from './commands';
import { commandHelp, generalHelp, usage } from './help';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { importKinds } from './kinds';
import { reportError } from './report-error';
import type { Terminal } from './terminal';
import { repeatOnChange } from './watch';

const ALL_OPTIONS = {
  ...OPTIONS,
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function checkOptions(args: string[], valid: readonly string[]): void {
  const { tokens } = parseArgs({ args, options: ALL_OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option' || valid.includes(token.name)) continue;
    const options = valid.map((name) => `--${name}`);
    throw new Error(`unknown option ${token.rawName}${nearest(token.rawName, options)}`);
  }
}

function checkOperands(name: string, command: CommandEntry, given: readonly string[]): void {
  const { operands } = command;
  const missing = operands.slice(given.length).find((operand) => !operand.startsWith('['));
  const extra = operands.at(-1)?.endsWith('...') ? undefined : given[operands.length];
  if (missing) throw new Error(`${missing.replace('...', '')} is missing\n${usage(name, command)}`);
  if (extra !== undefined) throw new Error(`"${extra}" is one argument too many\n${usage(name, command)}`);
}

async function carryOut(
  command: CommandEntry,
  operands: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<ExitStatus> {
  const kinds = flags.kinds === undefined ? [] : await importKinds(flags.kinds);
  const act = await command.load();
  const attempt = async (onRead?: Invocation['loading']['onRead']): Promise<ExitStatus> => {
    try {
      return await act({ operands, flags, terminal, loading: { kinds, onRead } });
    } catch (error) {
      return reportError(error, terminal);
    }
  };
  return flags.watch ? repeatOnChange(attempt, terminal) : attempt();
}

async function dispatch(args: string[], terminal: Terminal): Promise<ExitStatus> {
  const { positionals, values } = parseArgs({ args, options: ALL_OPTIONS, strict: false });
  const wantsHelp = values.help || positionals[0] === 'help';
  const [name, ...operands] = positionals.slice(positionals[0] === 'help' ? 1 : 0);
  if (name !== undefined && !Object.hasOwn(COMMANDS, name)) {
    throw new Error(`unknown command "${name}"${nearest(name, Object.keys(COMMANDS))}`);
  }
  const command = name === undefined ? undefined : COMMANDS[name];
  if (values.version || wantsHelp) {
    terminal.print(values.version ? version : command ? commandHelp(name, command) : generalHelp());
    return EXIT.fine;
  }
  checkOptions(args, [...(command?.options ?? ['version']), 'help']);
  if (!command) throw new Error(generalHelp());
  const { values: flags } = parseArgs({ args, options: ALL_OPTIONS, allowPositionals: true });
  checkOperands(name, command, operands);
  return carryOut(command, operands, flags, terminal);
}

/** Runs the command for these arguments, and returns its exit status. It never throws. */
export function main(args: string[], terminal: Terminal): Promise<ExitStatus> {
  return dispatch(args, terminal).catch((error: unknown) => reportError(error, terminal));
}
