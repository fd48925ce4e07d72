"""Starting a server from the command line, for `serve` and `demo`."""

import asyncio
import gc
import os
import signal
from argparse import ArgumentTypeError
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

lazy import uvloop

from . import signin, storage
from .arguments import Parser
from .call import Call
from .terminal import say
lazy from ...agents import confinement
lazy from ...runtime.tokens import welcome
lazy from ...server import logs
lazy from ...server.serving import running


class Hosted(NamedTuple):
    credentials: signin.Credentials
    data: Path
    link: str | None
    stopped: Callable[[], Awaitable[object]]


def arguments(parser: Parser, folder: str) -> None:
    """`folder` names the default data folder, among the user's Junshi data."""
    parser.set_defaults(loop_factory=_new_loop)
    storage.data_argument(parser, folder)
    help = "the address to listen on (default: %(default)s)"
    parser.add_argument("--host", default="127.0.0.1", help=help)
    help = f"the port, or 0 for any free one (default: {signin.DEFAULT_PORT})"
    parser.add_argument("--port", type=_port, metavar="N", help=help)
    help = "the address that others use, as behind a reverse proxy"
    parser.add_argument("--public-url", metavar="URL", help=help)
    help = "how to write the log on stderr (default: %(default)s)"
    parser.add_argument("--log-format", choices=("text", "json"), default="text", help=help)


@asynccontextmanager
async def hosted(
    call: Call, database: str | None = None, discover: Sequence[Path] = ()
) -> AsyncIterator[Hosted]:
    """A server that is listening, and that the other verbs can find."""
    gc.disable()  # Starting makes many objects and little garbage.

    args = call.args
    data, admin_token = storage.data(call), os.environ.get("JUNSHI_ADMIN_TOKEN") or None
    logs.configure(as_json=args.log_format == "json", admin_token=admin_token, database=database)
    async with running(
        data=data,
        host=args.host,
        port=signin.DEFAULT_PORT if args.port is None else args.port,
        public_url=args.public_url,
        database=database,
        admin_token=admin_token,
        discover=[root.expanduser().absolute() for root in discover],
    ) as server:
        with ExitStack() as stack:
            # Before anything is awaited: whoever has had an answer may now ask it to stop.
            stop = stack.enter_context(_stop_signal())
            _collect_seldom()
            if warning := confinement.warning():
                say(warning)
            greeting = await welcome(server.app, saved=signin.saved_token(data))
            credentials = signin.Credentials(server.url, greeting.token)
            try:
                sockets = server.app.stores.engine.sockets
                stack.enter_context(signin.offered(data, credentials, sockets))
            except OSError as error:
                # A service account may have no home, and the server does not need one.
                say(f"No sign-in was saved ({error}). Other verbs will need JUNSHI_TOKEN.")
            yield Hosted(credentials, data, greeting.link, stop.wait)


@contextmanager
def _stop_signal() -> Iterator[asyncio.Event]:
    """Set by SIGINT or SIGTERM. After the block, another one has its usual effect."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    numbers = signal.SIGINT, signal.SIGTERM
    for number in numbers:
        loop.add_signal_handler(number, stop.set)
    try:
        yield stop
    finally:
        for number in numbers:
            loop.remove_signal_handler(number)


def _collect_seldom() -> None:
    """By default, one event for a crowd of subscribers sets off walks of all that they hold."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    gc.enable()


def _port(word: str) -> int:
    if not word.isdecimal() or int(word) > 65535:
        raise ArgumentTypeError(f"{word!r} is not a port from 0 to 65535")
    return int(word)


def _new_loop() -> asyncio.AbstractEventLoop:
    return uvloop.new_event_loop()
