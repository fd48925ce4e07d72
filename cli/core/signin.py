"""Which server a verb talks to, and as whom: the environment's word, else a saved sign-in.

`junshi serve` saves one sign-in for each data folder. They are kept outside it, so that a copy
of the data holds no usable token.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
lazy from hashlib import sha256
lazy from tempfile import NamedTemporaryFile

import msgspec

from ...client.places import sign_ins
from ...client.servers import Saved, read
from ...model.errors import Code, JunshiError

DEFAULT_PORT = 7373


class Credentials(NamedTuple):
    url: str
    token: str


def find() -> Credentials:
    url, token = os.environ.get("JUNSHI_URL"), os.environ.get("JUNSHI_TOKEN")
    if url and token:
        return Credentials(url, token)
    if os.environ.get("JUNSHI_ATTEMPT") or os.environ.get("JUNSHI_TASK"):
        # An agent that has lost its own token must not become the admin.
        raise JunshiError(
            Code.UNAUTHENTICATED,
            "Inside an attempt the saved sign-in is never used. Set JUNSHI_URL and JUNSHI_TOKEN.",
        )
    # A saved token goes only to the address that it was saved for.
    running = [s for s in _running() if not url or s.url == url.rstrip("/")]
    if running:
        return Credentials(running[0].url, token or running[0].token)
    if token:
        return Credentials(f"http://127.0.0.1:{DEFAULT_PORT}", token)
    if url:
        raise JunshiError(
            Code.UNAUTHENTICATED,
            f"No running server has saved a sign-in for {url}. Set JUNSHI_TOKEN to a token for it.",
        )
    raise JunshiError(
        Code.UNAVAILABLE,
        "No server is running here. Start one with `junshi serve` or `junshi demo`, "
        "or set JUNSHI_URL and JUNSHI_TOKEN.",
    )


def saved_token(data: Path) -> str | None:
    saved = read(_path(data))
    return saved.token if saved else None


@contextmanager
def offered(data: Path, credentials: Credentials, sockets: Sequence[Path] = ()) -> Iterator[None]:
    """Lets verbs find this server while it runs, and keeps the token for its next start."""
    saved = Saved(*credentials, os.getpid(), bytes(data.resolve()), tuple(map(bytes, sockets)))
    _write(_path(data), saved)
    try:
        yield
    finally:
        # On a full disk, say. It is then as after a crash: the process is seen to be gone.
        with suppress(OSError):
            _write(_path(data), msgspec.structs.replace(saved, pid=None))


def _running() -> list[Saved]:
    """The one that was started last comes first."""
    paths = sorted(
        sign_ins().glob("*.json"), key=lambda path: path.stat().st_mtime_ns, reverse=True
    )
    return [saved for saved in map(read, paths) if saved and saved.pid and _alive(saved.pid)]


def _alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


def _path(data: Path) -> Path:
    return sign_ins() / f"{sha256(bytes(data.resolve())).hexdigest()[:16]}.json"


def _write(path: Path, saved: Saved) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Private from its first byte, and never seen half written.
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(msgspec.json.encode(saved))
    os.replace(file.name, path)
