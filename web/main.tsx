import "./ui/theme.css";
import "./ui/base.css";
import "./ui/layout.css";
import "./ui/button.css";
import "./ui/form.css";
import { render } from "preact";
import { App } from "./app/App";
import { followTheme } from "./app/theme";
import { covers } from "./games/registry";
import { language } from "./i18n/language";
import { t } from "./i18n/locales";

followTheme();
document.documentElement.lang = language;
const books = [t, ...Object.values(covers).map(({ translator }) => translator)];
void Promise.all(books.map((book) => book.load())).then(() => {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
});
