// The words under each control. They are the option's help, unless that is written for a terminal,
// or for all commands at once.

/** By option, or by command and option. @type {Record<string, string>} */
const HINTS = {
  'cube preset': 'planet has water, city lights, air and stars; even and studio have a box\'s light; textbook is the lesson\'s cube',
  yaw: 'how far it starts turned to the right, in degrees',
  pitch: 'how far it starts tipped back; below 0, its top shows',
  roll: 'how far it starts turned clockwise',
  'pano yaw': 'how far to the right the view starts, in degrees',
  'pano pitch': 'how far up the view starts',
  'pano roll': 'tilts the horizon',
  'globe size': 'its diameter, or fit for as large as stays whole',
  motion: 'spin by itself, scroll for the reader to turn it, spin,scroll for both, or still; page follows the page\'s scroll, and story its stops',
  caption: 'a line of text: in a corner of a full stage, or else under the scene',
  credit: 'a smaller line, under any caption',
  pin: 'a place\'s name or LAT,LON on each line, then any label and link',
  'globe pin': 'a name or LAT,LON,TEXT on each line; or paste rows from a spreadsheet',
  'box pin': 'LAT,LON,TEXT on each line: 0,0 is the front, 0,90 the right and 90,0 the top',
  'pano pin': 'a hotspot, with the pitch first: PITCH,YAW,TEXT on each line',
  'model pin': 'X,Y,Z in the file\'s own units on each line, then any label and link',
  hotspot: 'YAW,PITCH in degrees on each line, then any label and link',
  link: 'a button on a face, which is a link: FACE,TEXT,URL on each line',
  'box look-at': 'start facing a side, such as back or top, or LAT,LON',
  'model look-at': 'start facing a side, such as back or top, or LAT,LON',
  'pano look-at': 'start facing a side, such as back or top, or PITCH,YAW',
  stop: 'makes a story, which scrolls from stop to stop: a place or a face on each line, then any zoom',
  route: 'PLACE:PLACE on each line, or the word pins to join them; or a file of tracks or flights',
  pins: 'a table of places: type it, paste it from a spreadsheet, or choose a file',
  regions: 'countries to colour: type them, paste them from a spreadsheet, or choose a file',
  'lat-column': 'the table\'s latitudes',
  'lon-column': 'the table\'s longitudes',
  'place-column': 'the table\'s names of places, or both coordinates in one cell',
  'label-column': 'the table\'s labels, or none',
  'link-column': 'the table\'s links, or none',
  animate: 'play one of the file\'s animations',
  'globe texture-size': 'the pixels in a quarter of the equator; without it, as many as the stage shows',
  'model texture-size': 'the longest side of the one picture that holds all its paint; without it, at most 2048',
  'globe lighting': 'fixed paints the light on, so that it turns with the globe',
  'host-keyframes': 'with Embed inline, spin by this one-turn animation of your site\'s; it cannot be paused',
  'lesson embed': 'a document; or for one Step, markup to paste, or markup with style attributes alone',
  'lesson max-bytes': 'fit one Step in N bytes (200k is 200,000), or fail',
};

/** @type {Record<string, string>} */
const SAMPLES = {
  'globe pin': 'Lisbon\n48.86,2.35,Home',
  'cube pin': 'Lisbon',
  route: 'Oslo:Tokyo',
  pins: 'city,visitors\nLisbon,120',
  regions: 'country\nKenya',
};

/** @param {string} name */
export const labelOf = (name) => name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** @param {string} command @param {import('./tables.js').OptionRow} row */
export function hintFor(command, { name, help, group }) {
  const hint = HINTS[`${command} ${name}`] ?? HINTS[name] ?? help
    .replace(/(give it )?once for each/, 'a line for each').replace(/--([\w-]+)/g, (_, other) => labelOf(other));
  if (name === 'motion' && ['cube', 'box'].includes(command)) return `${hint}; faces steps round`;
  return command === 'model' && group === 'Light' && name !== 'light-color' ? `with flat Shading: ${hint}` : hint;
}

/** What an empty box shows. @param {string} command @param {import('./tables.js').OptionRow} row */
export const sampleFor = (command, { name, placeholder }) => SAMPLES[`${command} ${name}`] ?? SAMPLES[name] ?? placeholder;
