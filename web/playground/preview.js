// Shows a page as a phone or a desktop would.

import { byId, element } from './dom.js';

const PHONE = { width: 390, height: 780, bezel: 44 };
const LEAST_DESKTOP_WIDTH = 1024;
const screen = byId('screen');
const device = byId('device');
const notice = byId('notice');

function fit() {
  const { clientWidth: width, clientHeight: height } = screen;
  const isPhone = Boolean(document.querySelector('#widths [value=phone]:checked'));
  // On a real phone there is no room for a drawn one.
  const isDrawn = isPhone && width > PHONE.width + 2 * PHONE.bezel;
  const scale = Math.min(1, isDrawn ? height / (PHONE.height + PHONE.bezel) : isPhone ? 1 : width / LEAST_DESKTOP_WIDTH);
  device.classList.toggle('phone', isDrawn);
  Object.assign(device.style, {
    width: `${isDrawn ? PHONE.width : width / scale}px`,
    height: `${isDrawn ? PHONE.height : height / scale}px`,
    scale,
  });
}

export function startPreview() {
  /** @type {HTMLInputElement} */ (document.querySelector('#widths [value=phone]')).checked =
    screen.clientWidth < PHONE.width + 2 * PHONE.bezel;
  byId('widths').onchange = fit;
  new ResizeObserver(fit).observe(screen);
}

/** @param {string} fragment */
const inPost = (fragment) => `<!DOCTYPE html><html lang="en"><title>A post</title>
<body style="max-width: 640px; margin: 24px auto; padding: 0 16px; font: 18px/1.6 Georgia, serif; color: #222">
<p>A fragment sits in a post, among its paragraphs.</p>${fragment}<p>It takes the text's colour, and the width that it is given.</p>`;

/** The old page stays until the new one has loaded. @param {string} page */
export async function showPage(page) {
  const frame = element('iframe', {
    title: 'The page', className: 'is-loading', srcdoc: page.startsWith('<!DOCTYPE') ? page : inPost(page),
  });
  frame.setAttribute('sandbox', 'allow-same-origin');
  await new Promise((loaded) => device.appendChild(frame).addEventListener('load', loaded));
  // A file dragged over the frame is not seen by the page around it.
  frame.contentWindow?.addEventListener('dragenter', () => document.body.classList.add('is-dropping'));
  while (frame.previousSibling) frame.previousSibling.remove();
  frame.className = '';
}

export function showNothing() {
  device.replaceChildren();
}

/** @param {string} text @param {boolean} [isError] */
export function showNotice(text, isError = false) {
  notice.textContent = text;
  notice.classList.toggle('is-error', isError);
}
