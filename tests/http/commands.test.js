// The command line, as a shell uses it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, test } from 'node:test';

const binary = resolve(process.env.RONDO_BINARY);
const cwd = mkdtempSync(join(tmpdir(), 'rondo-commands-'));
after(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'class.csv'), 'ID;Name\r\n1;Ada\r\n2;Bo\r\n3;Cy\r\n');
writeFileSync(join(cwd, 'utf16.csv'), Buffer.from('Ada\nBo', 'utf16le'));
writeFileSync(join(cwd, 'queries.txt'), '7 1\n');

const env = { PATH: `${dirname(binary)}:${process.env.PATH}` };

function shell(command, input = '') {
  const { stdout, stderr, status } = spawnSync('bash', ['--norc', '-c', command], {
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
  return { stdout, stderr, status };
}

function expectAnswer(command, stdout, input) {
  assert.deepEqual(shell(command, input), { stdout, stderr: '', status: 0 }, command);
}

function expectFailure(command, status, sentence, input) {
  const result = shell(command, input);
  assert.match(result.stderr, sentence, command);
  assert.equal(result.status, status, command);
  return result.stdout;
}

/** Runs the command with a terminal for its output, through util-linux's `script`. */
const onTerminal = (command) => ['-qefc', command, '/dev/null'];

test('a question may be written many ways', () => {
  for (const words of [
    'josephus 41 3',
    'solve josephus n=41 --k 3',
    'josephus --k=3 41',
    'josephus -- 41 3',
    'josephus --k 3 -- n=41',
    '-- josephus 41 3',
    'josephus -k 3 -n 41 --order false',
    'josephus 41 --skip 2 --reverse-every 0 --max-work none',
  ]) {
    expectAnswer(`rondo ${words}`, '31\n');
  }
  expectAnswer('rondo josephus --order 7 2 keep=0', '2 4 6 1 5 3 7\n');
  expectAnswer('rondo clock 1 3 3 2 1 3 hint', '1\n');
  expectAnswer('rondo clock @-', '1 2 5 4 6 3\n', '133213\n');
  expectAnswer('rondo josephus 1,000 3', '604\n');
  expectAnswer('rondo clock 2222', 'none\n');
  expectAnswer('rondo josephus names=Ada,Bo,Null start=Null 2', 'Bo\n');
  expectAnswer('rondo inverse josephus 8 save=1..4', '30\n');
  expectAnswer('rondo counting 3 1 trace | head -n 1', 'turn,seat,direction,reverses,skips\n');
});

test('two files of names are refused, even if each is one line', () => {
  expectFailure('rondo josephus names=@queries.txt names=@queries.txt 2', 2, /part 1 is a file/);
});

test('a roster can be read alone', () => {
  expectAnswer('rondo read roster names=@class.csv', 'Ada\nBo\nCy\n');
});

test('each line of --each is its own draw, which its seed repeats', () => {
  const draw = 'rondo josephus names=@class.csv start=Bo order';
  const { stdout, stderr } = shell(`yes 2 | head -60 | ${draw} shuffle --each k`);
  const seeds = stderr.match(/(?<=draw is )\d+/g);
  assert.equal(new Set(seeds).size, 60);
  assert.deepEqual(new Set(stdout.split('\n')), new Set(['Ada\tBo\tCy', 'Cy\tBo\tAda', '']));
  expectAnswer(`${draw} k=2 --each seed`, stdout, seeds.join('\n'));
});

test('answers go to stdout, and warnings to stderr', () => {
  for (const format of ['plain', 'text']) {
    const { stdout, stderr, status } = shell(
      `rondo josephus names=Ada names=Bo names=Cy names_column=1 2 format=${format}`,
    );
    assert.match(stdout, format === 'plain' ? /^Cy\n$/ : /^3 seats.*\n.*\(Cy\)\.\n$/);
    assert.match(stderr, /^rondo: note: names_column has no effect.*\n$/);
    assert.equal(status, 0);
  }
});

test('bad input exits with 2, and names the cause', () => {
  for (const [words, sentence] of [
    ['jospehus 41 3', /nearest is "rondo josephus"/],
    ['inverse 14', /nearest is "rondo inverse josephus"/],
    ['batch', /no command "batch"/],
    ['josephus 41 3 --strat 2', /nearest is "start"/],
    ['josephus 41', /^rondo: Give k.* rondo josephus 41 3\n$/],
    ['josephus 41 3 4', /"4" is one value too many/],
    ['josephus Ada,Bo,Cy 3', /write names=Ada,Bo,Cy\n/],
    ['counting 10 Émile,Zoë', /write names=Émile,Zoë\n/],
    ['line class.csv 3', /write names=@class.csv\n/],
    ['josephus 41 -- --help', /k: "--help" is not/],
    ['-- --version', /command/],
    ['--port 0 -- josephus', /before any flag/],
    ['josephus names=@- k=@-', /Only one @-/],
    ['josephus names=@. 3', /Cannot read ".": Is a directory/],
    ['josephus 41 --each k <.', /Cannot read standard input: Is a directory/],
    ['josephus 41 3 keep', /keep needs a value/],
    ['josephus 41 3 --max-work lots', /--max-work takes/],
    ['josephus names=@missing.csv 3', /Cannot read "missing.csv": No such file/],
    ['josephus names=@utf16.csv 3', /CSV UTF-8/],
    ['josephus names=@- --each k', /standard input/],
    [`josephus 41 $'\\e[2J'`, /"\\u001b\[2J"/],
    [`$'\\e[2J'`, /"\\u001b\[2J"/],
  ]) {
    assert.equal(expectFailure(`rondo ${words}`, 2, sentence, 'A,B'), '');
  }
});

test('giving up exits with 1', () => {
  expectFailure('rondo josephus 1e9 1e6 --max-work 1e5', 1, /--max-work sets the limit/);
});

test('whatever it prints, a failure to write exits with 1', () => {
  for (const words of [
    '--version',
    '--help',
    'help',
    'clock --help',
    'josephus 41 3',
    'josephus 1e5 3 trace',
    'josephus 41 --each k',
  ]) {
    expectFailure(
      `rondo ${words} >/dev/full`,
      1,
      /^rondo: Cannot write.*No space left.*\n$/,
      '3\n',
    );
    expectFailure(`rondo ${words} >&-`, 1, /^rondo: Cannot write.*\n$/, '3\n');
  }
});

test('-h is --help', () => {
  for (const command of ['rondo', 'rondo clock']) {
    expectAnswer(`${command} -h`, shell(`${command} --help`).stdout);
  }
});

test('input that never ends is refused at the stated size, which --max-work can raise', () => {
  const each = 'rondo josephus 41 --each k';
  assert.equal(expectFailure(`(echo 3; cat /dev/zero) | ${each}`, 2, /a line .* 128 MiB/), '31\n');
  expectFailure('yes | rondo josephus 3 names=@- --max-work 5.5e9', 2, /longer than 131 MiB/);
});

// A sanitizer needs terabytes of addresses, so it cannot run under this limit.
test(
  'input that does not fit in memory is a failure',
  { skip: !!process.env.RONDO_SANITIZE },
  () => {
    for (const words of ['--each k </dev/zero', 'k=@<(yes)']) {
      expectFailure(`ulimit -v 60000; rondo josephus 41 ${words}`, 1, /Out of memory/);
    }
  },
);

test('--each answers a line for each line, up to a line of zeros', () => {
  const each = 'rondo josephus k=2 --each';
  expectAnswer(`${each} n,at-turn`, '2\n6 1\n7\n', '7 1\r\n\r\n7  3 4\n7,7\n0 0\n \n');
  expectAnswer(`${each} names order keep=0`, 'B\tA\nD\tC\tE\n', 'A,B\nC,D,E');
  expectAnswer('rondo josephus 41 --each k', '31\n19\n', '3\n2');
});

test('--each asks a line of zeros that is a valid question', () => {
  expectAnswer('rondo josephus 41 --each skip', '41\n19\n', '0\n1\n');
  expectAnswer('rondo josephus 7 3 base=0 --each of_seat', '3\n6\n1\n6\n', '1\n0\n2\n00\n');
  const alone = shell('for seed in {0..9}; do rondo generate clock 8 seed=$seed; done').stdout;
  expectAnswer('seq 0 9 | rondo generate clock 8 --each seed', alone);
});

test('any other line of zeros ends the input if it is the last, and else is a bad line', () => {
  const each = 'rondo josephus --each n,k';
  for (const zeros of ['0 0', '00 00', '0,0', '0;0', '0.0 -0', '0', '0 0 0']) {
    expectAnswer(each, '31\n', `41 3\n${zeros}\r\n \n`);
    assert.equal(expectFailure(each, 2, /^rondo: line 2: .*\n$/, `41 3\n${zeros}\n5 2\n`), '31\n');
  }
  expectFailure(`(echo 0 0; sleep 0.3; echo 5 2) | ${each}`, 2, /line 1: n must/);
  expectFailure(`${each} kep=2`, 2, /no parameter "kep"/, '0 0\n');
});

test('a sender that keeps its end open has its answers after a line of zeros', async () => {
  const child = spawn(binary, ['josephus', '41', '--each', 'k'], { timeout: 60_000 });
  child.stdin.write('3\n0\n');
  assert.equal(String(await once(child.stdout, 'data')), '31\n');
  child.stdin.end();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('a line of zeros that is typed at a terminal ends the input at once', async () => {
  const command = 'exec rondo josephus 41 --each k';
  const terminal = spawn('script', onTerminal(command), { env, timeout: 60_000 });
  terminal.stdin.write('3\n0\n');
  assert.deepEqual(await once(terminal, 'exit'), [0, null]);
});

test('--each gives each line what it gets alone, though it reads the fixed values once', () => {
  const people = 'names=Ada,Null,Cy,Di,Ed';
  for (const [fixed, names, lines] of [
    [`${people} start=cy of_seat=Ed`, 'k', ['2', '3']],
    [`${people} k=2 order`, 'start', ['Di', 'Null', '3']],
    [`${people} k=2 order start=Null`, 'limit', ['1', '3']],
    [`${people} k=2 order without=Null`, 'start', ['Cy', 'Null']],
    [`${people} k=2 order start=Di`, 'without', ['Ada', 'Cy,Ed', 'Di']],
    [`${people} k=2 start=2`, 'base', ['1', '00']],
    [`${people} k=2`, 'n', ['5', '4']],
    ['k=2 start=Null order', 'names', ['Al,Null,Bo', 'Null,Al']],
    ['k=2 start=Bo order', 'names', ['Al,Bo,Cy', 'Bo,Al', 'Al,Cy']],
    ['n=9 k=2 at_turn=1', 'at_turn', ['2', '3']],
    ['n=9 k=2', 'k', ['3']],
    ['n=9 k=2', 'skip', ['3']],
    ['n=9 keep=x', 'k', ['3']],
  ]) {
    const alone = lines.map((line) => shell(`rondo josephus ${fixed} ${names}=${line}`));
    const stdout = alone.map((run) => run.stdout.replace(/\n(?=.)/g, '\t')).join('');
    const each = shell(`rondo josephus ${fixed} --each ${names}`, lines.join('\n'));
    assert.deepEqual([each.stdout, each.status], [stdout, alone.at(-1).status], fixed);
  }
});

test('--each stops at a bad line, and gives its number', () => {
  const each = 'rondo josephus --each n,k';
  assert.equal(expectFailure(each, 2, /^rondo: line 3: k must/, '41 3\n\n5 0\n5 2\n'), '31\n');
  expectFailure(each, 2, /line 1: .*tail -n \+2/, '1\n41 3\n');
  expectFailure(each, 2, /line 1: --each needs 2 values[^]*"\.\n$/, '41 10^9 7\n');
});

test('--each gives a warning once, however many lines it holds for', () => {
  const { stderr } = shell('rondo line k=3 --each n', '5\n6\n7\n');
  assert.match(stderr, /^rondo: line 1: note: The game ends.*\n$/);
});

test('a closed pipe ends it quietly, whether or not SIGPIPE is ignored', () => {
  for (const trap of ['', "trap '' PIPE;"]) {
    expectAnswer(`${trap} rondo josephus 1e6 3 keep=0 order | head -c 5`, '3 6 9');
    expectAnswer(`${trap} yes 41 2>/dev/null | rondo josephus k=3 --each n | head -n 1`, '31\n');
  }
});

test('every command has help, whose examples all run', () => {
  const firsts = shell('rondo --help').stdout.match(/^ {2}rondo .*/gm);
  assert.ok(firsts.length >= 5);
  for (const first of firsts) {
    const help = shell(`${first} --help`).stdout;
    assert.ok(help.startsWith(`${first}\n`), 'examples come first');
    assert.doesNotMatch(help, /\(null\)/);
    for (const example of help.match(/^ {2}rondo .*/gm)) {
      const { status, stdout } = shell(example);
      assert.ok(status === 0 && stdout.trim(), example);
    }
  }
});

test('the man page has every command, with its summary', () => {
  const page = readFileSync(new URL('../../docs/rondo.1', import.meta.url), 'utf8');
  const commands = [...shell('rondo --help').stdout.matchAll(/^ {2}(rondo[a-z ]+) .*\n +(.*)/gm)];
  assert.ok(commands.length >= 5);
  for (const [, name, summary] of commands) {
    assert.equal(page.split(`.BI "${name}"`)[1]?.split('\n')[1], summary, name);
  }
});

test('a terminal gets text', () => {
  const { stdout } = spawnSync('script', onTerminal('rondo josephus 41 3'), { env });
  assert.match(String(stdout), /The survivor is seat 31/);
});

test('long work shows its progress on a terminal, and Ctrl-C ends it', async () => {
  const command = 'exec rondo josephus 1e18 1e12 --max-work none';
  const terminal = spawn('script', onTerminal(command), { env, timeout: 60_000 });
  let shown = '';
  terminal.stdout.on('data', (bytes) => {
    shown += bytes;
    if (shown.includes('% done')) terminal.stdin.write('\x03');
  });
  terminal.stdin.on('error', () => {});
  const [status] = await once(terminal, 'exit');
  assert.match(shown, /rondo: \d+ s, about \d+% done/);
  assert.equal(status, 130);
});

test('a dumb terminal gets no escape codes', () => {
  const slow = '(echo 3; sleep 2; echo 2) | rondo josephus 41 --each k >/dev/null';
  const shown = (TERM) =>
    String(spawnSync('script', onTerminal(slow), { env: { ...env, TERM } }).stdout);
  assert.ok(shown('xterm').includes('\x1b'));
  assert.equal(shown('dumb'), '');
});
