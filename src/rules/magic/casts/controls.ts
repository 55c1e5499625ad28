import { hear } from "../../engine/rule.ts";
import type { Action, Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { caught, sufferMishap } from "../mishap.ts";
import { closeOffers } from "../spell-duels/offers.ts";
import { castsOf, forget, type Cast, type Casts } from "./casts.ts";
import {
  castDone,
  castLost,
  castOf,
  castPaid,
  castStranded,
  hold,
  moveOn,
  moveTo,
  READY,
  withdrawQuestions,
} from "./stages.ts";

function interrupt(ctx: Context, cast: Cast): void {
  withdrawQuestions(ctx, cast);
  closeOffers(ctx, cast);
}

const byGm = (icon: string, key: string, run: (ctx: Context, cast: Cast) => void): Action<Casts> => ({
  icon,
  access: "gm",
  targeted: true,
  offered: (view, id) => (castOf(view, id)?.stage ?? READY) !== READY,
  run(ctx, { target }) {
    const cast = castOf(ctx, target)!;
    interrupt(ctx, cast);
    ctx.note(t(key, { spell: cast.name }), { detail: t("card.byGm") });
    run(ctx, cast);
  },
});

export const controls: Controls<Casts> = {
  hears: [
    hear(castPaid, (ctx, { cast: paid, held, price = [] }) => {
      if (!held || castOf(ctx, paid.id)) return;
      const cast = hold(ctx, paid);
      ctx.paid(cast.id, price);
      // The act is spent with the slot, whatever the spell comes to, and before any blood magic can fell its caster.
      if (cast.act) ctx.emit("acted", { act: cast.act, hands: cast.components.some((each) => each !== "verbal") });
      if (cast.answers && ctx.isOn("spell-duels")) moveTo(ctx, cast, "spell-duels");
      else moveOn(ctx, cast);
    }),
    hear(castDone, (ctx, { id }) => {
      const cast = castOf(ctx, id);
      if (cast?.stage !== READY) return;
      forget(ctx, cast);
      ctx.delivered(id);
    }),
    hear(castLost, (ctx, { price = [], ...failure }) => {
      ctx.paid(ctx.id(), price);
      ctx.emit("castFailed", failure);
    }),
    hear(castStranded, (ctx, { id }) => {
      const cast = castOf(ctx, id);
      if (!cast || cast.stage === READY || ctx.isOn(cast.stage)) return;
      interrupt(ctx, cast);
      if (cast.shortfall) forget(ctx, cast);
      else moveOn(ctx, cast);
    }),
    hear(caught, sufferMishap),
  ],
  actions: {
    releaseCast: byGm("wand-sparkles", "casts.released", (ctx, cast) => {
      cast.shortfall = 0;
      moveTo(ctx, cast, READY);
    }),
    dropCast: byGm("xmark", "casts.dropped", forget),
  },
  panels(view) {
    const rows = castsOf(view)
      .filter(({ stage }) => stage !== READY && view.isOn(stage))
      .map(({ id, name, level, stage }) => ({
        target: id,
        name,
        value: t("casts.level", { level }),
        detail: t(`rule.${stage}.name`),
      }));
    return rows.length ? [{ title: t("rule.casts.name"), rows }] : [];
  },
};
