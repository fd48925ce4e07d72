"""The servers that this user has started here, as their saved sign-ins tell of them."""

import os
from pathlib import Path

import msgspec

from ..model import machine
from . import places


class Saved(msgspec.Struct):
    url: str
    token: str
    pid: int | None  # Of the server, until it stops.
    data: bytes = b""  # The folder's path, which need not be UTF-8.
    sockets: tuple[bytes, ...] = ()  # Folders through which its database asks for no password.


def read(path: Path) -> Saved | None:
    with machine.ignoring(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=Saved)
    return None


def ways_to_data() -> list[Path]:
    """The folders that hold or reach what any of them stores. They may be gone."""
    known = filter(None, map(read, places.sign_ins().glob("*.json")))
    named = (path for saved in known for path in (saved.data, *saved.sockets) if path)
    return [places.data(), *(Path(os.fsdecode(path)) for path in named)]
