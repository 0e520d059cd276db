// What the reader has chosen: a command, each command's options, and files. Also where new files go.

import { tableOf } from './arguments.js';
import { EXAMPLES, requestOf } from './examples.js';

/**
 * @typedef {import('./files.js').WorkFile} WorkFile
 * @typedef {Record<string, string[]>} Options by name; a switch has one empty value
 */

/** These describe one model or picture, and go when another takes its place. */
const ABOUT_THE_SUBJECT = ['pin', 'pins', 'hotspot', 'stop', 'look-at', 'route', 'regions', 'shapes', 'color-by',
  'size-by', 'style', 'zoom', 'pose', 'animate', 'up', 'link', 'dimensions', 'layout', 'coverage', 'alt', 'title',
  'caption', 'credit', 'crease', 'exposure'];
const FACE = /(?:^|[/_ -])(front|cover|right|back|left|spine|top|bottom)\.\w+$/i;
const NOT_COLOUR = /(height|depth|bump|normal|mask|night|cloud|water|specular)[^/]*\/?$/i;
/** By the names that such maps have. */
const COATS = { 'night-map': /(night|lights)[^/]*$/i, 'cloud-map': /cloud[^/]*$/i, 'water-map': /(water|specular)[^/]*$/i };

export const work = {
  command: 'cube',
  /** @type {Record<string, Options>} by command */
  options: {},
  /** @type {WorkFile[]} of several models, the first is shown */
  files: [],
  /** Whether the reader has said or shown which command they want. */
  isChosen: false,
};

export const table = () => /** @type {import('./tables.js').CommandTable} */ (tableOf(work.command));
export const options = () => (work.options[work.command] ??= {});
export const files = () => work.files.filter((file) =>
  (file.command ? file.command === work.command : work.command !== 'model' || mayBeTexture(file)));

/** @param {WorkFile} file */
export const isModel = ({ kind }) => kind === 'model' || kind === 'foreignModel';
/** @param {WorkFile} file */
const isFace = ({ kind, option }) => !option && (kind === 'picture' || kind === 'html');
/** @param {WorkFile} file */
const faceOf = ({ name }) => FACE.exec(name)?.[1].toLowerCase().replace('cover', 'front').replace('spine', 'left');
/** @param {WorkFile} file */
const folderOf = ({ name }) => name.slice(0, name.lastIndexOf('/') + 1);
/** @param {WorkFile[]} pictures */
const isMap = (pictures) => pictures.length === 1 && Math.abs((pictures[0].shape ?? 2) - 2) < 0.05;
/** @param {WorkFile[]} pictures */
const areMaps = (pictures) => pictures.some(({ shape }) => shape) && pictures.every((file) => isMap([file]) && !faceOf(file));
/** @param {WorkFile} file */
const coatOf = ({ name }) => Object.entries(COATS).find(([, pattern]) => pattern.test(name))?.[0];
/** @param {string} command */
const takesHtml = (command) => command === 'cube' || command === 'box';

/** Whether the reader's model names it, or has materials still to come that might. @param {WorkFile} picture */
function mayBeTexture({ name, kind }) {
  const parts = work.files.filter(({ command, isSample }) => command === 'model' && !isSample);
  const file = name.slice(name.lastIndexOf('/') + 1).toLowerCase();
  const wanted = parts.some((part) => /\.mtl$/i.test(part.name)) ? [] : ['mtllib'];
  // Past ASCII, a name depends on its file's encoding.
  wanted.push(file.replace(/.*[^ -~]/, ''), encodeURI(file).toLowerCase());
  return kind === 'picture' && parts.some(({ mentions }) => wanted.some((word) => mentions?.includes(word)));
}

/** @param {(file: WorkFile) => unknown} isGone */
function removeFiles(isGone) {
  const gone = work.files.filter(isGone);
  work.files = work.files.filter((file) => !gone.includes(file));
  for (const { command = '', option = '', name } of gone) {
    const owner = work.options[command];
    if (owner?.[option]) owner[option] = owner[option].filter((value) => value !== name);
    if (owner?.[option]?.length === 0) delete owner[option];
  }
}

/** A file that the option no longer names goes. @param {string} name @param {string[]} values */
export function setOption(name, values) {
  if (values.length > 0) options()[name] = values;
  else delete options()[name];
  removeFiles((file) => file.command === work.command && file.option === name && !values.includes(file.name));
}

/** @param {WorkFile} file */
export function removeFile(file) {
  removeFiles((other) => other === file);
  if (file.kind === 'places') forgetColumns();
}

/** A column that no table has any longer would only be an error. */
function forgetColumns() {
  for (const { name, placeholder } of table().options) {
    if (placeholder === 'COLUMN' && !columns().includes(options()[name]?.[0])) setOption(name, []);
  }
}

export const columns = () => [...new Set(files().flatMap(({ kind, names = [] }) => (kind === 'places' ? names : [])))];

/** @param {WorkFile[]} given @param {string} option */
export function giveToOption(given, option) {
  const names = given.map(({ name }) => name);
  removeFiles((file) => files().includes(file) && names.includes(file.name));
  setOption(option, names);
  work.files.push(...given.map((file) => ({ ...file, command: work.command, option })));
}

/** @param {WorkFile} model */
export function showModel(model) {
  forgetSubject('model');
  work.files = [model, ...work.files.filter((file) => file !== model)];
}

/** @param {string} command */
function forgetSubject(command) {
  const view = command === 'pano' ? ['yaw', 'pitch', 'roll', 'fov'] : [];
  for (const name of [...ABOUT_THE_SUBJECT, ...view]) delete work.options[command]?.[name];
  removeFiles((file) => file.command === command && ABOUT_THE_SUBJECT.includes(file.option ?? ''));
}

export function clearAll() {
  Object.assign(work, { options: {}, files: [] });
}

/** A download often has its six faces or its map in several sizes, or beside their heights. @param {WorkFile[]} faces */
function bestSetOf(faces) {
  const sets = faces.length !== 6 && areMaps(faces) ? faces.map((file) => ({ name: file.name, set: [file] }))
    : [...new Set(faces.map(folderOf))].map((name) => ({ name, set: faces.filter((file) => folderOf(file) === name) }))
      .filter(({ set }) => set.length === 6);
  const colours = sets.filter(({ name }) => !NOT_COLOUR.test(name));
  /** @param {WorkFile[]} set */
  const bytesOf = (set) => set.reduce((sum, { blob }) => sum + (blob?.size ?? 0), 0);
  return (colours.length > 0 ? colours : sets).map(({ set }) => set)
    .sort((one, other) => bytesOf(other) - bytesOf(one))[0] ?? faces;
}

/** The command's inputs, as they would be typed. */
export function operands() {
  const free = files().filter(({ option }) => !option);
  if (work.command === 'model') {
    return [free.find(({ kind }) => kind === 'model') ?? free.find(isModel) ?? []].flat().map(({ name }) => name);
  }
  let faces = free.filter((file) => isFace(file) && (file.kind !== 'html' || takesHtml(work.command)));
  // Beside HTML, a picture that is not named for a face belongs to the HTML.
  if (faces.some(({ kind }) => kind === 'html')) faces = faces.filter((file) => file.kind === 'html' || faceOf(file));
  else if (work.command !== 'box' || !areMaps(faces)) faces = bestSetOf(faces);
  if (work.command === 'globe' && !isMap(faces)) return [];
  const folders = new Set(faces.map(folderOf));
  return faces.length > 1 && folders.size === 1 && !folders.has('') ? [...folders] : faces.map(({ name }) => name);
}

/** @param {WorkFile[]} arrived */
function receiveModel(arrived) {
  work.command = 'model';
  const hadModel = files().some(isModel);
  if (arrived.some(isModel) || files().some(({ isSample }) => isSample)) {
    // What came after the last model, and was not read, was waiting for this one.
    removeFiles((file) => file.command === 'model' && !file.option && hadModel
      && (isModel(file) || file.isSample || file.cameWithModel || file.wasRead));
    if (hadModel) forgetSubject('model');
  }
  work.files.push(...arrived.map((file) => ({ ...file, command: 'model', cameWithModel: arrived.some(isModel) })));
}

/** The present command, unless the files plainly want another. @param {WorkFile[]} faces */
function commandFor(faces) {
  const present = work.isChosen && work.command !== 'model' ? work.command : '';
  if (faces.some(({ kind }) => kind === 'html')) return takesHtml(present) ? present : 'cube';
  if (isMap(faces)) return present && present !== 'box' ? present : faces[0].shape ? 'pano' : 'box';
  const isPanorama = faces.length === 6 || (faces[0].shape ?? 0) > 1.3;
  return !present || present === 'globe' || (present === 'pano' && !isPanorama) ? 'box' : present;
}

/** Gives a globe the maps that go over its day, and returns the other pictures. @param {WorkFile[]} faces */
function receiveCoats(faces) {
  const rest = faces.filter((file) => !coatOf(file));
  const isGlobe = work.command === 'globe' || faces.some(({ name }) => /(day|earth|cloud)[^/]*$/i.test(name));
  const hasDay = rest.length > 0 || (work.command === 'globe' && operands().length > 0);
  if (rest.length === faces.length || !isGlobe || !hasDay || !areMaps(faces)) return faces;
  work.command = 'globe';
  work.isChosen = true;
  for (const option of Object.keys(COATS)) {
    const maps = faces.filter((file) => coatOf(file) === option);
    if (maps.length > 0) giveToOption(bestSetOf(maps), option);
  }
  return rest;
}

/** Files that are named for faces join others that are; any else start again. @param {WorkFile[]} faces */
function receiveFaces(faces) {
  work.command = commandFor(faces.some(({ kind }) => kind === 'html') ? faces : bestSetOf(faces));
  const old = files().filter(isFace);
  const joins = [...old, ...faces].every(faceOf) && old.every(({ isSample, kind }) => !isSample || kind === 'html');
  removeFiles((file) => old.includes(file) && (!joins || faces.some((face) => faceOf(face) === faceOf(file))));
  if (old.length > 0 && !joins) {
    const wasShared = old.some(({ command }) => !command);
    Object.keys(work.options).filter((command) => command === work.command || (wasShared && command !== 'model'))
      .forEach(forgetSubject);
  }
  // A drawn earth has no use for a picture.
  if (['dots', 'map'].includes(options().style?.[0])) setOption('style', []);
  work.files.push(...faces);
}

/** A table that shows no use of its own holds values for any shapes. @param {WorkFile} file @param {WorkFile[]} [beside] */
export const roleOf = ({ role }, beside = []) =>
  role ?? (work.options.globe?.shapes || beside.some((file) => file.role === 'shapes') ? 'regions' : 'pins');

/** @param {WorkFile[]} arrived */
function receivePlaces(arrived) {
  const tables = arrived.map((file) => ({ ...file, role: roleOf(file, arrived) }));
  work.command = 'globe';
  removeFiles(({ command, isSample }) => command === 'globe' && isSample);
  // An example's places give way to the reader's, and its look stays.
  if (options().pin && Object.keys(EXAMPLES).some((name) => `${requestOf(name).options.pin}` === `${options().pin}`)) {
    setOption('pin', []);
    if (`${options().route}` === 'pins' && tables.every(({ role }) => role !== 'pins')) setOption('route', []);
  }
  for (const role of new Set(tables.map((file) => file.role))) {
    giveToOption(tables.filter((file) => file.role === role), role);
  }
  forgetColumns();
}

/** Puts each file where it belongs, and chooses the command. @param {WorkFile[]} arrived */
export function receive(arrived) {
  // A file that the address named, or a new version of one, takes its place and changes nothing else.
  arrived = arrived.filter((file) => {
    const old = files().find(({ name, isSample }) => name === file.name && !isSample);
    if (old) Object.assign(old, { text: undefined }, file);
    return !old;
  });
  const faces = arrived.filter(isFace);
  const tables = arrived.filter(({ kind }) => kind === 'places');
  /** @param {WorkFile} file */
  const isOfModel = (file) => isModel(file) || file.kind === 'material';
  const areTextures = work.command === 'model' && arrived.some(mayBeTexture);
  if (arrived.some(isOfModel)) {
    receiveModel(arrived);
  } else if (areTextures) {
    // They stay free for another command, in case they are not.
    work.files.push(...arrived);
  } else {
    if (tables.length > 0 && (faces.length === 0 || isMap(bestSetOf(faces)))) {
      receivePlaces(tables);
      work.isChosen = true;
    }
    const rest = receiveCoats(faces);
    if (rest.length > 0) receiveFaces(rest);
    const names = work.files.map(({ name }) => name);
    work.files.push(...arrived.filter(({ name }) => !names.includes(name)).map((file) => ({ ...file, command: work.command })));
  }
  work.isChosen ||= arrived.some(({ kind }) => kind !== 'other');
}

/** @param {Options} [more] @returns {import('./arguments.js').Request} */
export function request(more) {
  const switches = table().options.filter(({ kind }) => kind === 'switch').map(({ name }) => name);
  const given = Object.entries({ ...options(), ...more }).map(([name, values]) => [name, switches.includes(name) || values]);
  return { command: work.command, inputs: operands(), options: Object.fromEntries(given) };
}
