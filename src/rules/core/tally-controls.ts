import { number } from "../engine/fields.ts";
import { byId, sum, without } from "../engine/lists.ts";
import type { Controls } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { describeDamage } from "./damage.ts";
import { open, type Tally } from "./tally.ts";

export const controls: Controls<Tally> = {
  actions: {
    correctHit: {
      icon: "pen",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(open(view), id),
      inputs: (view, id) => ({ amount: number(byId(view.state.hits, id)?.amount ?? 0, 0, 9999) }),
      run(ctx, { target, inputs }) {
        const hit = byId(ctx.state.hits, target)!;
        hit.amount = inputs.amount as number;
        hit.soaked = Math.min(hit.soaked, hit.amount);
        ctx.touch();
      },
    },
    strikeHit: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(open(view), id),
      run(ctx, { target }) {
        ctx.state.hits = without(ctx.state.hits, target!);
        ctx.touch();
      },
    },
  },
  panels(view) {
    const hits = open(view);
    if (!hits.length) return [];
    const total = sum(hits, (hit) => (hit.onTurn ? hit.amount : 0));
    const rows = hits.map((hit) => ({
      target: hit.id,
      name: describeDamage([hit]),
      detail: hit.source ? t("tally.from", { source: hit.source }) : t("tally.unknown"),
      tags: [...(hit.critical ? [t("tally.critical")] : []), ...(hit.onTurn ? [] : [t("tally.offTurn")])],
    }));
    return [{ title: t("rule.tally.name"), summary: t("tally.total", { total }), rows }];
  },
};
