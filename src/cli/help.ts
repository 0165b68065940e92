import { COMMANDS, type CommandEntry, OPTIONS } from './commands';

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

export function usage(name: string, { operands, options }: CommandEntry): string {
  return `Usage: taskwright ${name} ${operands.join(' ')}${options.length > 0 ? ' [options]' : ''}`;
}

export function commandHelp(name: string, command: CommandEntry): string {
  const rows = command.options.map((flag): [string, string] => {
    const option = OPTIONS[flag];
    return ['value' in option ? `--${flag} ${option.value}` : `--${flag}`, option.about];
  });
  const options = rows.length > 0 ? ['', 'Options:', ...columns(rows)] : [];
  return [usage(name, command), '', `${command.about}.`, ...options].join('\n');
}

export function generalHelp(): string {
  return [
    'Usage: taskwright COMMAND [options]',
    '',
    'Commands:',
    ...columns(Object.entries(COMMANDS).map(([name, { operands, about }]) => [`${name} ${operands.join(' ')}`, about])),
    '',
    '"taskwright COMMAND --help" lists its options, and "taskwright --version" prints the version.',
    'Exit status: 0 fine, 1 a check or expectation failed, 2 unusable input or arguments.',
  ].join('\n');
}
