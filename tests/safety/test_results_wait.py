"""What an agent has finished is neither lost nor done again for a shortage, however long."""

import errno
import os

from junshi.agents import files, waiting
from junshi.model import clock
from junshi.runtime.timers import Timers
from junshi.testing import until

WORKS = '(SHARED / "working").touch(); wait_for("go"); print("Kept", end="")'


def short_of(number):
    return OSError(number, os.strerror(number))


async def test_a_time_limit_that_ends_on_a_full_disk_spares_a_finished_result(board, monkeypatch):
    await board.project()
    await board.script("slow", WORKS)
    task = await board.task(maxAttempts=1)
    await until((board.shared / "working").exists)
    (attempt,) = await board.nodes(task, "attempts", "id deadline")

    async def refuse(*_):
        raise short_of(errno.ENOSPC)

    with monkeypatch.context() as full:
        full.setattr(board.app.stores.engine, "transact", refuse)
        now, awake = clock.now, clock.awake
        monkeypatch.setattr(clock, "now", lambda: now() + clock.DAY)
        monkeypatch.setattr(clock, "awake", lambda: awake() + clock.DAY)
        board.app.ticker.kick("demo")
        (timers,) = (duty for duty in board.app.ticker.duties if isinstance(duty, Timers))
        await until(lambda: timers._stalled)

    async def was_looked_at():
        return (await board.nodes(task, "attempts", "deadline endedAt")) != [
            {"deadline": attempt["deadline"], "endedAt": None}
        ]

    # The worse order: the timers come back before the result does.
    await until(was_looked_at)
    (board.shared / "go").touch()
    await board.reaches(task, "DONE")
    assert await board.outputs(task) == ["Kept"]


async def test_an_agent_is_not_run_again_for_lack_of_a_descriptor_at_its_end(board, monkeypatch):
    survey, faults = files._survey, [short_of(errno.EMFILE)] * 2

    def failing(folder):
        if faults:
            raise faults.pop()
        return survey(folder)

    monkeypatch.setattr(files, "_survey", failing)
    monkeypatch.setattr(waiting, "SHORTAGE_PAUSE_SECONDS", 0)
    await board.project()
    await board.agent("cat", argv=["cat"])
    task = await board.task()
    await board.reaches(task, "DONE")
    assert not faults and await board.nodes(task, "attempts", "outcome") == [
        {"outcome": "COMPLETED"}
    ]
