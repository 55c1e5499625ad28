/** What one creature can do for the others: the party, and whoever the user has targeted. */

import { isCreature, world, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { isSetAside } from "../../foundry/read/forms.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { mayNotice } from "../../foundry/read/viewer.ts";
import { unique } from "../../rules/engine/lists.ts";
import type { Rule } from "../../rules/engine/rule.ts";
import { t } from "../../rules/engine/text.ts";
import { actionButtons } from "../parts/controls.ts";
import { draw } from "../parts/templates.ts";
import type { WindowContent } from "./frame.ts";

function patientPanel(patient: Actor5e, helper: Actor5e) {
  const subject = subjectOf(patient);
  const offered = (rule: Rule, target?: string) =>
    actionButtons(subject, rule, false, target, ({ access }) => access === "helper").map((each) => ({
      ...each,
      helper: helper.uuid,
    }));
  const rows = subject.rules.flatMap((rule) =>
    (rule.panels?.(subject.view(rule)) ?? [])
      .flatMap(({ gmOnly, rows = [] }) => (gmOnly && !world().user.isGM ? [] : rows))
      .map(({ name, icon, target }) => ({ name: say(name), icon, buttons: target ? offered(rule, target) : [] }))
      .filter(({ buttons }) => buttons.length),
  );
  return { title: subject.creature.name, icon: "user", rows, buttons: subject.rules.flatMap((rule) => offered(rule)) };
}

export default function treatWindow(helper: Actor5e | undefined): WindowContent {
  const targets = [...world().user.targets].map(({ actor }) => actor).filter(isCreature);
  const patients = () =>
    unique([...targets, ...partyActors()])
      .filter((actor) => mayNotice(actor) && !isSetAside(actor))
      .sort((a, b) => Number(a === helper) - Number(b === helper));
  return {
    title: t("treat.title", { name: helper!.name }),
    icon: "hand-holding-medical",
    width: 480,
    height: 560,
    templates: ["treat"],
    render: () => draw("treat", { patients: patients().map((patient) => patientPanel(patient, helper!)) }),
  };
}
