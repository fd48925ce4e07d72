"""A PostgreSQL that knows its user by the socket would let that user's agents in too."""

import getpass
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from junshi.agents import confinement
from junshi.testing import until
lazy from junshi.store import postgres_sockets

from ..workspaces.conftest import Repo, Scene

KNOCK = """
import socket, sys
print("shut" if socket.socket(socket.AF_UNIX).connect_ex(sys.argv[1]) else "open", end="")
"""


class Cluster:
    """A throw-away one, with no TCP. It admits this user by name, and `guest` by password."""

    def __init__(self, folder, programs):
        self.folder, self._programs = folder, programs
        self.sockets, self.spare = folder / "sockets", folder / "spare"
        self.url = f"postgresql:///postgres?host={self.sockets}"
        for each in (folder, self.sockets, self.spare):
            each.mkdir(exist_ok=True)
            each.chmod(0o755)
            if os.getuid() == 0:  # PostgreSQL refuses to run as root.
                shutil.chown(each, "postgres")

    def run(self, program, *args):
        subprocess.run(
            [shutil.which(program, path=self._programs), "-D", self.folder / "data", *args],
            user="postgres" if os.getuid() == 0 else None,
            cwd="/",
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def control(self, verb):
        options = f"-k {self.sockets},{self.spare} -h '' -F"
        self.run("pg_ctl", "-l", self.folder / "log", "-o", options, "-m", "fast", verb)

    def knock(self, folder=None):
        return [sys.executable, "-Ic", KNOCK, str((folder or self.sockets) / ".s.PGSQL.5432")]


@pytest.fixture(scope="module")
def cluster(_cluster):
    import psycopg

    if problem := confinement.problem():
        pytest.skip(f"Agents cannot be confined here: {problem}.")
    debian = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    programs = os.pathsep.join([*debian, os.environ["PATH"]])
    if not shutil.which("initdb", path=programs):
        pytest.skip("needs PostgreSQL's initdb")
    # Not pytest's folder, which the user postgres cannot enter.
    with tempfile.TemporaryDirectory() as folder:
        made = Cluster(Path(folder).resolve(), programs)
        made.run("initdb", "-U", getpass.getuser(), "-A", "peer", "-E", "UTF8", "--no-locale", "-N")
        rules = "local all guest scram-sha-256\nlocal all all peer\n"
        (made.folder / "data/pg_hba.conf").write_text(rules)
        made.control("start")
        try:
            with psycopg.connect(made.url, autocommit=True) as connection:
                connection.execute("CREATE USER guest PASSWORD 'made-up'")
            yield made
        finally:
            made.control("stop")


@pytest.fixture
def database(cluster, request, monkeypatch):
    """A URL with no host, so that libpq picks the socket."""
    import psycopg

    name = f"test_{abs(hash(request.node.name))}"
    with psycopg.connect(cluster.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    monkeypatch.setenv("PGHOST", str(cluster.sockets))
    return f"postgresql:///{name}"


async def test_no_agent_setup_or_check_reaches_the_socket(cluster, board, tmp_path):
    assert subprocess.check_output(cluster.knock()) == b"open"

    def noting(name):
        return ["sh", "-c", '"$@" > "$0"', str(board.shared / name), *cluster.knock()]

    scene = Scene(board, Repo.create(tmp_path / "repo", {"a": "a"}))
    await scene.start(agent=False, setup=noting("setup"), check=noting("check"))
    await board.agent("knocker", argv=["sh", "-c", 'touch b; "$@"', "", *noting("agent")])
    await scene.done("")
    found = [(board.shared / name).read_text() for name in ("setup", "agent", "check")]
    assert found == ["shut"] * 3


async def test_a_program_that_outlasts_a_restart_of_postgresql_does_not_get_the_new_socket(
    cluster, server, tmp_path
):
    """A worker's, since a server stops its own. The worker knows of it by the saved sign-in."""
    await server.project()
    await server.agent("knocker", kind="EXTERNAL")
    script = 'cd "$0"; touch up; until [ -e go ]; do sleep 0.02; done; "$@" > new; mv new found'
    program = ["sh", "-c", script, tmp_path, *cluster.knock()]
    server.spawn(
        "worker", "--agent", "knocker", "--", *program, token=await server.token_for("knocker")
    )
    await server.task()
    await until((tmp_path / "up").exists)
    cluster.control("restart")
    (tmp_path / "go").touch()
    await until((tmp_path / "found").exists)
    assert (tmp_path / "found").read_text() == "shut"


def test_the_clusters_other_usual_socket_is_hidden_too(cluster, monkeypatch, tmp_path):
    monkeypatch.setattr(postgres_sockets, "_USUAL", (str(cluster.spare), str(tmp_path)))
    assert postgres_sockets.folders(cluster.url) == [cluster.sockets, cluster.spare]


def test_a_socket_that_asks_the_server_for_a_password_stays_in_sight(cluster):
    assert postgres_sockets.folders(f"{cluster.url}&user=guest&password=made-up") == []
