import { runScenario } from 'taskwright/testing';
import { Recorder } from '../../src/inspector';

export function record(scenario, { title = 'A run', eventLimit = undefined } = {}) {
  let recorder: Recorder;
  const onStart = (simulation) => {
    recorder = new Recorder(simulation, eventLimit);
  };
  const { simulation, report } = runScenario(scenario, { onStart });
  return { simulation, report, recording: recorder.recording(title) };
}
