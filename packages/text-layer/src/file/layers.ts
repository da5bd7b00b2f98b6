import { attempt } from '../allowance.ts';
import { asDict, asName, type Dict, dictAt, listAt, nameAt, type XRef } from '../pdfjs/objects.ts';

/** Deeper than any real visibility expression. */
const MAX_EXPRESSION_TERMS = 256;

/** Optional content, as it is when the file is opened in a viewer. */
export class Layers {
  private readonly xref: XRef;
  private states: Map<unknown, boolean> | undefined;
  private onByDefault = true;
  private termsLeft = 0;

  constructor(xref: XRef) {
    this.xref = xref;
  }

  /** `content` is a group or a membership dictionary. */
  isOff(content: unknown): boolean {
    const dict = asDict(content);
    this.termsLeft = MAX_EXPRESSION_TERMS;
    return dict !== undefined && attempt(() => this.isShown(dict)) === false;
  }

  private isShown(content: Dict): boolean {
    if (nameAt(content, 'Type') !== 'OCMD') return this.isOn(content);
    if (content.has('VE')) return this.holds(content.get('VE'));
    const states = listAt(content, 'OCGs')
      .filter(asDict)
      .map((group) => this.isOn(group));
    const policy = nameAt(content, 'P') ?? 'AnyOn';
    const wanted = policy.endsWith('On');
    return states.length === 0 || (policy.startsWith('All') ? !states.includes(!wanted) : states.includes(wanted));
  }

  private holds(term: unknown): boolean {
    const expression = this.xref.fetchIfRef(term);
    if (!Array.isArray(expression) || this.termsLeft-- < 0) return this.isOn(expression);
    const [operator, ...terms] = expression;
    if (asName(operator) === 'Not') return !this.holds(terms[0]);
    return asName(operator) === 'And'
      ? terms.every((each) => this.holds(each))
      : terms.some((each) => this.holds(each));
  }

  private isOn(group: unknown): boolean {
    if (!this.states) {
      const config = dictAt(dictAt(this.xref.root, 'OCProperties'), 'D');
      this.onByDefault = nameAt(config, 'BaseState') !== 'OFF';
      this.states = new Map(
        ['ON', 'OFF'].flatMap((key) => listAt(config, key).map((listed) => [listed, key === 'ON'] as const)),
      );
    }
    if (nameAt(dictAt(dictAt(asDict(group), 'Usage'), 'View'), 'ViewState') === 'OFF') return false;
    return this.states.get(group) ?? this.onByDefault;
  }
}
