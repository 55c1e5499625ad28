/** The base class of Foundry's documents: stored data, embedded collections, permissions, flags and writes. */
import { applyChanges, deepClone, expandObject, getProperty, mergeObject, randomID } from "../world/objects.js";
import { LEVELS, levelOf, mayModify } from "../world/permissions.js";
import { FIELDS } from "../world/store.js";
import { modify } from "./backend.js";
import { Collection } from "./collection.js";
import { ForcedDeletion, toPrefixes } from "./operators.js";
import { isV14 } from "./seat.js";

const classOf = (documentName) => CONFIG[documentName].documentClass;

export class Document {
  static embedded = [];
  static defaults = () => ({});

  static get implementation() {
    return classOf(this.documentName);
  }

  /** Fills in what `data` leaves out, as a schema would. */
  static complete(data) {
    const source = applyChanges({ _id: randomID(), flags: {}, ...this.defaults(data) }, expandObject(data));
    for (const name of this.embedded)
      source[FIELDS[name]] = (source[FIELDS[name]] ?? []).map((child) => classOf(name).complete(child));
    return source;
  }

  static createDocuments(list, options) {
    return modify("create", this, list, options);
  }
  static updateDocuments(list, options) {
    return modify("update", this, list, options);
  }
  static deleteDocuments(ids, options) {
    return modify("delete", this, ids, options);
  }
  static async create(data, options) {
    return Array.isArray(data) ? this.createDocuments(data, options) : (await this.createDocuments([data], options))[0];
  }

  constructor(data, { parent = null, stored = false } = {}) {
    this.parent = parent;
    this.apps = {};
    for (const name of this.constructor.embedded) this[FIELDS[name]] = new Collection();
    this._load(stored ? data : this.constructor.complete(data));
  }

  /** Rebuilds the prepared data from a source. Embedded documents keep their identity. */
  _load(source = this._source) {
    this._source = source;
    for (const key in source) {
      if (!(key in this.constructor.prototype) && !(this[key] instanceof Collection))
        this[key] = deepClone(source[key]);
    }
    for (const name of this.constructor.embedded) {
      const collection = this[FIELDS[name]];
      const known = new Map(collection.entries());
      collection.clear();
      for (const child of source[FIELDS[name]]) {
        known.get(child._id)?._load(child);
        collection.set(child._id, known.get(child._id) ?? new (classOf(name))(child, { parent: this, stored: true }));
      }
    }
    this.prepareData();
  }

  reset() {
    this._load();
  }

  /** Called when this document or one inside it was written. */
  _refresh(write) {
    if (this.parent) this.parent._refresh(write);
    else this._load();
  }

  _afterWrite({ render }) {
    if (render === false) return;
    for (let document = this; document; document = document.parent) {
      for (const app of Object.values(document.apps)) void app.render();
    }
  }

  _onWrite(action) {
    if (action === "delete") for (const app of Object.values(this.apps)) void app.close();
  }

  prepareData() {}
  _preUpdate() {}
  _clean() {}

  get id() {
    return this._source._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get uuid() {
    const within = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${within ? `${within}.` : ""}${this.documentName}.${this.id}`;
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    if (this.parent && this.documentName !== "Actor")
      return this.parent.testUserPermission(user, permission, { exact });
    const [held, wanted] = [levelOf(user._source, this._source), LEVELS[permission] ?? permission];
    return exact ? held === wanted : held >= wanted;
  }

  canUserModify(user, action, data = {}) {
    const chain = (document) =>
      document ? [...chain(document.parent), { documentName: document.documentName, source: document._source }] : [];
    return mayModify(user._source, action, chain(this), data, (id) => game.actors.get(id)?._source);
  }

  getFlag(scope, key) {
    return getProperty(this.flags[scope], key);
  }
  setFlag(scope, key, value) {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }
  unsetFlag(scope, key) {
    const path = `flags.${scope}.${key}`;
    return this.update(isV14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  /** Makes a copy that is never stored. The copy keeps its id, since the module always asks for that. */
  clone(changes) {
    return new this.constructor(mergeObject(this.toObject(), changes), { parent: this.parent });
  }
  toObject() {
    return deepClone(this._source);
  }
  toJSON() {
    return this._source;
  }
  updateSource(changes) {
    this._load(applyChanges(this._source, toPrefixes(expandObject(changes))));
    return changes;
  }

  async update(changes, options) {
    return (
      await this.constructor.updateDocuments([{ ...changes, _id: this.id }], { ...options, parent: this.parent })
    )[0];
  }
  async delete(options) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent }))[0];
  }
  createEmbeddedDocuments(name, list, options) {
    return classOf(name).createDocuments(list, { ...options, parent: this });
  }
  updateEmbeddedDocuments(name, list, options) {
    return classOf(name).updateDocuments(list, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(name, ids, options) {
    return classOf(name).deleteDocuments(ids, { ...options, parent: this });
  }
}
