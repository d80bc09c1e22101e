import type { ComponentChildren } from "preact";
import { t } from "./locales";

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Success({ children }: { children: ComponentChildren }) {
  return (
    <p class="success" role="status">
      {children}
    </p>
  );
}

interface PasswordProps {
  label: string;
  name?: string;
  isNew?: boolean;
}

export function PasswordField({ label, name = "password", isNew }: PasswordProps) {
  return (
    <label class="field">
      {isNew ? t("{label}, 8 characters or more", { label }) : label}
      <input
        name={name}
        type="password"
        required
        autocomplete={isNew ? "new-password" : "current-password"}
      />
    </label>
  );
}

export function GuestWarning() {
  return (
    <p class="hint">
      {t(
        "This browser will forget the guest that you are now, and with it the way to that guest's games. To keep them, make an account first.",
      )}
    </p>
  );
}
