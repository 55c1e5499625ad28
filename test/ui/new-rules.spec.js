/** Rules that came after the first release are on in a new world, and off in one that was already being played. */
import { GM, expect, test } from "../support/play.js";

const switches = async (play, user) => {
  const { injuries, anatomy, maiming, convalescence } = await play.api(user, "getRules");
  return [injuries, anatomy, maiming, convalescence].join(" ");
};

test.describe("a world that was played on the defaults", () => {
  test.use({ tableOptions: { users: [], drawChat: [GM], settings: { "open-wounds.introduced": [] } } });

  test("keeps its rules, even before a GM is back, and one card tells the GMs @both", async ({ play }) => {
    await play.join("Alice");
    expect(await switches(play, "Alice")).toBe("on off off off");
    await play.join(GM, "Second GM");
    await play.reload(GM);
    await play.reload("Alice");
    for (const user of [GM, "Alice"]) expect(await switches(play, user)).toBe("on off off off");
    expect((await play.api(GM, "getOptions")).spareLevel).toBe(true);
    await expect(await play.chat("Alice")).toHaveCount(0);
    await expect(await play.chat(GM)).toHaveText([/new rules.*Anatomy.*Maiming.*Convalescence/s]);

    await play.click((await play.chat(GM)).getByRole("button", { name: "Choose Rules" }));
    await play.click(play.frame(GM).getByRole("button", { name: /^Standard/ }));
    await play.reload(GM);
    expect(await switches(play, GM)).toBe("on on on on");
  });
});

test.describe("a new world", () => {
  test.use({ tableOptions: { settings: { "open-wounds.welcomed": false, "open-wounds.introduced": [] } } });

  test("has them on, and its welcome card says to agree on maiming", async ({ play }) => {
    await play.reload(GM);
    expect(await switches(play, GM)).toBe("on on on on");
    await expect(await play.chat(GM)).toHaveText([/Agree on that with your players, or switch Maiming off/]);
  });
});
