// Starts Debian's WebKitGTK or Firefox. Playwright drives only its own builds of these, so the
// tests speak WebDriver themselves: over HTTP to WebKit, and over Marionette's socket to Firefox.
// Either gives `send(command, parameters)` and `stop()`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../support/wire.js';

const STARTUP_MS = 120_000;

const WEBKIT_PATHS = {
  Navigate: 'url',
  ExecuteScript: 'execute/sync',
  PerformActions: 'actions',
  SetWindowRect: 'window/rect',
};

const FIREFOX_PREFERENCES = {
  'marionette.port': 0,
  // Firefox then calls none of its maker's services.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

/** Runs programs in a new home, and ends them with all that they have started. */
async function createHost() {
  const home = await mkdtemp(join(tmpdir(), 'rondo-browser-'));
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8' };
  const children = new Set();
  const killAll = () => children.forEach((child) => process.kill(-child.pid, 'SIGTERM'));
  process.once('exit', killAll);
  return {
    home,
    async start(program, args, variables) {
      const stdio = ['ignore', 'pipe', 'ignore'];
      const child = spawn(program, args, { env: { ...env, ...variables }, stdio, detached: true });
      await once(child, 'spawn');
      children.add(child.on('exit', () => children.delete(child)));
      return child.stdout.resume();
    },
    async stop() {
      const exits = [...children].map((child) => once(child, 'exit'));
      killAll();
      await Promise.all(exits);
      await rm(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

async function retry(attempt) {
  for (const deadline = Date.now() + STARTUP_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function connectToWebKit(host) {
  const [display] = await once(await host.start('Xvfb', ['-displayfd', '1']), 'data');
  const port = await freePort();
  await host.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    DISPLAY: `:${parseInt(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  await retry(() => fetch(`http://127.0.0.1:${port}/status`));

  async function post(path, parameters) {
    const request = { method: 'POST', body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await post('session', { capabilities: {} });
  return (command, parameters = {}) =>
    post(`session/${sessionId}/${WEBKIT_PATHS[command]}`, parameters);
}

/** Marionette frames each message as LENGTH:JSON. */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const piece of socket) {
    bytes = Buffer.concat([bytes, piece]);
    for (let start; (start = bytes.indexOf(':') + 1) > 0;) {
      const end = start + parseInt(bytes.subarray(0, start));
      if (end > bytes.length) break;
      yield JSON.parse(bytes.subarray(start, end));
      bytes = bytes.subarray(end);
    }
  }
  throw new Error('Firefox has gone.');
}

async function connectToFirefox(host) {
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});\n`,
  );
  await writeFile(join(host.home, 'user.js'), preferences.join(''));
  const args = ['--headless', '--marionette', '--no-remote', '--profile', host.home];
  await host.start('firefox-esr', args);
  const socket = await retry(async () => {
    const port = await readFile(join(host.home, 'MarionetteActivePort'), 'utf8');
    return connect(parseInt(port), '127.0.0.1');
  });
  const messages = messagesFrom(socket);
  await messages.next(); // The greeting.

  async function send(command, parameters = {}) {
    const request = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(request)}:${request}`);
    const [, , failure, result] = (await messages.next()).value;
    if (failure) throw new Error(`${failure.error}: ${failure.message}`);
    return result?.value;
  }
  await send('NewSession');
  return send;
}

export const ENGINES = { WebKit: connectToWebKit, Firefox: connectToFirefox };

export async function startBrowser(engine) {
  const host = await createHost();
  try {
    return { send: await ENGINES[engine](host), stop: host.stop };
  } catch (error) {
    await host.stop();
    throw error;
  }
}
