// A small host with the Ever Works contract: node host.mjs FOLDER URL...
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [folder, ...urls] = process.argv.slice(2);
const { main, everworks } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const { default: Plugin } = await import(pathToFileURL(join(folder, main)));
const plugin = new Plugin();
const manifest = everworks.plugin;

// The class, the manifest that it gives and the one in package.json must agree.
const isValid = ({ id, category, capabilities }) =>
  id === manifest.id && category === 'content-extractor' && capabilities.join() === 'content-extractor';
if (![manifest, plugin, plugin.getManifest()].every(isValid) || !(await plugin.isAvailable())) process.exit(1);

const defaults = Object.entries(manifest.settingsSchema.properties).map(([name, field]) => [name, field.default]);
const results = [];
for (const url of urls) {
  if (await plugin.canExtract(url)) results.push(plugin.extract({ url, settings: Object.fromEntries(defaults) }));
}
// The first call may come before the plugin is loaded.
await plugin.onLoad({ logger: console });
const { providerName } = plugin;
const pricing = await plugin.getPricing();
console.log(JSON.stringify({ manifest, providerName, pricing, results: await Promise.all(results) }));
await plugin.onUnload();
