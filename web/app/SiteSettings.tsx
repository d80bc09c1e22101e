import { chooseLanguage, LANGUAGES, language } from "../i18n/language";
import { t } from "../i18n/locales";
import { DialogButton } from "../ui/Dialog";
import { Choice } from "../ui/Form";
import { usePreference } from "../ui/preferences";
import { chooseTheme } from "./theme";

const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

/** The masthead's button for this browser's language, theme and sound. */
export function SiteSettings() {
  return (
    <DialogButton
      label={t("Language, theme and sound")}
      icon={GLOBE}
      class="icon-button site-settings"
      title={t("Settings")}
    >
      <Settings />
    </DialogButton>
  );
}

function Settings() {
  const [theme] = usePreference("theme");
  const [sound, setSound] = usePreference("sound");
  return (
    <>
      {/* Not radio buttons, since arrow keys select those and each choice reloads the page. */}
      <fieldset class="choice languages">
        <legend>{t("Language")}</legend>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <button
            key={code}
            type="button"
            class="button"
            lang={code}
            aria-pressed={code === language}
            onClick={() => chooseLanguage(code)}
          >
            {name}
          </button>
        ))}
      </fieldset>
      {language !== "en" && (
        <p class="hint">{t("The translations were made by a language model.")}</p>
      )}
      <Choice
        legend={t("Theme")}
        name="theme"
        choices={[
          ["system", t("As the system")],
          ["light", t("Light")],
          ["dark", t("Dark")],
        ]}
        initial={theme ?? "system"}
        onChange={chooseTheme}
      />
      <Choice
        legend={t("Sound")}
        name="sound"
        choices={[
          ["on", t("On")],
          ["off", t("Muted")],
        ]}
        initial={sound ?? "on"}
        onChange={setSound}
      />
    </>
  );
}
