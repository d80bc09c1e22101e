import { randomUUID } from "node:crypto";
import { logIn, PASSWORD } from "../../tests/support/mail.js";
import { inClub } from "../suite/club_rows";
import { request, timeRequest } from "../suite/servers";
import { median, time, timeOnce } from "../suite/timing";

inClub("accounts: become a guest", "HTTP", ({ visitor }) =>
  timeRequest(visitor, "POST /guests", { name: "vole" }),
);
inClub("accounts: register", "HTTP", ({ visitor }) =>
  time(() => request(visitor, "POST /accounts", { name: randomUUID(), password: PASSWORD })),
);
inClub("accounts: log in", "HTTP", ({ visitor }) =>
  timeRequest(visitor, "POST /sessions", { name: "heron", password: PASSWORD }),
);
inClub("accounts: GET /me", "HTTP", ({ member }) => timeRequest(member, "GET /me"));
inClub("accounts: list sessions", "HTTP", ({ member }) => timeRequest(member, "GET /sessions"));
inClub("accounts: make and revoke a token", "HTTP", ({ member }) =>
  time(async () => {
    const { id } = (await member.post("/tokens", { name: "bot" })).body;
    await request(member, `DELETE /tokens/${id}`);
  }),
);
inClub("accounts: delete", "HTTP", ({ server }) => {
  let number = 10;
  return median(async () => {
    const leaver = await logIn(server, `player ${number++}`);
    return timeOnce(() => request(leaver, "POST /me/delete", { password: PASSWORD }));
  });
});
