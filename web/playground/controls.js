// A form for the command, made from its option table.

import { element } from './dom.js';
import { fromList, typedFile } from './files.js';
import { hintFor, labelOf, sampleFor } from './hints.js';
import { columns, files, giveToOption, operands, options, setOption, table } from './work.js';

/**
 * @typedef {import('./tables.js').OptionRow} Row
 * @typedef {(option: string, how?: {redraws?: boolean}) => void} Listener
 * @typedef {(values: string[]) => void} Setter
 */

/** These come first, with any that are set. Every other option follows in its group. @type {Record<string, string[]>} */
const FIRST = {
  cube: ['preset', 'background', 'yaw', 'pitch', 'motion', 'pin', 'caption'],
  globe: ['style', 'pin', 'route', 'regions', 'color-by', 'size-by', 'land-color', 'sea-color', 'background', 'look-at', 'motion'],
  box: ['preset', 'background', 'dimensions', 'yaw', 'pitch', 'motion', 'link'],
  model: ['animate', 'background', 'yaw', 'pitch', 'up', 'shading', 'motion'],
  pano: ['yaw', 'pitch', 'fov', 'hotspot', 'motion', 'caption'],
  lesson: ['step', 'title'],
};
/** These are about a terminal or a folder. */
const LEFT_OUT = ['output', 'poster', 'asset-url', 'texture-folder', 'jobs', 'quiet', 'explain'];
/** The program finds these columns by itself. */
const isGuessed = (/** @type {string} */ name) => name.endsWith('-column');
const MOTIONS = ['still', 'spin', 'scroll', 'spin,scroll', 'spin,scroll-x', 'page', 'faces', 'story'];

export const steps = () => table().options.find(({ name }) => name === 'step')?.placeholder.split('|') ?? [];

const animations = () => files().find(({ name }) => name === operands()[0])?.names ?? [];

/** @param {Row} row */
function choicesOf(row) {
  const { name, kind, placeholder } = row;
  // Its list is only a start, since any order of the faces will do.
  if (name === 'layout') return undefined;
  if (kind === 'choice') return placeholder.split('|').filter((choice) => choice !== fallbackOf(row));
  if (placeholder === 'COLUMN') return columns().length > 0 && /^(label|link)-/.test(name) ? [...columns(), 'none'] : columns();
  return name === 'animate' ? animations() : undefined;
}

/** @param {Row} row */
function suggestionsOf({ name, placeholder }) {
  const hasFaces = ['cube', 'box'].includes(table().name);
  const motion = MOTIONS.filter((kind) => hasFaces || kind !== 'faces');
  return { motion, pose: animations(), layout: placeholder.split('|') }[name];
}

/** What it is when it is not set, by the preset too. @param {Row} row */
export function fallbackOf({ name, fallback }) {
  const settings = (options().preset ?? []).flatMap((preset) => table().presets[preset] ?? []);
  return settings.findLast((setting) => setting.startsWith(`${name}=`))?.slice(name.length + 1) ?? fallback;
}

/** A table's limits are far wider than anyone would slide; the field beside it takes them all. @param {Row} row */
function sliderRange({ name, kind, placeholder, fallback, low, high }) {
  const start = Number.parseFloat(fallback);
  if (name === 'crease') return [0, 180, 1];
  if (placeholder === 'ANGLE') return high > low ? [low, high, 1] : name === 'pitch' ? [-90, 90, 1] : [-180, 180, 1];
  if (Number.isNaN(start) || !['integer', 'number'].includes(kind)) return undefined;
  const end = Math.min(high, Math.max(2, 4 * start));
  return [end > 10 ? Math.ceil(low) : low, end, kind === 'integer' || end > 10 ? 1 : 0.01];
}

/** @param {string} color as CSS writes it */
function asHex(color) {
  const pen = /** @type {CanvasRenderingContext2D} */ (element('canvas').getContext('2d'));
  pen.fillStyle = '#808080';
  pen.fillStyle = color.replace(/^(#\w{6})\w\w$/, '$1');
  return /^#/.test(pen.fillStyle) ? pen.fillStyle : '#808080';
}

/** @param {Row} row @param {string[]} values @param {Setter} set */
function textFields(row, values, set) {
  const fallback = fallbackOf(row);
  const text = element('input', { type: 'text', value: values.join(', '), placeholder: fallback || row.placeholder });
  text.spellcheck = row.placeholder === 'TEXT';
  text.autocapitalize = text.spellcheck ? 'sentences' : 'off';
  text.oninput = () => set(text.value ? [text.value] : []);
  const suggestions = suggestionsOf(row);
  if (suggestions) {
    text.setAttribute('list', `list-${row.name}`);
    return [text, element('datalist', { id: `list-${row.name}` }, ...suggestions.map((word) => new Option(word)))];
  }
  const [min, max, step] = sliderRange(row)?.map(String) ?? [];
  if (!step && row.placeholder !== 'COLOR') return [text];
  const aid = element('input', step ? { type: 'range', min, max, step } : { type: 'color' });
  const usual = row.name === 'fov' ? 90 : 0;
  const follow = () => (aid.value = step ? `${Number.parseFloat(text.value || fallback) || usual}` : asHex(text.value || fallback));
  follow();
  aid.ariaLabel = `${row.name}, ${step ? 'slider' : 'picker'}`;
  aid.oninput = () => set([text.value = aid.value]);
  text.addEventListener('input', follow);
  return [aid, text];
}

/** @param {Row} row @param {string} value */
function textArea(row, value) {
  const sample = sampleFor(table().name, row);
  const lines = (value || sample).trimEnd().split('\n').length;
  return element('textarea', { rows: Math.min(4, lines), spellcheck: false, autocapitalize: 'off', value, placeholder: sample });
}

/** A table that is typed becomes a file. @param {Row} row @param {Listener} onChange */
function tableField(row, onChange) {
  const area = textArea(row, files().find(({ option }) => option === row.name)?.text ?? '');
  area.oninput = async () => {
    const text = area.value;
    const file = await typedFile(`${row.name}.csv`, text);
    if (text !== area.value) return;
    giveToOption(text.trim() ? [file] : [], row.name);
    onChange(row.name);
  };
  return area;
}

/** @param {Row} row @param {Listener} onChange */
function picker(row, onChange) {
  const input = element('input', { type: 'file', multiple: true, ariaLabel: `Choose files for ${row.name}` });
  input.onchange = async () => {
    giveToOption(await fromList(input.files), row.name);
    onChange(row.name, { redraws: true });
  };
  return element('label', { className: 'choose' }, input, 'File');
}

/** @param {Row} row @param {Listener} onChange @returns {HTMLElement[]} */
function fieldsFor(row, onChange) {
  const values = options()[row.name] ?? [];
  /** @type {Setter} */
  const set = (given) => {
    setOption(row.name, given);
    onChange(row.name, { redraws: row.name === 'preset' });
  };
  if (row.kind === 'switch') {
    const box = element('input', { type: 'checkbox', checked: values.length > 0 });
    box.onchange = () => set(box.checked ? [''] : []);
    return [box];
  }
  const choices = choicesOf(row);
  if (choices) {
    const unset = fallbackOf(row) ? `${fallbackOf(row)} (default)` : isGuessed(row.name) ? 'auto' : row.name === 'step' ? 'all' : 'none';
    const list = element('select', {}, new Option(unset, ''),
      ...[...new Set([...choices, ...values])].map((choice) => new Option(choice, choice, false, choice === values.at(-1))));
    list.onchange = () => set(list.value ? [list.value] : []);
    return [list];
  }
  const more = row.kind === 'file' ? [picker(row, onChange)] : [];
  const isTyped = files().every(({ option, name, text }) => option !== row.name || (name === `${option}.csv` && text !== undefined));
  if (['pins', 'regions'].includes(row.name) && isTyped) return [tableField(row, onChange), ...more];
  if (!row.repeats && row.name !== 'route') return [...textFields(row, values, set), ...more];
  const area = textArea(row, values.join('\n'));
  area.oninput = () => set(area.value.split('\n').map((line) => line.trim()).filter(Boolean));
  return [area, ...more];
}

/** @param {Row} row @param {Listener} onChange */
function control(row, onChange) {
  const id = `option-${row.name}`;
  const fields = fieldsFor(row, onChange);
  const main = fields.find((field) => field.matches('[type=text]')) ?? fields[0];
  main.id = id;
  main.setAttribute('aria-describedby', `${id}-help`);
  return element('div', { className: 'option' },
    element('label', { htmlFor: id }, labelOf(row.name)),
    element('div', { className: 'fields' }, ...fields),
    element('small', { id: `${id}-help` }, hintFor(table().name, row)));
}

/** @param {Listener} onChange */
export function controls(onChange) {
  const rows = table().options.filter(({ name }) => !LEFT_OUT.includes(name));
  const first = [...new Set([...FIRST[table().name] ?? [], ...Object.keys(options())])]
    .flatMap((name) => rows.filter((row) => row.name === name));
  const rest = rows.filter((row) => !first.includes(row));
  /** @param {Row} row */
  const controlOf = (row) => control(row, onChange);
  return [
    ...first.map(controlOf),
    ...[...new Set(rest.map(({ group }) => group))].map((title) => element('details', {},
      element('summary', {}, title), ...rest.filter(({ group }) => group === title).map(controlOf))),
  ];
}

/** Marks what is set, and keeps the lists of columns up with the tables. @param {HTMLElement} form @param {Listener} onChange */
export function refreshControls(form, onChange) {
  for (const row of table().options) {
    let whole = form.querySelector(`.option:has(#option-${row.name})`);
    if (whole && row.placeholder === 'COLUMN' && !whole.matches(':focus-within')) {
      whole.replaceWith(whole = control(row, onChange));
    }
    const isSet = row.name in options();
    whole?.classList.toggle('is-set', isSet);
    whole?.toggleAttribute('hidden', !isSet && choicesOf(row)?.length === 0);
  }
}
