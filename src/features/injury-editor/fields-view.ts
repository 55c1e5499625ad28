/** The view model for the injury editor's fields. */

import { say } from "../../foundry/host/language.ts";
import { byId } from "../../rules/engine/lists.ts";
import { PLACES } from "../../rules/engine/panels.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { TERMS } from "../../rules/glossary/glossary.ts";
import { isPaired, PARTS, PLACE_OF, SIDES, type Site } from "../../rules/wounds/body/parts.ts";
import { planName, PLANS, siteName } from "../../rules/wounds/body/plans.ts";
import { SEVERITIES } from "../../rules/wounds/injuries/effects.ts";
import { toolButton } from "../../ui/parts/controls.ts";
import { meaningOf, tooltip } from "../../ui/parts/terms.ts";
import { siteOf, type Draft, type Entry } from "./draft.ts";
import { KINDS, type Choice, type Offer } from "./kinds.ts";
import { destinationChoices, type Destination } from "./saving.ts";

const GROUPS = ["grades", "harm", "care"] as const;

const options = (choices: Choice[], chosen?: string) =>
  choices.map(([value, label]) => ({ value, label: say(label), selected: value === chosen }));

/** The view model for `injury-field.hbs`. */
function field(name: string, label: Words, value = "", choices?: Choice[]) {
  return { name, problem: name, label: say(label), value, choices: choices && options(choices, value) };
}

const named = (name: string, value: string, choices?: Choice[]) =>
  field(name, t(`editor.field.${name}`), value, choices);

function entryView({ id, kind, values }: Entry, offer: Offer) {
  const name = say(kind.name);
  const term = byId(TERMS, values.grade ? `${kind.id}.${values.grade}` : (kind.term ?? kind.id));
  const controls = kind.controls.filter((control) => control.name !== "time" || values.unit !== "permanent");
  return {
    id,
    kind: kind.id,
    name,
    tooltip: term && tooltip([{ name: say(term.name), meaning: meaningOf(term.id) }]),
    controls: controls.map((control) => ({
      ...field(
        `${id}-${control.name}`,
        t(`editor.control.${control.name}`),
        values[control.name],
        control.choices?.(offer, values[control.name]),
      ),
      control: control.name,
      problem: id,
      isKey: control.name === "key",
      placeholder: kind.id === "conditions" && control.name === "time" && say(t("editor.untilHealed")),
    })),
    remove: toolButton({ ow: "removeEntry", id }, t("editor.remove", { name }), "xmark"),
  };
}

const SITES: Site[] = [
  ...PLACES.map((place) => ({ place })),
  ...PARTS.map((part) => ({ place: PLACE_OF[part], part })),
];

/** The places that the creature has, by its own words for them, and the one that is chosen. */
const siteChoices = ({ has, plan }: Offer, chosen: string): Choice[] =>
  SITES.flatMap((site): Choice[] => {
    const id = site.part ?? site.place;
    return has(site) || id === chosen ? [[id, siteName(site, plan)]] : [];
  });

export function fieldsView(draft: Draft, offer: Offer) {
  const site = siteOf(draft);
  const sites = siteChoices(offer, draft.site);
  const sides = SIDES.map((id): Choice => [id, t(`editor.side.${id}`)]);
  const addable = KINDS.filter(({ id, isOffered }) => !byId(draft.entries, id) && (isOffered?.(offer) ?? true));
  return {
    name: named("name", draft.name),
    description: { ...named("description", draft.description), isLong: true },
    where: [
      named("site", draft.site, [["", t("editor.site.unsaid")], ...sites]),
      { ...named("side", draft.side, [["", t("editor.side.either")], ...sides]), disabled: !site || !isPaired(site) },
      named(
        "severity",
        draft.severity,
        SEVERITIES.map((id) => [id, t(`severity.${id}`)]),
      ),
    ],
    suits:
      offer.isOn("anatomy") &&
      PLANS.map((plan) => ({ plan, label: say(planName(plan)), checked: draft.suits.includes(plan) })),
    entries: draft.entries.map((entry) => entryView(entry, offer)),
    addable: GROUPS.map((group) => ({
      label: say(t(`editor.group.${group}`)),
      choices: options(addable.filter((kind) => kind.group === group).map(({ id, name }) => [id, name])),
    })).filter(({ choices }) => choices.length),
  };
}

export function destinationView(to: Destination) {
  const { tables, uses } = destinationChoices(to);
  return {
    fields: [
      named("table", to.table, tables),
      ...(to.table ? [] : [named("tableName", to.tableName)]),
      named("useFor", to.useFor, uses),
    ],
    offersCopy: !to.table && to.useFor !== "none",
    copies: to.copies,
  };
}

export const creatureField = (uuid: string, choices: Choice[]) => named("creature", uuid, choices);
