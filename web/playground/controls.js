// A form for a command, made from its option table.

import { keyOf } from './arguments.js';
import { element } from './dom.js';
import { fromList } from './files.js';

/**
 * @typedef {import('./tables.js').OptionRow} Row
 * @typedef {import('./files.js').Dropped} Dropped
 * @typedef {object} Choices what the reader has set, by the module's keys
 * @property {Record<string, string | string[] | true>} options
 * @property {Record<string, Dropped[]>} files those that options name
 * @typedef {(value: string | string[] | boolean, files?: Dropped[]) => void} Setter
 */

/** These come first, where a command has them. Every other option follows in its group. */
const COMMON = ['preset', 'pin', 'hotspot', 'look-at', 'sun', 'dimensions', 'fov', 'background',
  'yaw', 'pitch', 'motion', 'caption', 'embed', 'max-bytes'];
/** These are about a terminal or a folder. */
const LEFT_OUT = ['output', 'poster', 'asset-url', 'jobs', 'quiet'];

/** A table's limits are far wider than anyone would slide; the field beside it takes them all. @param {Row} row */
function sliderRange({ kind, fallback, low, high }) {
  const start = Number.parseFloat(fallback);
  if (kind === 'angle') return high > low ? [low, high, 1] : [-180, 180, 1];
  if (Number.isNaN(start) || !['integer', 'number'].includes(kind)) return undefined;
  const end = Math.min(high, Math.max(2, 4 * start));
  return [end > 10 ? Math.ceil(low) : low, end, kind === 'integer' || end > 10 ? 1 : 0.01];
}

/** @param {Row} row @param {string} value @param {Setter} set */
function textFields(row, value, set) {
  const text = element('input', { type: 'text', value, placeholder: row.fallback || row.placeholder });
  text.spellcheck = row.placeholder === 'TEXT';
  text.autocapitalize = text.spellcheck ? 'sentences' : 'off';
  text.oninput = () => set(text.value);
  if (row.kind === 'file') {
    const picker = element('input', { type: 'file', multiple: true, ariaLabel: `Choose files for ${row.name}` });
    picker.onchange = () => {
      const files = fromList(picker.files);
      text.value = files.map(({ name }) => name).join(', ');
      set(files.map(({ name }) => name), files);
    };
    return [text, element('label', { className: 'choose' }, picker, 'Choose')];
  }
  const [min, max, step] = sliderRange(row)?.map(String) ?? [];
  if (!step && row.kind !== 'color') return [text];
  const aid = element('input', step ? { type: 'range', min, max, step } : { type: 'color' });
  const follow = () => {
    const shown = text.value || row.fallback;
    if (step) aid.value = `${Number.parseFloat(shown) || 0}`;
    else aid.value = /^#[\da-f]{6}/i.exec(shown)?.[0] ?? (shown === 'white' ? '#ffffff' : '#000000');
  };
  follow();
  aid.ariaLabel = `${row.name}, ${step ? 'slider' : 'picker'}`;
  aid.oninput = () => set(text.value = aid.value);
  text.addEventListener('input', follow);
  return [aid, text];
}

/** @param {Row} row @param {Choices['options'][string]} value @param {Setter} set @returns {HTMLElement[]} */
function fieldsFor(row, value, set) {
  if (row.kind === 'switch') {
    const box = element('input', { type: 'checkbox', checked: value === true });
    box.onchange = () => set(box.checked);
    return [box];
  }
  if (row.kind === 'choice') {
    const choices = row.placeholder.split('|').map((choice) => new Option(choice, choice, false, choice === value));
    const list = element('select', {}, new Option(row.fallback ? `${row.fallback} (default)` : 'default', ''), ...choices);
    list.onchange = () => set(list.value);
    return [list];
  }
  if (row.repeats && row.kind !== 'file') {
    const lines = element('textarea', {
      rows: 2, spellcheck: false, value: [value].flat().join('\n'), placeholder: row.placeholder,
    });
    lines.oninput = () => set(lines.value.split('\n').filter((line) => line.trim()));
    return [lines];
  }
  return textFields(row, [value].flat().join(', '), set);
}

/** @param {Row} row @param {Choices} choices @param {() => void} onChange */
function control(row, choices, onChange) {
  const key = keyOf(row.name);
  const id = `option-${row.name}`;
  const fields = fieldsFor(row, choices.options[key] ?? '', (value, files = []) => {
    if (value === false || (value !== true && value.length === 0)) delete choices.options[key];
    else choices.options[key] = value;
    choices.files[key] = files;
    whole.classList.toggle('is-set', key in choices.options);
    onChange();
  });
  const main = fields.find((field) => field.matches('[type=text]')) ?? fields[0];
  main.id = id;
  main.setAttribute('aria-describedby', `${id}-help`);
  const whole = element('div', { className: key in choices.options ? 'option is-set' : 'option' },
    element('label', { htmlFor: id }, row.name.replaceAll('-', ' ')),
    element('div', { className: 'fields' }, ...fields),
    element('small', { id: `${id}-help` }, row.help.replace(/(give it )?once for each/, 'one a line')));
  return whole;
}

/**
 * @param {import('./tables.js').CommandTable} table
 * @param {Choices} choices changed in place
 * @param {() => void} onChange
 */
export function controlsFor(table, choices, onChange) {
  const rows = table.options.filter(({ name }) => !LEFT_OUT.includes(name));
  const rest = rows.filter(({ name }) => !COMMON.includes(name));
  /** @param {Row} row */
  const controlOf = (row) => control(row, choices, onChange);
  return [
    ...COMMON.flatMap((name) => rows.filter((row) => row.name === name)).map(controlOf),
    ...[...new Set(rest.map(({ group }) => group))].map((title) => element('details', {},
      element('summary', {}, title), ...rest.filter(({ group }) => group === title).map(controlOf))),
  ];
}
