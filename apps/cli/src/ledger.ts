import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { statsOf } from './folders.ts';
import { fileSystemKey, type Input, placeOf } from './inputs.ts';
import { cannotWrite, makeFolder } from './outputs.ts';
import { say } from './report.ts';

/** Hashes, since a path can hold a client's name and a URL a token. */
interface Origin {
  input: string;
  /** Of its size and date. Empty while the output is being written. */
  state: string;
}

const FILE_NAME = '.pdfx-ledger';
/** A line that a full disk cut does not match. */
const LINE = /^([\w-]{43}) ([\w-]{43}|) (".*")$/gm;

const digest = (text: string): string => hash('sha256', text, 'base64url');
const wantedBy = ({ wantedStem, stem }: Input): string => wantedStem ?? stem;

/** Records which input each output of a folder came from: a line for each, of which the last counts. */
export class Ledger {
  readonly #folder: string;
  readonly #suffix: string;
  readonly #inputs: readonly Input[];
  readonly #states: Map<string, string>;

  /** `suffix` is that of an input's first output. */
  constructor(folder: string, suffix: string, inputs: readonly Input[]) {
    this.#folder = folder;
    this.#suffix = suffix;
    this.#inputs = inputs;
    // Taken before any is read, so that a file that changes meanwhile is read again.
    this.#states = new Map(inputs.map((input) => [this.#idOf(input), stateOf(input)]));
  }

  /** Runs what writes the input's outputs. If that is cut short, they count as its own, and as unfinished. */
  async record(input: Input, write: () => Promise<void>): Promise<void> {
    const id = this.#idOf(input);
    this.#append(input, { input: id, state: '' });
    await write();
    this.#append(input, { input: id, state: this.#states.get(id)! });
  }

  /** The inputs that lack an output of their own, each with a stem that replaces no other input's output. */
  unfinished(): Input[] {
    const origins = this.#read();
    const ownStems = new Map([...origins.values()].map(({ input, stem }) => [input, stem]));
    const contested = new Set(this.#inputs.flatMap(({ wantedStem }) => (wantedStem ? fileSystemKey(wantedStem) : [])));
    const newcomers = this.#inputs.filter((input) => !ownStems.has(this.#idOf(input)));
    const taken = new Set([...origins.keys(), ...newcomers.map(({ stem }) => fileSystemKey(stem))]);
    const lastNumbers = new Map<string, number>();
    const freeStem = (wanted: string): string => {
      let number = (lastNumbers.get(wanted) ?? 1) + 1;
      while (taken.has(fileSystemKey(`${wanted}-${number}`)) || this.#exists(`${wanted}-${number}`)) number++;
      lastNumbers.set(wanted, number);
      taken.add(fileSystemKey(`${wanted}-${number}`));
      return `${wanted}-${number}`;
    };

    let trusted = 0;
    const unfinished = this.#inputs.flatMap((input): Input[] => {
      const id = this.#idOf(input);
      const own = ownStems.get(id);
      if (own !== undefined) {
        const { state } = origins.get(fileSystemKey(own))!;
        return state && state === this.#states.get(id) ? [] : [{ ...input, stem: own }];
      }
      if (origins.has(fileSystemKey(input.stem))) return [{ ...input, stem: freeStem(wantedBy(input)) }];
      if (!this.#exists(input.stem) || contested.has(fileSystemKey(wantedBy(input)))) return [input];
      trusted++;
      return [];
    });
    if (trusted > 0)
      say(`warning: ${trusted} of the inputs were skipped for outputs that have their names but no record.`);
    return unfinished;
  }

  /** Seen from the output folder, so that the two can move together. */
  #idOf(input: Input): string {
    return digest(placeOf(input, this.#folder));
  }

  #exists(stem: string): boolean {
    return existsSync(join(this.#folder, stem + this.#suffix));
  }

  /** The origins of the outputs that are there, by the keys of their stems. */
  #read(): Map<string, Origin & { stem: string }> {
    const path = join(this.#folder, FILE_NAME);
    const lines = existsSync(path) ? [...readFileSync(path, 'utf8').matchAll(LINE)] : [];
    return new Map(
      lines.flatMap(([, input, state, quoted]) => {
        const output = decodeURIComponent(quoted!.slice(1, -1));
        const stem = output.slice(0, -this.#suffix.length);
        const isThere = output.endsWith(this.#suffix) && this.#exists(stem);
        return isThere ? [[fileSystemKey(stem), { input: input!, state: state!, stem }] as const] : [];
      }),
    );
  }

  #append({ stem }: Input, { input, state }: Origin): void {
    const path = join(this.#folder, FILE_NAME);
    try {
      makeFolder(this.#folder);
      appendFileSync(path, `\n${input} ${state} "${encodeURIComponent(stem + this.#suffix)}"`);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }
}

/** Standard input is never the same twice. */
function stateOf({ rawPath, source }: Input): string {
  if (!rawPath) return source instanceof URL ? digest('') : '';
  const stats = statsOf(rawPath);
  return stats?.isFile() ? digest(`${stats.size} ${stats.mtimeMs}`) : '';
}
