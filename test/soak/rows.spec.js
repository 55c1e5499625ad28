/** Gives each built-in row to a real sheet. `npm test` takes every fourth row of each table, and `npm run soak` all. */
import { readFileSync } from "node:fs";
import { runLength } from "../support/length.js";
import { GM, expect, test } from "../support/play.js";

const TABLES =
  "generic acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder".split(
    " ",
  );

const STRIDE = Math.ceil(1 / runLength(0.25));

/**
 * In the GM's frame: applies each row, ends it by time or by hand, and lists what did not come back. In between, the
 * creature picks up what it has dropped and stands up, since healing does neither.
 */
async function tryRows([uuid, table, rows]) {
  const [{ api }, actor] = [game.modules.get("open-wounds"), fromUuidSync(uuid)];
  const prepared = () => {
    const { value: _, damage: __, pct: ___, ...hp } = actor.system.attributes.hp;
    const data = { ...actor.system, attributes: { ...actor.system.attributes, hp } };
    const statuses = [...actor.statuses].filter((status) => status !== "bloodied");
    return JSON.stringify([data, statuses], (key, value) => (value instanceof Set ? [...value] : value));
  };
  const before = prepared();
  const outcomes = [];
  for (const { id, range } of rows) {
    await api.act(actor, "rollInjury", { target: id, inputs: { table } });
    const [injury] = api.status(actor).injuries;
    const felt =
      prepared() !== before ||
      actor.flags["open-wounds"].injuries.injuries.some(({ grades }) => Object.keys(grades).length);
    const [{ dropped }] = actor.flags["open-wounds"].injuries.injuries;
    if (dropped) await api.act(actor, "pickUp", { target: injury.id });
    if (actor.statuses.has("prone")) await actor.toggleStatusEffect("prone", { active: false });
    if (injury.healsAt !== null && !injury.needsSurgery) {
      await game.time.advance(injury.healsAt - game.time.worldTime);
      await api.setOption("mode", "auto");
    } else await api.act(actor, "removeInjury", { target: injury.id });
    outcomes.push({
      name: injury.name,
      felt: felt || range[0] >= 20,
      left: api.status(actor).injuries.length,
      restored: prepared() === before,
    });
  }
  return outcomes;
}

for (const [place, id] of TABLES.entries()) {
  test(`each row of the ${id} table applies, then leaves the actor as it was`, async ({ play }) => {
    const { rows: all } = JSON.parse(
      readFileSync(new URL(`../../src/rules/wounds/injuries/tables/${id}.json`, import.meta.url), "utf8"),
    );
    const suited = all.filter(({ keywords }) => /Suits: (?:humanoid|all)/.test(keywords));
    expect(suited).toHaveLength(23);
    // Each table starts at another row, so that a short run still meets every result.
    const rows = suited.filter((_, row) => (row + place) % STRIDE === 0);
    await play.api(GM, "setOption", "mode", "auto");
    // Wear from acid would outlast the injury, until it was repaired.
    await play.api(GM, "setRule", "durability", "off");
    const { actor } = await play.place("fighter");
    const outcomes = await play.run(GM, tryRows, [actor, id, rows]);
    expect(outcomes).toEqual(rows.map(({ name }) => ({ name, felt: true, left: 0, restored: true })));
  });
}
