import { expect, test } from "vitest";
import { Game, gear } from "../support.js";

function camp(own, mode = "auto") {
  const game = new Game({ starvation: "on", mode }, { gear: [gear("rations", "food", { quantity: own })] });
  game.readings.fighter.groupRations = [{ item: "Item.stores", quantity: 4 }];
  return game;
}
const drawn = ({ result }) => result.requests.map(({ event }) => event);

test("a character with no rations eats the group's, and Undo puts that back", () => {
  const game = camp(0).sleep();
  expect([game.me.state.starvation.days, drawn(game)]).toEqual([
    0,
    [{ type: "rations", item: "Item.stores", count: 1 }],
  ]);
  expect(game.card).toMatch("From the group's rations: 3 left");
  expect(drawn(game.undo())).toEqual([{ type: "rations", item: "Item.stores", count: -1 }]);
});

test("its own rations go first", () => {
  const game = camp(2).sleep();
  expect([game.me.gear[0].quantity, drawn(game)]).toEqual([1, []]);
});

test("the group's rations are offered at a rest, and by Eat", () => {
  expect(drawn(camp(0, "prompt").sleep().answer("ration"))).toHaveLength(1);
  expect(drawn(camp(0).act("eat", { food: "ration" }))).toHaveLength(1);
});
