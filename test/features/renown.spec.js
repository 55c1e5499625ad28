import { GM, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

test("one deed for two characters is one card, stays text, and can be struck out for one", async ({ play }) => {
  await play.only({ renown: "on" }, { factions: "Nobles; <i>Red Hand</i>" });
  await play.join("Alice");
  for (const name of ["Ada", "Bo", "Cy"]) await play.addFighter({ update: { name } });
  const board = await openWindow(play, "renown");
  const record = () => play.click(board.getByRole("button", { name: "Change Renown" }));
  const scores = (name) => board.getByRole("row", { name }).getByRole("cell");
  await board.getByLabel("With").selectOption("<i>Red Hand</i>");
  await board.getByRole("checkbox", { name: "Cy" }).uncheck();
  await board.getByLabel("Change", { exact: true }).fill("100");
  await record();
  await board.getByLabel("Change", { exact: true }).fill("−2");
  await record();
  expect(await play.told()).toEqual([expect.stringContaining("from −99 to 99"), "Give a reason, for the log."]);

  await board.getByLabel("Reason").fill("<img src=x> {{x}} [[/r 1d4]]");
  await record();
  await expect(scores("Bo")).toHaveText(["0", "−2", "0"]);
  await expect(scores("Cy")).toHaveText(["0", "0", "0"]);
  expect(await play.cards()).toHaveLength(1);
  await expect(await play.card("Alice")).toContainText(
    "Renown: <i>Red Hand</i> −2, now −2 <img src=x> {{x}} [[/r 1d4]]",
  );
  await expect(play.api("Alice", "open", "renown")).rejects.toThrow("Only a GM");

  await play.show(GM);
  await play.click(board.getByRole("region", { name: "Ada" }).getByRole("button", { name: "Strike Out" }));
  await expect(scores("Ada")).toHaveText(["0", "0", "0"]);
  await expect(scores("Bo")).toHaveText(["0", "−2", "0"]);
});

test.describe("on dnd5e 6", () => {
  test.use({ tableOptions: { generation: 14 } });

  test("its factions and awards count in our scores, and our deeds become its items", async ({ play }) => {
    await play.only({ renown: "on" }, { factions: "Nobles" });
    await play.join("Alice");
    const fighter = await play.addFighter();
    const faction = (name, identifier) =>
      play.run(GM, async (data) => (await Actor.create(data)).uuid, { name, type: "faction", system: { identifier } });
    const harpers = await faction("Harpers", "harpers");
    await faction("Secret Cult", "cult");
    const modifiers = [{ faction: "harpers", value: 3 }];
    await play.invoke(GM, fighter, "createEmbeddedDocuments", "Item", [
      { name: "Saved an agent", type: "renown", system: { modifiers } },
    ]);
    const awards = () =>
      play.peek(
        (uuid) =>
          fromUuidSync(uuid)
            .items.filter(({ type }) => type === "renown")
            .map(({ name, system }) => `${name}: ${system.modifiers[0].faction} ${system.modifiers[0].value}`),
        fighter,
      );
    const deed = (name, renownChange, renownReason) =>
      play.take(GM, fighter, "changeRenown", { inputs: { faction: name, renownChange, renownReason } });

    await deed("Nobles", 1, "Bowed low");
    await deed("harpers", 2, "Found the mole");
    await expect(await play.card("Alice")).toContainText("Renown: Harpers +2, now 5");
    expect(await awards()).toEqual(["Saved an agent: harpers 3", "Found the mole: harpers 2"]);
    await play.undoLast();
    expect(await awards()).toEqual(["Saved an agent: harpers 3"]);

    await deed("Harpers", -1, "Talked too much");
    await play.update(GM, harpers, { name: "The Harp" });
    const board = await openWindow(play, "renown");
    await expect(board.getByRole("columnheader")).toHaveText(["Nobles", "The Harp", "Secret Cult", "Mentor"]);
    await expect(board.locator("tbody td")).toHaveText(["1", "2", "0", "0"]);
    const sheet = await play.openSheet("Alice", fighter, "openWounds");
    expect(await sheet.innerHTML()).not.toContain("Secret Cult");

    const item = await play.peek(
      (uuid) => fromUuidSync(uuid).items.find(({ name }) => name === "Talked too much").uuid,
      fighter,
    );
    await play.remove(item);
    await expect(await play.card(GM)).toContainText("Struck out: The Harp −1, now 3");
    expect(await awards()).toEqual(["Saved an agent: harpers 3"]);

    await deed("The Harp", 4, "Made amends");
    await play.only({});
    expect(await awards()).toEqual(["Saved an agent: harpers 3"]);
  });
});
