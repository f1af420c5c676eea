// Keeping the keyboard in a widget, where X or D must not delete a notebook's cell.
//
// JupyterLab binds its keys to ".jp-Notebook :focus". Lumino tries that on the focused element first, and only
// then walks up to an ancestor that suppresses shortcuts. So the focused element itself must suppress them,
// and the focus must never slip out to the cell.

const SUPPRESS = "data-lm-suppress-shortcuts";

/**
 * @param {HTMLElement} root
 * @returns {() => void} Stops.
 */
export function keepKeys(root) {
  const listening = new AbortController();
  const { signal } = listening;
  /** What has the focus, or has lost it only this instant. @type {Element | null} */
  let holder = null;

  /** @param {FocusEvent} event */
  function noteFocus({ target }) {
    holder = /** @type {Element} */ (target);
    holder.setAttribute(SUPPRESS, "true");
  }

  function afterBlur() {
    const last = holder;
    if (!last || hasFocus(root)) return;
    holder = null;
    if (focusIsLost() && (last.matches(":disabled") || last.getClientRects().length === 0)) focus(root);
  }

  /** @param {MutationRecord[]} changes */
  function afterRedraw(changes) {
    const last = holder;
    if (!last || !focusIsLost()) return;
    if (!changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(last)))) return;
    focus(root.contains(last) ? last : twinOf(last, root));
    if (!hasFocus(root)) focus(root);
  }

  root.tabIndex = -1;
  root.setAttribute(SUPPRESS, "true");
  root.addEventListener("focusin", noteFocus, { signal });
  root.addEventListener("focusout", () => setTimeout(afterBlur), { signal });
  // A drag cancels the press that would have moved the focus, and JupyterLab then gives it to the cell.
  root.addEventListener("pointerup", () => hasFocus(root) || focus(root), { signal, capture: true });
  root.addEventListener("keydown", (event) => passOn(event, root), { signal });
  const redraws = new MutationObserver(afterRedraw);
  redraws.observe(root, { childList: true, subtree: true });
  return () => {
    listening.abort();
    redraws.disconnect();
  };
}

/**
 * The two keys that still mean something to the notebook: save it, and go on to its next cell.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} root
 */
function passOn(event, root) {
  const cell = root.closest(".jp-Cell");
  if (!cell || event.defaultPrevented) return;
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
    if (!cell.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  } else if (event.key === "Enter" && event.shiftKey && !root.querySelector("dialog[open], textarea:focus")) {
    // Running this cell again would wipe out what was done in it.
    event.preventDefault();
    if (cell.nextElementSibling instanceof HTMLElement) cell.nextElementSibling.focus();
  }
}

/**
 * The one control that has been drawn in place of `old`.
 * @param {Element} old
 * @param {Element} root
 */
function twinOf(old, root) {
  const nameOf = (/** @type {Element} */ control) =>
    control.getAttribute("aria-label") ?? control.closest("label")?.textContent ?? control.textContent;
  const twins = [...root.getElementsByTagName(old.tagName)].filter((other) => nameOf(other) === nameOf(old));
  return twins.length === 1 ? twins[0] : root;
}

const hasFocus = (/** @type {Element} */ root) => root.contains(document.activeElement);

const focusIsLost = () => document.activeElement === document.body;

/** @param {Element} element */
function focus(element) {
  /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
}
