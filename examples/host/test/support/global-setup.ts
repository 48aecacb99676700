import { startServer } from './server.js';

export default async function setup({ provide }) {
  const given = process.env.CONTRACT_URL;
  const server = given ? undefined : await startServer();
  provide('url', (given ?? server.url).replace(/\/$/, ''));
  return server?.close;
}
