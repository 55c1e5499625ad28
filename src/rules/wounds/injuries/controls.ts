import type { Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { actions } from "./actions.ts";
import { events } from "./events.ts";
import { outlook, panels } from "./panel.ts";
import { prompts } from "./prompts.ts";
import { injuryAt, type Injuries } from "./state.ts";
import * as surgery from "./surgery.ts";

export const controls: Controls<Injuries> = {
  ...events,
  prompts: { ...prompts, ...surgery.prompts },
  actions: { ...surgery.actions, ...actions },
  follow(view, id) {
    const injury = injuryAt(view, id);
    if (!injury) return undefined;
    const text = outlook(view, injury);
    return view.state.injuries.length > 1 ? t("injuries.outlookOf", { name: injury.name, outlook: text }) : text;
  },
  panels,
};
