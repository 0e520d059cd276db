// A glance at a file of places, for a first guess at its use. Only the program really reads it.

export const ROLES = ['pins', 'regions', 'shapes', 'route'];
const GLANCE_BYTES = 200_000;

/** @param {Blob} blob */
export async function startOf(blob) {
  const bytes = new Uint8Array(await blob.slice(0, GLANCE_BYTES).arrayBuffer());
  return new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8').decode(bytes);
}

/** The first of the widest rows, since a title may stand above it. @param {string} text */
function headerOf(text) {
  const lines = text.split(/[\r\n]+/, 8);
  const rows = ['\t', ',', ';'].flatMap((mark) => lines.map((line) =>
    line.match(new RegExp(`"(?:[^"]|"")*"|[^${mark}]+`, 'g')) ?? []));
  const widest = rows.reduce((best, row) => (row.length > best.length ? row : best));
  return widest.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1').replaceAll('""', '"')).filter(Boolean);
}

/** Whether most rows start with a country, as in a list with no header. @param {string} text */
function listsCountries(text) {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const countries = new Set(['en', navigator.language].flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return codes.flatMap((code) => (names.of(code) ? [code, names.of(code)?.toUpperCase()] : []));
  }));
  const cells = text.trim().split(/[\r\n]+/, 50).map((line) => line.split(/[\t,;]/)[0].replaceAll('"', '').trim());
  return cells.filter((cell) => countries.has(cell.toUpperCase())).length > cells.length / 2;
}

/** @param {string[]} columns @param {string} text */
function tableRole(columns, text) {
  /** @param {RegExp} pattern */
  const has = (pattern) => columns.some((column) => pattern.test(column));
  if (has(/^from\b/i) && has(/^to\b/i)) return 'route';
  if (has(/latitud|(^|[^a-z])lat([^a-z]|$)|^(city|town|place|coord|y$)/i)) return 'pins';
  return has(/^(country|countries|nation|region|entity|iso|code)/i) || listsCountries(text) ? 'regions' : 'pins';
}

/** @param {string} json perhaps cut short */
function keysOf(json) {
  const records = json.match(/(?<="properties"\s*:\s*)\{[^{}]*/g) ?? json.match(/\{[^{}]*/g) ?? [];
  return [...new Set(records.flatMap((record) => record.match(/(?<=[{,]\s*")[^"]+(?="\s*:)/g) ?? []))];
}

/** @param {Blob} blob @returns {Promise<{role: string, names: string[]}>} */
export async function placesIn(blob) {
  const text = await startOf(blob);
  const isJson = /^\s*[{[]/.test(text);
  const names = isJson ? keysOf(text) : /^\s*<|\0/.test(text) ? [] : headerOf(text);
  if (isJson && /"(Topology|(Multi)?Polygon)"/.test(text)) return { role: 'shapes', names };
  const hasLines = /"(Multi)?LineString"|<(\w+:)?(trk|rte|LineString|Track)\b/.test(text);
  return { role: hasLines ? 'route' : isJson && /"Point"/.test(text) ? 'pins' : tableRole(names, text), names };
}
