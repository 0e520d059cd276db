// Shows a pose or a colour on the page that is there, while the real one is being made.

/** Where a pose has no hooks, as a large model's has not, it is moved as the reader would. @type {Record<string, string>} */
const READERS_TURN = { yaw: '--lc-turn', pitch: '--lc-tilt' };

/** @param {string} text */
const asAngle = (text) => (Number.isNaN(Number(text)) ? text : `${text}deg`);

/** @param {Document} page @param {string} selector @param {string} property @param {string} value */
function restyle(page, selector, property, value) {
  for (const part of page.querySelectorAll(selector)) /** @type {HTMLElement} */ (part).style.setProperty(property, value, 'important');
}

/** The new page will start from its pose, not from where the spin has got to. @param {Document} page */
function rewind(page) {
  for (const animation of page.getAnimations()) {
    if (animation.timeline === page.timeline && animation.effect?.getTiming().iterations === Infinity) animation.currentTime = 0;
  }
}

/**
 * @param {Document} page @param {import('./tables.js').OptionRow} row
 * @param {string} value @param {string} shown the value that the page was made with
 */
export function sketch(page, { name, placeholder }, value, shown) {
  const isAngle = placeholder === 'ANGLE';
  const turn = Number(value) - Number(shown.replace(/deg$/, ''));
  if (name === 'background') {
    restyle(page, '.litcube-stage, html:has(main)', 'background-color', value);
  } else if (page.querySelector('style')?.textContent?.includes(`var(--lc-${name}`)) {
    restyle(page, '.litcube', `--lc-${name}`, isAngle ? asAngle(value) : value);
  } else if (name in READERS_TURN && !Number.isNaN(turn)) {
    restyle(page, '.lc-view, .lc-body', READERS_TURN[name], `${turn}`);
  }
  if (isAngle) rewind(page);
}
