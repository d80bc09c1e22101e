// Styles take effect in the order of these imports: the shared ones, the games', the features'.
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/layout.css";
import "./ui/button.css";
import "./ui/form.css";
import "./games/registry";
import { render } from "preact";
import { App } from "./app/App";
import { serviceWorker } from "./app/serviceWorker";
import { followTheme } from "./app/theme";
import { covers } from "./games/registry";
import { language } from "./i18n/language";
import { loadTranslations } from "./i18n/translator";
import { guardAgainstRepeats } from "./ui/repeatGuard";

followTheme();
guardAgainstRepeats();
document.documentElement.lang = language;
void loadTranslations(Object.values(covers).map(({ translator }) => translator)).then(() => {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
  void serviceWorker();
});
