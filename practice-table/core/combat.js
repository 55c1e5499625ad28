/** Foundry's combats and combatants, with the hooks that fire as turns and rounds change. */
import { turnOrder } from "../world/store.js";
import { Document } from "./document.js";
import { Hooks } from "./hooks.js";

const ROUND_SECONDS = 6;
const stateOf = ({ round, turn, combatant }) => ({
  round,
  turn,
  combatantId: combatant?.id ?? null,
  tokenId: combatant?.tokenId ?? null,
});

export class Combatant extends Document {
  static documentName = "Combatant";
  static defaults = () => ({
    name: "",
    initiative: null,
    hidden: false,
    defeated: false,
    actorId: null,
    tokenId: null,
    sceneId: null,
  });

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has("dead"));
  }

  testUserPermission(user, ...rest) {
    return this.actor?.testUserPermission(user, ...rest) ?? user.isGM;
  }
}

export class Combat extends Document {
  static documentName = "Combat";
  static embedded = ["Combatant"];
  static defaults = () => ({ round: 0, turn: null, active: true, scene: null });

  prepareData() {
    this.turns = turnOrder(this._source.combatants).map(({ _id }) => this.combatants.get(_id));
    this.current ??= stateOf(this);
  }

  _afterWrite(options) {
    const state = stateOf(this);
    if (JSON.stringify(state) === JSON.stringify(this.current)) return;
    [this.previous, this.current] = [this.current, state];
    if (this.started && options.turnEvents !== false) Hooks.callAll("combatTurnChange", this, this.previous, state);
  }

  _onWrite(action) {
    // dnd5e 5.3 forgets the turn before `deleteCombat` fires.
    if (action !== "delete") return;
    this.turn = null;
    this.current = stateOf(this);
  }

  get started() {
    return this.round > 0;
  }
  get combatant() {
    return this.turns[this.turn];
  }

  async #move(hook, changes, direction, rounds = 0) {
    const options = direction ? { direction, worldTime: { delta: rounds * ROUND_SECONDS } } : {};
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  #nextTurnFrom(first) {
    const skip = game.settings.get("core", "combatTrackerConfig").skipDefeated;
    return this.turns.findIndex((combatant, turn) => turn >= first && !(skip && combatant.isDefeated));
  }

  startCombat() {
    return this.#move("combatStart", { round: 1, turn: 0 });
  }
  nextTurn() {
    const turn = this.started ? this.#nextTurnFrom(this.turn + 1) : -1;
    return turn < 0 ? this.nextRound() : this.#move("combatTurn", { round: this.round, turn }, 1);
  }
  nextRound() {
    return this.#move("combatRound", { round: this.round + 1, turn: Math.max(0, this.#nextTurnFrom(0)) }, 1, 1);
  }
  previousTurn() {
    return this.turn > 0
      ? this.#move("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }
  async previousRound() {
    if (!this.started) return this;
    const round = this.round - 1;
    return this.#move("combatRound", { round, turn: round ? this.turns.length - 1 : null }, -1, round ? -1 : 0);
  }
  async setInitiative(id, initiative) {
    await this.combatants.get(id).update({ initiative });
  }
  async rollInitiative(ids) {
    for (const id of ids) {
      const { actor, token } = this.combatants.get(id);
      const roll = await actor.getInitiativeRoll().evaluate();
      await this.setInitiative(id, roll.total);
      const speaker = ChatMessage.getSpeaker({ actor, token });
      await roll.toMessage({ speaker, flavor: "Initiative", flags: { core: { initiativeRoll: true } } });
    }
  }
  endCombat() {
    return this.delete();
  }
}
