import { serveColony } from './serve';

const { url } = await serveColony();
console.log(`The colony is at ${url} (Ctrl+C stops it).`);
