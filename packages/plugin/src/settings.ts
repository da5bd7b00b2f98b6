import { PdfxError } from '@pdfx/core';
import manifest from '../package.json' with { type: 'json' };
import type { PluginManifest, PluginSettings } from './contract.ts';

/** The host reads this from package.json before it loads any code, so that is its one home. */
export const MANIFEST: PluginManifest = manifest.everworks.plugin;

/** The specification's name for the key's variable, then the host's. */
const KEY_VARIABLES = ['PLUGIN_PDF_EXTRACTOR_MISTRAL_API_KEY', 'PLUGIN_PDF_EXTRACTOR_API_KEY'];

type Field = PluginManifest['settingsSchema']['properties'][string];

/** A settings form leaves a field that was not filled in empty. */
const isSet = (value: unknown): boolean => value !== undefined && value !== null && value !== '';

function checked(name: string, given: unknown, { type, minimum = 0, maximum = Infinity, enum: choices }: Field) {
  const refuse = (expected: string): never => {
    throw new PdfxError('INVALID_OPTIONS', `The setting ${name} must be ${expected}.`);
  };
  if (type === 'number') {
    // Environment variables and forms give numbers as text.
    const value = typeof given === 'string' ? Number(given) : (given as number);
    // A value past the most is lowered, since a stored setting must not fail every file.
    if (Number.isInteger(value) && value >= minimum) return Math.min(value, maximum);
    return refuse(`a whole number, from ${minimum}`);
  }
  if (type === 'boolean')
    return /^(true|false)$/.test(String(given)) ? String(given) === 'true' : refuse('true or false');
  if (typeof given !== 'string') return refuse('text');
  return !choices || choices.includes(given) ? given.trim() : refuse(`one of ${choices.join(', ')}`);
}

/** The first layer that has a setting decides; then the environment, then the default. Unknown settings are ignored. */
export function resolveSettings(...layers: (object | undefined)[]): PluginSettings {
  const environment = { mistralApiKey: KEY_VARIABLES.map((name) => process.env[name]).find(isSet) };
  const settings = Object.entries(MANIFEST.settingsSchema.properties).map(([name, field]) => {
    const given = [...layers, environment].map((layer) => (layer as Record<string, unknown>)?.[name]).find(isSet);
    return [name, given === undefined ? field.default : checked(name, given, field)];
  });
  return Object.fromEntries(settings);
}
