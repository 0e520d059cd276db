#!/usr/bin/env node
// The command line: the program, on the real disk.

import fs from 'node:fs';
import { isatty } from 'node:tty';
import { withForwardSlashes } from './arguments.js';
import { lock } from './lock.js';
import { compile, isWindows, realDisk, threads } from './node.js';
import { start } from './start.js';

/** While the program writes files, a signal waits for it to notice and clean up. */
function watchSignals() {
  let holds = false;
  let isInterrupted = false;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      if (holds || isInterrupted) {
        isInterrupted = true;
        return;
      }
      process.removeAllListeners(name);
      // Windows cannot send a SIGHUP.
      process.kill(process.pid, isWindows ? 'SIGINT' : name);
    });
  }
  return {
    /** @param {boolean} wanted */
    hold(wanted) {
      const held = holds;
      holds = wanted;
      return held;
    },
    isInterrupted: () => isInterrupted,
  };
}

/** Node's stream knows a console's encoding, but only a direct write reports a failure. @param {Uint8Array} bytes */
function print(bytes) {
  if (!process.stdout.isTTY) return fs.writeSync(process.stdout.fd, bytes);
  process.stdout.write(bytes.slice());
  return bytes.length;
}

const words = process.argv.slice(2);
try {
  process.exitCode = await start(await compile(), {
    words: isWindows ? withForwardSlashes(words) : words,
    environment: process.env,
    disk: realDisk,
    lock,
    threads,
    print,
    tell: (text) => process.stderr.write(text),
    isTerminal: isatty,
    signals: watchSignals(),
  });
} catch (error) {
  console.error(`litcube: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
