import { isPdfxError, OPTION_FIELDS, type Options, parseTextOptions } from '@pdfx/extract';
import type { Command } from 'commander';
import { usageError } from './report.ts';

const ALL_OPTIONS = Object.keys(OPTION_FIELDS) as (keyof Options)[];
const VALUE_NAMES = { string: ' <value>', number: ' <number>', list: ' <term>', boolean: '' };

const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Gives a command one flag for each of the shared options. */
export function addOptionFlags(command: Command, names: readonly (keyof Options)[] = ALL_OPTIONS): Command {
  for (const name of names) {
    const { type, description } = OPTION_FIELDS[name];
    const flag = flagOf(name) + VALUE_NAMES[type];
    if (type === 'list')
      command.option(flag, `${description} (repeat it for each)`, (term, terms: string[] = []) => [...terms, term]);
    else command.option(flag, description);
  }
  return command;
}

/** The shared options among a command's flags. */
export function optionsOf(flags: object): Options {
  try {
    return parseTextOptions(Object.fromEntries(Object.entries(flags).filter(([name]) => name in OPTION_FIELDS)));
  } catch (error) {
    throw isPdfxError(error) ? usageError(error.message.replace(/^\w+/, flagOf)) : error;
  }
}
