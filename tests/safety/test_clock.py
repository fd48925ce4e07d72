"""A clock that is set, or a machine that sleeps, shortens and lengthens no wait."""

from datetime import datetime, timedelta

import pytest

from junshi.model import clock
from junshi.runtime import ticker
from junshi.testing import until

JUMPS = pytest.mark.parametrize("hours", [-24, 24])


@pytest.fixture
def jump(monkeypatch):
    """Sets the clock, and tells the server nothing."""
    monkeypatch.setattr(ticker, "LONGEST_WAIT_SECONDS", 0.05)

    def by(hours):
        true = clock.now
        monkeypatch.setattr(clock, "now", lambda: true() + hours * clock.HOUR)

    return by


async def times(board, attempt):
    found = await board.get(attempt, "startedAt endedAt deadline leaseExpiresAt", of="attempt")
    return {name: text and datetime.fromisoformat(text) for name, text in found.items()}


async def at_rest(board):
    await until(lambda: not any(job._running for job in board.app.ticker._jobs["demo"]))


@JUMPS
async def test_a_running_attempt_keeps_the_time_that_it_had_left(jump, board, hours, caplog):
    caplog.set_level("INFO", "junshi")
    await board.task(project=await board.project())
    claim = await board.claim(await board.external("ant"), lease_seconds=300)
    before = await times(board, claim.id)
    await at_rest(board)
    jump(hours)
    await until(lambda: "clock" in caplog.text)
    after = await times(board, claim.id)
    for field in ("deadline", "leaseExpiresAt"):
        moved = after[field] - before[field]
        assert abs(moved - timedelta(hours=hours)) < timedelta(minutes=1)
    await claim.complete()


@JUMPS
async def test_an_attempt_that_starts_after_a_jump_gets_just_its_time_limit(jump, board, hours):
    await board.project()
    await board.agent("slow", argv=["sleep", "600"], timeoutSeconds=1)
    await until(lambda: not board.app.ticker.timed("demo"))
    jump(hours)
    task = await board.task(maxAttempts=1)
    await board.reaches(task, "FAILED")
    (attempt,) = await board.nodes(task, "attempts", "id")
    ran = await times(board, attempt["id"])
    assert ran["endedAt"] - ran["startedAt"] >= timedelta(seconds=1)


async def test_a_retry_does_not_wait_for_a_clock_that_was_set_back(jump, board):
    await board.task(project=await board.project())
    ant = await board.external("ant")
    await (await board.claim(ant)).fail()
    jump(-24)
    assert await until(lambda: ant.attempts.claim("demo"))


@JUMPS
async def test_a_jump_during_a_wait_for_a_person_is_allowed_for_once(jump, board, hours):
    task = await board.task(project=await board.project())
    claim = await board.claim(await board.external("ant"), lease_seconds=300)
    asked = await claim.client.checkpoints.create(task, "VERIFY", "So?", wait=True)
    before = await times(board, claim.id)
    await at_rest(board)
    jump(hours)
    await board.admin.checkpoints.resolve(asked.id)

    async def moved(field):
        by = (await times(board, claim.id))[field] - before[field]
        return round(by / timedelta(hours=1))

    await until(lambda: moved("leaseExpiresAt"), hours)
    assert await moved("deadline") == hours


async def test_a_jump_empties_the_bin_only_once_it_has_lasted_a_day(jump, board, monkeypatch):
    card = await board.card(project=await board.project())
    await board.act("cardDelete", card)
    await at_rest(board)
    jump(30 * 24)
    board.app.ticker.kick("demo")
    await at_rest(board)
    assert await board.status(card, of="card") == "DELETED"

    awake = clock.awake
    monkeypatch.setattr(clock, "awake", lambda: awake() + clock.DAY)
    jump(24)
    await until(lambda: board.get(card, "id", of="card"), None)
