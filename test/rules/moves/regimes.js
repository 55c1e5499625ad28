import { passDaysTogether } from "../wounds/convalescence/ward.js";

/** Puts the fighter under a regime, and passes some days for it and its carer. */
function convalesce(game, { below, pick }) {
  if (game.combat) return;
  game.act("setRegime", { regime: pick(["bed-rest", "nursed", "nursed", "hospice"]), carer: "healer" });
  passDaysTogether(game, 1 + below(9));
}

/** Leaves an injury undressed for some nights of failed saves, which can bring it to any stage. */
function fester(game, { below, pick }) {
  if (game.combat || !game.subject.isOn("injuries")) return;
  const { tables, unscripted } = game;
  const { generic } = tables;
  game.injure(`Place: ${pick(["left leg", "chest"])}. Exposed: 12. Recovery: 20 days`);
  tables.generic = generic;
  game.unscripted = (request) => (request.type === "save" ? 1 : unscripted(request));
  game.passDays(1 + below(8)).unscripted = unscripted;
}

export const moves = [convalesce, fester];
