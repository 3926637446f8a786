// The page's elements, by id.

/** @type {(id: string) => HTMLElement} */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(id: string) => HTMLInputElement} */
export function inputElement(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @type {(id: string) => HTMLCanvasElement} */
export function canvasElement(id) {
  return /** @type {HTMLCanvasElement} */ (element(id));
}

/** @type {() => HTMLSelectElement} */
export function speedElement() {
  return /** @type {HTMLSelectElement} */ (element("speed"));
}

/** @type {(parent: Element, tag: string, text?: string) => HTMLElement} The text stays text. */
export function append(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

/** @type {(target: Element, label: string) => void} For the pointer and for a screen reader. */
export function setLabel(target, label) {
  target.setAttribute("title", label);
  target.setAttribute("aria-label", label);
}
