// An HTTP client at the level of bytes, for requests that fetch would refuse to send or would mend.
import { once } from 'node:events';
import net from 'node:net';

/** The text of a request up to its body. */
export function head(method, target, ...headers) {
  return [`${method} ${target} HTTP/1.1`, 'Host: test', ...headers, '', ''].join('\r\n');
}

/** The first reply in `text`. Its `body` is all that follows the headers, chunk sizes included. */
export function parseReply(text) {
  const end = text.indexOf('\r\n\r\n');
  const [statusLine, ...lines] = text.slice(0, end).split('\r\n');
  const fields = lines.map((line) => /^([^:]*): *(.*)$/.exec(line).slice(1));
  const headers = Object.fromEntries(fields.map(([name, value]) => [name.toLowerCase(), value]));
  return { status: Number(statusLine.split(' ')[1]), headers, body: text.slice(end + 4) };
}

/** `closed` gives all that the server sent, and `until(pattern)` what it has sent by the match. */
export async function connect(port) {
  const socket = net.connect(port, '127.0.0.1').setEncoding('latin1');
  let received = '';
  socket.on('data', (piece) => (received += piece));
  socket.on('error', () => {}); // a reset is one more way to be closed
  const closed = new Promise((resolve) => socket.on('close', () => resolve(received)));
  await once(socket, 'connect');

  const until = (pattern) =>
    new Promise((resolve, reject) => {
      const check = () => pattern.test(received) && socket.off('data', check) && resolve(received);
      socket.on('data', check);
      check();
      closed.then(() => reject(new Error(`closed before ${pattern}: ${received.slice(0, 500)}`)));
    });
  const send = (text) => new Promise((resolve) => socket.write(text, 'latin1', resolve));
  return { socket, send, until, closed, close: () => socket.destroy() };
}

/** Connects and sends `text`. */
export async function begin(port, text) {
  const client = await connect(port);
  await client.send(text);
  return client;
}

/** Sends `text`, and gives the reply once the server has closed the connection. */
export async function sendRaw(port, text) {
  return parseReply(await (await begin(port, text)).closed);
}

/** One request without a body, on a connection of its own. */
export function askRaw(port, method, target, ...headers) {
  return sendRaw(port, head(method, target, 'Connection: close', ...headers));
}

/** A connection that has had one reply, and is kept alive. */
export async function idleConnection(port) {
  const client = await begin(port, head('GET', '/healthz'));
  await client.until(/}\n$/);
  return client;
}

/** Asks for a long reply, and stops reading once it has begun. */
export async function stalledReader(port, target) {
  const client = await begin(port, head('GET', target));
  await client.until(/\r\n\r\n/);
  client.socket.pause();
  return client;
}

/** A port that nothing listens on, for a program that cannot find one itself. */
export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
