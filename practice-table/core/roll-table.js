/** Foundry's roll tables and their results, as data only. The module rolls on them itself. */
import { Document } from "./document.js";

export class RollTable extends Document {
  static documentName = "RollTable";
  static embedded = ["TableResult"];
  static defaults = () => ({
    name: "",
    img: "icons/svg/d20-grey.svg",
    description: "",
    formula: "",
    ownership: { default: 0 },
  });
}

export class TableResult extends Document {
  static documentName = "TableResult";
  static defaults = () => ({ type: "text", name: "", description: "", img: null, range: [1, 1], weight: 1 });
}
