// parlor-admin, with stubs for the programs that it calls. No user is really changed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { stubPrograms } from "../support/files.js";
import { ROOT } from "../support/parlor.js";

/** The environment in which `parlor` starts, given the text of the service's file of variables. */
function environmentOf(text) {
  const folder = stubPrograms({
    id: "echo root",
    getent: "echo parlor:x:104:110::/var/lib/parlor:/usr/sbin/nologin",
    setpriv: 'shift 5; exec "$@"',
    parlor: `exec "${process.execPath}" -p 'JSON.stringify(process.env)'`,
  });
  copyFileSync(join(ROOT, "packaging/parlor-admin"), join(folder, "parlor-admin"));
  if (text) writeFileSync(join(folder, "environment"), text);
  const env = {
    PATH: `${folder}:${process.env.PATH}`,
    HOME: "/root",
    USER: "root",
    PARLOR_CONFIG: join(folder, "parlor.conf"),
  };
  return JSON.parse(execFileSync(join(folder, "parlor-admin"), ["players"], { env }));
}

test("a command has the service's home, where libpq finds its password and certificates", () => {
  const { HOME, USER } = environmentOf();
  assert.deepEqual([HOME, USER], ["/var/lib/parlor", "parlor"]);
});

test("a command has the service's variables, read as systemd reads them", () => {
  const lines = [
    "# A=comment",
    "; B=comment",
    "no assignment",
    'PLAIN = it\'s $HOME; `id` "ž" #1  ',
    "SINGLE='a\\b \"",
    "c'",
    'DOUBLE="a\\"b\\$c\\d $(id) "',
    "JOINED=a\\",
    "b\\ ",
    "EMPTY=",
    "WINDOWS=yes\r",
    "PARLOR_DB=postgres://parlor@db/parlor?sslmode=require&a=b",
  ];
  const { A, B, PLAIN, SINGLE, DOUBLE, JOINED, EMPTY, WINDOWS, PARLOR_DB } = environmentOf(
    lines.join("\n"),
  );
  assert.deepEqual(
    { A, B, PLAIN, SINGLE, DOUBLE, JOINED, EMPTY, WINDOWS, PARLOR_DB },
    {
      A: undefined,
      B: undefined,
      PLAIN: 'it\'s $HOME; `id` "ž" #1',
      SINGLE: 'a\\b "\nc',
      DOUBLE: 'a"b$c\\d $(id) ',
      JOINED: "ab ",
      EMPTY: "",
      WINDOWS: "yes",
      PARLOR_DB: "postgres://parlor@db/parlor?sslmode=require&a=b",
    },
  );
});
