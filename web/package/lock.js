// Node cannot lock a file. So a run leaves a claim beside it, and has the lock if it then sees no other.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { systemError } from './host.js';

const RENEWAL_MS = 1000;
/** For a run on another machine, or one whose id has passed to another process. */
const EXPIRY_MS = 30_000;

const machine = createHash('sha256').update(os.hostname()).digest('hex').slice(0, 8);

/** @param {number} id */
function isRunning(id) {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return /** @type {{code?: string}} */ (error).code !== 'ESRCH';
  }
}

/** @param {string} claim @param {number} now by the disk's clock */
function isAbandoned(claim, now) {
  const [where, id] = claim.split('-').slice(-2);
  const renewed = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return now - renewed > EXPIRY_MS || (where === machine && !isRunning(Number(id)));
}

/** @type {NonNullable<import('./host.js').System['lock']>} */
export function lock(file) {
  const { dir, base } = path.parse(file);
  const mine = path.join(dir, `${base}-${machine}-${process.pid}`);
  const renew = () => fs.writeFileSync(mine, '\n');
  const withdraw = (claim = mine) => fs.rmSync(claim, { force: true });
  try {
    renew();
    const now = fs.statSync(mine).mtimeMs;
    const others = fs.readdirSync(dir || '.').filter((name) => name.startsWith(`${base}-`))
      .map((name) => path.join(dir, name)).filter((claim) => claim !== mine);
    if (!others.every((claim) => isAbandoned(claim, now))) throw systemError('EAGAIN');
    others.forEach((claim) => withdraw(claim));
  } catch (error) {
    withdraw();
    throw error;
  }
  // A disk that fills up fails the program's own writes too, which say so.
  const renewal = setInterval(() => Promise.resolve().then(renew).catch(() => {}), RENEWAL_MS).unref();
  return () => {
    clearInterval(renewal);
    withdraw();
  };
}
