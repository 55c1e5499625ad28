/** Says on an off-hand attack's card that it takes no bonus action. */

import { addCauses } from "../../foundry/host/d20.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { dualWield } from "../../rules/dice/dual-wield.ts";
import { t } from "../../rules/engine/text.ts";

export default function connectDualWield(): void {
  listenWhile(dualWield.id, "dnd5e.postD20TestRollConfiguration", ([roll], _config, _dialog, message) => {
    if (roll?.options.attackMode?.endsWith("offhand")) addCauses(message, [t("dualWield.cause")]);
  });
}
