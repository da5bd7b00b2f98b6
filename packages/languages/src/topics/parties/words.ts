/** How a language names the parties to a contract. */
export interface PartyWords {
  /** What a party is called in place of its name: "Landlord", "Supplier". */
  roles?: readonly string[];
  /** Other words that stand for a party, or for a blank where its name belongs: "undersigned", "name". */
  standIns?: readonly string[];
  /** Legal forms after which a name cannot go on: "Inc", "GmbH". */
  finalForms?: readonly string[];
  /** Words that show a name to be an organisation's, wherever they stand in it: "Bank", "University". */
  bodyWords?: readonly string[];
  /** Small words inside a name: "of", "van". */
  particles?: readonly string[];
  /** What follows a person's name and belongs to it: "Jr". */
  suffixes?: readonly string[];
  /** Forms of address, which are no part of a name. */
  honorifics?: readonly string[];
  /** What opens the description that follows a name: "a" (company), "having" (its office), "represented". */
  descriptors?: readonly string[];
  /** Words of an address. A name that holds one is a place. */
  addressWords?: readonly string[];
  /** What stands before a party's name in a signature block. */
  signerLeads?: readonly string[];
  /** The offices of those who sign for a party. */
  offices?: readonly string[];
  /** What follows a role in a table of particulars: the "name" of "Customer name". */
  nameFields?: readonly string[];
}
