"""A worker's secrets, which the server does not know, stay out of what its agent posts."""

import pytest

from junshi.client import Client
from junshi.testing import Server, refused

from ..scripted import call, say

KEY = 'made-"up"-key'


@pytest.fixture
async def worker(board, tmp_path):
    """Has a worker with KEY in SHOP_KEY do one task, and returns the task."""
    await board.project()
    await board.agent("builder", kind="EXTERNAL")
    machine = Server(tmp_path)

    async def worker(*args):
        env = {"JUNSHI_URL": board.url, "JUNSHI_TOKEN": await board.token_for("builder")}
        machine.spawn(
            "worker", "--agent", "builder", "--no-check", *args, env=env | {"SHOP_KEY": KEY}
        )
        await board.reaches(task := await board.task(maxAttempts=1), "DONE")
        return task

    yield worker
    await machine.close()


async def test_the_command_line_masks_them(board, worker):
    script = 'for verb in comment output; do junshi $verb $JUNSHI_TASK "I used $SHOP_KEY"; done'
    task = await worker("--pass-env", "SHOP_KEY", "--", "sh", "-c", f"{script} >&2")
    assert await board.nodes(task, "comments", "body") == [{"body": "I used ***"}]
    assert await board.outputs(task) == ["I used ***"]


async def test_a_coding_agents_tools_mask_them_though_it_hands_on_no_variable(
    board, worker, coding
):
    source = """
        import subprocess
        def turn(prompt):
            [server] = SESSION["mcpServers"]
            key = os.environ["SHOP_KEY"]
            assert key not in [each["value"] for each in server["env"]]
            env = {each["name"]: each["value"] for each in server["env"]}
            mcp = subprocess.Popen(
                [server["command"], *server["args"]], env=env, stdin=-1, stdout=-1, text=True)
            def tell(**message):
                print(json.dumps({"jsonrpc": "2.0", **message}), file=mcp.stdin, flush=True)
                return "id" in message and mcp.stdout.readline()
            tell(id=1, method="initialize", params={"protocolVersion": "2025-06-18",
                 "capabilities": {}, "clientInfo": {"name": "coder", "version": "1"}})
            tell(method="notifications/initialized")
            tell(id=2, method="tools/call",
                 params={"name": "add_comment", "arguments": {"body": f"I used {key}"}})
            say("Done.")
    """
    task = await worker("--acp", "--pass-env", "SHOP_KEY", "--", *coding(source))
    assert await board.nodes(task, "comments", "body") == [{"body": "I used ***"}]


async def test_a_models_tools_mask_its_key(board, worker, endpoint):
    endpoint.script(call("add_comment", body=f"I used {KEY}"), say("Done."))
    task = await worker("--base-url", endpoint.url, "--model", "m", "--api-key-env", "SHOP_KEY")
    assert await board.nodes(task, "comments", "body") == [{"body": "I used ***"}]


@pytest.fixture
async def inside(board, monkeypatch):
    """A task, and the Python client as a program makes it inside an attempt at that task."""
    await board.project()
    task = await board.task()
    claim = await board.claim(await board.external("bot"), task)
    for name, value in {"JUNSHI_MASKED": "SHOP_KEY SHOP", "SHOP_KEY": KEY, "SHOP": "demo"}.items():
        monkeypatch.setenv(name, value)
    async with Client(board.url, claim.token) as client:
        yield task, claim.id, client


async def test_the_python_client_masks_every_word_and_no_id(board, inside):
    task, attempt, client = inside
    card = (await client.tasks.get(task)).card_id
    made = await client.tasks.create(
        card_id=card, title=KEY, description=KEY, labels=(KEY,), depends_on=[task]
    )
    await client.tasks.update_state(task, {KEY: [KEY], "id": KEY})
    await client.attempts.keep_conversation(attempt, {"said": KEY})
    assert await client.attempts.conversation(attempt) == {"said": "***"}
    await client.checkpoints.create(task, "DECISION", KEY, options=[KEY], wait=True)
    await client.attempts.fail(attempt, KEY)
    assert await board.get(made.id, "title description labels") == {
        "title": "***",
        "description": "***",
        "labels": ["***"],
    }
    assert await board.get(task, "state checkpoints { question options }") == {
        "state": {"***": ["***"], "id": "***"},
        "checkpoints": [{"question": "***", "options": ["***"]}],
    }
    assert await board.nodes(task, "attempts", "error") == [{"error": "***"}]


async def test_a_programs_own_document_is_masked_however_it_is_written(board, inside):
    task, _, client = inside
    await client.execute(
        r"""mutation ($t: ID!, $mine: String!, $left: String! = "2 demo") {
            a: commentCreate(taskId: $t, body: $mine) { id }
            ... { b: commentCreate(taskId: $t, body: $left) { id } }
            ...More }
        fragment More on Mutation {
            c: commentCreate(taskId: $t, body: "三 made-\"up\"-key") { id } }""",
        t=task,
        mine=f"1 {KEY}",
    )
    said = [each["body"] for each in await board.nodes(task, "comments", "body")]
    assert said == ["1 ***", "2 ***", "三 ***"]


async def test_arguments_that_hold_one_are_refused(inside):
    task, _, client = inside
    with refused("INVALID_INPUT", "one of your secrets"):
        await client.catalog.call(task, "pay", {"with": [KEY]})
    with refused("INVALID_INPUT", "one of your secrets"):
        await client.commands.prepare(task, "pay", {"with": KEY}, "once")
