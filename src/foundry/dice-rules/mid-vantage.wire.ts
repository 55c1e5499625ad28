export { watchVantage as default } from "./vantage.ts";
