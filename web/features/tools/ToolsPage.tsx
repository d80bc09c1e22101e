import "./tools.css";
import { useFetch } from "../../api/useFetch";
import type { ToolEntry } from "../../app/cover";
import { Link, useTitle } from "../../app/router";
import { useRules } from "../../app/session";
import { covers } from "../../games/registry";
import { NotFoundPage } from "../../ui/MessagePage";
import { t } from "./locales";

const tools = Object.entries(covers).flatMap(([game, { tools = [] }]) =>
  tools.map((tool) => ({ ...tool, game })),
);

/** `name` is a tool's, or empty for the first. */
export function ToolsPage({ name }: { name: string }) {
  const shown = name === "" ? tools[0] : tools.find((tool) => tool.name === name);
  useTitle(shown?.title() ?? null);
  if (!shown) return <NotFoundPage title={t("No such tool")} />;
  return (
    <main class="sheet tools">
      <div class="card-head">
        <h1>{t("Tools")}</h1>
        <nav class="game-tabs" aria-label={t("Tool")}>
          {tools.map((tool) => (
            <Link key={tool.name} href={`/tools/${tool.name}`} current={tool === shown}>
              {tool.title()}
            </Link>
          ))}
        </nav>
      </div>
      <Loaded key={name} tool={shown} />
    </main>
  );
}

function Loaded({ tool }: { tool: ToolEntry & { game: string } }) {
  const { data: code, failure } = useFetch(tool.load, null);
  const rules = useRules(tool.game);
  if (failure)
    return <p class="failure">{t("The tool did not load. Reload the page to try again.")}</p>;
  return code && rules ? <code.Tool rules={rules} /> : null;
}
