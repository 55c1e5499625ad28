/** Foundry's users, and `game.users` with its choice of the active GM. */
import { isGM } from "../world/permissions.js";
import { local } from "./backend.js";
import { Collection } from "./collection.js";
import { Document } from "./document.js";

export class User extends Document {
  static documentName = "User";
  targets = new Set();

  get isGM() {
    return isGM(this._source);
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get active() {
    return local.active.has(this.id);
  }
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }
}

export class Users extends Collection {
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}
