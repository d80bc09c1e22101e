import { timeCommand } from "../suite/commands";
import { FORMATS, records } from "../suite/records";
import { grows } from "../suite/rows";

for (const [game, format] of FORMATS) {
  grows(`verify ${game}, ${format}`, "command", async (scale) => {
    const { file, size } = await records(game, format, scale);
    return { size, ...(await timeCommand(["verify", file])) };
  });
  grows(`convert ${game} --to ${format}`, "command", async (scale) => {
    const { file, size } = await records(game, "parlor", scale);
    return { size, ...(await timeCommand(["convert", file, "--to", format])) };
  });
}
