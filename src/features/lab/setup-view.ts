/** The view models of the lab's form: the two sides, the search for actors, and the fields. */

import { AREA_TARGETS } from "./read/attacks.ts";
import { searchActors } from "./read/setting.ts";
import { say } from "../../foundry/host/language.ts";
import { damageName } from "../../rules/core/damage.ts";
import { signed, t, type Text } from "../../rules/engine/text.ts";
import { FOLLOW_UP_DAYS, HEALING_WORD, ROUND_LIMIT, type Attack } from "../../lab/scenario.ts";
import { button } from "../../ui/parts/controls.ts";
import { fieldView } from "../../ui/parts/fields.ts";
import { FIELDS, type FieldName, type Participant, type Setup } from "./setup.ts";

/** The most actors that a search offers at once. */
const MATCH_LIMIT = 8;

const GROUPS: Record<string, FieldName[]> = {
  fight: ["first", "second", "tactics", "heals", "margin"],
  campaign: ["length", "restDays", "care", "seed"],
};

/** The paragraphs of "How the fights are played", by their keys in `lang/`. */
const MODEL = ["start", "turns", "attacks", "conditions", "falling", "after", "campaign", "counts", "omitted"];

export function formView({ typed }: Setup) {
  const field = (name: FieldName) =>
    fieldView(`lab-${name}`, FIELDS[name], typed[name], t(`lab.field.${name}.name`), `lab.field.${name}.hint`);
  const numbers = { rounds: ROUND_LIMIT, days: FOLLOW_UP_DAYS, area: AREA_TARGETS, healing: HEALING_WORD };
  return {
    groups: Object.entries(GROUPS).map(([id, names]) => ({
      title: say(t(`lab.group.${id}`)),
      fields: names.map(field),
    })),
    model: MODEL.map((id) => ({
      title: say(t(`lab.model.${id}.name`)),
      text: say(t(`lab.model.${id}.text`, numbers)),
    })),
  };
}

function describeAttack({ name, bonus, save, damage, limit, sneak }: Attack): string {
  const parts = damage.map(({ formula, type }) => t("lab.attack.damage", { formula, type: damageName(type) }));
  if (sneak) parts.push(t("lab.attack.sneak", { formula: sneak }));
  let text: Text = save
    ? t("lab.attack.save", { name, dc: save.dc, damage: parts })
    : t("lab.attack.roll", { name, bonus: signed(bonus), damage: parts });
  if (limit?.recharge) text = t("lab.attack.recharge", { attack: text, roll: limit.recharge });
  else if (limit) text = t("lab.attack.uses", { attack: text, uses: limit.uses });
  return say(text);
}

function rowView({ uuid, fighter: { creature, ac, attacks }, problems, count, attacks: perTurn }: Participant) {
  const { name, npc, baseMaxHp } = creature;
  const input = (field: string, value: string, label: Text) => ({ field, uuid, value, label: say(label) });
  return {
    uuid,
    name,
    summary: say(t("lab.summary", { hp: baseMaxHp, ac, count: attacks.length })),
    attacks: attacks.map(describeAttack),
    problems: [...problems, ...(attacks.length ? [] : [t("lab.error.noAttack", { name })])].map(say),
    inputs: [
      ...(npc ? [input("count", count, t("lab.countOf", { name }))] : []),
      input("attacks", perTurn, t("lab.attacksOf", { name })),
    ],
    remove: button({ ow: "remove", id: uuid }, t("lab.remove", { name }), { icon: "xmark", compact: true }),
  };
}

export const sidesView = (setup: Setup) => ({
  sides: [
    { id: "party", npc: false, icon: "users" },
    { id: "monsters", npc: true, icon: "dragon" },
  ].map(({ id, npc, icon }) => ({
    npc,
    icon,
    title: say(t(`lab.side.${id}`)),
    empty: say(t(`lab.error.empty.${id}`)),
    rows: setup.side(npc).map(rowView),
  })),
});

export function matchesView(query: string) {
  const found = searchActors(query);
  const more = found.length - MATCH_LIMIT;
  const remark = more > 0 ? t("lab.search.more", { count: more }) : !found.length && t("lab.search.none", { query });
  return {
    matches: found
      .slice(0, MATCH_LIMIT)
      .map(({ uuid, name }) => button({ ow: "add", id: uuid }, t("lab.search.add", { name }), { icon: "plus" })),
    remark: query.trim() && remark && say(remark),
  };
}
