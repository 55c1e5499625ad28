import { hear } from "../../engine/rule.ts";
import type { Controls, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { giveMark, isOwnTurn, markOf, react } from "../marks/marks.ts";
import { EXPOSED, TURNED } from "../marks/messages.ts";
import { tellAll } from "../marks/outcomes.ts";

export const controls: Controls<Shape> = {
  hears: [
    hear(TURNED, (ctx) => {
      if (!ctx.creature.moment || markOf(ctx, "turned")) return;
      giveMark(ctx, "turned");
      tellAll(ctx, t("facing.turns"), t(isOwnTurn(ctx) ? "facing.costsMove" : "facing.costsReaction"));
      if (isOwnTurn(ctx)) ctx.tell(ctx.creature.uuid, EXPOSED, { cause: "turn" });
      else react(ctx);
    }),
  ],
};
