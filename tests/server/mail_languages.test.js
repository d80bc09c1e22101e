// Mail in the language that a request names. The web app's ICU library is the reference for the server's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { Client } from "../support/client.js";
import { MailServer, proposeAddress, register } from "../support/mail.js";

const NAME = "Žofie 雀士";

for (const [language, header] of [
  ["cs", "cs"],
  ["de", "fr, de-AT;q=0.8, en;q=0.5"],
  ["ja", "ja-JP"],
]) {
  test(`a confirmation, a reset and a turn notice are whole in ${language}`, async (t) => {
    const smtp = await MailServer.start(t);
    const server = await smtp.serve(t);
    const stranger = new Client(server);
    const catalogue = (await stranger.get(`//assets/server-messages.${language}.json`)).body;
    /** The translation of the pattern that begins with these words. */
    function say(start, values) {
      const pattern = Object.keys(catalogue)
        .sort()
        .find((key) => key.startsWith(start));
      assert.ok(pattern && catalogue[pattern] !== pattern, `no translation of "${start}"`);
      return new IntlMessageFormat(catalogue[pattern], language).format(values);
    }
    const letter = (text) => `${say("Hello {name},", { name: NAME })}\n\n${text}`;
    const headers = { "Accept-Language": header };

    const member = await register(server, NAME);
    await proposeAddress(member, "zofie@example.org", headers);
    const confirmation = await smtp.next();
    assert.equal(confirmation.headers.subject, say("Confirm your address for Parlor"));
    assert.equal(
      confirmation.body.trimEnd(),
      letter(say("To hear when it is your turn", { link: confirmation.link })),
    );
    await member.post("/email/confirm", { code: confirmation.code }, headers);

    // Whoever asks for a reset does not choose the language of somebody else's mail.
    await stranger.post("/resets", { name: NAME }, { "Accept-Language": "en" });
    const reset = await smtp.next();
    assert.equal(reset.headers.subject, say("Reset your password for Parlor"));
    assert.equal(
      reset.body.trimEnd(),
      letter(say("Choose a new password here", { link: reset.link })),
    );

    const { id } = await member.create();
    await (await Client.guest(server, "newt")).post(`/games/${id}/join`);
    await server.stop("SIGTERM");
    server.sql("UPDATE seat SET asked_at = 1 WHERE to_move");
    await server.launch();
    const notice = await smtp.next();
    const subject = say("Your move in {game} against {names}", {
      game: catalogue["Tri-D chess"] ?? "Tri-D chess",
      names: say("the guest {name}", { name: "newt" }),
    });
    assert.equal(notice.headers.subject, subject);
    assert.equal(
      notice.body.trimEnd(),
      letter(
        `${subject}\n${server.url}/t/${id}\n\n-- \n${say("To get no more of these")}\n${notice.link}`,
      ),
    );
  });
}
