export { isOn, listenWhile } from "../settings/switches.ts";
