import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { ExtractOptions, Result } from '@pdfx/extract';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { abstractText } from './abstract.ts';
import { clauses, documentAt, MOST_PAGES_A_CALL, outline, pageRange, withAttachmentList } from './answers.ts';
import { Library } from './library.ts';
import { inPages, type Report, reply } from './reply.ts';
import { Search } from './search.ts';

export async function serve(folders: readonly string[], options: ExtractOptions): Promise<void> {
  const library = new Library(folders, options);
  const search = new Search(library);
  const server = new McpServer({ name: 'pdfx', version: manifest.version });
  const annotations = { readOnlyHint: true, openWorldHint: false };
  const file = z.string().describe('A path from list_documents, or one relative to a served folder');
  const count = z.number().int().min(1);
  const part = count.default(1).describe('Which part of a long answer to give');
  const attachment = z
    .number()
    .int()
    .min(0)
    .default(0)
    .describe('A document within the file, by its number in the outline');
  const about =
    (file: string, attachment: number, answer: (document: Result) => string | Promise<string>) =>
    async (report: Report): Promise<string> => {
      const document = documentAt(await library.read(library.find(file), inPages(report)), attachment);
      return withAttachmentList(await answer(document), document);
    };

  server.registerTool(
    'list_documents',
    { description: 'Lists the documents that can be read.', inputSchema: { part }, annotations },
    ({ part }, call) =>
      reply(
        call,
        part,
        async () =>
          library
            .list()
            .map(({ path }) => path)
            .join('\n') || 'The folders hold no document.',
      ),
  );
  server.registerTool(
    'get_outline',
    {
      description: "Gives a document's parties, headings, clauses, schedules and defined terms, each with its page.",
      inputSchema: { file, attachment, levels: count.default(2).describe('How deep to list clauses'), part },
      annotations,
    },
    ({ file, attachment, levels, part }, call) =>
      reply(
        call,
        part,
        about(file, attachment, (document) => outline(document, levels)),
      ),
  );
  server.registerTool(
    'get_abstract',
    {
      description:
        "Gives a contract's title, parties, dates, term, renewal, law, forum and key provisions, each with its quote and citation.",
      inputSchema: { file, attachment, part },
      annotations,
    },
    ({ file, attachment, part }, call) =>
      reply(
        call,
        part,
        about(file, attachment, (document) => abstractText(file, document, options)),
      ),
  );
  server.registerTool(
    'read_pages',
    {
      description: `Gives up to ${MOST_PAGES_A_CALL} pages as Markdown with page marks.`,
      inputSchema: {
        file,
        attachment,
        first: count,
        last: count.optional().describe('By default, the first page alone'),
        part,
      },
      annotations,
    },
    ({ file, attachment, first, last = first, part }, call) =>
      reply(
        call,
        part,
        about(file, attachment, (document) => pageRange(document, first, last)),
      ),
  );
  server.registerTool(
    'get_clause',
    {
      description: 'Gives a clause with its sub-clauses and its citation. A path can match more than one.',
      inputSchema: { file, attachment, path: z.string().describe('Such as 7.2(a)'), part },
      annotations,
    },
    ({ file, attachment, path, part }, call) =>
      reply(
        call,
        part,
        about(file, attachment, (document) => clauses(document, path)),
      ),
  );
  server.registerTool(
    'search',
    {
      description:
        'Finds the passages that best match some words or a quotation, each with its citation. Each document numbers its own placeholders.',
      inputSchema: {
        file: file.optional().describe('One document to search; by default, all of them'),
        query: z.string().min(1).max(2000),
        limit: count.max(20).default(5),
        part,
      },
      annotations,
    },
    ({ file, query, limit, part }, call) =>
      reply(call, part, (report) =>
        file ? search.inFile(file, query, limit, report) : search.inFolders(query, limit, report),
      ),
  );
  server.registerTool(
    'compare',
    {
      description:
        'Gives what changed between two versions of a document, clause by clause, with both citations. The two share their placeholders here, which are not those of the other tools.',
      inputSchema: { before: file, after: file, part },
      annotations,
    },
    ({ before, after, part }, call) =>
      reply(call, part, (report) => library.compare(library.find(before), library.find(after), inPages(report))),
  );

  await server.connect(new StdioServerTransport());
}
