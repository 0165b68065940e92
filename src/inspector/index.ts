export { Recorder } from './record/recorder';
export { renderPage } from './render';
