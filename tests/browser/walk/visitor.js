// Runs inside the page, before its own scripts. It works the controls and reads what is on show.
// The page's timers run on a clock that moves only while no request is open, so that a walk does
// the same on a slow machine as on a fast one.
(() => {
  /** Time for a few turns of playback, and then for all that the page puts off. */
  const [PLAYING_MS, SETTLING_MS] = [2000, 30_000];
  const LATENCY_MS = 40;
  const timers = new Map();
  const requests = new Set();
  let [now, lastTimer, draws, copied] = [0, 0, 0, ''];
  let plotTapped = false;

  window.setTimeout = (run, delay = 0) => {
    timers.set(++lastTimer, { run, due: now + delay });
    return lastTimer;
  };
  window.clearTimeout = (timer) => timers.delete(timer);
  // The blank page between two loads has no clipboard.
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void (copied = text);

  crypto.getRandomValues = (numbers) => numbers.fill(BigInt(now + ++draws));

  function watchCalls(owner, name) {
    const call = owner[name];
    owner[name] = function (...args) {
      const request = call.apply(this, args).finally(() => requests.delete(request));
      requests.add(request);
      return request;
    };
  }
  watchCalls(window, 'fetch');
  watchCalls(Response.prototype, 'json');
  watchCalls(Blob.prototype, 'arrayBuffer');

  const send = fetch;
  window.fetch = async (url, options) => {
    await new Promise((resolve) => setTimeout(resolve, LATENCY_MS));
    // The server deals by chance, unless it is given a seed.
    return send(`${url}`.replace(/generate\/clock\?(?!.*seed=)/, `$&seed=${now}&`), options);
  };

  async function pass(milliseconds) {
    for (const end = now + milliseconds; now < end;) {
      do {
        await Promise.allSettled(requests);
        await scheduler.postTask(() => {}, { priority: 'background' });
      } while (requests.size > 0);
      const [timer, next] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      now = Math.min(next?.due ?? end, end);
      if (next?.due === now && timers.delete(timer)) next.run();
    }
  }

  const tab = () => document.querySelector('.puzzle:not([hidden])');
  const inSight = (element) => element.checkVisibility({ visibilityProperty: true });
  const visible = (selector) => [...tab().querySelectorAll(selector)].filter(inSight);
  const tidy = (text) => text.replace(/\s+/g, ' ').trim();
  const nameOf = (control) =>
    control.name ||
    control.ariaLabel ||
    tidy((control.labels?.[0] ?? control.querySelector('title') ?? control).textContent).slice(
      0,
      40,
    );

  /** Saving, printing and presenting change no state, and have tests of their own. */
  const KINDS = {
    field: 'textarea, input:not([type])',
    menu: 'select',
    button: 'button:not([aria-disabled=true], .present), [type=checkbox]',
    seat: '.seat[role=button]',
    slider: '[type=range], [role=slider]',
    file: '[type=file]',
    link: 'a[href^="?"], summary',
  };

  function enter(field, text) {
    field.dispatchEvent(new InputEvent('beforeinput', { bubbles: true }));
    document.execCommand(text ? 'insertText' : 'delete', false, text);
  }

  function change(control, value) {
    control.value = value;
    for (const type of ['input', 'change'])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** Each takes a share from 0 to 1, or a text, and says what it did. */
  const ACTIONS = {
    field(field, { text, how }) {
      if (how === 'add') field.setSelectionRange(field.value.length, field.value.length);
      else field.select();
      for (const piece of how === 'paste' || !text ? [text] : text) enter(field, piece);
      return `${how} ${JSON.stringify(text)} in`;
    },
    menu(menu, { share }) {
      const others = [...menu.options].filter((option) => !option.selected);
      change(menu, (others[Math.floor(share * others.length)] ?? menu).value);
      return `choose "${menu.value}" in`;
    },
    slider(slider, { share }) {
      if (slider.max) change(slider, Math.round(share * slider.max));
      else click(slider, share);
      plotTapped ||= !slider.max;
      return `go ${Math.round(share * 100)}% along`;
    },
    file(chooser, { text }) {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'people.csv'));
      chooser.files = transfer.files;
      chooser.dispatchEvent(new Event('change', { bubbles: true }));
      return `load ${JSON.stringify(text)} in`;
    },
  };

  function click(control, share = 0.5) {
    const { left, width } = control.getBoundingClientRect();
    const where = { bubbles: true, cancelable: true, clientX: left + share * width };
    control.dispatchEvent(new MouseEvent('click', where));
  }

  /** What tells of the last action, of a file or of the next deal, and so is in no link. */
  const PASSING =
    '.narration, .ignored, .file-note, .encoding, .outcome, .undo, .never-unique, .about-tap';
  const REST_OF_LIST = /^and \d+ more$/;

  function lines(root) {
    return root.innerText.split('\n').map(tidy).filter(Boolean);
  }

  function describe(element) {
    const state = [...element.attributes]
      .filter(
        ({ name, value }) => value && /^(class|d|cx|cy|transform|aria-(?!busy).*)$/.test(name),
      )
      .map(({ name, value }) => `${name}=${value}`);
    // Text that is set aside is in no link.
    const value = element.matches('[name]:not([data-aside])') ? element.value.trim() : '';
    return [element.localName, element.name, ...state.sort(), value].join(' ');
  }

  window.visitor = {
    pass,

    /** The controls in sight. Those of one group look alike, as do the seats still in play. */
    controls: () =>
      Object.entries(KINDS).flatMap(([kind, selector]) =>
        visible(selector).map((control, index) => ({
          kind,
          index,
          name: nameOf(control),
          group: control.getAttribute('class') || control.name || control.parentNode.className,
          main: Boolean(control.closest('.ask > .fields')),
          marked: control.ariaInvalid === 'true',
        })),
      ),

    use({ kind, index }, choice) {
      const control = visible(KINDS[kind])[index];
      const name = nameOf(control);
      control.focus();
      return `${kind in ACTIONS ? ACTIONS[kind](control, choice) : (click(control), 'tap')} ${name}`;
    },

    async share() {
      copied = '';
      document.querySelector('.share').click();
      await pass(1);
      return copied;
    },

    /** Leaves the field, stops any playback, and waits until the page has nothing left to do. */
    async rest() {
      await pass(PLAYING_MS);
      document.activeElement.blur();
      tab().querySelector('[aria-label=Pause]')?.click();
      await pass(SETTLING_MS);
    },

    /** The people, who of them is left out, the winners and the picks. */
    holdings() {
      const all = (selector) => [...tab().querySelectorAll(selector)];
      const picks = all('[name=played]:not([data-aside])').flatMap(
        ({ value }) => value.match(/\d+/g) ?? [],
      );
      return [
        ...all('.people button').map((one) => `${one.textContent} (out: ${one.ariaPressed})`),
        ...all(':scope:not(.stale) .winners li').map(
          (one, at) => `winner ${at + 1}, ${one.textContent}`,
        ),
        ...picks.map((seat, at) => `pick ${at + 1}, on seat ${seat}`),
      ];
    },

    async undo() {
      const fold = tab().querySelector('.roster')?.closest('details') ?? {};
      const wasOpen = fold.open;
      fold.open = true;
      visible('button.undo')[0]?.click();
      fold.open = wasOpen;
      await pass(SETTLING_MS);
    },

    async goBack(steps) {
      await navigation.traverseTo(navigation.entries()[navigation.currentEntry.index - steps].key)
        .finished;
      await pass(SETTLING_MS);
    },

    /** The parts that show what no link holds: who is left out, the winners, a plot's scale. */
    unlinked: () => [
      '.roster',
      ...(tab().querySelector('.winners li') ? ['.draw'] : []),
      ...(plotTapped ? ['.why figure'] : []),
    ],

    folds: () => [...tab().querySelectorAll('details')].map((fold) => fold.open),

    setFolds(folds) {
      tab()
        .querySelectorAll('details')
        .forEach((fold, index) => (fold.open = folds[index]));
    },

    /** All that is in sight, a line for each part, but for what matches `leftOut`. */
    everything(leftOut) {
      for (const button of visible('button')) if (REST_OF_LIST.test(nameOf(button))) button.click();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${[PASSING, ...leftOut]} { display: none !important }`);
      document.adoptedStyleSheets = [sheet];
      const parts = visible('[name], button, [role=slider], [aria-current], .seat, .overlay > *');
      const all = [
        ...lines(tab()),
        ...[...parts, ...document.querySelectorAll('.toolbar button')].map(describe),
        document.querySelector('.command').textContent.replaceAll(',+', ','),
      ];
      document.adoptedStyleSheets = [];
      return all;
    },

    /** The parts that are judged against the API. */
    claims: () => ({
      fields: Object.fromEntries(
        [...tab().querySelectorAll('[name]')].map((f) => [f.name, f.value]),
      ),
      headline: tidy(visible('.headline')[0]?.textContent ?? ''),
      facts: visible('.facts').flatMap(lines).join('\n'),
      error: document.querySelector('#error')?.textContent,
      marked: [...tab().querySelectorAll('[aria-invalid]')].map((field) => field.name),
      players: [...tab().querySelectorAll('.people [aria-pressed=false]')].map(
        (one) => one.textContent,
      ),
      rows: visible('tbody tr').length,
      printable: document.querySelector('.print').ariaDisabled !== 'true',
      underHands: visible('.seat').flatMap((seat, index) =>
        seat.matches('.open, .winner, .evidence, .feeder') ? [index] : [],
      ),
      busy: Boolean(document.querySelector('[aria-busy=true]')),
    }),
  };
})();
