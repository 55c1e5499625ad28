/** The stand-in for Foundry's server. It runs in the top page, and every user's frame connects to it. */
import { later } from "./activity.js";
import { mayModify } from "./permissions.js";
import { FIELDS, applyWrite, byId, resolve } from "./store.js";
import { USERS, userId, userOf } from "./users.js";

/** The world's database: it orders writes, checks them and tells every client. Only JSON crosses to a client. */
export class Server {
  world = {
    users: USERS.map((name, index) => ({
      _id: userId(name),
      name,
      role: index < 2 ? 4 : 1,
      character: null,
      flags: {},
    })),
    scenes: [{ _id: "practiceScene000", name: "Practice", active: true, tokens: [], flags: {} }],
    actors: [],
    items: [],
    messages: [],
    combats: [],
    tables: [],
    journal: [],
    settings: {},
  };
  /** Connected users by name, each with the function that receives its messages. */
  connections = new Map();
  writes = [];
  /** Each `{count, test}` fails the next `count` writes that pass `test`. */
  faults = [];
  latency = 0;
  afterWrite = () => {};

  connect(user, receive) {
    if (!this.#isPresent(user)) this.#broadcast({ presence: userId(user), active: true });
    this.connections.set(user, receive);
    return JSON.stringify({ world: this.world, active: [...this.connections.keys()].map(userId) });
  }

  disconnect(user) {
    if (this.connections.delete(user) && !this.#isPresent(user))
      this.#broadcast({ presence: userId(user), active: false });
  }

  /** A module's socket message goes to every connection but the sender's. */
  emit(user, json) {
    if (!this.connections.has(user)) return;
    later(() => {
      for (const other of this.connections.keys()) if (other !== user) this.#send(other, json);
    }, this.latency);
  }

  #isPresent(user) {
    return [...this.connections.keys()].some((other) => userOf(other) === userOf(user));
  }

  request(user, json) {
    const receive = this.connections.get(user);
    later(() => {
      if (!receive || this.connections.get(user) !== receive) return;
      const write = { ...JSON.parse(json), user, userId: userId(user) };
      const error = this.#refusal(write) ?? this.#fault(write);
      if (error) return this.#send(user, JSON.stringify({ error, requestId: write.requestId }));
      this.#commit(write);
      const delta = write.documentName === "Combat" && write.options.worldTime?.delta;
      if (delta) {
        const entries = [{ _id: "core.time", value: (this.world.settings["core.time"] ?? 0) + delta }];
        this.#commit({ user, userId: write.userId, action: "update", documentName: "Setting", entries, options: {} });
      }
      this.afterWrite(write);
    }, this.latency);
  }

  #commit(write) {
    applyWrite(this.world, write);
    this.writes.push(write);
    this.#broadcast({ write });
  }

  #fault(write) {
    const fault = this.faults.find(({ count, test }) => count > 0 && test(write));
    if (!fault) return undefined;
    fault.count--;
    return "The write failed (simulated).";
  }

  #refusal({ user: name, action, documentName, parentUuid, entries }) {
    const user = byId(this.world.users, userId(name));
    const parents = resolve(this.world, parentUuid);
    if (!parents) return `The parent ${parentUuid} does not exist.`;
    const siblings = (documentName === "Actor" ? this.world : (parents.at(-1)?.source ?? this.world))[
      FIELDS[documentName]
    ];
    for (const entry of entries) {
      const existing = byId(siblings, entry._id);
      if (siblings && action === "create" && existing)
        return `The _id [${entry._id}] already exists in the ${documentName} collection.`;
      if (siblings && action !== "create" && !existing) return `${documentName} "${entry._id}" does not exist!`;
      const chain = [...parents, { documentName, source: existing ?? entry }];
      if (!mayModify(user, action, chain, entry, (id) => byId(this.world.actors, id))) {
        return `User ${name} lacks permission to ${action} ${documentName} [${entry._id}].`;
      }
    }
    return undefined;
  }

  #broadcast(message) {
    const json = JSON.stringify(message);
    for (const user of this.connections.keys()) this.#send(user, json);
  }

  #send(user, json) {
    const receive = this.connections.get(user);
    later(() => this.connections.get(user) === receive && receive(json), this.latency);
  }
}
