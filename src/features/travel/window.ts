/** The travel planner. Anyone may read it, and the GM and the Travel Manager may change it. */

import { conduct } from "./conduct.ts";
import { createParty, mayTravel, partyOf, readJourney, storedJourney } from "./groups.ts";
import { allGroups, membersOf, primaryParty } from "../../foundry/read/groups.ts";
import { sendOrder, withdrawOrder, withOrders } from "./orders.ts";
import { openRolls, undoStage } from "./stages.ts";
import { answerPrompt } from "../../foundry/commands/actions.ts";
import { world, type Actor5e } from "../../foundry/host/documents.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { escapeHtml, say } from "../../foundry/host/language.ts";
import { mayManage, type Order } from "../../rules/campaign/travel/journey.ts";
import { travel } from "../../rules/campaign/travel/travel.ts";
import type { Field } from "../../rules/engine/fields.ts";
import { unique } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { COMMON_ACTIONS } from "../../ui/parts/clicks.ts";
import { button, manualButton, type Button } from "../../ui/parts/controls.ts";
import { fieldView, valueOf } from "../../ui/parts/fields.ts";
import { ANY_CREATURE, TIME, topicOfHooks } from "../../ui/parts/changes.ts";
import { targetOf } from "../../ui/parts/press.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "../../ui/apps/module-window.ts";
import { forecastView, logView, planView, stageView, travellersView, type RefusedFields } from "./view.ts";

/** A journey is stored on a group, which is not a creature, and a player's orders are stored on their user. */
const JOURNEYS = topicOfHooks(
  "createActor",
  "updateActor",
  "deleteActor",
  "updateUser",
  "createItem",
  "updateItem",
  "deleteItem",
);

/** The groups that this user may see. Those that the user manages come first, led by dnd5e's primary party. */
function knownGroups(): Actor5e[] {
  const { user } = world();
  const groups = unique([primaryParty() ?? [], allGroups()].flat());
  const managed = groups.filter((group) => mayManage(storedJourney(group).value, user));
  return unique([...managed, ...groups.filter((group) => group.testUserPermission(user, "OBSERVER"))]);
}

function groupChoice(group: Actor5e) {
  const choices = knownGroups().map(({ id }) => id);
  const field: Field = { type: "choice", default: "", choices, name: (id) => world().actors.get(id)?.name ?? id };
  return choices.length > 1 && fieldView("group", field, group.id, t("travel.group"), "");
}

/** How a group's journey will stand once the GM's client has handled every order. */
function readTravel(group: Actor5e) {
  const stored = readJourney(group);
  const { journey } = withOrders(group, stored);
  const party = partyOf(journey, membersOf(group).filter(mayTravel));
  return { group, journey, party, begun: !!stored.stage, manages: mayManage(journey, world().user) };
}

type Travel = ReturnType<typeof readTravel>;

const bodyView = ({ group, journey, party, begun, manages }: Travel, refused: RefusedFields) => ({
  name: group.name,
  group: groupChoice(group),
  manual: manualButton(travel),
  notice: !manages && say(t("travel.problem.notManager")),
  stage: journey.stage && stageView(journey.stage, party, begun),
  plan: !journey.stage && planView(party, refused, !manages),
  travellers: travellersView(party),
  forecast: forecastView(journey, party),
  log: logView(journey),
});

function footerButtons({ group, journey, party, begun, manages }: Travel): (Button | false)[] {
  const { isGM } = world().user;
  if (journey.stage) {
    return [
      isGM && begun && button({ ow: "rollAll" }, t("travel.rollAll"), { icon: "dice-d20" }),
      (begun ? isGM : manages) && button({ ow: "callOff" }, t("travel.callOff"), { icon: "xmark" }),
    ];
  }
  if (!membersOf(group).length) return [isGM && button({ ow: "sheet" }, t("travel.openSheet"), { icon: "users" })];
  const { dayIsDone } = forecastView(journey, party);
  return [
    manages && button({ ow: "go", id: "leg" }, t("travel.setOut"), { icon: "person-hiking", primary: !dayIsDone }),
    manages && button({ ow: "go", id: "camp" }, t("travel.makeCamp"), { icon: "campground", primary: dayIsDone }),
  ];
}

export default class TravelWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-travel",
    window: { title: "OPENWOUNDS.window.travel", icon: `fa-solid fa-${travel.icon}` },
    position: { width: 600, height: 760 },
    form: { handler: TravelWindow.#onChange, submitOnChange: true },
    actions: {
      ...COMMON_ACTIONS,
      go: TravelWindow.#onGo,
      rollAll: TravelWindow.#onRollAll,
      callOff: TravelWindow.#onCallOff,
      clearLog: TravelWindow.#onClearLog,
      sheet: TravelWindow.#onOpenSheet,
      async create() {
        await createParty();
      },
    },
  };

  static override PARTS = {
    body: { template: templatePath("travel"), scrollable: [""] },
    footer: { template: templatePath("toolbar") },
  };

  readonly #refused: RefusedFields = new Map();
  #groupId: string | undefined;

  constructor({ actor }: { actor?: Actor5e | undefined }) {
    super();
    this.#groupId = actor?.id;
  }

  get #group(): Actor5e | undefined {
    const groups = knownGroups();
    return groups.find(({ id }) => id === this.#groupId) ?? groups[0];
  }

  #read(): Travel {
    const group = this.#group;
    if (!group) throw new Refusal(t(world().user.isGM ? "travel.noGroup" : "travel.askGm"));
    return readTravel(group);
  }

  protected override topics() {
    return [ANY_CREATURE, TIME, JOURNEYS];
  }

  protected override async _prepareContext() {
    try {
      const now = this.#read();
      return { ...bodyView(now, this.#refused), buttons: footerButtons(now).filter(Boolean) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const create = button({ ow: "create" }, t("travel.create"), { icon: "users", primary: true });
      return { notice: say(error.text), buttons: world().user.isGM && !this.#group ? [create] : [] };
    }
  }

  async #send(order: Order): Promise<void> {
    await sendOrder(this.#read().group, order);
    if (isDecidingGm()) await conduct();
  }

  static async #onChange(this: TravelWindow, event: Event): Promise<void> {
    const field = targetOf(event);
    const [{ name, type }, value] = [field, valueOf(field)];
    try {
      if (name === "group") {
        this.#groupId = field.value;
        this.#refused.clear();
      } else if (name) {
        await sendOrder(this.#read().group, { do: "choose", name, value });
        this.#refused.delete(name);
      }
    } catch (error) {
      if (!(error instanceof Refusal) || type !== "text") throw error;
      this.#refused.set(name, { typed: value, text: error.text });
    } finally {
      this.refresh();
    }
  }

  /** Sets out on a leg, or makes camp. */
  static async #onGo(this: TravelWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const { begun } = this.#read().journey;
    const [refused] = this.#refused.values();
    if (refused) throw new Refusal(refused.text);
    await this.#send({ do: dataset.id === "camp" ? "camp" : "leg", id: foundry.utils.randomID(), begun });
  }

  static async #onRollAll(this: TravelWindow): Promise<void> {
    const { stage } = this.#read().journey;
    if (!stage) return;
    let [next] = openRolls(stage);
    while (next && (await answerPrompt(next.actor, next.prompt.id))) [next] = openRolls(stage);
  }

  static async #onCallOff(this: TravelWindow): Promise<void> {
    const { group, journey, begun } = this.#read();
    await (begun && journey.stage ? undoStage(journey.stage) : withdrawOrder(group));
  }

  static async #onClearLog(this: TravelWindow): Promise<void> {
    const [title, content] = [say(t("travel.clearLog")), `<p>${escapeHtml(say(t("travel.clearSure")))}</p>`];
    if (await foundry.applications.api.DialogV2.confirm({ window: { title }, content }))
      await this.#send({ do: "clearLog" });
  }

  static async #onOpenSheet(this: TravelWindow): Promise<void> {
    await this.#group?.sheet?.render({ force: true });
  }
}
