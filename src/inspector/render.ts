import { gzipSync } from 'node:zlib';
import { SCRIPT, STYLE } from './assets';
import type { Recording } from './recording';

/** One page that needs nothing else. Names reach it only inside the base64, where they cannot be taken for markup. */
export function renderPage(recording: Recording): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Taskwright</title>
<style>${STYLE}</style>
</head>
<body>
<p class="empty">Opening the replay, which needs JavaScript…</p>
<script id="recording" type="text/plain">${gzipSync(JSON.stringify(recording), { level: 3 }).toString('base64')}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
