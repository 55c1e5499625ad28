import { flag } from "../../engine/fields.ts";
import { hear } from "../../engine/rule.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { about, atStage, castPaid } from "../casts/stages.ts";
import { COMPONENTS } from "../spells.ts";
import { askHiding, helpedBy, HIDING, noteHiding } from "./hiding.ts";
import type { StealthCasting } from "./stealth-casting.ts";

const disarm = ({ state }: Context<StealthCasting>) => void Object.assign(state, { armed: false, helped: [] });

export const controls: Controls<StealthCasting> = {
  hears: [hear(castPaid, disarm), atStage("stealth-casting", askHiding)],
  prompts: Object.fromEntries(
    COMPONENTS.map((component) => [
      `hide-${component}`,
      about<StealthCasting>((ctx, cast, { total }) => noteHiding(ctx, cast, component, total)),
    ]),
  ),
  actions: {
    castUnnoticed: {
      icon: "user-secret",
      access: "owner",
      inputs: () => Object.fromEntries(Object.values(HIDING).map(({ help }) => [help, flag(false)])),
      refusal: ({ creature: { name, spells } }) => (spells.length ? undefined : t("casts.noSpells", { name })),
      run(ctx, { inputs }) {
        Object.assign(ctx.state, { armed: true, helped: helpedBy(inputs).map((id) => ({ id })) });
        ctx.note(t("stealthCasting.armed"));
      },
    },
    castOpenly: {
      icon: "xmark",
      access: "owner",
      targeted: true,
      offered: ({ state }) => state.armed,
      run: (ctx) => (disarm(ctx), ctx.note(t("stealthCasting.disarmed"))),
    },
  },
  panels({ creature, state }) {
    const tags = COMPONENTS.flatMap((each) =>
      state.helped.some(({ id }) => id === each) ? t(`input.${HIDING[each].help}`) : [],
    );
    const rows = state.armed ? [{ target: "next", name: t("stealthCasting.armed"), tags }] : [];
    return creature.spells.length ? [{ title: t("rule.stealth-casting.name"), rows }] : [];
  },
};
