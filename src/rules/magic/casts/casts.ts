/** Holds a spell between its price and its effect, while each of the other rules of magic deals with it. */

import { defineRule, hear, type Actions, type AnyShape, type Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { caught, sufferMishap } from "../mishap.ts";
import { dismissRivals } from "../spell-duels/offers.ts";
import { castDone, castLost, castPaid, castStranded, moveOn, moveTo, READY } from "./stages.ts";
import { castOf, CASTS, castsOf, forget, hold, state, type Cast } from "./state.ts";

export const casts = defineRule({
  id: CASTS.id,
  icon: "hourglass-half",
  state,
  messages: [
    hear(castPaid, (ctx, { cast: paid, held, price = [] }) => {
      if (!held || castOf(ctx, paid.id)) return;
      const cast = hold(ctx, paid);
      ctx.paid(cast.id, price);
      // The action is spent even if the spell fails, and must be counted before blood magic can fell the caster.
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
  display: {
    page: "tactics",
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
  },
});

/** Closes the prompts and the duel offers that a spell is waiting for. */
function interrupt(ctx: Context, cast: Cast): void {
  ctx.withdrawAll(cast.id);
  dismissRivals(ctx, cast, cast.rivals);
}

/** An action with which the GM settles a waiting spell. `key` is the sentence for the card. */
function byGm(icon: string, key: string, settle: (ctx: Context, cast: Cast) => void): Actions<AnyShape>[string] {
  return {
    icon,
    access: "gm",
    targeted: true,
    offered: (view, id) => (castOf(view, id)?.stage ?? READY) !== READY,
    run(ctx, { target }) {
      const cast = castOf(ctx, target);
      if (!cast) return;
      interrupt(ctx, cast);
      ctx.note(t(key, { spell: cast.name }), { detail: t("card.byGm") });
      settle(ctx, cast);
    },
  };
}
