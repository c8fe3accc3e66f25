import { HOME } from "../client/client.js";
import { fetchText } from "../client/http.js";
import { button, closeDialogs } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain } from "../ui/toast.js";
import { Visitor } from "./visitor.js";

/** These act on a focused control, so a host such as a slide show must not act on them too. */
const CONTROL_KEYS = /^(Arrow\w+|Enter| )$/;
/** Holds the element's room in the page until its style sheet comes. */
const HOST_STYLE = ":host { display: block } :host(ants-game) { height: min(39rem, 94svh) } :host([hidden]) { display: none }";

/** @typedef {{visitor: Visitor, root: ShadowRoot, files: URL, signal: AbortSignal}} View The files are the SDK's own. */

/** @type {Promise<string> | undefined} */
let loadingStyles;

/**
 * What the elements share. Each shows one view, which is built again when an attribute changes, and stopped when it leaves the page.
 * @abstract
 */
export class AntsElement extends (globalThis.HTMLElement ?? Object) {
  /** @type {string[]} */
  static observedAttributes = [];
  #root = this.attachShadow({ mode: "open" });
  #page = h("div", { id: "page" });
  #frame = h("div", { id: "frame", tabindex: -1, lang: "en" }, this.#page,
    h("div", { id: "messages" }, ...["waiting", "connection"].map((id) => h("p", { id, class: "notice", role: "status" })),
      h("div", { id: "toasts", role: "status" })));
  /** @type {AbortController | undefined} Is set while there is a view. */
  #showing;
  #outdated = false;
  #styles = "";

  /** @param {string} name */
  static define(name) {
    for (const attribute of this.observedAttributes) {
      Object.defineProperty(this.prototype, propertyOf(attribute), {
        get() {
          return this.getAttribute(attribute) ?? "";
        },
        set(value) {
          if (value === undefined || value === null) this.removeAttribute(attribute);
          else this.setAttribute(attribute, value);
        },
      });
    }
    customElements.define(name, this);
  }

  constructor() {
    super();
    this.#applyStyles();
    this.#root.append(this.#frame);
    // The game has had the key by now, since it listens at the root.
    this.addEventListener("keydown", (event) => (event.defaultPrevented || CONTROL_KEYS.test(event.key)) && event.stopPropagation());
  }

  connectedCallback() {
    // A property that was set before the element was defined hides the accessor.
    for (const property of /** @type {typeof AntsElement} */ (this.constructor).observedAttributes.map(propertyOf)) {
      const early = Object.getOwnPropertyDescriptor(this, property);
      if (early && Reflect.deleteProperty(this, property)) Reflect.set(this, property, early.value);
    }
    queueMicrotask(this.#settle);
  }

  disconnectedCallback() {
    queueMicrotask(this.#settle);
  }

  adoptedCallback() {
    this.#applyStyles();
  }

  /**
   * @param {string} _
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(_, before, after) {
    if (before !== after) this.rebuild();
  }

  /** @protected */
  rebuild() {
    this.#outdated = true;
    queueMicrotask(this.#settle);
  }

  /**
   * @protected
   * @type {(view: View) => Promise<HTMLElement>}
   */
  build() {
    throw new TypeError("Each element has its own build.");
  }

  /**
   * @protected
   * @param {string} attribute
   */
  setting(attribute) {
    return this.getAttribute(attribute)?.trim() || undefined;
  }

  /**
   * @protected
   * @param {string} type
   * @param {object} [detail]
   */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(`ants-${type}`, { detail, bubbles: true, composed: true }));
  }

  /** Runs after the script that made the changes, so several attributes cost one view, and a move within the page none. */
  #settle = () => {
    if (this.isConnected && this.#showing && !this.#outdated) return;
    if (this.#root.activeElement) this.#frame.focus({ preventScroll: true });
    this.#outdated = false;
    this.#showing?.abort();
    this.#showing = this.isConnected ? new AbortController() : undefined;
    closeDialogs(this.#root);
    fill(this.#page, this.#showing && h("p", { class: "pause" }, "Loading…"));
    if (this.#showing) this.#show(this.#showing.signal);
  };

  /** @param {AbortSignal} signal */
  async #show(signal) {
    try {
      const visitor = Visitor.of(this.setting("server"));
      const files = new URL(`${HOME ?? visitor.url}/sdk/v1/`);
      const [view] = await Promise.all([this.build({ visitor, root: this.#root, files, signal }), this.#loadStyles(files)]);
      if (signal.aborted) return;
      fill(this.#page, view);
      this.emit("ready");
    } catch (error) {
      if (signal.aborted) return;
      this.#showing?.abort();
      fill(this.#page, h("div", { class: "pause" }, h("p", { role: "alert" }, explain(error)), button("Try again", () => this.rebuild())));
      this.emit("error", { error });
    }
  }

  /** @param {URL} files */
  async #loadStyles(files) {
    if (this.#styles) return;
    this.#styles = await (loadingStyles ??= fetchText(new URL("ants.css", files), "text/css").catch((error) => {
      loadingStyles = undefined;
      throw error;
    }));
    this.#applyStyles();
  }

  /** A sheet serves only the document whose window made it. */
  #applyStyles() {
    const { defaultView } = this.ownerDocument;
    if (!defaultView) return;
    const sheet = new defaultView.CSSStyleSheet();
    // A rem would be the host's, which is often set to 10px.
    sheet.replaceSync((HOST_STYLE + this.#styles).replace(/([\d.]+)rem\b/g, "calc($1 * var(--ants-font-size, 16px))"));
    this.#root.adoptedStyleSheets = [sheet];
  }
}

/** @param {string} attribute */
const propertyOf = (attribute) => attribute.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/**
 * A link to a page of the web game, which leaves the host's page open.
 * @param {Visitor} visitor
 * @param {string} path
 * @param {string} label
 * @param {string} [kind] Its class.
 */
export const siteLink = ({ url }, path, label, kind) => h("a", { href: `${url}/#/${path}`, target: "_blank", class: kind }, label);
