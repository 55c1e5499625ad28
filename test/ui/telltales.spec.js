/** Plays every rule among planted secrets, and searches all that each player's page has ever held for them. */
import { GM, ID, expect, test } from "../support/play.js";
import { actionsOf, rulesLeftOut } from "../support/rules.js";
import { movesIn } from "./telltales/moves.js";
import { PARTS } from "./telltales/parts.js";
import { PLAYERS, TELLTALE, everShown, isEarned, plantTelltales } from "./telltales/telltales.js";

test("every rule is played among the telltales", async () => {
  const played = Object.values(PARTS).flatMap(({ rules }) => Object.keys(rules));
  expect(await rulesLeftOut(played)).toEqual([]);
});

for (const [name, { rules, options, signs = {}, play: playPart }] of Object.entries(PARTS)) {
  test(`${name}: no player is shown a telltale`, async ({ play }) => {
    test.setTimeout(120_000);
    const actions = await actionsOf(Object.keys(rules));
    const scene = await plantTelltales(play);
    const { hero, stranger, lurker } = scene;
    const moves = movesIn(play, scene, actions);
    await play.only(rules, options);

    const combat = await moves.fight();
    await play.remove(combat);
    await playPart?.({ play, moves, ...scene });
    await moves.openlyAndBlind(() => moves.act(hero, stranger));
    for (const monster of [stranger, lurker]) await moves.privately(() => moves.act(monster, hero));
    await moves.look();

    for (const user of PLAYERS)
      expect
        .soft(
          (await everShown(play, user)).filter((text) => TELLTALE.test(text) && !isEarned(user, text)),
          `what ${user} was shown`,
        )
        .toEqual([]);

    const shownToGm = (await everShown(play, GM)).join("\n");
    const cards = (await play.world()).messages.flatMap(({ flags }) => flags[ID]?.card?.parts ?? []);
    const noted = cards.flatMap(({ notes }) => notes.map(({ rule }) => rule));
    const hasActed = (id) => (id in signs ? signs[id].test(shownToGm) : noted.includes(id));
    expect(
      Object.keys(rules).filter((id) => !hasActed(id)),
      "rules that never acted",
    ).toEqual([]);
    expect(shownToGm).toMatch(TELLTALE);
  });
}
