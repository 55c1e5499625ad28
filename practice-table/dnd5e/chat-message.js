/** Chat messages, with dnd5e's links from a roll to its card, item, actor and targets. */
import { Document } from "../core/document.js";
import { Roll } from "../core/roll.js";
import { isV14 } from "../core/seat.js";
import { chat } from "../view/chat.js";

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static defaults = () => ({
    type: "base",
    author: game.userId,
    timestamp: Date.now(),
    content: "",
    flavor: "",
    speaker: {},
    whisper: [],
    blind: false,
    rolls: [],
    system: {},
  });

  static getSpeaker({ actor, token = actor?.getActiveTokens(true, true)[0], alias } = {}) {
    return {
      scene: token?.parent.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name === "GM" ? user.isGM : user.name === name));
  }

  static createDocuments(list, { rollMode = "", ...options } = {}) {
    const recipients = rollMode.startsWith("self")
      ? [game.user]
      : /^(gm|blind)/.test(rollMode) && this.getWhisperRecipients("GM");
    const ids = (data) => (recipients || (data.whisper ?? [])).map((user) => user.id ?? user);
    return super.createDocuments(
      list.map((data) => ({
        ...data,
        whisper: ids(data),
        ...(rollMode.startsWith("blind") && { blind: true }),
        rolls: JSON.parse(JSON.stringify(data.rolls ?? [])),
      })),
      options,
    );
  }

  prepareData() {
    this.rolls = this._source.rolls.map((roll) => Roll.fromData(typeof roll === "string" ? JSON.parse(roll) : roll));
  }

  _onWrite(action, changed, { render }) {
    if (action === "delete") chat.deleteMessage(this.id);
    else if (action === "create") void chat.postOne(this);
    else if (render !== false) void chat.updateMessage(this);
    // dnd5e 6 redraws the card that holds a summary, but not when only the roll's dice or flags have changed.
    if (this.isSummarized && (action !== "update" || "system" in changed))
      void chat.updateMessage(this.getOriginatingMessage());
  }

  /** dnd5e 6 can hide a save or check that was rolled from a usage card, and draw it inside that card. */
  get isSummarized() {
    const isLinked = isV14 && ["save", "check"].includes(this.type) && this.getOriginatingMessage().type === "usage";
    return isLinked && game.settings.get("dnd5e", "chatCardSummary");
  }

  get author() {
    return game.users.get(this._source.author);
  }
  get isAuthor() {
    return this._source.author === game.userId;
  }
  get visible() {
    return !this.whisper.length || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }
  /** Where dnd5e keeps a card's sources: flags in 5.3, system data in 6. */
  get sources() {
    return (isV14 ? this.system : this.flags.dnd5e) ?? {};
  }
  get rollType() {
    return isV14 ? this.type : this.sources.roll?.type;
  }
  get damages() {
    return this.rolls.map(({ total, options }) => ({
      value: Math.max(0, total),
      type: options.type,
      properties: new Set(options.properties),
    }));
  }
  get targetActors() {
    return (this.sources.targets ?? []).map((target) => fromUuidSync(target.uuid ?? target.actor)).filter(Boolean);
  }

  testUserPermission(user) {
    return user.isGM || user.id === this._source.author;
  }

  getAssociatedActor() {
    const { scene, token, actor } = this.speaker;
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor);
  }
  getAssociatedItem() {
    return fromUuidSync(this.sources.item?.uuid) ?? undefined;
  }
  getAssociatedActivity() {
    return this.getAssociatedItem()?.system.activities.get(this.sources.activity.id);
  }
  getOriginatingMessage() {
    return game.messages.get(this.sources.origin ?? this.sources.originatingMessage) ?? this;
  }
  getAssociatedRolls(type) {
    return game.messages.filter(
      (other) => other !== this && other.getOriginatingMessage() === this && (!type || other.rollType === type),
    );
  }
}
