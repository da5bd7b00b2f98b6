import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { type Options, toPdfxError } from '@pdfx/extract';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { clauses, MOST_PAGES_A_CALL, outline, pageRange, search } from './answers.ts';
import { Library } from './library.ts';

async function reply(answer: Promise<string>): Promise<CallToolResult> {
  try {
    return { content: [{ type: 'text', text: await answer }] };
  } catch (cause) {
    const { code, message } = toPdfxError(cause, 'INTERNAL', 'The tool failed');
    return { content: [{ type: 'text', text: `${code}: ${message}` }], isError: true };
  }
}

export async function serve(folders: readonly string[], options: Options): Promise<void> {
  const library = new Library(folders, options);
  const server = new McpServer({ name: 'pdfx', version: manifest.version });
  const annotations = { readOnlyHint: true, openWorldHint: false };
  const file = z.string().describe('A path from list_documents, or one relative to a served folder');
  const count = z.number().int().min(1);

  server.registerTool('list_documents', { description: 'Lists the documents that can be read.', annotations }, () =>
    reply(library.list().then((paths) => paths.join('\n') || 'The folders hold no document.')),
  );
  server.registerTool(
    'get_outline',
    {
      description: "Gives a document's parties, headings, clauses, schedules and defined terms, each with its page.",
      inputSchema: { file, levels: count.default(2).describe('How deep to list clauses') },
      annotations,
    },
    ({ file, levels }) => reply(library.read(file).then((result) => outline(result, levels))),
  );
  server.registerTool(
    'read_pages',
    {
      description: `Gives up to ${MOST_PAGES_A_CALL} pages as Markdown with page marks.`,
      inputSchema: { file, first: count, last: count.optional().describe('By default, the first page alone') },
      annotations,
    },
    ({ file, first, last = first }) => reply(library.read(file).then((result) => pageRange(result, first, last))),
  );
  server.registerTool(
    'get_clause',
    {
      description: 'Gives a clause with its sub-clauses and its citation. A path can match more than one.',
      inputSchema: { file, path: z.string().describe('Such as 7.2(a)') },
      annotations,
    },
    ({ file, path }) => reply(library.read(file).then((result) => clauses(result, path))),
  );
  server.registerTool(
    'search',
    {
      description:
        'Finds the passages of a document that best match some words or a quotation, each with its citation.',
      inputSchema: { file, query: z.string().min(1).max(2000), limit: count.max(20).default(5) },
      annotations,
    },
    ({ file, query, limit }) => reply(library.read(file).then((result) => search(result, query, limit))),
  );

  await server.connect(new StdioServerTransport());
}
