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
  notice.onanimationend = () => showNotice('');
  new ResizeObserver(fit).observe(screen);
}

/** @param {string} fragment */
const inPost = (fragment) => `<!DOCTYPE html><html lang="en"><title>A post</title>
<body style="max-width: 640px; margin: 24px auto; padding: 0 16px; font: 18px/1.6 Georgia, serif; color: #222">
<p>A fragment sits in a post, among its paragraphs.</p>${fragment}<p>It takes the text's colour, and the width that it is given.</p>`;

/** A link would replace the page, which may go nowhere but within itself. @param {Document} page */
function keepLinksOut(page) {
  for (const link of page.querySelectorAll('a[href]:not([href^="#"])')) {
    const href = link.getAttribute('href') ?? '';
    link.setAttribute('target', '_blank');
    link.setAttribute('rel', 'noreferrer');
    if (/^[a-z][\w+.-]*:/i.test(href)) continue;
    link.addEventListener('click', (event) => {
      event.preventDefault();
      showNotice(`On your site, this link goes to ${href}`, 'remark');
    });
  }
}

/** The old page stays until the new one has loaded. @param {string} page @param {AbortSignal} signal */
export async function showPage(page, signal) {
  // With an address of its own, its links to # stay within it.
  const src = URL.createObjectURL(new Blob([/^<!DOCTYPE/i.test(page) ? page : inPost(page)], { type: 'text/html;charset=utf-8' }));
  const frame = element('iframe', { title: 'The page', className: 'is-loading', src });
  frame.setAttribute('sandbox', 'allow-same-origin allow-popups allow-popups-to-escape-sandbox');
  await new Promise((settled) => {
    device.appendChild(frame).addEventListener('load', settled);
    signal.addEventListener('abort', settled);
    if (signal.aborted) settled(undefined);
  });
  if (signal.aborted) return discard(frame);
  keepLinksOut(/** @type {Document} */ (frame.contentDocument));
  // A file dragged over the frame is not seen by the page around it.
  frame.contentWindow?.addEventListener('dragenter', () => document.body.classList.add('is-dropping'));
  for (const old of device.querySelectorAll('iframe')) if (old !== frame) discard(old);
  frame.className = '';
}

/** @param {HTMLIFrameElement} frame */
function discard(frame) {
  URL.revokeObjectURL(frame.src);
  frame.remove();
}

/** @returns {Document | null | undefined} */
export const shownPage = () => /** @type {HTMLIFrameElement | null} */ (device.querySelector('iframe:not(.is-loading)'))?.contentDocument;

export function showNothing() {
  for (const frame of device.querySelectorAll('iframe')) discard(frame);
}

/** @param {string} text @param {'error' | 'remark' | 'advice'} [kind] */
export function showNotice(text, kind = 'advice') {
  notice.textContent = text;
  notice.className = `is-${kind}`;
}
