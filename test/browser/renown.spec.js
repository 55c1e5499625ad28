import { GM, expect, test } from "./play.js";
import { openWindow } from "./windows-support.js";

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
