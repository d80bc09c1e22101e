import "./shell/theme.css";
import "./shell/base.css";
import "./shell/sheet.css";
import "./shell/button.css";
import "./shell/form.css";
import { render } from "preact";
import { covers } from "./games/registry";
import { App } from "./shell/App";
import { language } from "./shell/language";
import { t } from "./shell/phrases";
import { followTheme } from "./shell/theme";

followTheme();
document.documentElement.lang = language;
const books = [t, ...Object.values(covers).map(({ phrases }) => phrases)];
void Promise.all(books.map((book) => book.open())).then(() => {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
});
