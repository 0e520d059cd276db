// The list of files: what each is used for, and buttons to edit, save or remove it.

import { element, save } from './dom.js';
import { typedFile } from './files.js';
import { ROLES } from './places.js';
import { files, giveToOption, isModel, operands, removeFile, showModel, work } from './work.js';

/**
 * @typedef {import('./files.js').WorkFile} WorkFile
 * @typedef {(how?: {redraws?: boolean}) => void} Listener
 */

/** @param {string} label @param {string} text @param {() => unknown} onclick */
const button = (label, text, onclick) => element('button', { type: 'button', ariaLabel: label, title: label, onclick }, text);

/** @param {WorkFile} file @param {Listener} onChange */
function roleList(file, onChange) {
  const list = element('select', { ariaLabel: `Use ${file.name} as` },
    ...ROLES.map((role) => new Option(`as ${role}`, role, false, role === file.option)));
  list.onchange = () => {
    giveToOption([{ ...file, role: list.value }], list.value);
    onChange({ redraws: true });
  };
  return list;
}

/** @param {WorkFile} file @param {HTMLElement} item @param {Listener} onChange */
async function toggleEditor(file, item, onChange) {
  const open = item.querySelector('textarea');
  if (open) return open.remove();
  const area = element('textarea', { rows: 9, spellcheck: false, ariaLabel: file.name, value: await file.blob?.text() });
  area.oninput = async () => {
    const edited = await typedFile(file.name, area.value);
    if (edited.text !== area.value) return;
    Object.assign(file, edited);
    onChange();
  };
  item.appendChild(area).focus();
}

/** @param {WorkFile} file @param {Listener} onChange */
function itemFor(file, onChange) {
  const { name, blob, kind, option, isSample, text } = file;
  const item = element('li', {}, element('span', { title: name }, name), element('small', { className: 'use' }));
  if (kind === 'places' && work.command === 'globe' && blob) item.append(roleList(file, onChange));
  else if (option) item.append(element('small', {}, option.replaceAll('-', ' ')));
  if (kind === 'html' && blob) item.append(button(`Edit ${name}`, 'Edit', () => toggleEditor(file, item, onChange)));
  if (blob && (isSample || text !== undefined)) {
    item.append(button(`Save ${name}`, 'Save', () => save(name.split('/').at(-1) ?? name, file.blob ?? blob)));
  }
  item.append(button(`Remove ${name}`, '×', () => {
    removeFile(file);
    onChange({ redraws: true });
  }));
  return item;
}

/** @param {WorkFile[]} models @param {Listener} onChange */
function modelChooser(models, onChange) {
  const list = element('select', { id: 'model' },
    ...models.map(({ name }) => new Option(name, name, false, name === operands()[0])));
  list.onchange = () => {
    showModel(models[list.selectedIndex]);
    onChange({ redraws: true });
  };
  return element('li', { className: 'chooser' }, element('label', { htmlFor: 'model' }, `Of ${models.length} models, show`), list);
}

/** @param {Listener} onChange */
export function fileItems(onChange) {
  const models = files().filter(isModel).sort((one, other) => one.name.localeCompare(other.name));
  return [...models.length > 1 ? [modelChooser(models, onChange)] : [], ...files().map((file) => itemFor(file, onChange))];
}

/** @param {HTMLElement} list */
export function markUnused(list) {
  list.querySelectorAll('.use').forEach((mark, index) => {
    const { blob, wasRead } = files()[index] ?? {};
    mark.textContent = !blob ? 'drop it again' : wasRead === false ? 'not used' : '';
  });
}
