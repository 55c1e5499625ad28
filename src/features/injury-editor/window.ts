/**
 * The injury editor. The GM writes a new injury for a creature or changes one that it has, sees what that will do, and
 * may save it as a row of a roll table. All that is typed is kept in a draft, so no redraw and no refusal loses it.
 */

import { takeAction } from "../../foundry/commands/actions.ts";
import { withLinks } from "../../foundry/commands/edit-injuries.ts";
import { findActor, ID, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { currentUuid } from "../../foundry/read/forms.ts";
import { worldStatuses } from "../../foundry/read/keyword-links.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { byId, same, without } from "../../rules/engine/lists.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { PLANS } from "../../rules/wounds/body/plans.ts";
import { asRow } from "../../rules/wounds/injuries/edit.ts";
import { noEffects } from "../../rules/wounds/injuries/effects.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { keywordLine } from "../../rules/wounds/injuries/keyword-line.ts";
import { ModuleWindow, type RenderOptions, type WindowOptions } from "../../ui/apps/module-window.ts";
import type { OpenedFor } from "../../ui/apps/registry.ts";
import { TIME } from "../../ui/parts/changes.ts";
import { candidates, readDrop } from "../../ui/parts/picker.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { addEntry, draftOf, FIELDS, readDraft, rebased, type Draft, type Problems } from "./draft.ts";
import { creatureField, destinationView, fieldsView } from "./fields-view.ts";
import { attributeKeys } from "./figures.ts";
import { KINDS } from "./kinds.ts";
import { previewView } from "./preview.ts";
import { focusField, showProblems } from "./problems.ts";
import { firstDestination, saveRow } from "./saving.ts";
import { blankDraft, draftOfInjury, draftOfRow, offerFor } from "./source.ts";

/** The fields whose value decides which other fields there are, or what their labels explain. */
const SHAPING = /^(?:creature|site|table|useFor|recovery-unit|\w+-grade)$/;

/** The milliseconds of quiet after a key, before the preview is worked out again. */
const PAUSE = 150;

export default class InjuryEditor extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["config-sheet", "ow-injury-editor"],
    window: { title: "OPENWOUNDS.window.injuryEditor", icon: "fa-solid fa-user-injured" },
    position: { width: 800, height: 620 },
    form: { handler: InjuryEditor.#onSubmit },
    actions: {
      addEntry: InjuryEditor.#onAddEntry,
      removeEntry: InjuryEditor.#onRemoveEntry,
      saveRow: InjuryEditor.#onSaveRow,
    },
  };

  static override PARTS = {
    fields: { template: templatePath("injury-editor"), templates: [templatePath("injury-field")], scrollable: [""] },
    preview: { template: templatePath("injury-preview") },
    footer: { template: templatePath("injury-footer") },
  };

  #uuid: string;
  /** The id of the creature's injury, or the table and the row to start from. */
  readonly #target: string | undefined;
  #draft = blankDraft();
  /** The creature's injury as the draft last followed it. It stays when the injury has gone. */
  #base: Draft | undefined;
  #isGone = false;
  #destination = firstDestination();
  /** What stopped the last press of a button, until something is typed. */
  #refused: Problems = {};
  #saved: Text | undefined;
  /** The field or the entry that gets the keyboard once it has been drawn. */
  #focusNext: string | undefined;
  /** What the lists offered when they were last drawn. */
  #lastOffered: unknown;
  #isTaking = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ actor, target }: OpenedFor) {
    const uuid = actor?.uuid ?? candidates("Actor", "")[0]?.[0] ?? "";
    super({ id: `${ID}-injuryEditor-${stableId(`${uuid} ${target}`)}` });
    [this.#uuid, this.#target] = [uuid, target];
  }

  /** An editor that is already open on the same injury comes to the front with what was typed in it. */
  override async show(): Promise<this> {
    const open = foundry.applications.instances.get(this.id);
    if (open?.rendered) return open.render({ force: true }).then(() => this);
    const [actor, target] = [this.#actor, this.#target];
    if (!actor) throw new Refusal(t("error.noSelection"));
    if (target?.includes("/")) this.#draft = await draftOfRow(target);
    else if (target) {
      this.#base = draftOfInjury(actor, target);
      if (!this.#base) throw new Refusal(t("editor.noSuchInjury", { name: actor.name, id: target }));
      this.#draft = rebased(this.#draft, blankDraft(), this.#base);
    }
    return super.show();
  }

  get #actor(): Actor5e | undefined {
    return findActor(currentUuid(this.#uuid));
  }

  get #isEditing(): boolean {
    return !!this.#base && !this.#isGone;
  }

  protected override topics() {
    return [this.#uuid, currentUuid(this.#uuid), TIME];
  }

  /** What the GM has not touched follows the injury as it changes. If it heals, the draft can be added afresh. */
  protected override onTopicChange(): void {
    const [actor, base, draft] = [this.#actor, this.#base, this.#draft];
    const fresh = base && actor && draftOfInjury(actor, this.#target ?? "");
    const wasGone = this.#isGone;
    this.#isGone = !!base && !fresh;
    if (base && fresh && !same(base, fresh)) [this.#draft, this.#base] = [rebased(draft, base, fresh), fresh];
    const isReshaped = !same(this.#offered(), this.#lastOffered);
    if (this.#draft !== draft || wasGone !== this.#isGone || !actor || isReshaped) this.refresh();
    else this.refresh("preview");
  }

  /** What the creature's body and the world's rules make the lists offer. */
  #offered() {
    const { where, addable, suits } = fieldsView(blankDraft(), offerFor(this.#actor));
    return [where, addable, suits];
  }

  /** The action that the form's button takes. An edit says what the GM was shown, so only the difference is made. */
  #request(statuses = worldStatuses()) {
    const { effects, problems } = readDraft(this.#draft, statuses);
    const [name, description] = [this.#draft.name.trim(), this.#draft.description.trim()];
    // The bodies that it suits matter only to a saved row.
    const [keywords, base] = [keywordLine({ ...effects, suits: undefined }), this.#isEditing ? this.#base : undefined];
    const shown = base && readDraft(base, statuses).effects;
    const inputs = {
      keywords,
      ...(shown && { shown: keywordLine(shown) }),
      ...(name !== base?.name && { name: problems.name ? say(t("injuries.unnamed")) : name }),
      ...(description !== base?.description && !problems.description && { description }),
    };
    const event = base ? { action: "editInjury", target: this.#target, inputs } : { action: "addInjury", inputs };
    return { event, effects, problems, shown, name, description };
  }

  async #preview(actor: Actor5e) {
    const { event, effects, shown } = this.#request();
    try {
      return await previewView(actor, event, effects, shown?.changes?.map(({ key }) => key) ?? []);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { remarks: [say(error.text)] };
    }
  }

  protected override async _prepareContext({ parts }: RenderOptions) {
    const actor = this.#actor;
    const { problems } = this.#request();
    const needs = (part: string) => !parts || parts.includes(part);
    if (needs("fields")) this.#lastOffered = this.#offered();
    const notice = actor ? this.#isGone && t("editor.gone") : t("error.actorGone");
    const creatures = candidates("Actor", actor?.uuid ?? "");
    return {
      prefix: this.id,
      ...(needs("fields") && {
        ...fieldsView(this.#draft, offerFor(actor)),
        notice: notice && say(notice),
        creature: !this.#isEditing && creatureField(actor?.uuid ?? "", actor ? creatures : [["", ""], ...creatures]),
        keys: actor && this.#draft.entries.some(({ kind }) => kind.id === "changes") && attributeKeys(actor),
        destination: destinationView(this.#destination),
      }),
      heading: actor && say(t("editor.preview", { name: actor.name })),
      isPartial: this.#draft.entries.some(({ id }) => problems[id]),
      preview: actor && needs("preview") && (await this.#preview(actor)),
      submit: say(this.#isEditing ? t("editor.apply") : t("action.addInjury.name")),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.listen("input", (field) => this.#onInput(field));
    this.listen("dragover", (_, event) => event.preventDefault());
    this.listen("drop", (_, event) => this.#onDrop(event));
    // Enter takes the button of the section that it is pressed in.
    this.listen("keydown", (field, event) => {
      const button = field.closest("[data-enter]")?.querySelector("button");
      if (event.key !== "Enter" || !field.matches("input") || !button) return;
      event.preventDefault();
      button.click();
    });
    this.element.querySelector<HTMLElement>("[name=name]")?.focus();
  }

  /** A name that has yet to be typed is no mistake until a button is pressed. */
  protected override async _onRender(): Promise<void> {
    const { name, ...others } = this.#request().problems;
    const problems = { ...others, ...(this.#draft.name.trim() && { name }), ...this.#refused };
    showProblems(this.element, { ...problems, saved: this.#saved });
    if (this.#focusNext && focusField(this.element, this.#focusNext)) this.#focusNext = undefined;
  }

  protected override _onClose(options: RenderOptions): void {
    clearTimeout(this.#timer);
    super._onClose(options);
  }

  #onInput({ name, value, checked }: HTMLInputElement): void {
    const [id, control] = name.split("-");
    const [entry, field] = [byId(this.#draft.entries, id), FIELDS.find((each) => each === name)];
    if (entry && control) entry.values = { ...entry.values, [control]: value };
    else if (field) this.#draft[field] = value;
    else if (id === "suits")
      this.#draft.suits = PLANS.filter((plan) => (plan === value ? checked : this.#draft.suits.includes(plan)));
    else if (name === "creature") this.#uuid = value;
    else if (name === "copies") this.#destination.copies = checked;
    else if (name === "table" || name === "tableName" || name === "useFor") this.#destination[name] = value;
    else return;
    [this.#refused, this.#saved] = [{}, undefined];
    clearTimeout(this.#timer);
    if (SHAPING.test(name)) this.refresh();
    else this.#timer = setTimeout(() => this.refresh("preview"), PAUSE);
  }

  /** An active effect or an item that is dropped on the window adds its changes and its statuses. */
  async #onDrop(event: DragEvent): Promise<void> {
    const { type, uuid } = readDrop(event);
    if (!uuid || (type !== "ActiveEffect" && type !== "Item")) return;
    event.preventDefault();
    const effects = await withLinks({ ...noEffects(), links: [{ uuid, name: "" }] });
    for (const { kind, values } of draftOf("", "", effects).entries) addEntry(this.#draft, kind, values);
    this.refresh();
  }

  /** Shows these problems, and moves the keyboard to the first. Returns whether there are any. */
  #refuse(problems: Problems): boolean {
    [this.#refused, this.#focusNext] = [problems, Object.keys(problems)[0]];
    this.refresh("footer");
    return !!this.#focusNext;
  }

  static async #onAddEntry(this: InjuryEditor): Promise<void> {
    const kind = byId(KINDS, String(this.values().adding));
    this.#focusNext = kind ? addEntry(this.#draft, kind).id : "adding";
    this.refresh();
  }

  static async #onRemoveEntry(this: InjuryEditor, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#draft.entries = without(this.#draft.entries, dataset.id ?? "");
    [this.#refused, this.#focusNext] = [{}, "adding"];
    this.refresh();
  }

  static async #onSaveRow(this: InjuryEditor): Promise<void> {
    const [actor, { effects, problems, shown, name, description }] = [this.#actor, this.#request()];
    if (this.#refuse(actor ? problems : { creature: t("error.actorGone") }) || !actor) return;
    const whole = shown ? asRow(subjectOf(actor).view(injuries), this.#target, shown, effects) : effects;
    const result = await saveRow(actor, { name, description, effects: whole }, this.#destination);
    if (typeof result !== "string") return void this.#refuse(result);
    this.#destination = { ...this.#destination, table: result, useFor: "none" };
    this.#saved = t("editor.savedAs", { keywords: keywordLine(whole) });
    this.refresh();
  }

  static async #onSubmit(this: InjuryEditor): Promise<void> {
    const [actor, { event, problems }] = [this.#actor, this.#request()];
    if (this.#isTaking || this.#refuse(actor ? problems : { creature: t("error.actorGone") }) || !actor) return;
    this.#isTaking = true;
    try {
      await takeAction(actor, event.action, event);
      await this.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse({ submit: error.text });
    } finally {
      this.#isTaking = false;
    }
  }
}
