import { readFileSync } from 'node:fs';
import { contentPolicy, Html, html, reviewStyle } from '@pdfx/formats/review';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import type { PageSettings } from './events.ts';

/** The build puts the stylesheet, and the modules of `browser/` as one script, beside this file. */
const asset = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

function homePage({ apiKeys, allowUnredacted, maxBytes, maxPages, timeout }: Config, script: string): Html {
  const settings: PageSettings = { maxBytes, maxPages, timeout, allowUnredacted };
  return html`<!doctype html>
<html lang="en" data-settings="${JSON.stringify(settings)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>pdfx</title>
<link rel="icon" href="data:,">
<style>${new Html(reviewStyle() + asset('./home.css'))}</style>
<main id="start"><form>
<h1>pdfx</h1>
<p>See a contract's facts, clauses and tables beside its pages. Personal data is redacted, and the file is not kept.</p>
<label class="field" ${apiKeys.length === 0 && html`hidden`}>API key <input id="key" type="password" autocomplete="off"></label>
<label class="zone"><b>Drop a PDF here</b><small>or choose one. Two versions are compared, and more files give a table.</small><input type="file" name="file" multiple accept=".pdf,.png,.jpg,.jpeg,.tif,.tiff"></label>
${allowUnredacted && html`<label><input type="checkbox" name="unredacted"> Do not redact (this is logged)</label>`}
<p id="problem" role="alert"></p>
<label class="field" id="locked" hidden><span></span><input name="password" type="password" autocomplete="off"></label>
<button id="again" hidden></button>
</form><p><a href="docs">API documentation</a></p></main>
<script>${new Html(script)}</script>
</html>
`;
}

export function homeRoute(app: FastifyInstance, config: Config): void {
  const script = asset('./home.iife.js');
  const page = homePage(config, script).source;
  const policy = `${contentPolicy(script)}; connect-src 'self'; frame-ancestors 'none'`;
  app.get('/', { schema: { hide: true } }, (_request, reply) =>
    reply.type('text/html; charset=utf-8').header('content-security-policy', policy).send(page),
  );
}
