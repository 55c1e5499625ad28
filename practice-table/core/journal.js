/** Foundry's journal entries and their pages, with a sheet that only reads them. */
import { ApplicationV2 } from "./application.js";
import { Document } from "./document.js";
import { html, trusted } from "./html.js";

const LINK = /@UUID\[([\w.-]+)(?:#([^\]"<>]*))?\]\{([^}]*)\}/g;

/** Turns Foundry's `@UUID[…]{…}` into links. The text is markup already. */
const withLinks = (content) =>
  trusted(content.replace(LINK, '<a href="#" data-action="follow" data-uuid="$1" data-anchor="$2">$3</a>'));

class JournalSheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["table-journal"],
    position: { width: 620, height: 680 },
    actions: {
      turnTo(event, { value }) {
        void this.render({ pageId: value });
      },
      async follow(event, { dataset: { uuid, anchor } }) {
        event.preventDefault();
        const page = await fromUuid(uuid);
        if (page) await page.parent.sheet.render({ force: true, pageId: page.id, anchor });
        else ui.notifications.warn("That page does not exist.");
      },
    },
  };
  #pageId;

  get document() {
    return this.options.document;
  }
  get title() {
    return this.document.name;
  }

  _renderHTML(context, { pageId = this.#pageId }) {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === pageId) ?? pages[0];
    this.#pageId = shown?.id;
    const link = ({ id, name }) =>
      html`<button type="button" data-action="turnTo" value="${id}" ${id === shown.id && html`aria-current="page"`}>
        ${name}
      </button>`;
    return html`${pages.length > 1 && html`<nav aria-label="Pages">${pages.map(link)}</nav>`}
      <article class="journal-entry-page" tabindex="0" aria-label="${shown?.name}">
        ${
          shown
            ? html`<h1>${shown.name}</h1>
                ${withLinks(shown.text.content)}`
            : "This entry has no pages."
        }
      </article>`;
  }

  _replaceHTML(markup, content, { anchor }) {
    const wasOnLink = content.contains(document.activeElement) && document.activeElement.matches("a");
    content.innerHTML = markup;
    if (wasOnLink) content.querySelector("article").focus();
    content.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    if (anchor) content.querySelector(`[id="${CSS.escape(anchor)}"]`)?.scrollIntoView();
    this.document.apps[this.id] = this;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static embedded = ["JournalEntryPage"];
  static defaults = () => ({ name: "", ownership: { default: 0 } });

  get sheet() {
    return (this._sheet ??= new JournalSheet({ document: this }));
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
  static defaults = () => ({ name: "", type: "text", sort: 0, text: { format: 1, content: "" } });
}
