import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/messages.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { answerContest, resist } from "./contests.ts";
import { MARKS, type Kind } from "./kinds.ts";
import { describeEnd, describeMark, endMark, giveMark, markName, markOf, marksOn } from "./marks.ts";
import { CHALLENGED, MARKED } from "./messages.ts";
import type { Fray } from "./state.ts";

const shown = (view: View) => marksOn(view).filter(({ kind }) => !MARKS[kind]!.unseen);

export const controls: Controls<Fray> = {
  hears: [
    hear(CHALLENGED, resist),
    hear(MARKED, (ctx, { kind, text, lifted }, other) => {
      if (!Object.hasOwn(MARKS, kind)) return;
      if (lifted) endMark(ctx, markOf(ctx, kind as Kind, other));
      else giveMark(ctx, kind as Kind, { other, text });
    }),
  ],
  prompts: { contest: answerContest },
  actions: {
    endMark: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(shown(view), id),
      run(ctx, { target }) {
        const mark = byId(marksOn(ctx), target)!;
        ctx.note(t("marks.over", { name: markName(mark) }), { detail: t("card.byGm") });
        endMark(ctx, mark);
      },
    },
  },
  panels(view) {
    const rows = shown(view).map((mark) => {
      const { icon } = MARKS[mark.kind]!;
      const turns = Math.ceil(((mark.phase ?? 0) - (view.creature.moment?.phase ?? 0)) / 2);
      const value = describeEnd(mark, mark.kind === "dazed" ? turns : 1);
      return { target: mark.id, name: markName(mark), icon, value, tags: describeMark(mark) };
    });
    return rows.length ? [{ title: t("rule.fray.name"), rows }] : [];
  },
};
