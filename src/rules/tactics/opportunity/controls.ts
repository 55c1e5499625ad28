import { nameOf } from "../../core/names.ts";
import { hear } from "../../engine/rule.ts";
import type { Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { giveMark, markOf } from "../marks/marks.ts";
import { tellAll } from "../marks/outcomes.ts";
import type { Opportunity } from "../tactics.ts";
import { events, OPENING, provoke, RIDER } from "./events.ts";

export const controls: Controls<Opportunity> = {
  ...events,
  hears: [
    ...events.hears,
    hear(OPENING, (ctx, { cause, gear }, other) => {
      if (markOf(ctx, "opening", other)) return;
      giveMark(ctx, "opening", { other, text: gear });
      const text = t("opportunity.ask", { name: nameOf(ctx, other), cause: t(`opportunity.cause.${cause}`) });
      ctx.ask("opportunity", { ref: other, text, choices: ["strike", "holdBack"] });
    }),
  ],
  attackFor(view, { kind, ref, choice }) {
    const gear = kind === "opportunity" && choice === "strike" && markOf(view, "opening", ref)?.text;
    return gear ? { gear, rider: RIDER, target: ref } : undefined;
  },
  prompts: {
    opportunity: (ctx, { choice }) => ctx.note(t(choice === "strike" ? "opportunity.rider" : "opportunity.heldBack")),
    "stand-up": (ctx, { choice }) =>
      choice === "standOpen" ? provoke(ctx, "stand") : tellAll(ctx, t("opportunity.slowly")),
  },
};
