import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CONTRACT, PACKAGES, ROOT, run } from './repository.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
  ...PACKAGES.map(({ folder }) => `${folder}/README.md`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]);
const examplesIn = (language) =>
  PAGES.flatMap((page) => blocksOf(page, language).map((code, index) => [page, index + 1, code]));

/** Inside this package, so that every @pdfx package resolves. */
function exampleFolder() {
  const parent = join(ROOT, 'apps/acceptance/node_modules/.examples');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'run-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'contracts'));
  for (const copy of ['contract.pdf', 'contracts/a.pdf']) copyFileSync(CONTRACT, join(folder, copy));
  return folder;
}

test.each(examplesIn('js'))(
  'example %s #%i runs, and prints what its "// =>" comments say',
  async (_page, _index, code) => {
    const folder = exampleFolder();
    writeFileSync(join(folder, 'example.mjs'), code);
    const printed = await run(folder, [process.execPath, 'example.mjs'], {
      ...process.env,
      NO_COLOR: '1',
      FORCE_COLOR: undefined,
    });
    const promised = [...code.matchAll(/\/\/ => (.*)/g)].map((match) => match[1]);
    expect(promised.filter((text) => !printed.includes(text))).toEqual([]);
  },
);

/** What the commands name beside the contract. */
const COMMAND_INPUTS = `
  cp contract.pdf draft.pdf; cp contract.pdf signed.pdf
  pdfx contract.pdf --format json > draft.json
  pdfx contract.pdf --format text > signed.txt
  mkdir notes; cp signed.txt notes; echo 'Thank [PERSON_1].' > answer.txt`;

test.each(examplesIn('sh').filter(([, , script]) => /^(pdfx .*\n)+$/.test(script)))(
  'the commands of %s #%i run',
  async (_page, _index, script) => {
    const pdfx = `pdfx() { "${process.execPath}" "${join(ROOT, 'apps/cli/bin/pdfx.js')}" "$@"; }`;
    const all = [pdfx, COMMAND_INPUTS, script, 'echo All ran.'].join('\n');
    expect(await run(exampleFolder(), ['bash', '-ec', all])).toContain('All ran.');
  },
);

test("the README's sample is what pdfx prints", async () => {
  const printed = await run(ROOT, [process.execPath, 'apps/cli/bin/pdfx.js', CONTRACT]);
  const [sample] = blocksOf('README.md', 'markdown');
  for (const passage of sample.split('…')) expect(printed).toContain(passage.trim());
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
