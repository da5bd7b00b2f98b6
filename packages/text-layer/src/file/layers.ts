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

  /** Whether each group is on, by its object's identifier. */
  groups(): Map<string, boolean> {
    const groups = attempt(() => listAt(dictAt(this.xref.root, 'OCProperties'), 'OCGs').map(asDict)) ?? [];
    return new Map(groups.flatMap((group) => (group?.objId ? [[group.objId, !this.isOff(group)]] : [])));
  }

  private isOn(group: unknown): boolean {
    this.states ??= this.readStates();
    return this.states.get(group) ?? this.onByDefault;
  }

  private readStates(): Map<unknown, boolean> {
    const config = dictAt(dictAt(this.xref.root, 'OCProperties'), 'D');
    this.onByDefault = nameAt(config, 'BaseState') !== 'OFF';
    const states = new Map(
      ['ON', 'OFF'].flatMap((key) => listAt(config, key).map((listed) => [listed, key === 'ON'] as const)),
    );
    // A group's own advice for the screen counts only where the configuration asks for it.
    for (const usage of listAt(config, 'AS').map(asDict)) {
      if (nameAt(usage, 'Event') !== 'View' || !listAt(usage, 'Category').map(asName).includes('View')) continue;
      for (const group of listAt(usage, 'OCGs')) {
        const advice = nameAt(dictAt(dictAt(asDict(group), 'Usage'), 'View'), 'ViewState');
        if (advice) states.set(group, advice !== 'OFF');
      }
    }
    return states;
  }
}
