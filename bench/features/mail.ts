import { MailServer, PASSWORD, register } from "../../tests/support/mail.js";
import { inClub } from "../suite/club_rows";
import { timeCommand } from "../suite/commands";
import { once } from "../suite/rows";
import { RUN, request } from "../suite/servers";
import { timeOnce } from "../suite/timing";

inClub("mail", "command", ({ db }) => timeCommand(["mail", "--db", db]));

once("mail: a confirmation, until it arrives", "HTTP", async () => {
  const smtp = await MailServer.start(RUN);
  const member = await register(await smtp.serve(RUN), "otter");
  const address = { email: "otter@club.example", password: PASSWORD };
  return timeOnce(() => request(member, "PUT /me/email", address).then(() => smtp.next()));
});
