"""Finds and ends a program's processes where no namespace holds them together.

Run as a module, it clears up after a Junshi that has died: `sweep MARK FOLDER SESSION…`.
"""

import os
import shutil
import sys
import time
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import psutil

from ..model import machine

MARK = "JUNSHI_RUN"


def find(mark: str, sessions: Collection[int]) -> list[psutil.Process]:
    """The processes that are in these sessions or inherited the mark, and their descendants."""
    found: list[psutil.Process] = []
    others: defaultdict[int, list[psutil.Process]] = defaultdict(list)
    for pid in psutil.pids():
        with machine.ignoring(psutil.Error, OSError):
            process = psutil.Process(pid)
            if process.status() == psutil.STATUS_ZOMBIE:
                continue
            if os.getsid(pid) in sessions or _is_marked(process, mark):
                found.append(process)
            else:
                others[process.ppid()].append(process)
    for process in found:
        found += others.pop(process.pid, ())
    return found


def kill(mark: str, sessions: Collection[int], known: Collection[psutil.Process] = ()) -> None:
    """Returns when none is left. `known` were found earlier, and may since have been orphaned."""
    out_of_reach: set[psutil.Process] = set()
    while doomed := {*find(mark, sessions), *filter(runs, known)} - out_of_reach:
        for process in doomed:
            try:
                process.kill()
            except psutil.NoSuchProcess:
                pass
            except psutil.AccessDenied:
                out_of_reach.add(process)
        time.sleep(0.005)


def remove(folder: Path) -> None:
    """Removes a folder even if parts were made read-only, as Go's module cache is."""
    with suppress(OSError, RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
        for parent, names, _ in os.walk(folder):
            for path in (Path(parent, name) for name in names):
                if not path.is_symlink():
                    path.chmod(0o700)
        shutil.rmtree(folder, ignore_errors=True)


def _is_marked(process: psutil.Process, mark: str) -> bool:
    with suppress(psutil.AccessDenied):
        return process.environ().get(MARK, "").startswith(mark)
    return False


def runs(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


if __name__ == "__main__":
    kill(sys.argv[1], [int(session) for session in sys.argv[3:]])
    remove(Path(sys.argv[2]))
