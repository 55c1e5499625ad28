/** Foundry's scenes and tokens. An unlinked token has an actor of its own, made from its base actor and its delta. */
import { byId, syntheticSource } from "../world/store.js";
import { Token } from "./canvas.js";
import { Document } from "./document.js";

export class Scene extends Document {
  static documentName = "Scene";
  static embedded = ["Token"];
  grid = { size: 100, distance: 5, units: "ft" };
}

export class TokenDocument extends Document {
  static documentName = "Token";
  static defaults = () => ({
    name: "",
    hidden: false,
    actorId: null,
    actorLink: false,
    texture: { src: "icons/svg/mystery-man.svg" },
    x: 0,
    y: 0,
    width: 1,
    height: 1,
    disposition: -1,
    elevation: 0,
    rotation: 0,
    delta: { flags: {}, items: [], effects: [] },
  });

  prepareData() {
    const base = this.baseActor;
    if (this.actorLink || !base) return void (this._synthetic = null);
    const source = syntheticSource(base._source, this._source.delta);
    if (this._synthetic) this._synthetic._load(source);
    else this._synthetic = new Actor(source, { parent: this, stored: true });
  }

  /** A write to this token's actor leaves the scene's other tokens alone. */
  _refresh() {
    this._load(byId(this.parent._source.tokens, this.id));
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get actor() {
    return this.actorLink ? this.baseActor : this._synthetic;
  }
  get isLinked() {
    return this.actorLink;
  }
  get inCombat() {
    return Boolean(game.combat?.combatants.some(({ tokenId }) => tokenId === this.id));
  }
  /** Whether its disposition is Secret, and this user may not observe it. */
  get isSecret() {
    return this.disposition === -2 && !this.testUserPermission(game.user, "OBSERVER");
  }
  get object() {
    return (this._object ??= new Token(this));
  }

  testUserPermission(user, ...rest) {
    return this.actor?.testUserPermission(user, ...rest) ?? user.isGM;
  }
}
