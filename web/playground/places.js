// A glance at a file of places, for a first guess at its use. Only the program really reads it.

export const ROLES = ['pins', 'regions', 'shapes', 'route'];
const GLANCE_BYTES = 200_000;

/** @param {Blob} blob */
export async function startOf(blob) {
  const bytes = new Uint8Array(await blob.slice(0, GLANCE_BYTES).arrayBuffer());
  return new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8').decode(bytes);
}

/** The first rows' cells. A comma may be a decimal mark, so it parts them only if nothing else does. @param {string} text */
function rowsOf(text) {
  const lines = text.split(/[\r\n]+/, 50).filter((line) => line.trim());
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  const mark = ['\t', ';'].find((one) => unquoted.filter((line) => line.includes(one)).length > lines.length / 2) ?? ',';
  const cell = new RegExp(`(?<=^|${mark})(?:"[^"]*"|[^${mark}])*`, 'g');
  return lines.map((line) => (line.match(cell) ?? []).map((found) => found.trim().replace(/^"(.*)"$/, '$1').replaceAll('""', '"')));
}

/** The first of the widest rows, since a title may stand above it. @param {string[][]} rows */
function headerOf(rows) {
  const named = rows.slice(0, 8).filter((row) => row.filter(Boolean).length > 1 || row.length === 1);
  return named.reduce((best, row) => (row.length > best.length ? row : best), []).filter(Boolean);
}

/** Whether most rows start with a country, as in a list with no header. @param {string[][]} rows */
function listsCountries(rows) {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const countries = new Set(['en', navigator.language].flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return codes.flatMap((code) => (names.of(code) ? [code, names.of(code)?.toUpperCase()] : []));
  }));
  return rows.filter(([first]) => countries.has(first.toUpperCase())).length > rows.length / 2;
}

/** Nothing, if the table does not show it. @param {string[]} columns @param {string[][]} rows */
function tableRole(columns, rows) {
  /** @param {RegExp} pattern */
  const has = (pattern) => columns.some((column) => pattern.test(column));
  if (has(/^from\b/i) && has(/^to\b/i)) return 'route';
  if (has(/latitud|(^|[^a-z])lat([^a-z]|$)|^(city|town|place|coord|y$)/i)) return 'pins';
  return has(/^(country|countries|nation|region|entity|iso|code)/i) || listsCountries(rows) ? 'regions' : undefined;
}

/** @param {string} json perhaps cut short */
function keysOf(json) {
  const records = json.match(/(?<="properties"\s*:\s*)\{[^{}]*/g) ?? json.match(/\{[^{}]*/g) ?? [];
  return [...new Set(records.flatMap((record) => record.match(/(?<=[{,]\s*")[^"]+(?="\s*:)/g) ?? []))];
}

/** @param {Blob} blob @returns {Promise<{role?: string, names: string[]}>} */
export async function placesIn(blob) {
  const text = await startOf(blob);
  const isJson = /^\s*[{[]/.test(text);
  const rows = isJson || /^\s*<|\0/.test(text) ? [] : rowsOf(text);
  const names = isJson ? keysOf(text) : headerOf(rows);
  if (isJson && /"(Topology|(Multi)?Polygon)"/.test(text)) return { role: 'shapes', names };
  const hasLines = /"(Multi)?LineString"|<(\w+:)?(trk|rte|LineString|Track)\b/.test(text);
  return { role: hasLines ? 'route' : isJson && /"Point"/.test(text) ? 'pins' : tableRole(names, rows), names };
}
