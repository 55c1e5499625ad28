/** How a monster, a copy of it and a form are found in the list of builds. */
import { GM, expect, test } from "../support/play.js";

const from = (id) => ({ _stats: { compendiumSource: `Compendium.dnd5e.actors24.Actor.${id}` } });

/** The parts that the GM can take from the creature, which only its build decides. */
async function kindsOfPart(play, target) {
  const kinds = [];
  for (const kind of ["hand", "foot", "wing", "eye"]) {
    const taken = play.take(GM, target, "losePart", { inputs: { part: `left-${kind}` } });
    if (!(await taken.catch(() => false))) continue;
    kinds.push(kind);
    await play.take(GM, target, "restorePart", { target: `left-${kind}` });
  }
  return kinds.join(" ");
}

test("a build goes by the source, and holds for a renamed copy, an unlinked token and a form", async ({ play }) => {
  // Each has a wolf's sheet, so the guess alone would make it a quadruped.
  const wolf = (update) => play.addActor("wolf", { update });
  const couatl = await wolf({ name: "Gelatinous Cube", ...from("mmCouatl00000000") });
  const cube = await wolf({ name: "Würfel", flags: { babele: { originalName: "Gelatinous Cube" } } });
  const duplicate = await wolf({ name: "Copy", _stats: { duplicateSource: couatl } });
  const kinds = (target) => kindsOfPart(play, target);
  expect(await kinds(await wolf({ name: "Couatl" }))).toBe("foot eye");
  expect(await kinds(cube)).toBe("");
  for (const each of [await play.placeToken(couatl), duplicate]) expect(await kinds(each)).toBe("wing eye");

  const [druid, goblin] = [await play.fighter(), await play.place("goblin", { update: from("mmGoblinWarrior0") })];
  const form = await play.transform(GM, druid, couatl);
  await play.transform(GM, goblin, couatl);
  for (const each of [form, goblin]) {
    expect(await kinds(each)).toBe("wing eye");
    expect(await kinds(await play.revert(GM, each.actor ?? each))).toBe("hand foot eye");
  }
});
