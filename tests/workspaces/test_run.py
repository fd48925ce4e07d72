import json
import os
import re
import shlex
import shutil
import signal
import sys
from pathlib import Path

import psutil
import pytest

from junshi.cli.core.workspaces import command
from junshi.cli.run.proposals import propose
from junshi.testing import until
from junshi.testing.server import Server

CODER = Path(__file__).parents[1] / "agents/coder.py"
TOOL = """
def turn(prompt):
    role = os.environ.get("JUNSHI_ROLE")
    data = role and json.loads(Path(os.environ["JUNSHI_CONTEXT"]).read_text())
    if role == "reviewer":
        tool("review_task", verdict="APPROVE")
    elif role and data["task"]["title"] == "Write it":
        if "fail" in data["card"]["name"]:
            raise Error(-32603, "It cannot be done.")
        Path("made.txt").write_text(data["dependencies"][0]["outputs"][-1])
    elif role and not data["answers"]:
        tool("ask_person", question="Which \\x1b[2Jformat?", options=["CSV", "TSV"])
    elif role:
        if not data["reviews"]:
            tool("create_tasks", tasks=[{"title": "Write it"}])
        [answer], notes = data["answers"], [review["body"] for review in data["reviews"]]
        return say(" ".join([*answer["choices"], answer["answer"] or "", *notes]).strip())
    say("ready")
"""


@pytest.fixture
def install(home, tmp_path, monkeypatch):
    """Leaves on PATH only the programs that a run needs, and the stand-ins that a test installs."""
    folder = tmp_path / "tools"
    folder.mkdir()
    for name in ("git", "sh", "bwrap", "true", "test", "make"):
        if found := shutil.which(name):
            (folder / name).symlink_to(found)
    monkeypatch.setenv("PATH", str(folder))

    def install(name, source=TOOL):
        (folder / f"{name}.py").write_text(source)
        argv = shlex.join([sys.executable, "-I", str(CODER), str(folder / f"{name}.py")])
        (folder / name).write_text(
            f'#!/bin/sh\nif [ "$1" = debug ]; then echo {{}}; else exec {argv}; fi\n'
        )
        (folder / name).chmod(0o700)

    return install


@pytest.fixture
def run(install, server, repo):
    def run(*args, typed=(), cwd=repo.path):
        return server.spawn("run", *args, cwd=cwd, stdin="".join(f"{line}\n" for line in typed))

    return run


async def team(server):
    [project] = [each for each in await server.admin.projects.find() if each.id != "_general"]
    agents = (await server.admin.projects.get(project.id)).agents
    return {profile.agent.name: profile.capabilities for profile in agents}


async def test_one_sentence_ends_as_a_landed_branch_and_settings_are_asked_once(
    install, run, server, repo
):
    install("opencode")
    settings = ["", "'unclosed", "test -e made.txt", "y"]
    first = await run("add export", typed=[*settings, "2", "n", "Shorter", "y", "y"]).wait()
    assert first.code == 0, first.err
    assert (repo.path / "made.txt").read_text() == "TSV  Shorter"
    assert re.search(r"DONE +Write it +\(1 file, \+1 -0\)", first.out)
    assert "has passed the check" in first.out and first.out.endswith("Landed.\n")
    assert "\x1b" not in first.out + first.err
    assert await team(server) == {"opencode-reviewer": ["review"], "opencode": ["general", "plan"]}
    assert (await server.get("my", "grants", of="project"))["grants"] == ["run commands"]

    (repo.path / "notes.txt").write_text("half an edit")
    (repo.path / "deep").mkdir()
    before = repo.checkout()
    second = await run("again", typed=["my own words", "y", ""], cwd=repo.path / "deep").wait()
    assert second.code == 0, second.err
    assert "will not see your uncommitted changes" in second.err
    assert "junshi command confirm my-" in second.err
    assert repo.checkout() == before

    third = await run(typed=["y"]).wait()
    assert (third.code, "has uncommitted changes" in third.out) == (3, True)
    assert (repo.path / "notes.txt").read_text() == "half an edit"


async def test_it_starts_a_server_and_ctrl_c_leaves_the_work_going(install, repo, tmp_path):
    install("opencode")
    terminal = Server(tmp_path / "terminal")
    running = terminal.spawn("run", "add export", "--yes", cwd=repo.path)
    started = psutil.Process(int((await running.prints(r"`kill (\d+)`"))[1]))
    try:
        question = (await running.prints(r"junshi answer (\S+)"))[1]
        os.killpg(running.pid, signal.SIGINT)
        detached = await running.wait()
        assert detached.code == 130 and "Traceback" not in detached.err
        back = re.search(r"To come back: junshi (.*)", detached.err)[1].split()

        assert (await terminal.cli("answer", question, "CSV")).code == 0
        ended = await terminal.cli(*back, "--json", stdin="y\n")
        assert ended.code == 0, ended.err
        branch = json.loads(ended.out.splitlines()[-1])["branch"]
        assert repo.git("show", f"{branch['name']}:made.txt") == "CSV"
        assert "made.txt" not in repo.files("main")
    finally:
        started.terminate()
        await terminal.close()
        await until(lambda: not started.is_running() or started.status() == psutil.STATUS_ZOMBIE)


async def test_a_second_tool_reviews_and_a_signed_out_one_is_left_out(install, run, server):
    install("claude-agent-acp", "def turn(prompt): raise Error(-32000, 'Authentication required')")
    install("gemini")
    install("opencode")
    running = run("add export", "--no-commands", "--setup", "", "--check", "")
    await running.prints("Following")
    assert "Left out Claude Code" in running.err and "There is no check" in running.err
    assert await team(server) == {"opencode-reviewer": ["review"], "gemini": ["general", "plan"]}
    assert (await server.get("my", "grants", of="project"))["grants"] == []


async def test_under_a_budget_an_unknown_cost_is_put_to_the_person(install, run, server):
    install("opencode")
    ended = await run("add export", "--yes", "--budget", "5", typed=["1", "y", "y"]).wait()
    assert ended.code == 0, ended.err
    assert "Go on without knowing the cost?" in ended.err and "Cost: unknown." in ended.out
    card = await server.admin.journals.budget(re.search(r"Following (\S+),", ended.err)[1])
    assert (card.budget_usd, card.unknown_cost_allowed) == (5, True)


async def test_a_cost_that_comes_well_after_a_question_or_verdict_holds_nothing(install, run):
    slow = """
act = turn
def turn(prompt):
    act(prompt)
    time.sleep(1.5 if os.environ.get("JUNSHI_ROLE") == "reviewer" else 0)
    update("usage_update", used=1, size=9, cost={"amount": next(spent) / 4, "currency": "USD"})
spent, CAN["loadSession"] = itertools.count(1), False
"""
    install("opencode", TOOL + slow)
    ended = await run("add export", "--yes", "--budget", "5", typed=["1", "y"]).wait()
    assert "Cost: $1.00." in ended.out


async def test_a_proposed_check_that_already_fails_is_told_before_the_plan(install, run, repo):
    install("opencode")
    repo.commit({"Makefile": "test:\n\t@sh -c 'echo no database; exit 1'\n"})
    running = run("add export", "--yes", typed=["1"])
    await running.prints(
        r"already fails on main. The check `make test`.*\n +no database(?s:.*)Approve"
    )


async def test_work_that_fails_ends_the_run_with_its_cause(install, run):
    install("opencode")
    ended = await run("fail at it", "--yes", typed=["1", "y"]).wait()
    assert ended.code == 3
    assert "It cannot be done." in ended.out and "junshi retry my-2" in ended.out


async def test_a_run_that_cannot_start_says_why_and_creates_nothing(install, run, server, new_repo):
    async def refusal(*args, **options):
        ended = await run(*args, **options).wait()
        assert ended.code == 1
        return ended.err

    assert "not in a git repository" in await refusal("x", cwd=server.shared)
    assert "no commit yet" in await refusal("x", cwd=new_repo("empty").path)
    assert "goal is empty" in await refusal(" ")
    assert "above 0" in await refusal("x", "--budget", "nan")
    assert "Nothing has been run" in await refusal()
    assert "npm install -g opencode-ai" in await refusal("x")
    install("opencode")
    assert "Pass --yes" in await refusal("x")
    assert [project.id for project in await server.admin.projects.find()] == ["_general"]


@pytest.mark.parametrize(
    ("files", "tools", "expected"),
    [
        ({}, "npm", ("", "")),
        ({"package.json": "{ not JSON"}, "npm", ("", "")),
        ({"package.json": '{"scripts": {"test": "echo no test specified"}}'}, "npm", ("", "")),
        (
            {"package.json": '{"scripts": {"test": "jest"}}', "package-lock.json": ""},
            "npm",
            ("npm ci", "npm run test"),
        ),
        ({"package.json": '{"scripts": {"test": "jest"}}', "yarn.lock": ""}, "npm", ("", "")),
        (
            {"Makefile": "test: all\n", "uv.lock": "", "test_a.py": ""},
            "make uv",
            ("uv sync", "make test"),
        ),
        ({"Makefile": "test := 1\n", "go.mod": ""}, "make go", ("", "go test ./...")),
        ({"test_a.py": ""}, "python3 pytest", ("", "python3 -m pytest")),
    ],
)
def test_only_commands_that_fit_and_are_installed_are_proposed(
    tmp_path, monkeypatch, files, tools, expected
):
    for name, text in (files | dict.fromkeys(tools.split(), "")).items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert propose(tmp_path) == expected


def test_a_command_that_needs_a_shell_gets_one():
    assert command("pytest -k 'a b'") == ["pytest", "-k", "a b"]
    for line in ("make && make test", "CI=1 npm test", "ruff check *.py"):
        assert command(line) == ["sh", "-c", line]


async def test_the_verbs_set_a_workspace_show_a_diff_and_offer_a_landing(served, repo):
    server = served.board
    await served.start(check=["true"])
    changed = await server.cli("workspace", "set", "--project", "demo", "--setup", "true", "--json")
    assert (changed.json["setup"], changed.json["check"]) == (["true"], ["true"])
    task = await served.done(r"printf 'hi\033[2J\n' > a")
    diff = await server.cli("diff", task)
    assert diff.out.endswith("+hi\\u001b[2J\n") and "1 file, +1 -0" in diff.err
    assert (
        f"junshi command confirm {(await served.offer())['id']}"
        in (await server.cli("land", task)).out
    )
    assert (await server.cli("workspace", "remove", "--project", "demo")).code == 0
    assert (await server.cli("workspace", "show", "--project", "demo")).code == 3
