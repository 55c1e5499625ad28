import { t } from "../../rules/engine/text.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";
import { addCauses } from "../../foundry/host/d20.ts";

export default (): void =>
  listenWhile("dual-wield", "dnd5e.postD20TestRollConfiguration", ([roll], _config, _dialog, message) => {
    if (roll?.options.attackMode?.endsWith("offhand")) addCauses(message, [t("dualWield.cause")]);
  });
