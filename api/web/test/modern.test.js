import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, place, placements, press, seeStat, visitNewGame } from "./support/fixture.js";

describe("the modern edition", () => {
  test("every insect has a drawing, fractions show, and the beam, doubling, a retreat and the boss are animated", async (t) => {
    const waves = [{ turn: 0, count: 1, armor: 20, bee_type: "wasp" }, { turn: 3, count: 1, armor: 50, bee_type: "boss" }];
    const { page, player, path } = await visitNewGame(t, { definition: { ruleset: "modern-1", tunnels: ["........"], waves, food: 40 } },
      { reducedMotion: "no-preference" });
    const { ant_types, bee_types } = await api("GET", `${path}/scenario`);
    const drawings = [...ant_types.map((/** @type {any} */ { id }) => `#ant-${id}`), ...bee_types.slice(1).map((/** @type {any} */ { id }) => `#bee-${id}`)];
    assert.equal(await page.locator(drawings.join()).count(), 15 + 2);

    const particles = await page.locator(".overlay").evaluateHandle((overlay) => {
      const seen = new Set();
      new MutationObserver(() => [...overlay.children].forEach((child) => seen.add(`${child.className}:${child.textContent}`)))
        .observe(overlay, { childList: true });
      return seen;
    });
    await api("POST", `${path}/turns`, player, { moves: placements("thrower 0_0, queen 0_1, laser 0_3"), count: 2 });
    await seeStat(page, "turn", 2);
    // Four leaves, one of them doubled, and beams of 1 and 1 3/16.
    assert.equal(await place(page, "tunnel_0_5").locator(".pips").textContent(), "12.81");
    await page.getByRole("button", { name: "Tunnel 1, place 6: 1 wasp, armor 12.8125", exact: true }).waitFor();
    assert.equal(await place(page, "tunnel_0_0").locator(".doubled").textContent(), "×2");

    await page.keyboard.press("e");
    await place(page, "tunnel_0_2").click();
    await press(page, "End turn");
    await seeStat(page, "turn", 3);
    assert.match(await page.locator("summary").textContent() ?? "", /1 beam fired.*1 bee fled, 1 boss flew in/);
    await place(page, "tunnel_0_7").locator('[href="#bee-boss"]').waitFor({ state: "attached" });
    const seen = await particles.evaluate((seen) => [...seen]);
    for (const particle of ["beam:", "number hit:−1.19", "number boon:×2", "number fright:Eek!", "number fanfare:The boss!"]) {
      assert.ok(seen.includes(`particle ${particle}`), `${particle} is not among ${seen}`);
    }
  });
});
