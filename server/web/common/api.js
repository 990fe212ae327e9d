// The only module that talks to rondo. Paths are relative, so any path prefix works.
/** @import { Offer, Params } from '../types.js' */
import { listIn, mayHoldNames } from './params.js';

/** Gateways refuse URLs of more than a few kilobytes. */
const LONGEST_QUERY = 2000;
/**
 * A request that is no longer wanted gets this long to end by itself, because cutting off many in
 * quick succession crashes WebKitGTK 2.52. A slow one is cut off, which frees the server of it.
 */
const LINGER_MS = 500;

/** The server refused the question, and would refuse it again. */
export class Problem extends Error {
  /** @param {{ detail: string, code?: string, parameter?: string, offers?: Offer[] }} problem */
  constructor({ detail, code, parameter, offers = [] }) {
    super(detail);
    this.code = code;
    this.parameter = parameter;
    this.offers = offers;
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

/**
 * Whether a gateway would take these parameters in a URL, and may log them.
 * @param {Params} params
 */
export function fitsInUrl(params) {
  return !mayHoldNames(params) && toQuery(params).length <= LONGEST_QUERY;
}

/** @typedef {{ url: URL, body?: string }} Request */

/**
 * A GET, which can be cached, or else a POST, whose parameters are in no cache or log.
 * @param {string} path
 * @param {Record<string, unknown>} params
 * @returns {Request}
 */
export function requestFor(path, params) {
  const texts = /** @type {Params} */ (params);
  if (Object.values(params).every((value) => typeof value === 'string') && fitsInUrl(texts)) {
    return { url: new URL(`${path}?${toQuery(texts)}`, document.baseURI) };
  }
  const body = JSON.stringify({ ...params, names: listIn(params.names) ?? params.names });
  return { url: new URL(path, document.baseURI), body };
}

/** @param {Response} response that is not a 200 */
async function failureOf(response) {
  if (response.status >= 500 || response.status === 429) {
    return new Outage('The server is busy or restarting.');
  }
  // A gateway's own error page is not JSON.
  const problem = await response.json().catch(() => null);
  return new Problem({ detail: `The server answered with status ${response.status}.`, ...problem });
}

/**
 * The body of a 200. Anything else is thrown as a Problem or an Outage. It also throws once
 * `signal` has fired, so that an outdated reply is never drawn.
 * @template Body
 * @param {Request} request
 * @param {(response: Response) => Promise<Body>} read
 * @param {AbortSignal} signal
 */
async function send({ url, body }, read, signal) {
  signal.throwIfAborted();
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
  const cut = new AbortController();
  let timer = 0;
  const cutSoon = () => (timer = setTimeout(() => cut.abort(), LINGER_MS));
  signal.addEventListener('abort', cutSoon);
  try {
    const response = await fetch(url, { signal: cut.signal, ...(body && post) }).catch(unreachable);
    if (!response.ok) throw await failureOf(response);
    return await read(response).catch(unreachable);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', cutSoon);
    signal.throwIfAborted();
  }
}

/**
 * The reply, with every integer as a string.
 * @template Reply
 * @param {string} path
 * @param {Record<string, unknown>} params
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function ask(path, params, signal) {
  const request = requestFor(path, { ...params, integers: 'string' });
  const reply = await send(request, (response) => response.json(), signal);
  // Where names are numbers, the echo writes a seat as "seat:5".
  for (const name of ['start', 'first_out'].filter((name) => reply.input?.[name])) {
    reply.input[name] = reply.input[name].replace('seat:', '');
  }
  return reply;
}

/**
 * @param {string} path
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export function askForCsv(path, params, signal) {
  const request = requestFor(path, { ...params, format: 'csv' });
  return send(request, (response) => response.blob(), signal);
}
