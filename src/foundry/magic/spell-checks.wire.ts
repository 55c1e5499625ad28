export { connectCasts as default } from "./connect.ts";
