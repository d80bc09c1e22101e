import { useState } from "preact/hooks";
import { t } from "../../../i18n/locales";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { ShareLink } from "../../../ui/ShareLink";
import type { Replay } from "./replay";

const CHAIN =
  "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11";

/** Gives a link to the place that the replay shows. `address` is the table's. */
export function ShareMove({ address, replay }: { address: string; replay: Replay }) {
  const [open, setOpen] = useState(false);
  const label = t("Link to this move");
  function show(): void {
    replay.autoplay.stop();
    setOpen(true);
  }
  return (
    <>
      <button type="button" class="icon-button" title={label} aria-label={label} onClick={show}>
        <Icon path={CHAIN} />
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <ShareLink url={`${address}${replay.fragment}`} label={t("Link")} />
        </Dialog>
      )}
    </>
  );
}
