/** @import {Token} from "../api/account.js" */
/** @import {Player} from "../api/session.js" */
import { createToken, listTokens, revokeToken } from "../api/account.js";
import { unlessMissing } from "../client/errors.js";
import { hasPassed } from "../contest/time.js";
import { ask, button, copy, form, openDialog, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { liveList } from "../ui/paged-list.js";
import { toast } from "../ui/toast.js";
import { when } from "../ui/words.js";
import { SCOPES } from "./scopes.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * A player's tokens and apps, and a way to make another.
 * @param {Player} player
 */
export async function tokenList(player) {
  /** @type {{element: HTMLElement, refresh: () => Promise<boolean>}} */
  const list = await liveList({
    fetchPage: (cursor) => listTokens(player, cursor),
    items: h("ul", { class: "tokens" }),
    empty: "",
    render: (token) => h("li", {},
      h("p", {}, h("b", {}, h("bdi", {}, nameOf(token))), token.app && h("small", { class: "mark" }, token.label || "on a device"),
        token.current && h("small", { class: "mark" }, "this browser"), h("br"), h("small", {}, factsOf(token))),
      !token.current && button("Revoke", () => revoke(player, token).then(list.refresh), "quiet")),
  });
  return [list.element, button("Make a token for a bot", () => offerToken(player, list.refresh))];
}

/** @param {Token} token */
const nameOf = ({ app, label }) => app || label || "Unnamed token";

/** @param {Token} token */
function factsOf({ scopes, expires_at, last_used_at }) {
  return [
    scopes.length === Object.keys(SCOPES).length ? "Every scope" : `Scopes: ${scopes.join(", ") || "none"}`,
    expires_at ? `${hasPassed(expires_at) ? "expired" : "expires"} ${when(expires_at)}` : "never expires",
    last_used_at ? `last used about ${when(last_used_at)}` : "no use recorded",
  ].join(" · ");
}

/**
 * @param {Player} player
 * @param {Token} token
 */
async function revoke(player, token) {
  if (!await ask({ title: `Revoke ${nameOf(token)}?`, text: "Whatever uses this token is signed out. Your games stay.", yes: "Revoke" })) return;
  await revokeToken(player, token.id).catch(unlessMissing);
  toast("Revoked.");
}

/**
 * @param {Player} player
 * @param {() => unknown} onMade
 */
function offerToken(player, onMade) {
  const label = h("input", { value: "My bot", maxlength: 100, autocomplete: "off" });
  const boxes = Object.keys(SCOPES).map((scope) => h("input", { type: "checkbox", value: scope, checked: scope === "play" }));
  const days = select({ 7: "In a week", 30: "In 30 days", 180: "In 180 days", never: "Never" });
  days.value = "180";

  async function make() {
    const { token } = await createToken(player, {
      label: label.value.trim(),
      scopes: boxes.filter((box) => box.checked).map((box) => box.value),
      expires_at: days.value === "never" ? undefined : new Date(Date.now() + Number(days.value) * DAY_MS).toISOString(),
    });
    dialog.close();
    showToken(token);
    await onMade();
  }

  const dialog = openDialog("A token for a bot", {},
    form({ submit: "Make token", kind: "stack" }, make,
      h("label", {}, "Label", label),
      h("fieldset", { class: "stack" }, h("legend", {}, "It may"),
        ...boxes.map((box) => h("label", { class: "check" }, box, h("span", {}, h("b", {}, box.value), `: ${SCOPES[box.value]}`)))),
      h("label", {}, "Expires", days)),
    h("div", { class: "actions" }, button("Cancel", () => dialog.close())));
}

/** @param {string} token */
function showToken(token) {
  const dialog = openDialog("Your new token", {}, h("p", {}, "It is shown only now. Keep it secret."),
    h("input", { value: token, readonly: true, "aria-label": "Token" }),
    h("div", { class: "actions" }, button("Copy", () => copy("Token", token), "primary"), button("Done", () => dialog.close())));
}
