// Fills the screen with a tab's game, for a projector. Space plays, and Escape leaves.
import { find } from '../common/dom.js';

/**
 * @param {HTMLElement} root
 * @returns {() => void} leaves
 */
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
  addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Escape') present(false);
      if (event.key !== ' ' || !isOn()) return;
      // Space must not also press the button or the seat that has the focus.
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) find(root, '.play').click();
    },
    { capture: true },
  );
  return () => present(false);
}
