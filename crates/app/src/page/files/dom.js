// Finding and filling elements. Text always goes in as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function find(id, type) {
  const element = /** @type {unknown} */ (document.getElementById(id));
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`#${id} is missing`);
  return /** @type {T} */ (element);
}

/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(string | Node)} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** `text`, with what stands between backticks as code. @param {string} text */
export const worded = (text) => text.split(/`(.[^`]*)`/).map((part, i) => (i % 2 ? make("code", part) : part));

/** Changes the text only if it differs, so that a screen reader does not repeat it.
 * @param {string} id @param {string} text */
export function write(id, text) {
  const fresh = make("p", ...worded(text));
  if (find(id).textContent !== fresh.textContent) find(id).replaceChildren(...fresh.childNodes);
}

/** @param {Element} button @param {boolean} isPressed */
export const press = (button, isPressed) => button.setAttribute("aria-pressed", String(isPressed));

/** Dims a button but leaves it the focus. @param {Element} button @param {boolean} isUseful */
export const offer = (button, isUseful) => button.setAttribute("aria-disabled", String(!isUseful));

/** Replaces the children of `parent`, and keeps the focus at the same place among them.
 * @param {Element} parent @param {HTMLElement[]} children */
export function refill(parent, children) {
  const focused = [...parent.children].findIndex((child) => child === document.activeElement);
  parent.replaceChildren(...children);
  children[focused]?.focus();
}

/** Fills a row of buttons, of which one is pressed. Buttons that stay the same are kept.
 * @param {string} id
 * @param {{value: string, text: string, icon?: Node}[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose */
export function chips(id, choices, chosen, choose) {
  const row = find(id);
  const key = choices.map(({ value, text }) => value + text).join();
  if (row.dataset.key !== key) {
    row.dataset.key = key;
    refill(row, choices.map(({ value, text, icon }) =>
      Object.assign(make("button", icon ?? "", text), { value, onclick: () => choose(value) })));
  }
  for (const button of row.querySelectorAll("button")) press(button, button.value === chosen);
}

/** @param {string} id @param {[value: string, text: string][]} choices @param {string} chosen */
export function options(id, choices, chosen) {
  const select = find(id, HTMLSelectElement);
  if (select.dataset.key !== choices.join()) {
    select.dataset.key = choices.join();
    select.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
  }
  select.value = chosen;
}

/** @param {string} text One of the server's drawings, which hold nothing that a user wrote. */
export function parseSvg(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (document.adoptNode(root)));
}

/** Reads a setting, after storing `value` if one is given. @param {string} key @param {string} [value] */
export function setting(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    // The browser forbids storage, so the setting lasts until the page is closed.
    return value ?? null;
  }
}

/** Whether it was copied. A page that is not served securely has no clipboard. @param {string} text */
export const copyText = (text) => Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => true, () => false);

/** @param {Blob} contents @param {string} download The file's name. */
export function saveAs(contents, download) {
  const href = URL.createObjectURL(contents);
  Object.assign(make("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
