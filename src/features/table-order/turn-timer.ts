/** Shows the countdown of the present turn. Each client keeps its own, so it costs no write. */

import { encounters } from "../../foundry/read/initiative.ts";
import { say } from "../../foundry/host/language.ts";
import { currentTurn } from "../../foundry/read/combat.ts";
import { t } from "../../rules/engine/text.ts";

/** The milliseconds between one painting of the timer and the next. */
const TICK = 500;

/** The share of the time left at which the timer turns to a warning. */
const LOW = 0.25;

let running: { turn: string; seconds: number; stop(): void } | undefined;

function paint(element: HTMLElement, seconds: number, elapsed: number): void {
  const left = Math.max(0, Math.ceil(seconds - elapsed / 1000));
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  element.textContent = say(left ? t("seating.timeLeft", { time }) : t("seating.timeUp"));
  element.dataset.state = !left ? "over" : left <= seconds * LOW ? "low" : "running";
  element.style.setProperty("--ow-left", String(left / seconds));
}

/** Puts a timer on the page, which stands still while the game is paused. Returns the function that removes it. */
function start(seconds: number, elapsed: number): () => void {
  const element = Object.assign(document.createElement("div"), { className: "open-wounds-timer", role: "timer" });
  let last = performance.now();
  const ticking = setInterval(() => {
    const now = performance.now();
    if (!game.paused) elapsed += now - last;
    last = now;
    paint(element, seconds, elapsed);
  }, TICK);
  paint(element, seconds, elapsed);
  document.body.append(element);
  return () => {
    clearInterval(ticking);
    element.remove();
  };
}

/** Starts the timer for the present turn, unless it is running already. With 0 seconds or no combat, it is removed. */
export function showTimer(seconds: number): void {
  if (!seconds && !running) return;
  const combat = encounters().findLast(({ active, started }) => active && started);
  const turn = seconds ? currentTurn(combat) : null;
  if (running?.turn === turn && running.seconds === seconds) return;
  running?.stop();
  // For a client that joins in the middle of a turn, the combat's last write is when that began.
  const began = (combat as { _stats?: { modifiedTime?: number | null } } | undefined)?._stats?.modifiedTime;
  const elapsed = began && !running ? Math.max(0, game.time.serverTime - began) : 0;
  running = turn ? { turn, seconds, stop: start(seconds, elapsed) } : undefined;
}
