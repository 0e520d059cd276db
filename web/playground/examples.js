// Finished work to start from. web/write-examples.sh makes the files that are not in examples/.

import { fromWords, splitLine } from './arguments.js';

const FACES = ['front', 'right', 'back', 'left', 'top', 'bottom'];

/**
 * `samples` are fetched from examples/, and `typed` files are as if the reader had typed them.
 * @type {Record<string, {title: string, line: string, samples?: string[], typed?: Record<string, string>}>}
 */
export const EXAMPLES = {
  earth: { title: 'Earth cube', line: 'cube' },
  dots: {
    title: 'Dotted globe',
    line: 'globe --style dots --pin "New York" --pin Paris --pin Lagos --pin "São Paulo" --route pins --route-style arc',
  },
  visited: {
    title: 'Visited countries',
    line: 'globe --regions regions.csv',
    typed: { 'regions.csv': 'country\nPortugal\nItaly\nNorway\nMorocco\nEgypt\nKenya\nSouth Africa\nBrazil\nIndia\nCanada\n' },
  },
  trip: { title: 'A trip', line: 'globe --pin Lisbon --pin Rome --pin Istanbul --pin Cairo --pin Dubai --pin Mumbai --route pins' },
  book: {
    title: 'A book',
    line: 'box cover.jpg spine.jpg back.jpg --preset book --background "#f4f1ea"',
    samples: ['cover.jpg', 'spine.jpg', 'back.jpg'],
  },
  portfolio: {
    title: 'Portfolio cube',
    line: 'cube portfolio/ --motion faces --fill "#1d2b53"',
    samples: FACES.map((face) => `portfolio/${face}.html`),
  },
  lighthouse: {
    title: 'A model',
    line: 'model lighthouse.obj --crease 16 --exposure 0.8 --background "#dcecf7"',
    samples: ['lighthouse.obj', 'lighthouse.mtl'],
  },
  lake: {
    title: 'A panorama',
    line: 'pano lake.jpg --hotspot "0,11,The setting sun" --yaw -12 --pitch 4',
    samples: ['lake.jpg'],
  },
};

/** @param {string} name */
export const requestOf = (name) => fromWords(splitLine(EXAMPLES[name].line));
