import { Form } from "../../ui/Form";
import { sendInEncoding } from "./batch";
import { t } from "./locales";

/** The encodings in which Windows saves text in each part of the world, by IANA name. */
const ENCODINGS: Readonly<Record<string, () => string>> = {
  "windows-1252": () => t("Western European"),
  "windows-1250": () => t("Central European"),
  "windows-1257": () => t("Baltic"),
  "windows-1251": () => t("Cyrillic"),
  "windows-1253": () => t("Greek"),
  "windows-1254": () => t("Turkish"),
  "windows-1255": () => t("Hebrew"),
  "windows-1256": () => t("Arabic"),
  "windows-874": () => t("Thai"),
  "windows-1258": () => t("Vietnamese"),
  Shift_JIS: () => t("Japanese"),
  "EUC-JP": () => t("Japanese"),
  GB18030: () => t("Simplified Chinese"),
  Big5: () => t("Traditional Chinese"),
  "EUC-KR": () => t("Korean"),
  "UTF-16LE": () => "Unicode",
  "UTF-16BE": () => "Unicode",
};

/** Asks for the encoding of files that could not be decoded. It suggests none, to avoid a guess. */
export function EncodingMenu() {
  return (
    <Form
      button={t("Read again")}
      submit={async (form) => sendInEncoding(`${form.get("encoding")}`)}
    >
      <label class="field">
        {t("Which encoding was the text saved in?")}
        <select name="encoding" required>
          <option value="">{t("Choose an encoding")}</option>
          {Object.entries(ENCODINGS).map(([name, title]) => (
            <option key={name} value={name}>
              {title()} ({name})
            </option>
          ))}
        </select>
      </label>
    </Form>
  );
}
