import type { Contract } from '../text/contract.ts';
import type { PartyFact } from '../types.ts';

/** Each party with the sentence that names it, on the page where it was found. */
export function findParties(contract: Contract): PartyFact[] {
  return contract.structure.parties.flatMap(({ name, role, page }) => {
    const naming = contract.sentences.filter(({ text, block }) => block.page <= page && text.includes(name));
    const onPage = naming.filter(({ block }) => block.page === naming.at(-1)!.block.page);
    const sentence = onPage.find(({ text }) => role && text.includes(role)) ?? onPage[0];
    const evidence = sentence
      ? contract.fact(name, sentence, sentence.text.indexOf(name))
      : { value: name, ...contract.evidenceOn(page, name) };
    return { ...evidence, role };
  });
}
