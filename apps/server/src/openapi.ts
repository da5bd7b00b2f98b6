import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { ABSTRACT_FORMATS, COMPARISON_FORMATS, optionsSchema } from '@pdfx/extract';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { FastifyInstance, FastifySchema } from 'fastify';
import type { GenericSchema } from 'valibot';
import manifest from '../package.json' with { type: 'json' };
import type { Config } from './config.ts';
import { MEDIA_TYPES } from './conversion.ts';
import { TASKS } from './submission.ts';

type Schema = Record<string, unknown>;

export function describe(schema: GenericSchema): Schema {
  const { $schema: _, ...described } = toJsonSchema(schema, { errorMode: 'ignore' });
  return described;
}

export const objectOf = (properties: Record<string, Schema>): Schema => ({ type: 'object', properties });

export const PROBLEM_SCHEMA: Schema = objectOf({
  type: { type: 'string' },
  title: { type: 'string' },
  status: { type: 'integer' },
  code: { type: 'string', description: 'Stable, such as PASSWORD_REQUIRED' },
  detail: { type: 'string' },
});

const BINARY = { type: 'string', format: 'binary' };
const URL_FIELD = { type: 'string', format: 'uri', description: 'An http(s) URL to fetch the file from' };
const OPTIONS = describe(optionsSchema).properties as Record<string, Schema>;

/** The request of the routes that take a file. */
export const SUBMISSION: FastifySchema = {
  description: 'Options go in the query string, or beside the file or URL.',
  querystring: objectOf(OPTIONS),
  body: {
    content: {
      'application/pdf': { schema: BINARY },
      'multipart/form-data': { schema: objectOf({ file: BINARY, password: OPTIONS.password! }) },
      'application/json': {
        schema: {
          ...objectOf({ url: URL_FIELD, ...OPTIONS }),
          required: ['url'],
          examples: [{ url: 'https://example.com/contract.pdf' }],
        },
      },
    },
  },
};

const PASSWORDS = { beforePassword: OPTIONS.password!, afterPassword: OPTIONS.password! };

/** The request of the route that takes two versions. */
export const COMPARISON: FastifySchema = {
  description: SUBMISSION.description,
  querystring: objectOf({ ...OPTIONS, format: { type: 'string', enum: COMPARISON_FORMATS } }),
  body: {
    content: {
      'multipart/form-data': { schema: objectOf({ before: BINARY, after: BINARY, ...PASSWORDS }) },
      'application/json': {
        schema: {
          ...objectOf({ before: URL_FIELD, after: URL_FIELD, ...PASSWORDS }),
          required: ['before', 'after'],
          examples: [{ before: 'https://example.com/draft.pdf', after: 'https://example.com/signed.pdf' }],
        },
      },
    },
  },
};

export const ABSTRACTS: FastifySchema = {
  ...SUBMISSION,
  description: `${SUBMISSION.description} A form may hold several files, which share one table.`,
  querystring: objectOf({ ...OPTIONS, format: { type: 'string', enum: ABSTRACT_FORMATS } }),
};

export const JOB_SUBMISSION: FastifySchema = {
  ...SUBMISSION,
  querystring: objectOf({
    task: {
      type: 'string',
      enum: TASKS,
      description: 'The job takes the body of the route of this name (default: extract)',
    },
    ...OPTIONS,
  }),
};

export const OUTPUT: Schema = {
  description: 'The document in the format that was asked for',
  headers: {
    'pdfx-pages': { type: 'integer', description: 'The pages that were read' },
    'pdfx-quality': { type: 'string', description: 'excellent, good, marginal or poor' },
    'pdfx-warnings': { type: 'string', description: 'The codes of the warnings, with commas between them' },
  },
  content: Object.fromEntries(
    Object.entries(MEDIA_TYPES).map(([format, type]) => [
      type,
      { schema: { type: format === 'json' ? 'object' : 'string' } },
    ]),
  ),
};

const PROBLEM = { description: 'A failure', content: { 'application/problem+json': { schema: PROBLEM_SCHEMA } } };

/** The options describe themselves with the library's defaults. The server has some of its own. */
function withDefaults(
  schema: FastifySchema | undefined,
  { maxBytes, maxPages, timeout, pageTimeout }: Config,
): FastifySchema {
  const limits = Object.entries({ maxBytes, maxPages, timeout, pageTimeout }).filter(
    ([, limit]) => limit !== undefined,
  );
  const notes = new Map([
    ['pii', 'default: redact'],
    ...limits.map(([name, limit]) => [name, `default and most: ${limit}`] as const),
  ]);
  return JSON.parse(JSON.stringify(schema ?? {}), (name, value) => {
    if (!notes.has(name) || typeof value.description !== 'string') return value;
    return { ...value, description: `${value.description.replace(/ \(default[^)]*\)$/, '')} (${notes.get(name)})` };
  });
}

/** Routes' schemas only describe them: the shared option schema does the checking, with its own messages. */
export async function describeApi(app: FastifyInstance, config: Config): Promise<void> {
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'pdfx', description: manifest.description, version: manifest.version },
      components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
      security: config.apiKeys.length > 0 ? [{ key: [] }] : [],
    },
    transform: ({ schema, url }) => ({
      url,
      schema: { ...withDefaults(schema, config), response: { ...(schema?.response as Schema), default: PROBLEM } },
    }),
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    staticCSP: "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'",
    theme: { title: 'pdfx API' },
    uiConfig: { layout: 'BaseLayout' },
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
