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
import { anyRule } from "../../rules/engine/rule.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { button, manualButton, type Button } from "../../ui/parts/controls.ts";
import { fieldView, valueOf } from "../../ui/parts/fields.ts";
import { redrawOn } from "../../ui/parts/live.ts";
import { draw } from "../../ui/parts/templates.ts";
import type { Frame, WindowContent } from "../../ui/apps/frame.ts";
import { forecastView, logView, planView, stageView, travellersView, type Remarks } from "./view.ts";

redrawOn("createActor", "updateActor", "deleteActor", "updateUser", "createItem", "updateItem", "deleteItem");

/** Those that this user manages come first, and of those dnd5e's primary party. */
function knownGroups(): Actor5e[] {
  const { user } = world();
  const groups = unique([primaryParty() ?? [], allGroups()].flat());
  const managed = groups.filter((group) => mayManage(storedJourney(group).value, user));
  return unique([...managed, ...groups.filter((group) => group.testUserPermission(user, "OBSERVER"))]);
}

function groupChoice(group: Actor5e) {
  const choices = knownGroups().map(({ id }) => id);
  const field: Field = { type: "choice", default: "", choices, name: (id) => world().actors.get(id)!.name };
  return choices.length > 1 && fieldView("group", field, group.id, t("travel.group"), "");
}

export default function travelWindow(opened: Actor5e | undefined): WindowContent {
  const remarks: Remarks = new Map();
  let chosen = opened?.id;
  let saving: Promise<unknown> = Promise.resolve();

  const current = () => knownGroups().find(({ id }) => id === chosen) ?? knownGroups()[0];

  /** How things will stand once the GM's client has handled every order. */
  function read() {
    const group = current();
    if (!group) throw new Refusal(t(world().user.isGM ? "travel.noGroup" : "travel.askGm"));
    const stored = readJourney(group);
    const { journey } = withOrders(group, stored);
    const party = partyOf(journey, membersOf(group).filter(mayTravel));
    return { group, journey, party, begun: !!stored.stage, manages: mayManage(journey, world().user) };
  }

  function orElse<T>(view: (now: ReturnType<typeof read>) => T, refused: (notice: string) => T): T {
    try {
      return view(read());
    } catch (error) {
      if (error instanceof Refusal) return refused(say(error.text));
      throw error;
    }
  }

  const body = ({ group, journey, party, begun, manages }: ReturnType<typeof read>): object => ({
    name: group.name,
    group: groupChoice(group),
    manual: manualButton(anyRule(travel)),
    notice: !manages && say(t("travel.problem.notManager")),
    stage: journey.stage && stageView(journey.stage, party, begun),
    plan: !journey.stage && planView(party, remarks, !manages),
    travellers: travellersView(party),
    forecast: forecastView(journey, party),
    log: logView(journey),
  });

  function buttons({ group, journey, party, begun, manages }: ReturnType<typeof read>): (Button | false)[] {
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

  const create = () => [
    world().user.isGM && !current() && button({ ow: "create" }, t("travel.create"), { icon: "users", primary: true }),
  ];

  async function send(order: Order): Promise<void> {
    await sendOrder(read().group, order);
    if (isDecidingGm()) await conduct();
  }

  async function choose(input: HTMLInputElement): Promise<void> {
    const [{ name, type }, value] = [input, valueOf(input)];
    try {
      await sendOrder(read().group, { do: "choose", name, value });
      remarks.delete(name);
    } catch (error) {
      if (!(error instanceof Refusal) || type !== "text") throw error;
      remarks.set(name, { typed: value, text: error.text });
    }
  }

  function connect(frame: Frame) {
    frame.on("change", (input) => {
      if (input.name !== "group") return (saving = choose(input).finally(frame.redraw));
      chosen = input.value;
      remarks.clear();
      return frame.redraw();
    });
    return {
      async go({ id }: { id?: string }) {
        const { begun } = read().journey;
        await saving.catch(() => {});
        const [remark] = remarks.values();
        if (remark) throw new Refusal(remark.text);
        await send({ do: id as "leg" | "camp", id: foundry.utils.randomID(), begun });
      },
      async rollAll() {
        const { stage } = read().journey;
        for (let next; stage && (next = openRolls(stage)[0]);)
          if (!(await answerPrompt(next.actor, next.prompt.id))) return;
      },
      callOff() {
        const { group, journey, begun } = read();
        return begun ? undoStage(journey.stage!) : withdrawOrder(group);
      },
      async clearLog() {
        const [title, content] = [say(t("travel.clearLog")), `<p>${escapeHtml(say(t("travel.clearSure")))}</p>`];
        if (await foundry.applications.api.DialogV2.confirm({ window: { title }, content }))
          await send({ do: "clearLog" });
      },
      create: createParty,
      sheet: () => current()?.sheet?.render({ force: true }),
    };
  }

  return {
    icon: travel.icon,
    width: 600,
    height: 760,
    templates: ["field", "lines", "travel", "toolbar"],
    regions: {
      body: () =>
        draw(
          "travel",
          orElse(body, (notice) => ({ notice })),
        ),
      footer: () => draw("toolbar", { buttons: orElse(buttons, create).filter(Boolean) }),
    },
    connect,
  };
}
