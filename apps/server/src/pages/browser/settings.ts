import type { PageSettings } from '../events.ts';

export const settings: PageSettings = JSON.parse(document.documentElement.dataset.settings!);
