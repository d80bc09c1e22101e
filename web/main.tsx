// Styles take effect in the order of these imports: the shared ones, the games', the features'.
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/layout.css";
import "./ui/button.css";
import "./ui/form.css";
import "./games/registry";
import { render } from "preact";
import { App } from "./app/App";
import { followTheme } from "./app/theme";
import { covers } from "./games/registry";
import { language } from "./i18n/language";
import { t } from "./i18n/locales";

followTheme();
document.documentElement.lang = language;
const translators = [t, ...Object.values(covers).map(({ translator }) => translator)];
void Promise.all(translators.map((translator) => translator.load())).then(() => {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
});
