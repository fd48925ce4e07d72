"""Each migration applies whole and once, or not at all, on either engine."""

import asyncio
import hashlib
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from junshi.runtime import backups
from junshi.server.serving import running
from junshi.store import migrate
from junshi.store.db import Db

# Applied twice, the first statement fails. Applied in part, the table has no row.
NEXT = "CREATE TABLE later (n INTEGER PRIMARY KEY);\nINSERT INTO later (n) VALUES (1);\n"

DIES_MIDWAY = """
import asyncio, os, signal, sys
from pathlib import Path
from junshi.runtime import backups
from junshi.store import migrate

family, step, data, database = sys.argv[1:]
steps = migrate._steps

class Fatal:
    def read_text(self, encoding):
        os.kill(os.getpid(), signal.SIGKILL)

migrate._steps = lambda of: steps(of) + ([Path(step), Fatal()] if of == family else [])

async def main():
    async with backups.existing(Path(data), database or None) as stores:
        await stores.write("demo", lambda tx: None)

asyncio.run(main())
"""


@pytest.fixture
async def old(unstarted_server):
    """A stopped server's data, with one task."""
    await unstarted_server.start()
    await unstarted_server.project()
    await unstarted_server.task()
    await unstarted_server.stop()
    return unstarted_server


@pytest.fixture
def step(tmp_path):
    (path := tmp_path / "next.sql").write_text(NEXT)
    return path


@pytest.fixture
def newer(step, monkeypatch):
    """From now on, this process is a Junshi with one more migration."""
    steps = migrate._steps
    monkeypatch.setattr(migrate, "_steps", lambda family: [*steps(family), step])


async def assert_migrated(data, database):
    async with backups.existing(data, database) as stores:
        for store in (None, "demo"):
            assert await stores.read(lambda v, s=store: v.db(s).rows("SELECT n FROM later")) == [
                (1,)
            ]
        assert await stores.read(lambda view: view.db("demo").value("SELECT id FROM tasks"))


@pytest.mark.parametrize("family", ["registry", "project"])
async def test_a_migration_that_was_killed_is_done_whole_by_the_next_start(
    old, database, step, newer, family
):
    arguments = family, step, old.data, database or ""
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", DIES_MIDWAY, *arguments)
    assert await process.wait() == -9
    await assert_migrated(old.data, database)


async def test_two_servers_that_start_at_once_migrate_once(_cluster, old, database, newer):
    await asyncio.gather(*(assert_migrated(old.data, database) for _ in range(3)))


async def test_two_servers_that_start_at_once_furnish_an_empty_database(new_database, tmp_path):
    async def projects(database):
        async with running(data=tmp_path, database=database) as server:
            return list(server.app.directory.projects)

    found = await asyncio.gather(*map(projects, [new_database()] * 3))
    assert found == [["_general", "_mail"]] * 3


async def test_a_migration_first_saves_a_copy_of_each_file(sqlite_only, old, newer):
    await assert_migrated(old.data, None)
    for file, family, table in (
        ("registry.db", None, "members"),
        ("demo/blackboard.db", "demo", "tasks"),
    ):
        before = migrate.latest(family) - 1
        saved = old.data / f"{file}.format-{before}"
        assert saved.stat().st_mode & 0o077 == 0
        with closing(sqlite3.connect(saved)) as connection:
            assert migrate.version(connection, family) == before
            assert Db(connection, "").value(f"SELECT count(*) FROM {table}") == 1


async def test_data_of_a_newer_junshi_stops_the_start_with_one_line(old, database, newer):
    await assert_migrated(old.data, database)
    result = await old.cli(
        "serve", "--data", old.data, "--port", "0", env={"JUNSHI_DATABASE": database}
    )
    assert result.code == 1
    assert result.err.count("\n") == 1
    assert "written by a newer Junshi" in result.err


def test_no_released_migration_has_changed():
    """Stores that have had it would never get the change."""
    released = {
        "project/0001_start.sql": "772c14f2f66b22e7",
        "registry/0001_start.sql": "055dae743e5d55cf",
    }
    for name, digest in released.items():
        text = Path(migrate.__file__).with_name("migrations").joinpath(name).read_bytes()
        assert hashlib.sha256(text).hexdigest().startswith(digest), name
