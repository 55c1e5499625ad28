/**
 * The injury browser, which lists the rows of every table that the world uses. The GM gives a row to the creature that
 * it was opened for, drags one onto any sheet, or opens one in the injury editor.
 */

import { DRAG_TYPE } from "../../foundry/capture/injury-commands.ts";
import { injureWithRow } from "../../foundry/commands/injure.ts";
import { isCreature, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { injuryTable } from "../../foundry/read/injury-tables.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { PLACES } from "../../rules/engine/panels.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { PARTS } from "../../rules/wounds/body/parts.ts";
import { bodyOf, HUMANOID, planName, PLANS, type Plan } from "../../rules/wounds/body/plans.ts";
import { describeEffects } from "../../rules/wounds/injuries/describe-effects.ts";
import { SEVERITIES } from "../../rules/wounds/injuries/effects.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { suitsBuild } from "../../rules/wounds/injuries/suiting.ts";
import {
  MAIN_TABLES,
  resultOf,
  severityOf,
  standing,
  TABLE_IDS,
  tableOption,
  type InjuryRow,
  type InjuryTable,
  type TableId,
} from "../../rules/wounds/injuries/table.ts";
import { topicOfHooks } from "../parts/changes.ts";
import { toolButton } from "../parts/controls.ts";
import { templatePath } from "../parts/templates.ts";
import { explained } from "../parts/terms.ts";
import { EFFECTS, FILTERS, matching, searchable, type Filter, type Findable, type Query } from "./injury-search.ts";
import { ModuleWindow, type RenderOptions, type WindowOptions } from "./module-window.ts";
import { openWindow, type OpenedFor } from "./registry.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    updateRollTable: [];
    createTableResult: [];
    updateTableResult: [];
    deleteTableResult: [];
  }
}

const ROLL_TABLES = topicOfHooks(
  "updateRollTable",
  "deleteRollTable",
  "createTableResult",
  "updateTableResult",
  "deleteTableResult",
);

const CHOICES: Record<Filter, [value: string, label: Words][]> = {
  table: TABLE_IDS.map((id) => [id, t(`table.${id}`)]),
  plan: PLANS.map((id) => [id, planName(id)]),
  place: [...PLACES, ...PARTS].map((id) => [id, t(`editor.site.${id}`)]),
  severity: SEVERITIES.map((id) => [id, t(`severity.${id}`)]),
  effect: EFFECTS.map(({ id, name }) => [id, name]),
};

const hasAnatomy = () => isOn("anatomy");

/** Without the anatomy rule every creature is a humanoid, so the rows and the choices for other bodies are left out. */
const isRolled = ({ effects }: InjuryRow) => hasAnatomy() || suitsBuild(HUMANOID, effects);
const isChoice = (value: string) => hasAnatomy() || !["wing", "tail", "shapeless"].includes(value);

/** A table that the world uses, and the built-in tables that it stands for. */
interface InUse {
  ids: [TableId, ...TableId[]];
  table: InjuryTable;
}

const isMain = (id: TableId) => MAIN_TABLES.some((main) => main === id);

/** A table of the GM's own that serves several damage types is listed once. */
async function tablesInUse(): Promise<InUse[]> {
  const found = new Map<string, InUse>();
  for (const id of TABLE_IDS) {
    const table = await injuryTable(id);
    const key = typeof table.name === "string" && isMain(id) ? String(config().options[tableOption(id)]) : id;
    const known = found.get(key);
    if (known) known.ids.push(id);
    else found.set(key, { ids: [id], table });
  }
  return [...found.values()];
}

/** Names the plans that a row suits, or those that it does not if they are fewer. Hardly any suits the shapeless. */
function suitedInWords(plans: Plan[]): string {
  const others = PLANS.filter((plan) => plan !== "shapeless" && !plans.includes(plan));
  if (!others.length) return "";
  return say(
    plans.length < others.length
      ? t("browser.suits", { plans: plans.map(planName) })
      : t("browser.unsuited", { plans: others.map(planName) }),
  );
}

/** The row of a sub-table only adds to an injury, so it has no severity and cannot be given by itself. */
function rowView({ ids, table }: InUse, row: InjuryRow, actor: Actor5e | undefined) {
  const [{ id, min, max, effects }, result, isInjury] = [row, resultOf(table, row), isMain(ids[0])];
  const severity = isInjury ? (effects.severity ?? SEVERITIES[severityOf(standing(table, result))]) : undefined;
  const [name, description] = [say(row.name), say(row.description)];
  const tags = row.prose ? [t("injuries.outlook.lasts")] : describeEffects(effects);
  const plans = PLANS.filter((plan) => suitsBuild({ plan, wings: true }, effects));
  const command = (ow: string) => ({ ow, id, target: ids[0] });
  const findable: Findable = {
    text: searchable([name, description, ...tags.map(say)].join(" ")),
    table: ids,
    plan: plans,
    place: [effects.site?.place, effects.site?.part].filter((each) => each !== undefined),
    severity: severity ? [severity] : [],
    effect: EFFECTS.filter((each) => each.isIn(effects)).map((each) => each.id),
  };
  return {
    findable,
    ids,
    id,
    isInjury,
    range: min === max ? min : `${min}–${max}`,
    name,
    table: say(table.name),
    severity: severity && explained(t(`severity.${severity}`)),
    description,
    suits: hasAnatomy() && suitedInWords(plans),
    tags: tags.map(explained),
    tools: [
      toolButton(command("edit"), t("browser.edit"), "pen-to-square"),
      ...(actor && isInjury ? [toolButton(command("give"), t("browser.give", { name: actor.name }), "plus")] : []),
    ],
  };
}

export default class InjuryBrowser extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-injuries",
    window: { title: "OPENWOUNDS.window.injuries", icon: "fa-solid fa-book-medical" },
    position: { width: 600, height: 680 },
    form: { handler: async () => {} },
    actions: { give: InjuryBrowser.#onGive, edit: InjuryBrowser.#onEdit, clear: InjuryBrowser.#onClear },
  };

  static override PARTS = {
    filters: { template: templatePath("injury-filters") },
    count: { template: templatePath("injury-count") },
    rows: { template: templatePath("injury-browser"), scrollable: [""] },
  };

  readonly #actor: Actor5e | undefined;
  /** Opened for a creature that is no humanoid, it starts with the rows that suit its plan. */
  readonly #firstPlan: string;
  #rows: ReturnType<typeof rowView>[] = [];

  constructor({ actor }: OpenedFor) {
    super();
    this.#actor = actor;
    const { plan } = actor && isCreature(actor) ? bodyOf(subjectOf(actor).view(injuries)) : HUMANOID;
    this.#firstPlan = plan === "humanoid" ? "" : plan;
  }

  protected override topics() {
    return [ROLL_TABLES];
  }

  get #query(): Query {
    const values = this.element ? this.values() : { plan: this.#firstPlan };
    const [search = "", table = "", plan = "", place = "", severity = "", effect = ""] = ["search", ...FILTERS].map(
      (name) => String(values[name] ?? ""),
    );
    return { search, table, plan, place, severity, effect };
  }

  protected override async _prepareContext({ parts }: RenderOptions) {
    if (!parts || parts.includes("rows")) {
      const tables = await tablesInUse();
      this.#rows = tables.flatMap((each) =>
        each.table.rows.filter(isRolled).map((row) => rowView(each, row, this.#actor)),
      );
    }
    const count = this.#rows.map(({ findable }) => findable).filter(matching(this.#query)).length;
    const all = this.#rows.length;
    return {
      filters: FILTERS.filter((name) => name !== "plan" || hasAnatomy()).map((name) => ({
        name,
        label: say(t(`browser.filter.${name}`)),
        choices: CHOICES[name]
          .filter(([value]) => isChoice(value))
          .map(([value, label]) => ({ value, label: say(label) })),
      })),
      count: say(count ? t(count < all ? "browser.some" : "browser.all", { count, all }) : t("browser.none")),
      isFiltered: count < all,
      rows: this.#rows,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    const plan = this.element.querySelector<HTMLSelectElement>("[name=plan]");
    if (plan) plan.value = this.#firstPlan;
    this.listen("input", () => this.refresh("count"));
    this.listen("dragstart", ({ dataset }, { dataTransfer }) => {
      const row = this.#rows[Number(dataset.index)];
      if (!row) return;
      const data = { type: DRAG_TYPE, table: this.#tableOf(row.ids), row: row.id };
      dataTransfer?.setData("text/plain", JSON.stringify(data));
    });
  }

  /** Every row is drawn once, and a search only hides some, which is quick enough to follow each key. */
  protected override async _onRender(): Promise<void> {
    const matches = matching(this.#query);
    for (const element of this.element.querySelectorAll<HTMLElement>("[data-index]")) {
      const row = this.#rows[Number(element.dataset.index)];
      element.hidden = !row || !matches(row.findable);
    }
  }

  /** A row of a table that serves several damage types counts as the type that is being shown. */
  #tableOf(ids: InUse["ids"]): TableId {
    return ids.find((id) => id === this.#query.table) ?? ids[0];
  }

  #rowOf(button: HTMLElement) {
    return this.#rows[Number(button.closest<HTMLElement>("[data-index]")?.dataset.index)];
  }

  static async #onGive(this: InjuryBrowser, _event: Event, button: HTMLElement): Promise<void> {
    const row = this.#rowOf(button);
    if (this.#actor && row) await injureWithRow(this.#actor, this.#tableOf(row.ids), row.id);
  }

  static async #onEdit(this: InjuryBrowser, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await openWindow("injuryEditor", this.#actor, `${dataset.target}/${dataset.id}`);
  }

  static async #onClear(this: InjuryBrowser): Promise<void> {
    this.form?.reset();
    this.element.querySelector<HTMLElement>("[name=search]")?.focus();
    this.refresh("count");
  }
}
