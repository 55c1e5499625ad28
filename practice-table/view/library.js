/** The Library window, which stands in for Foundry's sidebar: the world's documents and the module's compendiums. */
import { ApplicationV2, instances } from "../core/application.js";
import { html } from "../core/html.js";
import { attacker } from "./attack.js";

const ID = "table-library";

/** By type of document: its tab, the world's own documents of that type, and what the button beside each does. */
const SHELVES = {
  JournalEntry: { tab: "Journal", world: "journal", verb: "Read", use: (entry) => entry.sheet.render({ force: true }) },
  Item: { tab: "Items", world: "items", verb: "Give", use: give, hint: "Give puts a copy on the Attacker's sheet." },
  Macro: { tab: "Macros", verb: "Run", use: run, hint: "A macro acts on the selected token, which is the Attacker." },
  RollTable: {
    tab: "Tables",
    world: "tables",
    verb: "Import",
    use: importTable,
    isForGm: true,
    hint: "The world's tables can be chosen in Choose Rules. The injury editor adds rows; a table's own sheet needs Foundry.",
  },
};

async function give(item) {
  const parent = attacker()?.actor;
  if (!parent) return ui.notifications.warn("You have no creature to give it to.");
  await Item.create(item.toObject(), { parent });
  return ui.notifications.info(`${parent.name} now has ${item.name}.`);
}

function run(macro) {
  return macro.execute().catch((error) => ui.notifications.error(error.message));
}

async function importTable(table) {
  await RollTable.create(table.toObject());
  ui.notifications.info(`${table.name} is now a table of this world.`);
}

/** The documents of one type that this user may see, as `[heading, documents]` for the world and each compendium. */
async function shelvesOf(type) {
  const byName = (documents) => documents.toSorted((a, b) => a.name.localeCompare(b.name));
  const { world } = SHELVES[type];
  const own = world ? game[world].filter((each) => each.visible) : [];
  const packs = game.packs.filter(({ documentName }) => documentName === type);
  const packed = await Promise.all(packs.map(async (pack) => [pack.metadata.label, byName(await pack.getDocuments())]));
  return [["This world", byName(own)], ...packed].filter(([, documents]) => documents.length);
}

class Library extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: ID,
    classes: [ID],
    window: { title: "Library" },
    position: { width: 440, height: 560 },
    actions: {
      shelf(event, { value }) {
        this.#type = value;
        void this.render();
      },
      async use(event, { value }) {
        const document = await fromUuid(value);
        if (document) await SHELVES[this.#type].use(document);
        await this.render();
      },
    },
  };
  #type = "JournalEntry";

  async _renderHTML() {
    const { verb, hint } = SHELVES[this.#type];
    const tab = ([type, { tab: label, isForGm }]) =>
      (!isForGm || game.user.isGM) &&
      html`<button
        type="button"
        class="${type === this.#type && "active"}"
        data-action="shelf"
        value="${type}"
        aria-pressed="${String(type === this.#type)}"
      >
        ${label}
      </button>`;
    const row = ({ name, uuid, pack }) =>
      html`<li>
        <span>${name}</span>
        ${(Boolean(pack) || this.#type !== "RollTable") && html`<button type="button" data-action="use" value="${uuid}" aria-label="${verb} ${name}">${verb}</button>`}
      </li>`;
    const shelf = ([heading, documents]) =>
      html`<section>
        <h3>${heading}</h3>
        <ul>
          ${documents.map(row)}
        </ul>
      </section>`;
    return html`<div class="sheet-tabs" role="group" aria-label="Shelves">${Object.entries(SHELVES).map(tab)}</div>
      ${Boolean(hint) && html`<p class="hint">${hint}</p>`} ${(await shelvesOf(this.#type)).map(shelf)}`;
  }

  _replaceHTML(markup, content) {
    content.innerHTML = markup;
  }
}

export const openLibrary = () => (instances.get(ID) ?? new Library()).render(true);

/** Stands in for dnd5e's compendium browser. Resolves to the UUID of an item of one of these types, or to null. */
export async function selectItem({ filters }) {
  const option = ({ uuid, name }) => html`<option value="${uuid}">${name}</option>`;
  const groups = (await shelvesOf("Item")).map(([heading, items]) => {
    const offered = items.filter(({ type }) => filters.locked.types.has(type));
    return offered.length > 0 && html`<optgroup label="${heading}">${offered.map(option)}</optgroup>`;
  });
  const uuid = await foundry.applications.api.DialogV2.prompt({
    window: { title: "Compendium Browser" },
    content: String(
      html`<label
          >Item
          <select name="uuid">
            ${groups}
          </select></label
        >
        <p class="hint">In Foundry, this is dnd5e's own browser, with every item of your compendiums.</p>`,
    ),
    ok: { label: "Select", callback: (event, { form }) => form.elements.uuid.value },
  });
  return uuid || null;
}
