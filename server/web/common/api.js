// The only module that talks to rondo. Paths are relative, so any path prefix works.
/** @import { Params } from '../types.js' */

/** Gateways refuse URLs of more than a few kilobytes. */
export const LONGEST_QUERY = 2000;

/** The server refused the question, and would refuse it again. */
export class Problem extends Error {
  /** @param {{ detail: string, code?: string, parameter?: string }} problem */
  constructor({ detail, code, parameter }) {
    super(detail);
    this.code = code;
    this.parameter = parameter;
  }
}

/** The network or the server failed, so the same question may yet be answered. */
export class Outage extends Error {}

/** @returns {never} */
function unreachable() {
  throw new Outage('The server cannot be reached.');
}

/**
 * A query that keeps lists readable.
 * @param {Params} params
 */
export function toQuery(params) {
  return new URLSearchParams(params).toString().replaceAll('%2C', ',');
}

/** @typedef {{ url: URL, body?: string }} Request */

/**
 * A POST, whose parameters are in no URL, and so in no cache or log.
 * @param {string} path
 * @param {Record<string, unknown>} params
 * @returns {Request}
 */
export function postOf(path, params) {
  return { url: new URL(path, document.baseURI), body: JSON.stringify(params) };
}

/**
 * A GET, which can be cached, unless the question is too long for one or is not plain text.
 * @param {string} path
 * @param {Record<string, unknown>} params
 * @returns {Request}
 */
export function requestFor(path, params) {
  if (Object.values(params).every((value) => typeof value === 'string')) {
    const query = toQuery(/** @type {Params} */ (params));
    if (query.length <= LONGEST_QUERY)
      return { url: new URL(`${path}?${query}`, document.baseURI) };
  }
  return postOf(path, params);
}

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Response>} a 200; anything else is thrown as a Problem or an Outage
 */
async function send({ url, body }, signal) {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
  const response = await fetch(url, { signal, ...(body && post) }).catch(unreachable);
  if (response.ok) return response;
  if (response.status >= 500 || response.status === 429) {
    throw new Outage('The server is busy or restarting.');
  }
  // A gateway's own error page is not JSON.
  const problem = await response.json().catch(() => null);
  throw new Problem({ detail: `The server answered with status ${response.status}.`, ...problem });
}

/**
 * The reply, with every integer as a string. It throws once `signal` has fired, so that an
 * outdated reply is never drawn.
 * @template Reply
 * @param {string} path
 * @param {Record<string, unknown>} params
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function ask(path, params, signal, requestOf = requestFor) {
  const response = await send(requestOf(path, { ...params, integers: 'string' }), signal);
  const reply = await response.json().catch(unreachable);
  signal.throwIfAborted();
  return reply;
}

/**
 * @param {string} path
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function askForCsv(path, params, signal) {
  const response = await send(requestFor(path, { ...params, format: 'csv' }), signal);
  return response.blob().catch(unreachable);
}
