// Runs a real nginx on loopback, with all its files in a folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { eventually } from './observe.js';
import { connect, freePort } from './wire.js';

/** `configure(port, folder)` gives the text of nginx.conf. `launcher` is as for startRondo. */
export async function startNginx(configure, launcher = []) {
  const folder = mkdtempSync(join(tmpdir(), 'rondo-nginx-'));
  chmodSync(folder, 0o755); // under root, its workers run as nobody
  const port = await freePort();
  writeFileSync(join(folder, 'nginx.conf'), configure(port, folder));
  // nginx opens /dev/stdout by name, which fails on the sockets that Node uses as pipes.
  const output = openSync(join(folder, 'stdout'), 'a');
  const [program, ...args] = [...launcher, 'nginx', '-p', folder, '-c', 'nginx.conf'];
  const child = spawn(program, [...args, '-g', 'daemon off;'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', output, 'pipe'],
  });
  closeSync(output);
  let errors = '';
  child.stderr.on('data', (piece) => (errors += piece));
  await once(child, 'spawn');
  const closed = once(child, 'close');

  const probe = await eventually(() => {
    if (child.exitCode !== null) {
      throw new Error(`nginx did not start:\n${errors}`);
    }
    return connect(port).catch(() => null);
  });
  probe.close();

  async function stop() {
    child.kill('SIGTERM');
    await closed;
    rmSync(folder, { recursive: true });
  }
  const stdout = () => readFileSync(join(folder, 'stdout'), 'utf8');
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    pid: child.pid,
    stdout,
    stderr: () => errors,
    stop,
  };
}

/** Where nginx keeps its temporary files, for a configuration that is written in a test. */
export const TEMP_PATHS = `client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
  uwsgi_temp_path temp; scgi_temp_path temp;`;
