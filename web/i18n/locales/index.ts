export { shared as t } from "../translator";
