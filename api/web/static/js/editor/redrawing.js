// The editor is redrawn at every key, so only what has changed is touched.

/** @type {(element: Element, text: string) => void} A screen reader would also announce the same text again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows a list as one element an item, and builds elements only for the items that are new or changed. The focus keeps its place.
 * @template {object | number} T
 * @param {HTMLElement} parent
 * @param {(item: T) => HTMLElement} build
 * @returns {(items: T[]) => HTMLElement[]}
 */
export function keyedList(parent, build) {
  /** @type {{key: string, element: HTMLElement}[]} */
  const shown = [];
  return (items) => {
    const keys = items.map((item) => JSON.stringify(item));
    // Items come and go at the first place that differs, so those after it need not be built again.
    let first = 0;
    while (first < keys.length && keys[first] === shown.at(first)?.key) first++;
    for (const { element } of shown.splice(first, Math.max(0, shown.length - keys.length))) element.remove();
    const added = items.slice(first, first + keys.length - shown.length).map((item, index) => ({ key: keys[first + index], element: build(item) }));
    for (const { element } of added) parent.insertBefore(element, shown.at(first)?.element ?? null);
    shown.splice(first, 0, ...added);

    for (const [index, old] of shown.entries()) {
      if (old.key === keys[index]) continue;
      const element = build(items[index]);
      const hadFocus = old.element.contains(document.activeElement);
      old.element.replaceWith(element);
      if (hadFocus) /** @type {HTMLElement} */ (element.querySelector("button, input") ?? element).focus({ preventScroll: true });
      shown[index] = { key: keys[index], element };
    }
    return shown.map(({ element }) => element);
  };
}
