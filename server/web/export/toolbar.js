// Takes the puzzle on show elsewhere: as a link, on paper, as a file, or as a curl command.
/** @import { Params, Puzzle, Shown } from '../types.js' */
import { addressOf } from '../common/address.js';
import { Problem, requestFor } from '../common/api.js';
import { find, html } from '../common/dom.js';
import { createJobs } from '../common/jobs.js';
import { explain, offerButtons } from '../common/messages.js';
import { PAGE_ONLY, questionOf, without } from '../common/params.js';
import { TABLE_ROWS } from '../common/table.js';
import { savePicture, saveTrace } from './files.js';
import { layOutSheet } from './sheet.js';

/**
 * @typedef {{ name: string, puzzle: Puzzle, root: HTMLElement, params: Params }} Source
 * @typedef {ReturnType<typeof createToolbar>} Toolbar
 */

/** @param {string} word */
function shellQuote(word) {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

/** @param {Source} source */
function curlFor({ puzzle, params }) {
  const paged = params.offset || params.limit;
  const rows = paged && { trace: 'true', limit: params.limit ?? `${TABLE_ROWS}` };
  const { url, body } = requestFor(puzzle.path, { ...without(params, PAGE_ONLY), ...rows });
  return `curl ${shellQuote(url.href)}${body ? ` -d ${shellQuote(body)}` : ''}`;
}

/** @param {Source} source */
function freshLink({ name, puzzle, params }) {
  const fresh = puzzle.fresh?.(params) ?? { ...questionOf(params), view: 'play' };
  return new URL(addressOf(name, fresh), location.href).href;
}

/** @param {HTMLElement} root */
export function createToolbar(root) {
  const command = find(root, '.command');
  const status = find(root, '[role=status]');
  const sheet = find(document, '#sheet');
  const downloads = createJobs(root, (error) => {
    const buttons = offerButtons(error instanceof Problem ? error.offers : [], download);
    status.replaceChildren(explain(source.root, error), ...buttons);
  });
  /** @type {Source} */
  let source;
  /** @type {Shown | undefined} Unset until the source has been answered. */
  let shown;

  /**
   * @param {string} text
   * @param {string} success
   */
  async function copy(text, success) {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = success;
    } catch {
      // Pages served over plain HTTP have no clipboard.
      const code = html('code', {}, text);
      status.replaceChildren('Selected, ready to copy: ', code);
      getSelection()?.selectAllChildren(code);
    }
  }

  /** @param {Params} changes that the API has offered, where one file cannot hold its answer */
  function download(changes) {
    find(root, '.csv').focus();
    downloads.run(async (signal) => {
      status.textContent = 'Fetching the trace…';
      const params = { ...source.params, ...changes };
      status.textContent = await saveTrace(source.puzzle.path, params, shown ?? {}, signal);
    });
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    share: () => copy(freshLink(source), 'Copied a link to the puzzle, with its answer hidden.'),
    copy: () => copy(command.textContent, 'Copied.'),
    print: () => print(),
    picture() {
      savePicture(source.name, source.root);
      status.textContent = 'Saved the picture.';
    },
    csv: () => download({}),
  };
  for (const [name, action] of Object.entries(actions)) {
    const control = find(root, `.${name}`);
    control.addEventListener('click', () => control.ariaDisabled === 'true' || action());
  }

  // The browser's own Print command gets the sheet too.
  addEventListener('beforeprint', () => {
    sheet.replaceChildren(...(shown ? layOutSheet(source.root, shown.sheet()) : []));
  });
  addEventListener('afterprint', () => sheet.replaceChildren());

  /** @param {string[]} names */
  function enableOnly(names) {
    for (const name of Object.keys(actions)) {
      find(root, `.${name}`).ariaDisabled = `${!names.includes(name)}`;
    }
  }

  return {
    /** The question has changed, so nothing on offer is right any more. */
    withdraw() {
      downloads.cancel();
      status.textContent = '';
      shown = undefined;
      enableOnly([]);
    },

    /**
     * @param {Source} asked
     * @param {Shown} [answered]
     */
    offer(asked, answered) {
      [source, shown] = [asked, answered];
      command.textContent = curlFor(asked);
      const drawn = !source.root.matches('.undrawn, [data-trace=missing]');
      const ofAnswer = drawn ? ['print', 'csv', 'picture'] : ['print', 'csv'];
      enableOnly(['share', 'copy', ...(shown ? ofAnswer : [])]);
    },
  };
}
