"""A mail server on the loopback. It prints its port, and then each mail that it takes, as JSON."""

import argparse
import asyncio
import email
import email.policy
import json
import signal
import ssl
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult

parser = argparse.ArgumentParser()
parser.add_argument("--port", type=int, default=0)
parser.add_argument("--tls", choices=["implicit", "starttls"])
parser.add_argument("--certificate", help="a PEM file with the key")
parser.add_argument("--login", help="USER:PASSWORD, which is then required")
parser.add_argument("--refuse", action="append", default=[], help="the reply to the next mail")
parser.add_argument("--greet-after", type=float, default=0, help="seconds")
parser.add_argument("--hold", action="append", default=[], choices=["RCPT", "DATA", "QUIT"],
                    help="answer this only once SIGUSR1 has come")
flags = parser.parse_args()


def report(**fields: Any) -> None:
    print(json.dumps(fields), flush=True)


class SlowToGreet(SMTP):
    async def push(self, status: Any) -> None:
        if str(status).startswith("220 localhost"):
            await asyncio.sleep(flags.greet_after)
        await super().push(status)


class Handler:
    def __init__(self) -> None:
        self.released = asyncio.Event()

    async def hold(self, command: str) -> None:
        if command in flags.hold:
            report(held=command)
            await self.released.wait()

    async def handle_RCPT(self, server: Any, session: Any, envelope: Any, to: str, _: Any) -> str:
        await self.hold("RCPT")
        envelope.rcpt_tos.append(to)
        return "250 OK"

    async def handle_QUIT(self, server: Any, session: Any, envelope: Any) -> str:
        await self.hold("QUIT")
        return "221 Bye"

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:
        mail: Any = email.message_from_bytes(envelope.content, policy=email.policy.default)
        body = mail.get_content().replace("\r\n", "\n")
        if flags.refuse:
            # As a spam filter might, it quotes the links.
            return " ".join([flags.refuse.pop(0), *(w for w in body.split() if "://" in w)])
        report(
            ehlo=session.host_name,
            sender=envelope.mail_from,
            recipients=envelope.rcpt_tos,
            headers={name.lower(): str(value) for name, value in mail.items()},
            body=body,
            raw=envelope.content.decode("latin-1"),
            encrypted=server.transport.get_extra_info("ssl_object") is not None,
        )
        await self.hold("DATA")
        return "250 taken"


def check_login(server: Any, session: Any, envelope: Any, mechanism: str, given: Any) -> AuthResult:
    login = f"{given.login.decode()}:{given.password.decode()}"
    report(login=login)
    return AuthResult(success=login == flags.login, handled=False)


async def serve() -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    if flags.tls:
        tls.load_cert_chain(flags.certificate)
    handler = Handler()
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, handler.released.set)
    server = await asyncio.get_running_loop().create_server(
        lambda: SlowToGreet(
            handler,
            hostname="localhost",
            tls_context=tls if flags.tls == "starttls" else None,
            authenticator=check_login,
            auth_required=bool(flags.login),
            auth_require_tls=False,
        ),
        "127.0.0.1",
        flags.port,
        ssl=tls if flags.tls == "implicit" else None,
    )
    report(port=server.sockets[0].getsockname()[1])
    await server.serve_forever()


asyncio.run(serve())
