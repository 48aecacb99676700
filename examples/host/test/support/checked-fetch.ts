import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { parse } from 'yaml';

/** Another server may add fields. The reference may not, so that it cannot drift from the file. */
const closed = (_key, schema) =>
  schema?.type === 'object' && !process.env.CONTRACT_URL ? { ...schema, additionalProperties: false } : schema;

const file = readFileSync(new URL('../../../../docs/host-contract.openapi.yaml', import.meta.url), 'utf8');
export const openapi = JSON.parse(JSON.stringify(parse(file), closed));

const { components } = openapi;
const ajv = new Ajv2020({ strict: false });
const validators = new Map();
const faults = [];

function check(operation, status, body) {
  const given = operation.responses[status] ?? operation.responses.default;
  const response = components.responses[given.$ref?.split('/').at(-1)] ?? given;
  if (!validators.has(response)) {
    validators.set(response, ajv.compile({ ...response.content['application/json'].schema, components }));
  }
  const validate = validators.get(response);
  if (!validate(body)) return ajv.errorsText(validate.errors);
  if (status === 200) return undefined;
  const { 'x-status': statuses, 'x-anywhere': anywhere } = components.schemas.ProblemCode;
  if (![...anywhere, ...(operation['x-problems'] ?? [])].includes(body.code)) return `${body.code} is not listed`;
  if (status !== statuses[body.code] && !(status >= 500 && body.code === 'unavailable'))
    return `wrong status for ${body.code}`;
}

/** `fetch`, noting each response that is not as the OpenAPI file says. */
export async function checkedFetch(url, init = {}) {
  const response = await fetch(url, init);
  const path = new URL(url).pathname.replace(/^.*(?=\/v1\/)/, '').replace(/(?<=^\/v1\/shares\/).+/, '{id}');
  const operation = openapi.paths[path][(init.method ?? 'GET').toLowerCase()];
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.startsWith('application/json');
  const fault = isJson ? check(operation, response.status, JSON.parse(text)) : 'it is not JSON';
  if (fault) faults.push(`${operation.operationId} answered ${response.status}: ${fault}`);
  return new Response(text, response);
}

/** Noted rather than thrown, since the client would take a throw for a network failure. */
export const expectResponsesToConform = () => expect(faults.splice(0)).toEqual([]);
