/** The module's compendiums, which are read-only and fetched when first asked for. */
import { fromUuidSync } from "./backend.js";
import { Collection } from "./collection.js";
import { Document } from "./document.js";
import { readJson } from "./seat.js";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  /** As in Foundry, a script sees the selected token's actor, or else the user's character. */
  execute() {
    const [token] = canvas.tokens.controlled;
    return AsyncFunction("actor", "token", this.command)(token?.actor ?? game.user.character, token);
  }
}

export class Compendium {
  #documents;

  /** `metadata` is the pack's entry in its module's manifest. */
  constructor(module, metadata) {
    Object.assign(this, { metadata, collection: `${module}.${metadata.name}`, documentName: metadata.type });
  }

  async #load() {
    const { documentClass } = CONFIG[this.documentName];
    const sources = await readJson(`dist/packs/${this.metadata.name}.json`);
    const made = sources.map((source) => Object.assign(new documentClass(source), { pack: this.collection }));
    return new Collection(made.map((document) => [document.id, document]));
  }

  getIndex() {
    return (this.#documents ??= this.#load());
  }
  async getDocuments() {
    return (await this.getIndex()).contents;
  }
}

export async function fromUuid(uuid) {
  const [kind, module, name, , id, ...inside] = uuid?.split(".") ?? [];
  if (kind !== "Compendium") return fromUuidSync(uuid);
  const document = (await game.packs.get(`${module}.${name}`)?.getIndex())?.get(id);
  return document ? (inside.length ? fromUuidSync(inside.join("."), { relative: document }) : document) : null;
}
