import "./imports.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { Icon } from "../../ui/Icon";
import { addUploads } from "./batch";
import { uploadsIn } from "./files";
import { t } from "./locales";

export const UPLOAD_ICON = "M12 15V4M8 8l4-4 4 4M4 14v5h16v-5";

/** Lets files be dropped or pasted anywhere on the screen, and leads to their import. */
export function DropZone() {
  // A counter is needed because `dragenter` for one element comes before `dragleave` for the last.
  const [depth, setDepth] = useState(0);

  useLayoutEffect(() => {
    async function take(data: DataTransfer): Promise<void> {
      setDepth(0);
      addUploads(await uploadsIn(data));
      if (location.pathname !== "/imports") navigate("/imports");
    }
    const handlers: Record<string, (data: DataTransfer) => void> = {
      dragenter: () => setDepth((before) => before + 1),
      dragleave: () => setDepth((before) => Math.max(before - 1, 0)),
      dragover: () => {},
      drop: take,
      paste: take,
    };
    function listen(event: Event): void {
      const data = (event as DragEvent).dataTransfer ?? (event as ClipboardEvent).clipboardData;
      if (!data?.types.includes("Files")) return;
      // A word processor puts a picture beside the text that it copies, so leave text fields alone.
      if (
        event.type === "paste" &&
        event.target instanceof Element &&
        event.target.matches("input, textarea")
      )
        return;
      event.preventDefault();
      handlers[event.type]?.(data);
    }
    for (const type in handlers) addEventListener(type, listen);
    return () => {
      for (const type in handlers) removeEventListener(type, listen);
    };
  }, []);

  if (depth === 0) return null;
  return (
    <div class="drop-overlay">
      <Icon path={UPLOAD_ICON} />
      {t("Drop to import")}
    </div>
  );
}
