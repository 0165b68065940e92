import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { taskwright } from './run-command';

test('--help lists the commands, and after a command, its options', async () => {
  expect(await taskwright('--help')).toMatchObject({ status: 0, out: expect.stringMatching(/run FILE.*test PATH/s) });
  expect(await taskwright('run', '-h')).toMatchObject({ status: 0, out: expect.stringContaining('--until TIME') });
  expect(await taskwright('help', 'plan')).toMatchObject({ status: 0, out: expect.stringContaining('--job ID') });
});

test("--version prints the package's version", async () => {
  expect(await taskwright('--version')).toEqual({ status: 0, out: `${version}\n`, err: '' });
});

test.each([
  [[], 'Usage: taskwright COMMAND'],
  [['chek', 'a.yaml'], 'unknown command "chek"; did you mean "check"?'],
  [['constructor'], 'unknown command "constructor"'],
  [['run'], 'FILE is missing'],
  [['run', 'a.yaml', 'b.yaml'], '"b.yaml" is one argument too many'],
  [['run', 'a.yaml', '--untl', '5'], 'unknown option --untl; did you mean "--until"?'],
  [['check', 'a.yaml', '--until', '5'], 'unknown option --until'],
  [['run', 'a.yaml', '--until'], 'argument missing'],
  [['run', 'a.yaml', '--until', 'soon'], '--until: "soon" is not a duration'],
  [['check', 'no-such-file.yaml'], 'cannot read no-such-file.yaml: there is no such file'],
  [['check', 'a.yaml', '--kinds', 'no-such-file.js'], 'there is no file no-such-file.js'],
])('%j exits with 2 and says why', async (args, message) => {
  const { status, out, err } = await taskwright(...args);
  expect({ status, out }).toEqual({ status: 2, out: '' });
  expect(err).toContain(message);
  expect(err).not.toMatch(/^\s+at /m);
});
