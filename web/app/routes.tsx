import type { VNode } from "preact";
import { HomePage } from "../features/home/HomePage";

import { lazy } from "./lazy";

const AccountRoutes = lazy(
  async () => (await import("../features/accounts/AccountRoutes")).AccountRoutes,
);
const AdminPage = lazy(async () => (await import("../features/admin/AdminPage")).AdminPage);
const AnalysisPage = lazy(
  async () => (await import("../features/analysis/AnalysisPage")).AnalysisPage,
);
const DrillPage = lazy(async () => (await import("../features/drills/DrillPage")).DrillPage);
const InsightsPage = lazy(
  async () => (await import("../features/insights/InsightsPage")).InsightsPage,
);
const StudyPage = lazy(async () => {
  const { StudyPage } = await import("../features/study/StudyPage");
  // The insights are one tap away, and their chart library takes as long to load as their figures.
  void InsightsPage.preload();
  return StudyPage;
});
const NewPadPage = lazy(async () => (await import("../features/score-pad/NewPadPage")).NewPadPage);
const PadPage = lazy(async () => (await import("../features/score-pad/PadPage")).PadPage);
const TournamentPage = lazy(
  async () => (await import("../features/tournaments/TournamentPage")).TournamentPage,
);
const TournamentsPage = lazy(
  async () => (await import("../features/tournaments/TournamentsPage")).TournamentsPage,
);
const ImportsPage = lazy(async () => (await import("../features/imports/ImportsPage")).ImportsPage);
const LeaderboardPage = lazy(
  async () => (await import("../features/players/LeaderboardPage")).LeaderboardPage,
);
const ProfilePage = lazy(async () => (await import("../features/players/ProfilePage")).ProfilePage);
const ReviewPage = lazy(async () => (await import("../features/reviews/ReviewPage")).ReviewPage);
const RulesPage = lazy(async () => (await import("../features/rules/RulesPage")).RulesPage);
const TilesPage = lazy(async () => (await import("../features/rules/TilesPage")).TilesPage);
const TablePage = lazy(async () => (await import("../features/table/TablePage")).TablePage);
const ToolsPage = lazy(async () => (await import("../features/tools/ToolsPage")).ToolsPage);

/** Each pattern's group is passed to its screen. The first match wins. */
const ROUTES: readonly [RegExp, (parameter: string) => VNode][] = [
  [/^(\/account.*|\/link$)/, (path) => <AccountRoutes path={path} />],
  [/^\/admin\/?(.*)/, (tab) => <AdminPage tab={tab} />],
  [/^\/pad\/([A-Za-z0-9]+)/, (id) => <PadPage key={id} id={id} />],
  [/^\/pad\/?$/, () => <NewPadPage />],
  [/^\/tournaments\/(.+)/, (path) => <TournamentPage key={path.split("/")[0]} path={path} />],
  [/^\/tournaments\/?$/, () => <TournamentsPage />],
  [/^\/study\/insights\/?(.*)/, (name) => <InsightsPage key={name} name={name} />],
  [/^\/study\/((?:mistakes|puzzles|daily)\/\w+)/, (path) => <DrillPage key={path} path={path} />],
  [/^\/study/, () => <StudyPage />],
  [/^\/analysis\/?(.*)/, (name) => <AnalysisPage key={name} name={name} />],
  [/^\/s\/([A-Za-z0-9]+)/, (id) => <AnalysisPage key={id} id={id} />],
  [/^\/imports$/, () => <ImportsPage />],
  [/^\/leaderboards\/?(.*)/, (name) => <LeaderboardPage name={name} />],
  [/^\/p\/(.*)/, (id) => <ProfilePage key={id} id={id} />],
  [/^\/rules\/?(.*)/, (path) => <RulesPage path={path} />],
  [/^\/tiles\/(.*)/, (name) => <TilesPage key={name} name={name} />],
  [/^\/tools\/?(.*)/, (name) => <ToolsPage name={name} />],
  [/^\/t\/([A-Za-z0-9]+)\/review/, (id) => <ReviewPage key={id} id={id} />],
  // Whatever follows the id is ignored, since chat programs take a full stop for part of a link.
  [/^\/t\/([A-Za-z0-9]*)/, (id) => <TablePage key={id} id={id || "none"} />],
];

export function Screen({ path }: { path: string }) {
  for (const [pattern, render] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return render(match[1] ?? "");
  }
  return <HomePage />;
}
