import { allowance } from '../allowance.ts';
import { filledList } from '../lists.ts';
import { END, Lexer, opcode } from './lexer.ts';
import { MARK_OPERATORS } from './marks.ts';
import { OBJECT_OPERATORS } from './objects.ts';
import { PATH_OPERATORS } from './paint.ts';
import { type Operators, Painter } from './painter.ts';
import { copyState, type State } from './state.ts';
import { STATE_OPERATORS } from './state-operators.ts';
import { TEXT_OPERATORS } from './text.ts';

const OPERATORS = new Map(
  [TEXT_OPERATORS, PATH_OPERATORS, STATE_OPERATORS, MARK_OPERATORS, OBJECT_OPERATORS]
    .flatMap((group) => Object.entries(group))
    .map(([keyword, operator]) => [opcode(keyword), operator]),
);

/** Those of one or two letters, which are nearly all that a page has, by opcode. */
const SHORT_OPERATORS = filledList<Operators[string] | undefined>(opcode('zz') + 1, undefined);
for (const [code, operator] of OPERATORS) if (code < SHORT_OPERATORS.length) SHORT_OPERATORS[code] = operator;

const SAVE = opcode('q');
const RESTORE = opcode('Q');
/** Past a depth that no real page reaches, each saved state is charged for its memory. */
const USUAL_DEPTH = 256;
const SAVE_COST = 8;

/** Reads content, and hands each operator to its group. */
export class Interpreter extends Painter {
  private readonly saved: State[] = [];
  /** States that were restored from. Some producers save the state for every word, so they are used again. */
  private readonly spare: State[] = [];

  run(streams: readonly Uint8Array[]): void {
    const operands = new Lexer(streams);
    const { saved, spare } = this;
    const outerSaves = saved.length;
    for (let code = operands.next(); code !== END; code = operands.next()) {
      allowance.spendOperators(1);
      if (code === SAVE) this.save();
      else if (code !== RESTORE)
        (code < SHORT_OPERATORS.length ? SHORT_OPERATORS[code] : OPERATORS.get(code))?.(this, operands);
      else if (saved.length > outerSaves) {
        spare.push(this.state);
        this.state = saved.pop()!;
      }
    }
    saved.length = outerSaves;
  }

  private save(): void {
    if (this.saved.push(this.state) > USUAL_DEPTH) allowance.spendOperators(SAVE_COST);
    this.state = copyState(this.state, this.spare.pop());
  }
}
