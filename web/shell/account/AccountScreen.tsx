import "./account.css";
import { AccountPage } from "./AccountPage";
import { ConfirmPage, ForgotPage, ResetPage, StopPage } from "./MailPages";

/** Whatever lies at `/account` or below it. */
export function AccountScreen({ path }: { path: string }) {
  if (path === "/account/forgot") return <ForgotPage />;
  if (path === "/account/reset") return <ResetPage />;
  if (path === "/account/confirm") return <ConfirmPage />;
  if (path === "/account/stop") return <StopPage />;
  return <AccountPage />;
}
