/** The chat log. It draws messages, fires their render hooks and gives GMs dnd5e's damage tray. */
import { Hooks } from "../core/hooks.js";
import { escapeHTML, html, keepingFocus, toElement, trusted } from "../core/html.js";
import { seat } from "../core/seat.js";
import { addTray } from "./damage-tray.js";
import { addRequests } from "./play-out.js";

/** Like Foundry, the log draws only the newest messages. */
const DRAWN = 100;
const log = document.querySelector("#chat-log");
const elements = new Map();

function rollMarkup(roll) {
  const { type = "", target } = roll.options;
  const verdict = roll.isCritical
    ? "critical"
    : roll.isFumble
      ? "natural 1"
      : target
        ? roll.isSuccess
          ? "success"
          : "failure"
        : "";
  return html`<div class="dice-roll">
    <span class="dice-formula">${roll.formula} ${type}</span><em>${verdict}</em
    ><strong class="dice-total">${roll.total}</strong>
  </div>`;
}

const summaryMarkup = (roll) =>
  html`<div class="card-summary" data-message-id="${roll.id}">
    <div>${roll.speaker.alias}</div>
    ${bodyOf(roll)}
  </div>`;

const summariesOf = (card) =>
  card.type === "usage" ? card.getAssociatedRolls().filter((roll) => roll.isSummarized && roll.visible) : [];

const bodyOf = ({ isContentVisible, content, rolls }) =>
  !isContentVisible ? "???" : content ? trusted(content) : rolls.map(rollMarkup);

function draw(message) {
  const { id, speaker, author, whisper, flavor } = message;
  const element = toElement(
    html`<li class="chat-message message ${whisper.length > 0 && "whisper"}" data-message-id="${id}">
      <div class="message-header">
        <strong class="message-sender">${speaker.alias ?? author.name}</strong
        >${whisper.length > 0 && html`<span class="whisper-to">To ${whisper.map((user) => game.users.get(user)?.name).join(", ")}</span>`}<span
          class="flavor-text"
          >${trusted(flavor)}</span
        >
      </div>
      <div class="message-content">${bodyOf(message)}${summariesOf(message).map(summaryMarkup)}</div>
    </li>`,
  );
  element.hidden = message.isSummarized;
  element.querySelector("[data-concentration]")?.addEventListener("click", ({ target }) => {
    void message.getAssociatedActor().rollConcentration({ target: Number(target.dataset.concentration) });
  });
  Hooks.callAll("renderChatMessageHTML", message, element, {});
  for (const themed of element.querySelectorAll(".dnd5e2")) themed.classList.remove("dnd5e2");
  if (game.user.isGM && ["damage", "healing"].includes(message.rollType)) addTray(message, element);
  addRequests(message, element);
  Hooks.callAll("dnd5e.renderChatMessage", message, element);
  return element;
}

/** Foundry draws a message some time after its hooks, not within them. */
const soon = () => Promise.resolve().finally(seat.begin());

export const chat = {
  async postOne(message) {
    if (!seat.drawChat.includes(seat.user)) return;
    await soon();
    if (!message.visible || !game.messages.has(message.id) || elements.has(message.id)) return;
    elements.set(message.id, log.appendChild(draw(message)));
    if (elements.size > DRAWN) chat.deleteMessage(elements.keys().next().value);
    // The log is laid out from its end, so 0 is the newest message.
    if (!frameElement.hidden) requestAnimationFrame(() => (log.parentElement.scrollTop = 0));
  },

  async updateMessage(message) {
    await soon();
    const old = elements.get(message.id);
    if (!message.visible) return chat.deleteMessage(message.id);
    if (!old) return game.messages.contents.slice(-DRAWN).includes(message) ? chat.postOne(message) : undefined;
    elements.set(message.id, draw(message));
    keepingFocus(log, () => old.replaceWith(elements.get(message.id)));
  },

  deleteMessage(id) {
    elements.get(id)?.remove();
    elements.delete(id);
  },
};

export function say(text) {
  const data = { user: game.userId, speaker: ChatMessage.getSpeaker() };
  if (!Hooks.call("chatMessage", chat, text, data)) return undefined;
  if (text.startsWith("/")) return ui.notifications.error(`${text.split(" ")[0]} is not a valid chat message command.`);
  return ChatMessage.create({ speaker: data.speaker, content: escapeHTML(text) });
}

async function clear() {
  const content = "<p>Every message will be deleted. Wounds, injuries and open questions stay as they are.</p>";
  if (await foundry.applications.api.DialogV2.confirm({ window: { title: "Clear the chat?" }, content }))
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
}

export function startChat() {
  Object.assign(document.querySelector("#chat-clear"), { hidden: !game.user.isGM, onclick: clear });
  for (const message of game.messages.contents.slice(-DRAWN)) void chat.postOne(message);
  const input = document.querySelector("#chat-message");
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim()) void say(input.value.trim());
    input.value = "";
  });
}
