/** Sheets with dnd5e's way of adding tabs, around a plain first tab of the table's own. */
import { ApplicationV2, HandlebarsApplicationMixin, valueOf } from "../core/application.js";
import { Hooks } from "../core/hooks.js";
import { actorDetails, actorHeader, groupMembers, itemDetails, tabBar } from "../view/sheet-parts.js";

class PrimarySheet extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["dnd5e2", "sheet"] };
  tabGroups = { primary: "details" };

  get document() {
    return this.options.document;
  }
  get title() {
    return this.document.token?.name ?? this.document.name;
  }
  get isEditable() {
    return this.document.isOwner;
  }
  /** A user with limited permission sees only the first tab. */
  get #shownTabs() {
    const observes = this.document.testUserPermission(game.user, "OBSERVER");
    return this.constructor.TABS.filter(
      ({ condition }, index) => !index || (observes && (condition?.(this.document) ?? true)),
    );
  }

  _configureRenderParts() {
    const hidden = this.constructor.TABS.filter((tab) => !this.#shownTabs.includes(tab)).map(({ tab }) => tab);
    return Object.fromEntries(Object.entries(this.constructor.PARTS).filter(([id]) => !hidden.includes(id)));
  }

  async _prepareContext() {
    const { document, isEditable } = this;
    const tabs = Object.fromEntries(
      this.#shownTabs.map(({ tab: id, ...tab }) => {
        const active = this.tabGroups.primary === id;
        return [id, { ...tab, id, group: "primary", active, cssClass: active ? "active" : "" }];
      }),
    );
    const concealDetails = !game.user.isGM && document.system.identified === false;
    return {
      document,
      [document.documentName.toLowerCase()]: document,
      system: document.system,
      owner: isEditable,
      editable: isEditable,
      concealDetails,
      tabs,
    };
  }

  async _preparePartContext(partId, shared, options) {
    const context = { ...shared, tab: shared.tabs[partId] };
    Hooks.callAll("dnd5e.prepareSheetContext", this, partId, context, options);
    return context;
  }

  async _onRender() {
    this.document.apps[this.id] = this;
    if (this.isEditable) return;
    for (const control of this.element.querySelectorAll(
      ".window-content :is(input, select, textarea, button):not(.always-interactive)",
    ))
      control.disabled = true;
  }

  _onChangeForm(config, { target }) {
    if (!target.name || !this.isEditable) return;
    const item = this.document.items?.get(target.closest("[data-own-item]")?.dataset.ownItem);
    void (item ?? this.document).update({ [target.name]: valueOf(target) });
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

class BaseActorSheet extends PrimarySheet {
  static DEFAULT_OPTIONS = {
    classes: ["actor"],
    position: { width: 620, height: 680 },
    actions: {
      showItem(event, target) {
        void this.document.items.get(target.closest("[data-own-item]").dataset.ownItem).sheet.render(true);
      },
      rollInitiative() {
        void this.document.rollInitiativeDialog();
      },
      rollHitDie() {
        void this.document.rollHitDie();
      },
      rollDeathSave() {
        void this.document.rollDeathSave();
      },
      rest(event, { value }) {
        void this.document.initiateRest({ type: value });
      },
      toggleStatus(event, { value }) {
        void this.document.toggleStatusEffect(value);
      },
    },
  };

  get actor() {
    return this.document;
  }

  /** dnd5e works out a typed `+5` on the input itself, before the form hears of the change. */
  async _onRender() {
    await super._onRender();
    const input = this.element.querySelector(".hit-points input");
    input?.addEventListener("change", () => {
      const base = /^[+-]/.test(input.value) ? this.document._source.system.attributes.hp.value : 0;
      input.value = Math.min(base + Number(input.value) || 0, input.dataset.max);
    });
  }

  async _onFirstRender() {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) =>
      Hooks.call(
        "dropActorSheetData",
        this.document,
        this,
        JSON.parse(event.dataTransfer.getData("text/plain") || "{}"),
      ),
    );
  }
}

export class CharacterActorSheet extends BaseActorSheet {
  static DEFAULT_OPTIONS = { classes: ["character"] };
  static TABS = [{ tab: "details", label: "Details" }];
  static PARTS = { header: { markup: actorHeader }, tabs: { markup: tabBar }, details: { markup: actorDetails } };
}

export class NPCActorSheet extends BaseActorSheet {
  static DEFAULT_OPTIONS = { classes: ["npc"] };
  static TABS = [{ tab: "details", label: "Details" }];
  static PARTS = { header: { markup: actorHeader }, tabs: { markup: tabBar }, details: { markup: actorDetails } };
}

export class GroupActorSheet extends PrimarySheet {
  static DEFAULT_OPTIONS = { classes: ["actor", "group"], position: { width: 360 } };
  static TABS = [{ tab: "details", label: "Members" }];
  static PARTS = { details: { markup: groupMembers } };
}

export class ItemSheet5e extends PrimarySheet {
  static DEFAULT_OPTIONS = { classes: ["item"], position: { width: 480 } };
  static TABS = [{ tab: "details", label: "Details" }];
  static PARTS = { tabs: { markup: tabBar }, details: { markup: itemDetails } };

  get item() {
    return this.document;
  }
}
