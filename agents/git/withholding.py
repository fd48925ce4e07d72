"""Keeps out of a task's commits what must not be published: keys, and files that miss a filter.

What is held back stays in the worktree, uncommitted.
"""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from .. import environment
from ..failure import Failure
from .running import Place

# Variables also hold plain words, such as PGPASSWORD=postgres, which code may well contain.
SHORTEST_KEY = 12
_NAME_OF_A_KEY = re.compile("KEY|TOKEN|SECRET|PASS", re.IGNORECASE)
_FILTERED = (".", *(f":(exclude,attr:{each})" for each in ("!filter", "-filter", "filter=lfs")))
_MESSAGE = ""  # Among paths, a commit's own text.


def keys(names: Iterable[str]) -> dict[bytes, str]:
    """The keys in these variables, each with its variable's name."""
    found = {}
    for name, value in environment.passed(names).items():
        key = ""
        if _NAME_OF_A_KEY.search(name) and not os.path.exists(value):
            key = max(value.splitlines(), key=len, default="").strip()
        with suppress(ValueError):
            key = urlsplit(value).password or key
        if len(key) >= SHORTEST_KEY:
            found[os.fsencode(key)] = name
    return found


class Unpublished:
    """The commits of a worktree that are neither in `published` nor from its origin."""

    def __init__(self, place: Place, published: str, keys: dict[bytes, str]) -> None:
        self._place = place
        self._published = published
        self._keys = keys
        self._commits = "HEAD", "--not", "--remotes=origin", *filter(None, [published])

    async def withhold(self, message: str) -> dict[str, str]:
        """Rewrites them if it must. Returns the paths that it took out, each with the reason."""
        if not await self._unfit():
            return {}
        # As one commit, they no longer show what a later one of them took back.
        parents = await self._parents()
        await self._replace(parents, message)
        if unfit := await self._unfit():
            if _MESSAGE in unfit:
                raise Failure(f"The task's title {unfit[_MESSAGE]}")
            await self._place.git(
                "reset", "-q", parents[-1], "--", *map(":(literal){}".format, unfit)
            )
            await self._replace(parents, message)
            if still := await self._unfit():
                raise Failure("Nothing was published. " + " ".join(map(" ".join, still.items())))
        return unfit

    async def _parents(self) -> list[str]:
        """The task's own comes first."""
        listed = await self._place.value("rev-list", "--boundary", *self._commits)
        edge = [line[1:] for line in listed.splitlines() if line.startswith("-")]
        tips = await self._place.value("merge-base", "--independent", *edge)
        return sorted(tips.split(), key=lambda tip: tip != self._published)

    async def _replace(self, parents: list[str], message: str) -> None:
        tree = await self._place.value("write-tree")
        options = [*("-p", parent) for parent in parents]
        commit = await self._place.value("commit-tree", tree, *options, "-m", message)
        await self._place.git("reset", "-q", "--soft", commit)

    async def _unfit(self) -> dict[str, str]:
        return await self._without_their_filter() | await self._with_keys()

    async def _without_their_filter(self) -> dict[str, str]:
        """Git silently skips a filter that is not set up, such as one that would encrypt."""
        git, unfit = self._place.git, {}
        options = "--format=", "--name-only", "-z", "-c", "--no-renames", "--full-history"
        changed = await git("log", *options, "--diff-filter=d", *self._commits, "--", *_FILTERED)
        paths = sorted(set(filter(None, changed.items)))
        if not paths:
            return {}
        drivers = r"^filter\..*\.(clean|process)$"
        known = (await git("config", "-z", "--name-only", "--get-regexp", drivers, ok=(0, 1))).items
        found = (await git("check-attr", "-z", "filter", "--", *paths)).items
        for path, name in zip(found[::3], found[2::3], strict=True):
            if {f"filter.{name}.clean", f"filter.{name}.process"}.isdisjoint(known):
                unfit[path] = (
                    f"needs the git filter {name!r}, which the worktree lacks. Set it up in the "
                    "workspace's setup, or in your global git config."
                )
        return unfit

    async def _with_keys(self) -> dict[str, str]:
        unfit: dict[str, str] = {}
        path, in_header, rest = _MESSAGE, False, bytearray()

        def read(chunk: bytes) -> None:
            nonlocal path, in_header, rest
            rest += chunk
            *lines, rest = rest.split(b"\n") if b"\n" in chunk else [rest]
            for line in lines:
                if line.startswith(b"commit "):
                    path, in_header = _MESSAGE, False
                elif line.startswith((b"diff ", b"@@")):
                    in_header = line.startswith(b"diff ")
                    continue
                elif in_header:
                    if not line.startswith(b"+++ "):
                        continue
                    path = _path_in(bytes(line))
                for key, name in self._keys.items():
                    if key in line and not line.startswith(b"-"):
                        unfit[path] = f"holds the value of {name}. Take it out, or ignore the file."

        if self._keys:
            shape = "--format=commit %n%w(0,1,1)%B", "--src-prefix=a/", "--dst-prefix=b/"
            plain = "--no-color", "--no-ext-diff", "--no-textconv", "--no-show-signature"
            options = *shape, *plain, "--find-renames", "-m", "--text", "--unified=0"
            await self._place.stream("log", *options, *self._commits, sink=read)
        return unfit


def _path_in(header: bytes) -> str:
    name = header.removeprefix(b"+++ ").removesuffix(b"\t")
    if name.startswith(b'"'):
        name = name[1:-1].decode("unicode_escape").encode("latin-1")
    return os.fsdecode(name.removeprefix(b"b/"))
