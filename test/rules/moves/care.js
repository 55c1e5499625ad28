import { ASK_TO_OVERRULE } from "../../../src/rules/core/overrule.ts";
import { t } from "../../../src/rules/engine/text.ts";

/** Asks the GM to allow a treatment out of turn. */
function askToOverrule(game) {
  const reason = t("reach.notTheirTurn", { name: "fighter" });
  if (game.turn) game.tell(ASK_TO_OVERRULE, { patient: "healer", turn: game.turn, action: "stabilize", reason });
}

export const moves = [askToOverrule];
