"""Each project has one leader, and another takes over when it goes."""

import asyncio
import signal

import pytest

from junshi.model.members import SYSTEM
from junshi.testing import refused, until

WAITER = """
    print("on", os.environ["JUNSHI_URL"])
    (SHARED / ATTEMPT).write_text(os.environ["JUNSHI_TOKEN"])
    wait_for("go")
"""


async def at_work(leader):
    """A task whose agent runs on `leader` until told to go on, and that agent's token."""
    await leader.project()
    await leader.script("waiter", WAITER)
    task = await leader.task()
    return task, await until(lambda: "".join(f.read_text() for f in leader.shared.glob("demo-a*")))


async def taken_over(task, token, old, new):
    await until(lambda: len(list(old.shared.glob("demo-a*"))), 2)
    with refused("STALE_ATTEMPT"):
        await (await new.client(token)).attempts.complete(token.partition(".")[0])
    (old.shared / "go").touch()
    await new.reaches(task, "DONE")
    outcomes = [each["outcome"] for each in await new.nodes(task, "attempts", "outcome")]
    assert outcomes == ["STOPPED", "COMPLETED"]
    assert [text.strip() for text in await new.outputs(task)] == [f"on {new.url}"]


async def test_each_task_runs_once_whichever_server_it_came_through(join):
    boards = [await join(), await join()]
    await boards[0].project()
    await boards[1].agent("quick", argv=["true"], concurrency=4)
    for task in await asyncio.gather(*(board.task() for board in boards * 4)):
        await boards[0].reaches(task, "DONE")
        assert len(await boards[0].nodes(task, "attempts", "id")) == 1
    assert sum("demo" in board.app.ticker.since for board in boards) == 1


async def test_a_leader_that_is_slow_to_learn_of_an_agent_still_starts_it(board, join, monkeypatch):
    await board.task(project=await board.project(), assignee="admin")
    other, stores, learn = await join(), board.app.stores, asyncio.Event()
    read = stores.read

    async def slowly(what):
        if asyncio.current_task() is stores._reloading:
            await learn.wait()
        return await read(what)

    monkeypatch.setattr(stores, "read", slowly)
    await other.agent("quick", argv=["true"])
    task = await other.task()
    await stores.engine.catch_up()
    await until(lambda: not any(job._running for job in board.app.ticker._jobs["demo"]))
    learn.set()
    await other.reaches(task, "DONE")


async def test_a_plugin_set_through_another_server_takes_effect_on_the_leader(board, join):
    async def routing():
        task = await other.task()
        await other.reaches(task, "DONE")
        return (await other.nodes(task, "attempts", "routingReason"))[0]["routingReason"]

    await board.project()
    await board.agent("quick", argv=["true"])
    other = await join()
    assert "the only free agent" in await routing()
    await other.admin.execute(
        'mutation { projectPluginSet(projectId: "demo", name: "router", enabled: false) { id } }'
    )
    assert "No router chose" in await routing()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
async def test_another_server_takes_over_from_one_that_ends(join, number):
    old = await join(process=True)
    task, token = await at_work(old)
    new = await join()
    await old.process.stop(number)
    await taken_over(task, token, old, new)


@pytest.mark.parametrize("fault", ["cut", "silence"])
async def test_a_leader_that_loses_the_database_stops_its_agents_first(relay, join, fault):
    old = await join(relay.url)
    task, token = await at_work(old)
    processes, new = old.processes(task), await join()
    assert processes
    getattr(relay, fault)()
    await until(lambda: "demo" in new.app.ticker.since)
    assert not [process for process in processes if process.is_running()]
    await taken_over(task, token, old, new)
    relay.mend()


async def test_a_leader_that_froze_disturbs_nothing_when_it_wakes(join):
    old = await join(process=True)
    task, token = await at_work(old)
    processes, new = old.processes(task), await join()
    old.process.signal(signal.SIGSTOP)
    try:
        await until(lambda: len(list(old.shared.glob("demo-a*"))), 2)
    finally:
        old.process.signal(signal.SIGCONT)
    await until(lambda: not any(process.is_running() for process in processes))
    await old.process.prints("The database is back")
    await taken_over(task, token, old, new)


async def test_a_server_on_its_own_keeps_its_agents_through_a_stall(join, sql):
    board = await join(process=True)
    task, _ = await at_work(board)
    silent = """SELECT state_change < now() - interval '4 s' FROM pg_stat_activity
                WHERE application_name = 'junshi lease' AND datname = current_database()"""
    board.process.signal(signal.SIGSTOP)
    try:
        await until(lambda: sql(silent).fetchall(), [(True,)])
    finally:
        board.process.signal(signal.SIGCONT)
    (board.shared / "go").touch()
    await board.reaches(task, "DONE")
    assert len(await board.nodes(task, "attempts", "id")) == 1


async def test_a_server_cannot_write_between_losing_its_locks_and_noticing(board, sql):
    await board.project()
    lease = "application_name = 'junshi lease' AND datname = current_database()"
    sql(f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE {lease}")
    with refused("UNAVAILABLE"):
        await board.app.write(SYSTEM, "demo", lambda tx: tx.emit("task_created"))
    assert not sql("SELECT * FROM junshi_demo.events WHERE kind = 'task_created'").fetchall()


async def test_a_server_cut_off_in_mid_write_does_not_keep_the_project_locked(relay, join):
    old, new = await join(relay.url), await join()
    await old.project()
    loop, locked = asyncio.get_running_loop(), asyncio.Event()

    def change(tx):
        loop.call_soon_threadsafe(relay.silence)
        loop.call_soon_threadsafe(locked.set)
        while True:
            tx.rows("SELECT id FROM project")

    stuck = asyncio.create_task(old.app.write(SYSTEM, "demo", change))
    await locked.wait()
    assert await new.task() == "demo-1"
    with refused("UNAVAILABLE"):
        await stuck
    relay.mend()
