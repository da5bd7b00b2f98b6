import { join } from 'node:path';
import ts from 'typescript-5';
import { expect, test } from 'vitest';
import { PACKAGES, ROOT } from './repository.ts';

/** An `internal` subpath promises nothing. */
const entriesOf = ({ folder, manifest }) =>
  Object.entries<string>(manifest.exports)
    .filter(([subpath, file]) => file.endsWith('.mjs') && !subpath.startsWith('./internal'))
    .map(([subpath, file]) => ({
      name: join(manifest.name, subpath),
      types: join(ROOT, folder, file.replace(/\.mjs$/, '.d.mts')),
    }));

const program = ts.createProgram(
  PACKAGES.flatMap(entriesOf).map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

/** What another package declares is only named here, and shown in full there. */
function describeExport(symbol, folder) {
  const { declarations = [] } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const own = declarations.filter((node) => node.getSourceFile().fileName.startsWith(join(ROOT, folder, 'dist')));
  if (own.length === 0) return `${symbol.name} (from a dependency)`;
  const printed = own.map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
  return printed.join('\n').replace(/^declare |\$\d+\b/gm, '');
}

function apiOf({ name, types }, folder) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(types));
  const symbols = checker.getExportsOfModule(module).sort((a, b) => (a.name < b.name ? -1 : 1));
  return `// ${name}\n\n${symbols.map((symbol) => describeExport(symbol, folder)).join('\n')}\n`;
}

test.each(PACKAGES.map((found) => [found.manifest.name, found]))(
  'the public API of %s is the recorded one (vitest --update records it)',
  async (name, found) => {
    const api = entriesOf(found).map((entry) => apiOf(entry, found.folder));
    await expect(api.join('\n')).toMatchFileSnapshot(`../api/${name.slice('@pdfx/'.length)}.txt`);
  },
);
