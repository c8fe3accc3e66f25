// Starts Swagger UI on the page /docs.

import { bareToken } from "./api/session.js";
import { headersFor } from "./client/http.js";

const KEY = "ants.explorer";
const SCHEME = "bearer";

/** @typedef {Record<string, {value?: string}>} Authorizations */

/** @param {(storage: Storage) => string | null | void} action Does nothing where storage is blocked. */
function withTabStorage(action) {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}

// Swagger UI's own persistAuthorization would leave the token behind on a shared computer.
const keepTokenForThisTab = () => ({
  statePlugins: {
    auth: {
      wrapActions: {
        /** @param {(given: Authorizations) => unknown} authorize */
        authorize: (authorize) => (/** @type {Authorizations} */ given) => {
          const value = bareToken(given[SCHEME]?.value ?? "");
          withTabStorage((storage) => storage.setItem(KEY, value));
          return authorize({ [SCHEME]: { ...given[SCHEME], value } });
        },
        /** @param {(names: string[]) => unknown} logout */
        logout: (logout) => (/** @type {string[]} */ names) => {
          withTabStorage((storage) => storage.removeItem(KEY));
          return logout(names);
        },
      },
    },
  },
});

/**
 * Carries the token as the game does, so that it gets past a proxy's own authentication.
 * @param {{headers: Record<string, string>}} request
 */
function carryToken(request) {
  const { Authorization: given, ...others } = request.headers;
  if (!given) return request;
  return { ...request, headers: { ...others, ...Object.fromEntries(headersFor(others.accept ?? "*/*", bareToken(given))) } };
}

const UNNAMED = { ".copy-to-clipboard button": "Copy", "#servers": "Server", ".parameters select": "Value", ".body-param textarea": "Request body" };

// Supplies what Swagger UI leaves out for screen readers and keyboards.
function mendAccessibility() {
  for (const [selector, name] of Object.entries(UNNAMED)) {
    for (const control of document.querySelectorAll(`${selector}:not([aria-label])`)) control.setAttribute("aria-label", name);
  }
  for (const scroller of document.querySelectorAll(".microlight:not([tabindex])")) scroller.setAttribute("tabindex", "0");
  for (const linkInButton of document.querySelectorAll("button a[href]")) linkInButton.removeAttribute("href");
}

new MutationObserver(mendAccessibility).observe(document.body, { childList: true, subtree: true });

const explorer = Reflect.get(window, "SwaggerUIBundle")({
  url: new URL("../../openapi.json", import.meta.url).href,
  dom_id: "#explorer",
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  showCommonExtensions: true,
  showMutatedRequest: false,
  syntaxHighlight: false,
  validatorUrl: null,
  plugins: [keepTokenForThisTab],
  requestInterceptor: carryToken,
  onComplete() {
    const token = withTabStorage((storage) => storage.getItem(KEY));
    if (token) explorer.preauthorizeApiKey(SCHEME, token);
  },
});
