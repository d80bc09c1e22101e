import "./tools.css";
import { tools } from "../../games/registry";
import { useAnswer } from "../asking";
import { Notice } from "../Notice";
import { Link, useTitle } from "../router";
import { useVisit } from "../visit";
import type { ToolEntry } from "./tool";

/** `name` is a tool's, or empty for the first. */
export function ToolsPage({ name }: { name: string }) {
  const shown = name === "" ? tools[0] : tools.find((tool) => tool.name === name);
  useTitle(shown?.title ?? null);
  if (!shown) return <Notice title="No such tool">Check that you have the whole link.</Notice>;
  return (
    <main class="sheet tools">
      <div class="card-head">
        <h1>Tools</h1>
        <nav class="game-tabs" aria-label="Tool">
          {tools.map((tool) => (
            <Link key={tool.name} href={`/tools/${tool.name}`} current={tool === shown}>
              {tool.title}
            </Link>
          ))}
        </nav>
      </div>
      <Loaded key={name} tool={shown} />
    </main>
  );
}

function Loaded({ tool }: { tool: ToolEntry }) {
  const { answer: code, failure } = useAnswer(tool.load, null);
  const rules = useVisit().games.find(({ name }) => name === tool.game);
  if (failure) return <p class="failure">The tool did not load. Reload the page to try again.</p>;
  return code && rules ? <code.Tool rules={rules} /> : null;
}
