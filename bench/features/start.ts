import { Client } from "../../tests/support/client.js";
import { timeCommand } from "../suite/commands";
import { once } from "../suite/rows";
import { plainServer, timeRequest } from "../suite/servers";

once("--version", "command", () => timeCommand(["--version"]));
once("openapi", "command", () => timeCommand(["openapi"]));

for (const path of ["//healthz", "//", "/rules", "/rules/carcassonne/tiles", "/openapi.json"]) {
  once(`GET ${path.replace("//", "/")}`, "HTTP", async () =>
    timeRequest(new Client(await plainServer("SQLite")), `GET ${path}`),
  );
}
