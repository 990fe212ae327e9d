// Fills the screen with a tab's game, for a projector. Space plays, and Escape leaves.
import { find } from '../common/dom.js';

/** @param {HTMLElement} root */
export function allowPresenting(root) {
  const toggle = find(root, '.present');
  const isOn = () => root.classList.contains('presenting');

  /** @param {boolean} on */
  function present(on) {
    if (on === isOn()) return;
    root.classList.toggle('presenting', on);
    toggle.textContent = on ? 'Leave' : 'Present';
    // Where a browser has no full screen, or refuses it, the game fills the window.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  toggle.addEventListener('click', () => present(!isOn()));
  addEventListener('fullscreenchange', () => document.fullscreenElement || present(false));
  addEventListener('popstate', () => present(false));
  addEventListener('keydown', ({ key }) => key === 'Escape' && present(false));
  for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
    // Space must not also press the button or the seat that has the focus.
    addEventListener(type, onSpace, { capture: true });
  }

  /** @param {KeyboardEvent} event */
  function onSpace(event) {
    if (event.key !== ' ' || !isOn()) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'keydown' && !event.repeat) find(root, '.play').click();
  }
}
