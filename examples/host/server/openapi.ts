// The routes, what they accept and each problem's status all come from the OpenAPI file.
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { FastifySchema, FastifySchemaCompiler, HTTPMethods } from 'fastify';
import type { ProblemCode } from 'turnfold/host';
import { parse } from 'yaml';
import source from '../../../docs/host-contract.openapi.yaml?raw';

interface Operation {
  readonly operationId: string;
  readonly security?: readonly object[];
  readonly parameters?: readonly { name: string; in: string; required?: boolean; schema: object }[];
  readonly requestBody?: { content: { 'application/json': { schema: object } } };
}

const { paths, components } = parse(source) as {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: { ProblemCode: { 'x-status': Record<ProblemCode, number> } } };
};

export const statusOf = (code: ProblemCode): number => components.schemas.ProblemCode['x-status'][code];

const ajv = new Ajv2020({ strict: false });

export const compileSchema: FastifySchemaCompiler<object> = ({ schema }) => ajv.compile({ ...schema, components });

function schemaOf({ parameters = [], requestBody }: Operation): FastifySchema {
  const part = (place: string) => {
    const own = parameters.filter((parameter) => parameter.in === place);
    return {
      type: 'object',
      required: own.filter(({ required }) => required).map(({ name }) => name),
      properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
    };
  };
  const body = requestBody && { body: requestBody.content['application/json'].schema };
  return { querystring: part('query'), params: part('path'), ...body };
}

export const routes = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    operationId: operation.operationId,
    method: method.toUpperCase() as HTTPMethods,
    url: path.replace(/\{(\w+)\}/g, ':$1'),
    schema: schemaOf(operation),
    isPublic: !!operation.security?.some((way) => Object.keys(way).length === 0),
  })),
);
