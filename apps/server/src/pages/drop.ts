import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import { operateDropPage } from './drop-script.ts';

const STYLE = `
:root { color-scheme: light dark; --soft: light-dark(#5a6575, #a0a9b8); --accent: light-dark(#1f55c7, #8fb2ff); }
[hidden] { display: none !important; }
body { display: grid; height: 100vh; margin: 0; background: light-dark(#eef0f4, #0f1218); font: 15px/1.5 system-ui, sans-serif; }
form { display: grid; gap: 14px; width: min(34rem, 90vw); margin: auto; }
h1, p { margin: 0; }
p, small { color: var(--soft); }
a { color: var(--accent); }
.zone { padding: 64px 24px; border: 2px dashed #8891a1; border-radius: 14px; background: Canvas; text-align: center; cursor: pointer; }
.zone b { display: block; font-size: 19px; }
.zone input { position: absolute; width: 1px; opacity: 0; }
.zone:hover, .zone:focus-within, .over .zone { border: 2px solid var(--accent); }
.field { display: flex; gap: 10px; align-items: center; }
.field input { flex: 1; }
.field input, button { padding: 6px 12px; border: 1px solid #8891a1; border-radius: 7px; background: Canvas; font: inherit; }
[role=status] { min-height: 3em; overflow-wrap: anywhere; }
.failed { color: light-dark(#b3261e, #ffb4ab); }
#review { display: grid; grid-template-rows: auto 1fr; }
.bar { display: flex; gap: 16px; align-items: center; padding: 6px 20px; font-size: 13px; }
#name { flex: 1; }
iframe { width: 100%; height: 100%; border: 0; }
`;

/** The review in the frame inherits this policy, and narrows it with its own. */
const CONTENT_POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-src blob:; frame-ancestors 'none'";

const KEEP_DATA = '<label><input type="checkbox" name="pii" value="detect"> Do not redact (this is logged)</label>';

const dropPage = ({ apiKeys, allowUnredacted }: Config): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>pdfx</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<form>
<h1>pdfx</h1>
<p>See a document's clauses, definitions and tables beside its pages. Personal data is redacted, and the file is not kept.</p>
<label class="field" ${apiKeys.length > 0 ? '' : 'hidden'}>API key <input id="key" type="password" autocomplete="off"><button>Read</button></label>
<label class="zone"><b>Drop a PDF here</b><small>or choose a file</small><input type="file" name="file" accept=".pdf,.png,.jpg,.jpeg,.tif,.tiff"></label>
<label class="field" hidden>Password <input name="password" type="password" autocomplete="off"><button>Open</button></label>
${allowUnredacted ? KEEP_DATA : ''}
<p role="status"></p>
<p><a href="docs">API documentation</a></p>
</form>
<div id="review" hidden>
<div class="bar"><b id="name"></b><a download>Save this page</a><button id="another">Open another</button></div>
<iframe title="Review" sandbox="allow-scripts"></iframe>
</div>
<script>(${operateDropPage})();</script>
</html>
`;

export function dropPageRoute(app: FastifyInstance, config: Config): void {
  const page = dropPage(config);
  app.get('/', { schema: { hide: true } }, (_request, reply) =>
    reply.type('text/html; charset=utf-8').header('content-security-policy', CONTENT_POLICY).send(page),
  );
}
