"""A fault of the machine is named, loses nothing, and needs no repair once it has passed."""

import itertools
import resource
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest

from junshi.client import places
from junshi.model.errors import JunshiError
from junshi.store import sqlite
from junshi.testing import refused, until

COMMENT = "mutation ($t: ID!, $b: String!) { commentCreate(taskId: $t, body: $b) { id } }"
WAITS = '(SHARED / "working").touch(); wait_for("go"); (SHARED / "worked").touch(); print("Kept")'
PAYS = 'cd "$0"; touch paying; until [ -e go ]; do sleep 0.05; done; echo x >> paid'
SMALL_DISK = ("--size", 8_000_000, "--tmpfs")


def fill(process, folder):
    """Uses up a disk that only `process` has, and gives the file that does so."""
    ballast = Path(f"/proc/{process.pid}/root{folder}/ballast")
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    return ballast


async def comments(server, task):
    return [each["id"] for each in await server.nodes(task, "comments", "id")]


async def rests_for(server, cause):
    (line,) = await until(lambda: _lines(server))
    assert line.kind == "AGENT_RESTING" and cause in line.message


async def _lines(server):
    return [line async for line in server.admin.tasks.inbox()]


async def wake(server, agent):
    """Only saves the wait."""
    await server.admin.execute(
        'mutation ($a: String!) { agentWake(projectId: "demo", agent: $a) { id } }', a=agent
    )


async def test_a_full_disk_is_named_and_what_ended_meanwhile_is_stored_after_it(
    boxed, unstarted_server
):
    server, shared = unstarted_server, unstarted_server.shared
    process = await boxed(*SMALL_DISK, server.data)
    pay = {"name": "pay", "risk": "L1", "argv": ["sh", "-c", PAYS, str(shared)]}
    await server.admin.projects.set_plugin(
        await server.project(), "programs", settings={"commands": [pay]}
    )
    await server.script("slow", WAITS)
    task, own = await server.task(maxAttempts=1), await server.task(assignee="admin")
    command = await server.admin.commands.prepare(own, "pay", {}, "k")
    await until(lambda: (shared / "working").exists() and (shared / "paying").exists())

    ballast, kept = fill(process, server.data), []
    for size in (100_000, 1):
        with refused("UNAVAILABLE", "disk is full"):
            for _ in itertools.count():
                made = await server.admin.execute(COMMENT, t=own, b="x" * size)
                kept.append(made["commentCreate"]["id"])
    with refused("UNAVAILABLE", "disk is full"):
        await server.project("other")
    with refused("UNAVAILABLE", "disk is full"):
        await server.admin.upload(own, "a.py", Path(__file__))
    assert await comments(server, own) == kept
    (shared / "go").touch()
    await until(lambda: (shared / "worked").exists() and (shared / "paid").exists())
    await server.process.prints(f"{command.id}.*disk is full")

    ballast.unlink()
    await server.reaches(task, "DONE")
    await server.reaches(command.id, "SUCCEEDED", of="command")
    assert (await server.outputs(task), await comments(server, own)) == (["Kept\n"], kept)
    assert (shared / "paid").read_text() == "x\n"
    await server.task(project=await server.project("other"))
    assert "Traceback" not in server.process.err


async def test_a_full_temporary_disk_rests_the_agent_and_uses_no_retry(
    boxed, unstarted_server, tmp_path
):
    server, scratch = unstarted_server, tmp_path / "scratch"
    process = await boxed(*SMALL_DISK, scratch, env={"TMPDIR": str(scratch)})
    await server.project()
    await server.agent("cat", argv=["cat"])
    await server.reaches(await server.task(), "DONE")
    ballast = fill(process, scratch)
    task = await server.task(maxAttempts=1)
    await rests_for(server, "No space left")
    ballast.unlink()
    await wake(server, "cat")
    await server.reaches(task, "DONE")


@pytest.mark.parametrize("files_too", [False, True])
async def test_a_read_only_folder_is_named_and_takes_writes_again_with_no_restart(
    boxed, unstarted_server, files_too
):
    server = unstarted_server
    process = await boxed()
    task = await server.task(project=await server.project())
    process.terminate()
    await server.process.wait()
    await boxed()

    folder = server.data / "demo"
    for path in [folder, *(folder.iterdir() if files_too else ())]:
        path.chmod(0o500)
    with refused("UNAVAILABLE", "read-only"):
        await server.admin.execute(COMMENT, t=task, b="Refused")
    await server.task(project=await server.project("other"))

    folder.chmod(0o700)
    with suppress(JunshiError):  # SQLite opens a read-only file, and says nothing of it.
        await server.admin.execute(COMMENT, t=task, b="Too early")
    for path in folder.iterdir():
        path.chmod(0o600)
    made = await server.admin.execute(COMMENT, t=task, b="Taken")
    assert (await comments(server, task))[-1] == made["commentCreate"]["id"]


async def test_a_start_on_a_read_only_folder_ends_with_one_line(boxed, unstarted_server):
    data = unstarted_server.data
    data.mkdir()
    with pytest.raises(AssertionError, match="Read-only file system"):
        await boxed("--ro-bind", data, data)
    ended = await unstarted_server.process.wait()
    assert ended.code and len(ended.err.splitlines()) == 1


@pytest.mark.skipif(not psutil.LINUX, reason="It lowers the limit of another process.")
async def test_too_few_descriptors_are_named_and_a_crowd_cannot_starve_the_work(server):
    await server.project()
    await server.script("slow", WAITS, concurrency=2)
    first = await server.task(maxAttempts=1)
    await until((server.shared / "working").exists)
    process = psutil.Process(server.process.pid)
    _, hard = process.rlimit(resource.RLIMIT_NOFILE)
    process.rlimit(resource.RLIMIT_NOFILE, (256, hard))
    second = await server.task(maxAttempts=1, dependsOn=[first])

    with ExitStack() as crowd:

        def is_welcome():
            """One at a time: a backlog could take even the descriptor that a refusal needs."""
            idler = crowd.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            idler.request("GET", "/health")
            with idler.getresponse() as response:
                response.read()
                return response.status == 200

        assert not all(is_welcome() for _ in range(256))
        with refused("UNAVAILABLE", "limit of open files"):
            await (await server.client(server.token)).execute("{ viewer { name } }")
        (server.shared / "go").touch()
        await until((server.shared / "worked").exists)
    await server.admin.patiently(server.reaches, second, "DONE")
    assert server.process.err.count("limit of open files") == 1

    # None at all can be opened, and the client's own connection is all that is left.
    await server.act("projectPause", "demo")
    third = await server.task(maxAttempts=1)
    process.rlimit(resource.RLIMIT_NOFILE, (3, hard))
    await server.act("projectResume", "demo")

    async def said():
        with suppress(JunshiError):  # Reading may need a descriptor too.
            if lines := await _lines(server):
                return "limit of open files" in lines[0].message
        return server.process.err.count("limit of open files") > 1

    await until(said)
    process.rlimit(resource.RLIMIT_NOFILE, (hard, hard))
    await wake(server, "slow")
    await server.reaches(third, "DONE")
    assert "Traceback" not in server.process.err


async def test_a_reader_that_cannot_be_opened_is_no_internal_error(
    sqlite_only, board, monkeypatch, caplog
):
    task = await board.task(project=await board.project())
    with monkeypatch.context() as patch:
        patch.setattr(sqlite._File, "borrow", lambda _: sqlite3.connect(board.data / "no/such.db"))
        with refused("UNAVAILABLE", "unable to open"):
            await board.status(task)
    assert await board.status(task) == "PENDING" and "Traceback" not in caplog.text


async def test_a_server_stops_cleanly_when_it_cannot_write_its_sign_in(server):
    shutil.rmtree(places.sign_ins())
    places.sign_ins().touch()
    ended = await server.stop()
    assert ended.code == 0, ended.err
