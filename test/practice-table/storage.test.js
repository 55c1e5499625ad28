import { expect, test } from "vitest";
import { Server } from "../../practice-table/world/server.js";
import { readSaved, writeSaved } from "../../practice-table/world/storage.js";

const { world } = new Server();

test("a stored table is read back whole", () => {
  expect(readSaved(writeSaved({ world, shown: "Alice" }))).toMatchObject({ world, shown: "Alice" });
});

test.each([
  ["", "damaged or cut short"],
  ["null", "Parts of it are missing"],
  [writeSaved({ world: { ...world, actors: 3 } }), "Parts of it are missing"],
  [writeSaved({ world: { ...world, scenes: [] } }), "Parts of it are missing"],
  [writeSaved({ world, format: 2 }), "A newer version"],
])("a stored table that cannot be read says why (%#)", (text, cause) => {
  expect(() => readSaved(text)).toThrow(cause);
});
