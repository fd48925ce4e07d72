"""Starts programs so that none of their processes outlives its block, or Junshi."""

import asyncio
import itertools
import os
import shutil
import subprocess
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from . import confinement, home, sweep
from .failure import Failure, Missing
from .keeper import Keeper
from .processes import Confined, Process, Unconfined
from .waiting import uninterrupted


class Launcher:
    """Where confinement works, programs see neither `hidden` nor each other's scratch folders."""

    def __init__(self, hidden: Sequence[Path], *, confine: bool = True) -> None:
        self._hidden = [folder.resolve() for folder in hidden]
        self._confined = confine and confinement.problem() is None
        self._keeper: Keeper | None = None
        self._numbers = itertools.count()
        # It remembers its answer. Asked first in a shortage, it would say that there is no folder.
        with suppress(FileNotFoundError):
            tempfile.gettempdir()

    @asynccontextmanager
    async def scratch(self, name: str = "") -> AsyncIterator[Path]:
        """An empty private folder, removed after the block. A `name` gives the same path again."""
        root = self._kept().folder
        # The system may have cleaned it away, and another user may have taken its name since.
        root.mkdir(mode=0o700, exist_ok=True)
        if root.lstat().st_uid != os.getuid():
            raise Failure(f"{root} now belongs to another user. Restart Junshi.")
        folder = root / Path(name).name
        try:
            folder.mkdir(mode=0o700)
        except FileExistsError:
            folder = Path(tempfile.mkdtemp(prefix="", dir=root))
        try:
            yield folder
        finally:
            await uninterrupted(asyncio.to_thread(sweep.remove, folder))

    @asynccontextmanager
    async def start(
        self,
        argv: Sequence[str],
        *,
        cwd: Path,
        env: Mapping[str, str],
        shown: Sequence[Path] = (),
        locked: Sequence[Path] = (),
        stdin: Path | None = None,
        outliving: bool = False,
        with_keys: bool = False,
    ) -> AsyncIterator[Process]:
        """Runs a program during the block. With no `stdin` file, it gets a pipe there.

        `cwd` and `shown` stay in its sight even inside a hidden folder, and so does `locked`,
        which it can only read. An `outliving` program is left to finish if Junshi is killed.
        One `with_keys` has the whole of the user's home.
        """
        keeper = self._kept()
        mark = f"{keeper.mark}-{next(self._numbers)}."
        mark = f"outliving-{mark}" if outliving else mark
        argv = [locate(argv[0], cwd, env), *argv[1:]]
        with ExitStack() as lasting:
            with ExitStack() as handed:
                passed = []
                if self._confined:
                    reading, writing = os.pipe()
                    info = lasting.enter_context(open(reading, "rb"))
                    handed.callback(os.close, writing)
                    passed.append(writing)
                    argv = self._confine(argv, [cwd, *shown], locked, writing, outliving, with_keys)
                # On the loop's own thread: bubblewrap dies with the thread that started it.
                child = subprocess.Popen(
                    argv,
                    bufsize=0,
                    stdin=handed.enter_context(stdin.open("rb")) if stdin else subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    cwd=cwd,
                    env={**env, sweep.MARK: mark},
                    pass_fds=passed,
                    start_new_session=True,
                )
            process = Confined(child, info) if self._confined else Unconfined(child, mark)
            lasting.callback(process.disconnect)
            lasting.callback(keeper.forget, child.pid)
            try:
                if not outliving:
                    keeper.watch(child.pid)
                await uninterrupted(process.connect())
                yield process
            finally:
                await uninterrupted(process.stop())

    async def close(self) -> None:
        """Call it when every block has ended."""
        if keeper := self._keeper:
            self._keeper = None
            await asyncio.to_thread(sweep.remove, keeper.folder)
            await asyncio.to_thread(keeper.close)

    def _kept(self) -> Keeper:
        self._keeper = self._keeper or Keeper()
        return self._keeper

    def _confine(
        self,
        argv: Sequence[str],
        shown: Sequence[Path],
        locked: Sequence[Path],
        info: int,
        outliving: bool,
        with_keys: bool,
    ) -> list[str]:
        program = Path(argv[0]).resolve()
        shown = sorted(folder.resolve() for folder in shown)
        locked = [folder.resolve() for folder in locked]
        for folder in self._hidden:
            # One that is made later, as by a first sign-in, would not be covered.
            with suppress(OSError):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if program.is_relative_to(folder) and not any(map(program.is_relative_to, shown)):
                raise Failure(f"{argv[0]} is in {folder}, which agents cannot see. Move it out.")
        hidden = [folder for folder in (*self._hidden, self._kept().folder) if folder.is_dir()]
        if not with_keys:
            hidden, locked = [*hidden, *home.hidden()], [*locked, *home.locked()]
        return confinement.wrap(
            argv, hidden=hidden, shown=shown, locked=locked, info=info, outliving=outliving
        )


def locate(program: str, cwd: Path, env: Mapping[str, str]) -> str:
    if os.sep not in program:
        if found := shutil.which(program, path=env.get("PATH")):
            return os.path.abspath(found)
        raise Missing(f"The program {program!r} was not found on PATH.")
    path = cwd / program
    if not path.is_file():
        raise Failure(f"The program {program!r} was not found. Give its full path.")
    if not os.access(path, os.X_OK):
        raise Failure(f"The program {program!r} is not executable. Run `chmod +x` on it.")
    return str(path)
