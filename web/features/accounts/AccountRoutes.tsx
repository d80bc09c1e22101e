import "./account.css";
import { AccountPage } from "./AccountPage";
import { ConfirmPage, ForgotPage, LinkPage, ResetPage, StopPage } from "./LinkPages";

/** The screens under `/account`, and the sign-in link. */
export function AccountRoutes({ path }: { path: string }) {
  if (path === "/link") return <LinkPage />;
  if (path === "/account/forgot") return <ForgotPage />;
  if (path === "/account/reset") return <ResetPage />;
  if (path === "/account/confirm") return <ConfirmPage />;
  if (path === "/account/stop") return <StopPage />;
  return <AccountPage />;
}
