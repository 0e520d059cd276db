// The playground: holds what the reader has chosen, and makes the page again when that changes.

import { joinLine, tableOf, toWords } from './arguments.js';
import { controlsFor } from './controls.js';
import { byId, element, icon } from './dom.js';
import { make } from './engine.js';
import { commandFor, fromDrop, fromList, isModel, operandsFor, takesModel } from './files.js';
import { showNothing, showNotice, showPage, startPreview } from './preview.js';
import { COMMANDS } from './tables.js';

const TYPING_PAUSE_MS = 250;
/** In the order shown. A command that is not listed follows them. @type {Record<string, string>} */
const INPUTS = {
  globe: 'a 2:1 map of a planet',
  box: 'a cover, or pictures named for their sides',
  model: 'a glTF, OBJ, STL or PLY model with its files',
  pano: 'a 360° photo, or six faces',
  cube: 'a picture, a 2:1 map, or six faces',
  mesh: 'a glTF, OBJ, STL or PLY model with its files',
};
const tables = [...new Set([...Object.keys(INPUTS).flatMap((name) => tableOf(name) ?? []), ...COMMANDS])]
  .filter(({ options }) => options.some(({ name }) => name === 'embed'));

let table = tables[0];
/** @type {import('./files.js').Dropped[]} */
let dropped = [];
/** @type {Record<string, import('./controls.js').Choices>} by command */
const chosen = {};
let page = '';
let running = new AbortController();

const choices = () => (chosen[table.name] ??= { options: {}, files: {} });
const wantedInput = () => INPUTS[table.name] ?? 'pictures';
const fileName = () => `${table.name}.html`;

/** @param {import('./arguments.js').AnyOptions} [more] @returns {import('./engine.js').Job} */
function job(more) {
  const { options, files } = choices();
  return {
    request: { command: table.name, inputs: operandsFor(table.name, dropped), options: { ...options, ...more } },
    files: [...dropped, ...Object.values(files).flat()],
  };
}

/** @param {string} text @param {string[]} summary @param {string} status */
function showResult(text, summary, status) {
  page = text;
  byId('size').textContent = status;
  byId('summary').replaceChildren(...summary.map((line) => element('li', {}, line)));
  for (const id of ['download', 'copy-fragment']) byId(id).toggleAttribute('disabled', !page);
}

/** @param {string} task @param {number} [share] */
function showProgress(task, share) {
  const bar = /** @type {HTMLProgressElement} */ (byId('progress'));
  bar.hidden = !task;
  if (share === undefined) bar.removeAttribute('value');
  else bar.value = share;
  if (task) showResult('', [], share === undefined ? `${task}…` : `${task}, ${Math.round(100 * share)}%`);
}

async function remake(pause = 0) {
  running.abort();
  const { signal } = (running = new AbortController());
  const work = job({ output: fileName() });
  byId('line').textContent = `litcube ${joinLine(toWords(work.request, String))}`;
  if (table.needsInput && work.request.inputs.length === 0) {
    showProgress('');
    showResult('', [], '');
    showNothing();
    showNotice(`Drop ${wantedInput()} anywhere on this page.`);
    return;
  }
  showProgress('Working');
  await new Promise((resume) => setTimeout(resume, pause));
  try {
    const made = await make(work, {
      signal, onProgress: (task, share) => (share === 1 ? showProgress('Working') : showProgress(task, share)),
    });
    await showPage(made.page);
    signal.throwIfAborted();
    showNotice('');
    showResult(made.page, made.summary, `${new Blob([made.page]).size.toLocaleString('en')} bytes`);
  } catch (error) {
    if (signal.aborted) return;
    showNotice(/** @type {Error} */ (error).message, true);
    showResult('', [], '');
  }
  showProgress('');
}

function showOptions() {
  const reset = element('button', { type: 'button', id: 'reset' }, 'Reset');
  reset.onclick = () => {
    delete chosen[table.name];
    showOptions();
    byId('reset').focus();
    remake();
  };
  byId('options').replaceChildren(
    element('div', { className: 'heading' }, element('h2', {}, 'Options'), reset),
    ...controlsFor(table, choices(), () => remake(TYPING_PAUSE_MS)));
}

function showFiles() {
  byId('files').replaceChildren(...dropped.map((file) => {
    const remove = element('button', { type: 'button', ariaLabel: `Remove ${file.name}` }, '×');
    remove.onclick = () => {
      dropped = dropped.filter((other) => other !== file);
      byId('picker').focus();
      showFiles();
      remake();
    };
    return element('li', {}, element('span', {}, file.name), remove);
  }));
}

/** @param {string} command */
function choose(command) {
  table = tableOf(command) ?? table;
  /** @type {HTMLInputElement} */ (byId(`command-${table.name}`)).checked = true;
  byId('wanted').textContent = wantedInput() + (table.needsInput ? '' : '; without, it is the earth');
  showNotice('');
  showOptions();
  remake();
}

/** New files replace the old, except that a model's textures may follow it. @param {typeof dropped} files */
async function receive(files) {
  if (files.length === 0) return;
  const joinsModel = takesModel(table.name) && dropped.some(isModel) && !files.some(isModel);
  dropped = joinsModel ? [...dropped.filter((old) => files.every(({ name }) => name !== old.name)), ...files] : files;
  showFiles();
  choose(await commandFor(table.name, dropped));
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
      showNotice(await copied.then(() => 'The browser did not allow copying.', (error) => error.message), true);
    }
    setTimeout(() => (button.textContent = label), 1500);
  };
}

function download() {
  const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
  element('a', { href, download: fileName() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function listenForFiles() {
  const picker = /** @type {HTMLInputElement} */ (byId('picker'));
  picker.onchange = () => {
    receive(fromList(picker.files));
    picker.value = '';
  };
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.add('is-dropping');
  });
  addEventListener('dragleave', (event) => event.relatedTarget || document.body.classList.remove('is-dropping'));
  addEventListener('drop', async (event) => {
    document.body.classList.remove('is-dropping');
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    receive(await fromDrop(event.dataTransfer));
  });
}

byId('commands').append(...tables.map(({ name, summary }) => element('label', { title: summary },
  element('input', { type: 'radio', name: 'command', id: `command-${name}`, onchange: () => choose(name) }),
  icon(name), name)));
byId('options').onsubmit = (event) => event.preventDefault();
byId('download').onclick = download;
copyOnClick('copy-line', async () => byId('line').textContent ?? '');
copyOnClick('copy-fragment', async () =>
  (choices().options.embed ?? 'page') === 'page' ? (await make(job({ embed: 'fragment' }))).page : page);
listenForFiles();
startPreview();
choose(table.name);
