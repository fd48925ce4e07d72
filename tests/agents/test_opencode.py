"""The real OpenCode over ACP, with a scripted model. It is slow to start, so tests are few."""

import json
import re

import pytest

from junshi.model import grants
from junshi.testing import until

from ..scripted import call, say


def write(folder, name, content):
    """Finds the folder in the prompt, as a model would."""

    def reply(request):
        path = re.search(rf"{folder} (/\S+?)[.,]\s", "\n".join(request.texts))[1]
        return call("write", filePath=f"{path}/{name}", content=content)

    return reply


async def test_opencode_asks_resumes_edits_unasked_and_runs_commands_only_with_leave(
    opencode, board, endpoint, question
):
    await board.project()
    await board.agent("coder", kind="ACP", preset="opencode")
    endpoint.script(call("junshi_ask_person", question="Which colour?", options=["Red", "Blue"]))
    endpoint.otherwise = say("I will wait for the answer.")
    task = await board.task("Paint it", maxAttempts=1)
    asked = await question(task)
    await until(board.processes, [])
    assert "junshi_complete_task" not in endpoint.requests[0].tools

    endpoint.requests.clear()
    endpoint.script(
        write("Work in", "a.txt", "blue\n"),
        write("ARTIFACTS is", "b.txt", "kept\n"),
        call("junshi_add_comment", body="Halfway."),
        call("bash", command="touch refused", description="junshi_add_comment"),
        call("bash", command="cat a.txt", description="Read it"),
        call("bash", command="ls", description="List them"),
        say("It is blue."),
    )
    await board.admin.checkpoints.resolve(asked.id, choices=["Blue"])
    asked = await question(task)
    resumed = endpoint.requests[0]
    assert "Which colour?" in str(resumed.body["messages"][:-1]) and "Blue" in resumed.last
    assert asked.question.startswith("May I run commands?") and "touch refused" in asked.question

    await board.admin.checkpoints.resolve(asked.id, approve=False, answer="Touch nothing.")
    asked = await question(task)
    await board.admin.checkpoints.resolve(asked.id, choices=[asked.options[1]])
    await board.reaches(task, "REVIEW")
    assert any("Touch nothing." in request.last for request in endpoint.requests)
    assert [request.last.strip() for request in endpoint.requests[-2:]] == ["blue", "a.txt"]
    assert await board.outputs(task) == ["It is blue."]
    assert {"body": "Halfway."} in await board.nodes(task, "comments", "body")
    assert await board.get(task, "artifacts { name } checkpoints { status }") == {
        "artifacts": [{"name": "b.txt"}],
        "checkpoints": [{"status": each} for each in ("APPROVED", "REJECTED", "APPROVED")],
    }
    assert board.processes() == []


async def test_no_grant_allows_what_the_users_own_settings_forbid(
    opencode, board, endpoint, work, home
):
    file = home / ".config/opencode/opencode.json"
    forbidden = {"bash": {"touch *": "deny"}, "edit": {"*.env": "deny"}, "webfetch": "deny"}
    file.write_text(json.dumps(json.loads(file.read_text()) | {"permission": forbidden}))
    await board.project()
    await board.admin.projects.update("demo", grants=[grants.COMMANDS, grants.WEB])
    await board.agent("coder", kind="ACP", preset="opencode")
    endpoint.script(
        write("Work in", "a.env", "no"),
        write("Work in", "b.txt", "yes"),
        call("bash", command="touch c.txt", description="Make it"),
        call("bash", command="ls", description="List them"),
        say("Done."),
    )
    await work()
    assert endpoint.requests[-1].last.split() == ["b.txt"]
    assert "webfetch" not in endpoint.requests[-1].tools


@pytest.mark.parametrize(
    ("own", "added"),
    [
        ({"*": "allow", "bash": "allow"}, {}),
        ({"bash": "deny"}, {"bas?": [("*", "deny")]}),
        (
            {"*": "deny", "edit": "allow", "bash": {"ls": "allow"}},
            {"bas?": [("*", "deny"), ("ls", "ask")], "webfetc?": [("*", "deny")]},
        ),
        (
            {"bash": {"*": "allow", "git *": "allow", "git push *": "deny"}},
            {"bas?": [("*", "ask"), ("git *", "allow"), ("git push *", "deny")]},
        ),
    ],
)
async def test_it_is_told_to_ask_for_all_that_is_not_forbidden(board, coding, work, own, added):
    source = f"""
        if "debug" in sys.argv:
            sys.exit(print(json.dumps(dict(permission={own}))))
        def turn(prompt):
            say(os.environ["OPENCODE_PERMISSION"])
    """
    await board.project()
    await board.agent("coder", kind="ACP", preset="opencode", argv=[*coding(source), "acp"])
    [told] = await board.outputs(await work())
    asks = {"bash": [("*", "ask")], "edit": "ask", "webfetch": "ask"}
    assert json.loads(told, object_pairs_hook=list) == list((asks | added).items())


async def test_long_settings_are_read_whole(board, coding, work):
    source = """
        if "debug" in sys.argv:
            whole = json.dumps(dict(prompt="x" * 2_000_000, permission=dict(edit="deny")))
            sys.exit(print(whole if sys.stdout.seekable() else whole[:65_536]))
        def turn(prompt):
            say(os.environ["OPENCODE_PERMISSION"])
    """
    await board.project()
    await board.agent("coder", kind="ACP", preset="opencode", argv=[*coding(source), "acp"])
    assert "deny" in (await board.outputs(await work()))[0]


async def test_it_is_not_started_if_its_settings_cannot_be_read(board, cause):
    await board.project()
    broken = ["sh", "-c", "echo Bad JSON >&2; exit 1", "opencode", "acp"]
    await board.agent("coder", kind="ACP", preset="opencode", argv=broken)
    assert (await cause()).endswith("`opencode debug config` to see why. Bad JSON")
