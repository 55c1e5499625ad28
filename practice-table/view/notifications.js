/** `ui.notifications`. Each notification is recorded for the tests, and drawn if this user is being shown. */
import { seat, untrackedTimeout } from "../core/seat.js";

const SHOWN_FOR = 6000;

const notify =
  (type) =>
  (text, { localize, format } = {}) => {
    const message = format ? game.i18n.format(text, format) : localize ? game.i18n.localize(text) : String(text);
    seat.log("notifications", { type, message });
    if (frameElement.hidden) return;
    const toast = Object.assign(document.createElement("p"), {
      className: `notification ${type}`,
      textContent: message,
    });
    document.querySelector("#notifications").append(toast);
    untrackedTimeout(() => toast.remove(), SHOWN_FOR);
  };

export const notifications = { info: notify("info"), warn: notify("warning"), error: notify("error") };
