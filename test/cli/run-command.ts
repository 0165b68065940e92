import { main } from '../../src/cli/main';

/** Runs the command in this process. `output` fills as it goes, which `--watch` needs. */
export function startCommand(args, terminal = {}) {
  const output = { out: '', err: '' };
  const status = main(args, {
    print: (text) => {
      output.out += `${text}\n`;
    },
    printError: (text) => {
      output.err += `${text}\n`;
    },
    ...terminal,
  });
  return { output, status };
}

export async function taskwright(...args) {
  const { output, status } = startCommand(args);
  return { status: await status, ...output };
}
