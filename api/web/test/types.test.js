// The compiler holds the SDK's code to ants.d.ts. These hold it to the spec, and to what is served and packed.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, test } from "node:test";
import ts from "typescript";
import { server } from "./support/fixture.js";
import { project, sdk } from "./support/packed.js";

/** @type {Record<string, string | undefined>} Where the spec's name would be unclear, or is one of the DOM's. */
const RENAMED = { Event: "GameEvent", GameRequest: "NewGame" };

const text = await (await fetch(`${server.url}/sdk/v1/ants.d.ts`)).text();
const { statements } = ts.createSourceFile("ants.d.ts", text, ts.ScriptTarget.Latest, true);

/** @type {(schema: any) => string} */
function typeOf({ $ref, allOf, type, items }) {
  if (allOf) return typeOf(allOf[0]);
  const name = $ref?.split("/").at(-1);
  return name ? RENAMED[name] ?? name : type === "array" ? `${typeOf(items)}[]` : type.replace("integer", "number");
}

describe("ants.d.ts", () => {
  test("names what the served and the packed module export, and every member of Client", async () => {
    const served = await import(`data:text/javascript,${encodeURIComponent(await (await fetch(`${server.url}/sdk/v1/ants.js`)).text())}`);
    const values = statements.filter((statement) => ts.isClassDeclaration(statement) || ts.isFunctionDeclaration(statement));
    const members = statements.filter(ts.isClassDeclaration).find(({ name }) => name?.text === "Client")?.members ?? [];
    for (const module of [served, sdk]) {
      assert.deepEqual(Object.keys(module), values.map(({ name }) => name?.text).sort());
      const present = [...Object.keys(new module.Client({ url: server.url })), ...Object.getOwnPropertyNames(module.Client.prototype)];
      assert.deepEqual(new Set(present), new Set(members.map(({ name }) => name?.getText() ?? "constructor")));
    }
    assert.equal(await readFile(join(project, "node_modules/antsvsbees/static/ants.d.ts"), "utf8"), text);
  });

  test("gives each field of the API's types as the spec does", async () => {
    const { schemas } = (await (await fetch(`${server.url}/openapi.json`)).json()).components;
    const declared = statements.filter(ts.isInterfaceDeclaration).filter(({ pos }) => pos > text.indexOf("// The API's own types."));
    assert.ok(declared.length > 30);
    for (const { name, members } of declared) {
      const { properties, required = [] } = schemas[Object.keys(RENAMED).find((key) => RENAMED[key] === name.text) ?? name.text];
      for (const member of members) {
        const field = member.name?.getText() ?? "";
        const inSpec = properties[field] && `${field}${required.includes(field) ? "" : "?"}: ${typeOf(properties[field])}`;
        assert.equal(member.getText().replace(/;$|Defaults & /g, ""), inSpec, `${name.text}.${field}`);
      }
    }
  });
});
