// The playground: shows the work, and makes its page again when it changes.

import { addressOfExample, addressOfWork, keepForHistory, readAddress } from './address.js';
import { joinLine, tableOf, toWords } from './arguments.js';
import { controls, fallbackOf, refreshControls, steps } from './controls.js';
import { byId, element, icon, save } from './dom.js';
import { make } from './engine.js';
import { EXAMPLES } from './examples.js';
import { fileItems, markUnused } from './file-list.js';
import { fromDrop, fromList, typedFile } from './files.js';
import { showNothing, showNotice, shownPage, showPage, startPreview } from './preview.js';
import { sketch } from './sketch.js';
import { VERSION } from './tables.js';
import { clearAll, files, operands, options, receive, request, roleOf, table, work } from './work.js';

/** Half a word is an error; half a slider's way is not. */
const TYPING_PAUSE_MS = 350;
/** Safari allows three changes of the address a second. */
const ADDRESS_PAUSE_MS = 400;
/** The commands, and what each takes. @type {Record<string, string>} */
const INPUTS = {
  cube: 'pictures or HTML faces',
  globe: 'CSV, GeoJSON, GPX or a map',
  box: 'a cover, or all its sides',
  model: 'a glTF, OBJ, STL, PLY or ZIP',
  pano: 'a 360° photo, or six faces',
  lesson: 'pictures for its cube',
};
const tables = Object.keys(INPUTS).flatMap((name) => tableOf(name) ?? []);
const form = byId('options');

let page = '';
/** Those of the page in the preview. @type {import('./work.js').Options} */
let shownOptions = {};
let running = new AbortController();
let addressTimer = 0;

/** Here there are no folders to name. @param {string} message */
const reworded = (message) => message.replace(/\(--texture-folder [^)]*\)/, '(drop it here too)');

const fileName = () => `${work.command}.html`;

/** @param {import('./work.js').Options} more @returns {import('./engine.js').Job} */
const job = (more) => ({ request: request(more), files: files().flatMap(({ name, blob }) => (blob ? [{ name, blob }] : [])) });

/** @param {string} text @param {string[]} summary @param {string} status */
function showResult(text, summary, status) {
  page = text;
  byId('size').textContent = status;
  /** @param {string} line */
  const rankOf = (line) => ['note', 'warning'].indexOf(line.split(':')[0]);
  byId('summary').replaceChildren(...[...summary].sort((one, other) => rankOf(other) - rankOf(one))
    .map((line) => element('li', { className: line.startsWith('warning') ? 'warning' : '' }, reworded(line))));
  for (const id of ['download', 'copy-fragment']) byId(id).toggleAttribute('disabled', !page);
}

/** @param {string} task @param {number} [share] */
function showProgress(task, share) {
  const bar = /** @type {HTMLProgressElement} */ (byId('progress'));
  bar.hidden = !task;
  if (share === undefined) bar.removeAttribute('value');
  else bar.value = share;
  showResult('', [], !task ? '' : share === undefined ? `${task}…` : `${task}, ${Math.round(100 * share)}%`);
}

/** What the reader must still give, if anything. */
function lack() {
  const lost = files().filter(({ blob }) => !blob).map(({ name }) => name);
  if (lost.length > 0) return `Drop ${lost.join(', ')} here again. An address holds the options, but no file of yours.`;
  const needsInput = table().needsInput || (work.command === 'box' && !options().fill);
  if (!needsInput || operands().length > 0) return '';
  return files().some(({ kind }) => kind === 'material') ? 'Now drop the model that goes with it.'
    : `Drop ${INPUTS[work.command]} anywhere on this page, or start from an example.`;
}

/** Stops what is being made, and gives the signal for what comes next. */
function startAgain() {
  running.abort();
  showProgress('Working');
  return (running = new AbortController()).signal;
}

async function remake(pause = 0) {
  const signal = startAgain();
  const wanted = job({ output: [fileName()] });
  byId('line').textContent = `litcube ${joinLine(toWords(wanted.request, String))}`;
  byId('fragment-step').hidden = steps().length === 0 || 'step' in options();
  refreshControls(form, onOption);
  markUnused(byId('files'));
  if (lack()) {
    showProgress('');
    showNothing();
    showNotice(lack());
    return;
  }
  if (pause) await new Promise((resume) => setTimeout(resume, pause));
  try {
    const made = await make(wanted, {
      signal, onProgress: (task, share) => (share === 1 ? showProgress('Working') : showProgress(task, share)),
    });
    await showPage(made.page, signal);
    signal.throwIfAborted();
    shownOptions = { ...options() };
    for (const file of files()) file.wasRead = made.read.includes(file.name);
    markUnused(byId('files'));
    showNotice('');
    showProgress('');
    showResult(made.page, made.summary, `${new Blob([made.page]).size.toLocaleString('en')} bytes`);
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

/** @param {unknown} error */
function showFailure(error) {
  showProgress('');
  const { message } = /** @type {Error} */ (error);
  showNotice(reworded(message), 'error');
  const named = (message.match(/(?<=--)[a-z][a-z-]+/g) ?? []).flatMap((name) => document.getElementById(`option-${name}`) ?? []);
  for (const field of named) field.closest('details')?.setAttribute('open', '');
  // Only where the options scroll beside the preview, so that the message stays in sight.
  if (!form.matches(':focus-within') && matchMedia('(width >= 860px)').matches) named.at(-1)?.scrollIntoView({ block: 'nearest' });
}

function showFiles() {
  byId('files').replaceChildren(...fileItems(onEdit));
  markUnused(byId('files'));
}

/** Draws the panel anew, and keeps the reader's place in it. */
function showWork() {
  const focused = document.activeElement?.closest('#options, #files') ? document.activeElement.id || 'picker' : '';
  /** @type {HTMLInputElement} */ (byId(`command-${work.command}`)).checked = true;
  byId('wanted').textContent = INPUTS[work.command];
  byId('fragment-step').replaceChildren(...steps().map((step) => new Option(step)));
  showFiles();
  form.replaceChildren(...controls(onOption));
  if (focused) (document.getElementById(focused) ?? byId('picker')).focus({ preventScroll: true });
}

/** @param {{redraws?: boolean}} [how] */
function onEdit({ redraws = false } = {}) {
  keepForHistory(files());
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => history.replaceState(null, '', addressOfWork()), ADDRESS_PAUSE_MS);
  if (redraws) showWork();
  remake(!redraws && document.activeElement?.matches('[type=text], textarea') ? TYPING_PAUSE_MS : 0);
}

/** @type {import('./controls.js').Listener} */
function onOption(name, how) {
  const [row, shown] = [table().options.find((option) => option.name === name), shownPage()];
  if (row && shown && options()[name]) sketch(shown, row, options()[name][0], shownOptions[name]?.[0] ?? fallbackOf(row));
  if (row?.kind === 'file') showFiles();
  onEdit(how);
}

/** A step that Back undoes. Nothing of the last subject stays in sight. @param {() => void} change */
function changeSubject(change) {
  clearTimeout(addressTimer);
  if (work.isChosen || Object.keys(options()).length > 0) history.replaceState(null, '', addressOfWork());
  change();
  for (const file of files()) delete file.wasRead;
  keepForHistory(files());
  history.pushState(null, '', addressOfWork());
  showSubject();
}

function showSubject() {
  showNothing();
  showNotice('');
  showWork();
  remake();
}

async function followAddress() {
  clearTimeout(addressTimer);
  const signal = startAgain();
  try {
    const apply = await readAddress(location.hash, tables);
    if (signal.aborted) return;
    apply();
    showSubject();
  } catch (error) {
    showFailure(error);
  }
}

/** @param {Promise<import('./files.js').WorkFile[]>} arriving */
function take(arriving) {
  arriving.then((arrived) => arrived.length > 0 && changeSubject(() => receive(arrived)),
    (error) => showNotice(error.message, 'error'));
}

/** The text may come later, but a browser lends its clipboard only during the click. @param {string} id @param {() => Promise<string>} text */
function copyOnClick(id, text) {
  const button = byId(id);
  const label = button.textContent;
  button.onclick = async () => {
    button.textContent = 'Copying…';
    const copied = text();
    try {
      const blob = copied.then((made) => new Blob([made], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Not copied';
      showNotice(await copied.then(() => 'The browser did not allow copying.', (error) => error.message), 'error');
    }
    setTimeout(() => (button.textContent = label), 1500);
  };
}

async function fragment() {
  if (['fragment', 'inline'].includes(options().embed?.[0])) return page;
  const step = /** @type {HTMLSelectElement} */ (byId('fragment-step'));
  return (await make(job({ embed: ['fragment'], ...!step.hidden && { step: [step.value] } }))).page;
}

/** Pictures, and a spreadsheet's cells, which have tabs between them. @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const field = /** @type {HTMLElement} */ (event.target).closest?.('[type=text], textarea');
  const isForPins = field?.id === 'option-pin' && work.command === 'globe';
  if (text.includes('\t') && (!field || isForPins)) {
    take(typedFile('pins.csv', text).then((file) =>
      [isForPins ? { ...file, role: 'pins' } : { ...file, name: `${roleOf(file)}.csv` }]));
  } else if (!field && event.clipboardData?.files.length) {
    take(fromList(event.clipboardData.files));
  } else {
    return;
  }
  event.preventDefault();
}

function listenForFiles() {
  const picker = /** @type {HTMLInputElement} */ (byId('picker'));
  picker.onchange = () => {
    take(fromList(picker.files));
    picker.value = '';
  };
  document.addEventListener('paste', onPaste);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.add('is-dropping');
  });
  addEventListener('dragleave', (event) => event.relatedTarget || document.body.classList.remove('is-dropping'));
  addEventListener('drop', (event) => {
    document.body.classList.remove('is-dropping');
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    take(fromDrop(event.dataTransfer));
  });
}

byId('examples').append(...Object.entries(EXAMPLES).map(([name, { title }]) =>
  element('a', { href: addressOfExample(name), id: `example-${name}` },
    element('img', { src: `examples/${name}.webp`, alt: '', width: 96, height: 60 }), title)));
byId('commands').append(...tables.map(({ name, summary }) => element('label', { title: summary },
  element('input', {
    type: 'radio', name: 'command', id: `command-${name}`,
    onchange: () => changeSubject(() => Object.assign(work, { command: name, isChosen: true })),
  }),
  icon(name), name)));
Object.assign(byId('tarball'), { href: `litcube-${VERSION}.tgz`, textContent: `litcube-${VERSION}.tgz` });
byId('install').textContent = `npm install --global ./litcube-${VERSION}.tgz`;
// Served on its own, it has no gallery around it.
byId('gallery').hidden = !/\/playground\/[^/]*$/.test(location.pathname);
form.addEventListener('submit', (event) => event.preventDefault());
byId('clear').onclick = () => changeSubject(clearAll);
byId('download').onclick = () => save(fileName(), new Blob([page], { type: 'text/html' }));
copyOnClick('copy-line', async () => byId('line').textContent ?? '');
copyOnClick('copy-fragment', fragment);
addEventListener('popstate', followAddress);
listenForFiles();
startPreview();
followAddress();
