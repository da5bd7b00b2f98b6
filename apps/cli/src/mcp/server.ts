import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { ExtractOptions, Result } from '@pdfx/extract';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { clauses, MOST_PAGES_A_CALL, outline, pageRange } from './answers.ts';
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
  const read = (file: string, report: Report): Promise<Result> => library.read(library.find(file), inPages(report));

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
      inputSchema: { file, levels: count.default(2).describe('How deep to list clauses'), part },
      annotations,
    },
    ({ file, levels, part }, call) => reply(call, part, async (report) => outline(await read(file, report), levels)),
  );
  server.registerTool(
    'read_pages',
    {
      description: `Gives up to ${MOST_PAGES_A_CALL} pages as Markdown with page marks.`,
      inputSchema: { file, first: count, last: count.optional().describe('By default, the first page alone'), part },
      annotations,
    },
    ({ file, first, last = first, part }, call) =>
      reply(call, part, async (report) => pageRange(await read(file, report), first, last)),
  );
  server.registerTool(
    'get_clause',
    {
      description: 'Gives a clause with its sub-clauses and its citation. A path can match more than one.',
      inputSchema: { file, path: z.string().describe('Such as 7.2(a)'), part },
      annotations,
    },
    ({ file, path, part }, call) => reply(call, part, async (report) => clauses(await read(file, report), path)),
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

  await server.connect(new StdioServerTransport());
}
