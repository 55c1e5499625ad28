/** The table as a whole: who is connected, which faults are simulated, and what has been logged. */
import { abandon, begin, settle } from "./world/activity.js";
import { Files } from "./world/files.js";
import { seededRandom } from "./world/objects.js";
import { Server } from "./world/server.js";
import { USERS, userOf } from "./world/users.js";

const toPlain = (value) =>
  JSON.parse(JSON.stringify(value ?? null, (_, inner) => (inner?.constructor?.name === "Set" ? [...inner] : inner)));

/**
 * `window.table` in the top page: one server, and a frame (a seat) for each connected user. README.md lists the
 * methods.
 */
export class Table extends EventTarget {
  server = new Server();
  seats = new Map();
  shown = null;
  settle = settle;
  #logs = { errors: [], warnings: [], notifications: [] };
  /** What each user keeps across a reload: queued dice, the random generator and client settings. */
  #kept = new Map();
  /** By user, how many more writes are accepted before `dropAfter` disconnects that user. */
  #drops = new Map();

  constructor(
    stage,
    files,
    {
      module = true,
      generation = 13,
      rules = "modern",
      seed = 1,
      latency = 0,
      settings = {},
      drawChat = USERS,
      saved,
    } = {},
  ) {
    super();
    this.stage = stage;
    this.options = { module, generation, drawChat, files };
    this.server.latency = latency;
    Object.assign(this.server.world, saved?.world);
    Object.assign(this.server.world.settings, { "dnd5e.rulesVersion": rules }, settings);
    USERS.forEach((user, index) =>
      this.#kept.set(user, {
        dice: [],
        random: seededRandom(seed * 8 + index),
        settings: saved?.clients?.[user] ?? {},
      }),
    );
    this.server.afterWrite = ({ user }) => {
      this.dispatchEvent(new Event("write"));
      if (!this.#drops.has(user)) return;
      this.#drops.set(user, this.#drops.get(user) - 1);
      if (this.#drops.get(user) <= 0) this.#disconnect(user);
    };
  }

  async join(...users) {
    for (const user of users) await (this.seats.get(user) ?? this.#seat(user)).ready;
    this.dispatchEvent(new Event("change"));
    await settle();
  }

  /** Disconnects a user without warning. Requests that the server has not yet taken up are lost. */
  async leave(user) {
    this.#disconnect(user);
    await settle();
  }

  /** Closes a tab as a person does, so that its page hears of it first. */
  async closeTab(user) {
    this.seats.get(user).frame.contentWindow.dispatchEvent(new Event("pagehide"));
    await this.leave(user);
  }

  async reload(user) {
    this.#disconnect(user);
    await this.join(user);
  }

  /** Shows a user's frame, connecting the user if need be. Until then no frame is drawn, which makes tests faster. */
  async show(user) {
    this.shown = user;
    const seat = this.seats.get(user) ?? this.#seat(user);
    for (const { frame } of this.seats.values()) frame.hidden = frame !== seat.frame;
    await seat.ready;
    this.dispatchEvent(new Event("change"));
  }

  connected() {
    return [...this.seats.keys()];
  }

  /** Calls `fn` (a function or its text) in a user's frame. Returns null if the user is disconnected meanwhile. */
  async start(user, fn, arg) {
    const seat = this.seats.get(user);
    if (!seat) throw new Error(`${user} is not connected.`);
    const view = seat.frame.contentWindow;
    const call = view.Function("json", `return (${String(fn)})(JSON.parse(json) ?? undefined)`);
    return toPlain(
      await new Promise((resolve, reject) => {
        seat.waiting.add(resolve);
        Promise.resolve(call(JSON.stringify(arg ?? null)))
          .then(resolve, reject)
          .finally(() => seat.waiting.delete(resolve));
      }),
    );
  }

  /** Like `start`, but it also waits until every client is quiet. */
  run(user, fn, arg) {
    return this.start(user, fn, arg).finally(settle);
  }

  /** Calls one of the actions in `actions.js` as a user, then settles. */
  act(user, name, ...args) {
    return this.run(user, "([name, args]) => actions[name](...args.map((arg) => arg ?? undefined))", [name, args]);
  }

  /** Sets the faces of the next dice that a user rolls. */
  queueDice(user, faces) {
    this.#kept.get(user).dice.push(...faces);
  }

  clearDice(user) {
    return this.#kept.get(user).dice.splice(0);
  }

  /** Makes the server refuse the next `count` writes that pass `test`, a self-contained function or its text. */
  failWrites(count = 1, test = "() => true") {
    // oxlint-disable-next-line typescript/no-implied-eval -- A test's function reaches the page as text.
    this.server.faults.push({ count, test: window.Function(`return ${String(test)}`)() });
  }

  /** Disconnects a user once the server has accepted this many more of that user's writes. */
  dropAfter(user, writes) {
    this.#drops.set(user, writes);
  }

  clearFaults() {
    this.server.faults = [];
    this.#drops.clear();
  }

  setLatency(milliseconds) {
    this.server.latency = milliseconds;
  }

  /** Fires the long timers that `settle` does not wait for. */
  async fireTimers() {
    for (const seat of this.seats.values()) seat.fireTimers?.();
    await settle();
  }

  /** Switches the module on or off, and reloads every client as Foundry would. */
  async setModule(enabled) {
    const users = this.connected();
    // The files are fetched afresh, since a test may serve another module from now on.
    Object.assign(this.options, { module: enabled, files: new Files() });
    for (const user of users) this.#disconnect(user);
    await this.join(...users);
  }

  /** Disconnects everybody. */
  close() {
    for (const user of this.connected()) this.#disconnect(user);
  }

  world() {
    return this.server.world;
  }

  /** All that outlasts a reload of the page. The constructor takes it back as `saved`. */
  snapshot() {
    const clients = Object.fromEntries(USERS.map((user) => [user, this.#kept.get(user).settings]));
    return { world: this.server.world, clients, shown: this.shown };
  }

  writes(filter) {
    return take(this.server.writes, filter);
  }

  errors(filter) {
    return take(this.#logs.errors, filter);
  }

  warnings(filter) {
    return take(this.#logs.warnings, filter);
  }

  notifications(filter) {
    return take(this.#logs.notifications, filter);
  }

  #seat(user) {
    if (!USERS.includes(userOf(user))) throw new Error(`There is no user "${user}". Choose from ${USERS.join(", ")}.`);
    if (!this.#kept.has(user)) this.#kept.set(user, { ...this.#kept.get(userOf(user)), dice: [] });
    const frame = Object.assign(document.createElement("iframe"), {
      name: user,
      title: `The table as ${user}`,
      src: "client.html",
      hidden: user !== this.shown,
    });
    const seat = { ...this.options, ...this.#kept.get(user), user, frame, server: this.server, waiting: new Set() };
    // Removing a frame aborts its requests, and its code may still run and report that. Such reports are ignored, as
    // those of a closed tab would be.
    const seated = () => this.seats.get(user) === seat;
    seat.begin = () => (seated() ? begin(seat) : () => {});
    seat.log = (kind, entry) => seated() && this.#logs[kind].push({ user, ...entry });
    seat.ready = new Promise((resolve, reject) => Object.assign(seat, { resolve, reject }));
    seat.waiting.add(seat.resolve);
    this.seats.set(user, seat);
    this.stage.append(frame);
    return seat;
  }

  #disconnect(user) {
    const seat = this.seats.get(user);
    if (!seat) return;
    this.seats.delete(user);
    this.#drops.delete(user);
    this.server.disconnect(user);
    seat.frame.remove();
    abandon(seat);
    for (const resolve of seat.waiting) resolve(null);
    this.dispatchEvent(new Event("change"));
  }
}

function take(log, { user, clear = false } = {}) {
  return (clear ? log.splice(0) : log).filter((entry) => !user || entry.user === user);
}
