export { describeFault } from "../read/flags.ts";
