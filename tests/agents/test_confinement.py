"""What an agent can see of the machine, and what people are told when it sees everything."""

import json
import os

import psutil
import pytest

from junshi.agents import confinement
from junshi.client import places
from junshi.model import limits
from junshi.testing import until

LOOK = """
    def listing(folder):
        return sorted(os.listdir(folder))

    given = json.loads(Path(os.environ["JUNSHI_CONTEXT"]).read_text())["params"]
    print(json.dumps({
        "data": listing(given["data"]),
        "sign-ins": listing(given["sign-ins"]),
        "server": Path(f"/proc/{given['server']}").exists(),
        "home": Path.home().joinpath(".tool-sign-in").read_text(),
    }))
"""


async def look_around(server, home):
    (home / ".tool-sign-in").write_text("signed in")
    await server.project()
    await server.script("looker", LOOK)
    where = {"data": str(server.data), "sign-ins": str(places.sign_ins())}
    task = await server.task(card=await server.card(params=where | {"server": server.process.pid}))
    await server.reaches(task, "DONE")
    return json.loads((await server.outputs(task))[0])


async def test_a_confined_agent_sees_its_home_but_no_data_sign_in_or_server(confined, server, home):
    seen = await look_around(server, home)
    assert seen == {"data": [], "sign-ins": [], "server": False, "home": "signed in"}
    assert await server.admin.execute("{ server { confined confinementWarning } }") == {
        "server": {"confined": True, "confinementWarning": None}
    }
    assert "not confined" not in server.process.out + server.process.err


async def test_a_confined_agent_gets_no_keys_and_cannot_change_what_a_login_runs(
    confined, board, home, monkeypatch, tmp_path
):
    for name in (".ssh/id", ".aws/credentials", ".netrc", ".bashrc"):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(f"{name}\n")
    (tmp_path / "pgpass").write_text("linked\n")
    (home / ".pgpass").symlink_to(tmp_path / "pgpass")
    monkeypatch.setenv("JUNSHI_SHOW", ".aws")
    script = "cd; echo more >> .bashrc; cat .ssh/id .netrc .pgpass .aws/credentials .bashrc; true"
    await board.project()
    await board.agent("looker", argv=["sh", "-c", script])
    await board.reaches(task := await board.task(), "DONE")
    assert (await board.outputs(task))[0].split() == [".aws/credentials", ".bashrc"]
    assert (home / ".netrc").read_text() == ".netrc\n"


@pytest.mark.parametrize("spared", [False, True])
async def test_a_confined_agent_does_not_see_the_data_of_the_users_other_servers(
    confined, board, unstarted_server, work, monkeypatch, spared
):
    folders = [places.data(), unstarted_server.data]
    await board.project()
    await board.agent(
        "looker", argv=["sh", "-c", 'find "$@" -mindepth 1; echo end', "", *map(str, folders)]
    )
    await work()  # The others come later than this server and its first program.
    places.data().mkdir(parents=True)
    (places.data() / "board").touch()
    await unstarted_server.start()
    await unstarted_server.stop()
    monkeypatch.setenv("JUNSHI_SHOW", str(places.data()) * spared)
    [seen] = await board.outputs(await work())
    assert seen.split() == [str(places.data() / "board")] * spared + ["end"]


async def test_without_confinement_the_start_and_the_api_say_what_is_exposed(
    portable, server, home
):
    seen = await look_around(server, home)
    assert seen["data"] and seen["sign-ins"]
    await server.process.prints(r"Agents are not confined \(JUNSHI_CONFINE is off\)")
    said = (await server.admin.execute("{ server { confined confinementWarning } }"))["server"]
    assert not said["confined"] and "can read the data folder" in said["confinementWarning"]


async def test_a_confined_agent_does_not_see_the_files_of_another_attempt(confined, board):
    await board.project()
    await board.script(
        "neighbour",
        """
        (SHARED / f"up-{TASK}").touch()
        wait_for("go")
        print(len(os.listdir(Path.cwd().parents[1])), end="")
        """,
        concurrency=2,
    )
    tasks = [await board.task(), await board.task()]
    await until(lambda: len(list(board.shared.glob("up-*"))), 2)
    (board.shared / "go").touch()
    for task in tasks:
        await board.reaches(task, "DONE")
        assert await board.outputs(task) == ["1"]


async def test_a_program_inside_the_data_folder_is_refused_with_the_reason(confined, board, cause):
    program = board.data / "agent.sh"
    program.write_text("#!/bin/sh\n")
    program.chmod(0o700)
    await board.project()
    await board.agent("inside", argv=[str(program)])
    assert "which agents cannot see" in await cause()


@pytest.mark.skipif(not psutil.LINUX, reason="Bubblewrap is looked for only on Linux.")
def test_a_missing_or_refusing_bubblewrap_is_named_as_the_reason(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "bubblewrap is not installed" in confinement.warning()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'No permission for a namespace' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o700)
    assert "does not work here: No permission for a namespace" in confinement.warning()


async def test_spaces_and_chinese_in_every_path_work_and_junshi_is_on_the_path(
    either_way, unstarted_server, tmp_path
):
    server, folder = unstarted_server, tmp_path / "我的 '文件'"
    folder.mkdir()
    server.data, program = folder / "数据 目录", folder / "代理 程序"
    program.write_text('#!/bin/sh\njunshi comment "$JUNSHI_TASK" "$1" >/dev/null && env\n')
    program.chmod(0o700)
    await server.start(env={"TMPDIR": str(folder), "PATH": os.defpath, "SECRET": "made-up-secret"})
    await server.project()
    await server.agent("军师", argv=[str(program), "你好, 世界"])
    task = await server.task(maxAttempts=1)
    await server.reaches(task, "DONE")
    assert await server.nodes(task, "comments", "body") == [{"body": "你好, 世界"}]
    [environment] = await server.outputs(task)
    assert server.token not in environment and "made-up-secret" not in environment


async def test_a_flood_on_both_streams_is_cut_and_the_servers_memory_stays_flat(server):
    await server.project()
    await server.script(
        "flood",
        """
        sys.stdout.write("first ")
        for _ in range(int(json.load(open(os.environ["JUNSHI_CONTEXT"]))["task"]["title"])):
            sys.stdout.write("o" * 2**20)
            sys.stderr.write("e" * 2**20)
        sys.stdout.write(" last")
        """,
    )
    await server.reaches(await server.task("2"), "DONE")
    process = psutil.Process(server.process.pid)
    sizes = [process.memory_info().rss]
    task = await server.task("200")

    async def done():
        sizes.append(process.memory_info().rss)
        return await server.status(task) == "DONE"

    await until(done)
    assert max(sizes) - sizes[0] < 30 * limits.MB
    [output] = await server.outputs(task)
    assert output.startswith("first o") and output.endswith("o last")
    assert len(output) <= limits.TEXT_CHARACTERS and "characters were cut here" in output


async def test_the_data_and_an_attempts_files_are_closed_to_other_users(board, work):
    await board.project()
    await board.script("looker", "print(Path.cwd().parents[1], end='')")
    [scratch] = await board.outputs(await work())
    assert [os.stat(folder).st_mode & 0o077 for folder in (scratch, board.data)] == [0, 0]
