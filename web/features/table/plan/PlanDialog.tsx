import "./plan.css";
import { Dialog } from "../../../ui/Dialog";
import { CROSS, IconButton } from "../../../ui/Icon";
import { t } from "../locales";
import type { Plan } from "./plan";

/** The list of the viewer's conditional moves. */
export function PlanDialog({ plan }: { plan: Plan }) {
  return (
    <Dialog title={t("Conditional moves")} onClose={plan.close}>
      <p class="hint">
        {t(
          "If your opponent plays a move that you expect, the server answers it for you. Nobody else sees these.",
        )}
      </p>
      <ul class="plan-list">
        {plan.variations.map((variation) => {
          const [move = "", ...answer] = variation.actions;
          const text = t("If {move}, then {answer}", { move, answer: answer.join(" ") });
          return (
            <li key={text}>
              <span>{text}</span>
              <IconButton
                path={CROSS}
                label={t("Remove: {variation}", { variation: text })}
                onClick={() => plan.remove(variation)}
              />
            </li>
          );
        })}
      </ul>
      <button type="button" class="button primary" onClick={plan.begin}>
        {t("Add a variation")}
      </button>
    </Dialog>
  );
}
