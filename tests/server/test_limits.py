"""Each stated limit admits what is just within it, and refuses what is just past it."""

import asyncio
import dataclasses
import io
import json
import re
import threading
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
import openpyxl
import pytest

from junshi.agents.coding.wire import Wire
from junshi.agents.failure import Failure
from junshi.agents.replies import Piece, Reply
from junshi.model import limits
from junshi.plugins import CommandSpec, ToolSpec, hookimpl
from junshi.plugins.calling import Caller, Failed
from junshi.runtime import search
from junshi.server import requests
from junshi.store import logs
from junshi.testing import refused, until

from .wire import COMMENTS, VIEWER, code_of, comment, post, sse, websocket

JSON = {"content-type": "application/json"}
CREATE = "mutation ($i: TaskCreateInput!) { taskCreate(input: $i) { id } }"
MANY = "mutation ($i: [TaskCreateInput!]!) { taskCreateMany(inputs: $i) { id } }"
PATCH = "mutation ($id: ID!, $p: JSON!) { taskStateUpdate(id: $id, patch: $p) { id } }"
SETTINGS = 'mutation ($i: ProjectUpdateInput!) { projectUpdate(id: "demo", input: $i) { id } }'
PROMPT = """mutation ($t: String) {
    projectPromptSet(projectId: "demo", name: "worker", text: $t) { id } }"""
PROJECT = "mutation ($i: ProjectCreateInput!) { projectCreate(input: $i) { id } }"
AGENT = "mutation ($i: AgentCreateInput!) { agentCreate(input: $i) { name } }"
CHAT = {"name": "chat", "kind": "CHAT", "baseUrl": "http://127.0.0.1:9/v1", "model": "m"}
SAVE = 'mutation ($y: String!) { templateSave(projectId: "demo", yaml: $y) { name } }'
LOG = "mutation ($id: ID!, $e: [LogEntryInput!]!) { attemptLog(id: $id, entries: $e) { id } }"
EPOCH = datetime(2020, 1, 1, tzinfo=UTC)
REPORT = f"""query ($u: DateTime) {{
    report(since: "{EPOCH.isoformat()}", until: $u, stepHours: 1) {{ done }} }}"""


def settings(**fields):
    return SETTINGS, {"i": fields}


def new_task(**fields):
    return CREATE, {"i": {"projectId": "demo", "title": "T", **fields}}


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


def deep(levels):
    path = ["card", *["project", "defaultCard"] * levels][: levels - 2]
    return "query ($id: ID!) { task(id: $id) {" + " {".join([*path, "id"]) + "}" * levels


REQUESTS = {
    "query": lambda n: (VIEWER.ljust(n), {}),
    "query depth": lambda n: (deep(n), {}),
    "query fields": lambda n: (f"{{ {' '.join(f'a{i}: __typename' for i in range(n))} }}", {}),
    "JSON depth": lambda n: (PATCH, {"p": nested(n)}),
    "page": lambda n: (f"{{ tasks(first: {n}) {{ totalCount }} }}", {}),
    "batch": lambda n: (MANY, {"i": [{"projectId": "demo", "title": "T"}] * n}),
    "name": lambda n: new_task(capability="文" * n),
    "title": lambda n: new_task(title="文" * n),
    "text": lambda n: new_task(description="文" * n),
    "JSON": lambda n: (PATCH, {"p": {"a": "x" * (n - len('{"a":""}'))}}),
    "list": lambda n: new_task(labels=list(map(str, range(n)))),
    "prompt": lambda n: (PROMPT, {"t": "文" * n}),
    "periods": lambda n: (REPORT, {"u": (EPOCH + timedelta(hours=n)).isoformat()}),
}
RANGES = {
    "project id": lambda n: (PROJECT, {"i": {"id": "x" * n, "name": "P"}}),
    "handle": lambda n: (AGENT, {"i": {"name": "文" * n, "kind": "EXTERNAL"}}),
    "stepHours": lambda n: (
        REPORT.replace("stepHours: 1", f"stepHours: {n}"),
        {"u": (EPOCH + timedelta(hours=1)).isoformat()},
    ),
    "project limit": lambda n: settings(runsPerTaskHour=n),
    "archive": lambda n: settings(purgeArchivedAfterDays=n),
    "maxSteps": lambda n: (AGENT, {"i": CHAT | {"maxSteps": n}}),
    "dollars": lambda n: (AGENT, {"i": CHAT | {"name": "dear", "inputPrice": n, "outputPrice": 0}}),
    "hits": lambda n: (f'{{ search(text: "task", first: {n}) {{ id }} }}', {}),
    "maxAttempts": lambda n: new_task(maxAttempts=n),
    "concurrency": lambda n: (
        f"""mutation {{
            agentProfileSet(projectId: "demo", agent: "bot", maxConcurrency: {n}) {{ id }} }}""",
        {},
    ),
    "lease": lambda n: (
        f'mutation {{ taskClaim(projectId: "demo", leaseSeconds: {n}) {{ id }} }}',
        {},
    ),
    "time limit": lambda n: (
        f'mutation {{ agentUpdate(name: "bot", input: {{timeoutSeconds: {n}}}) {{ name }} }}',
        {},
    ),
}


async def test_a_request_passes_at_its_limit_and_not_past_it(board, http, task):
    await board.agent("bot", kind="EXTERNAL")
    for name in REQUESTS | RANGES:
        await try_both_sides(board, http, task, name)


async def try_both_sides(board, http, task, name):
    (limit,) = (each.value for each in limits.STATED if each.name == name)
    request, before = (REQUESTS | RANGES)[name], await board.cursor()

    query, variables = request(limit + 1)
    refusal = await post(http, query, id=task, **variables)
    assert code_of(refusal) == ("INVALID_INPUT" if name in RANGES else "LIMIT_EXCEEDED"), name
    assert f"{limit:,}" in refusal.json()["errors"][0]["message"], name
    assert await board.kinds(before) == [], name

    query, variables = request(limit)
    assert "errors" not in (await post(http, query, id=task, **variables)).json(), name
    if name == "JSON":
        await post(http, PATCH, id=task, p={"a": None})


async def test_tools_and_commands_keep_to_their_sizes_and_number(board, site, task, monkeypatch):
    class Plugin:
        @hookimpl
        def tools(self):
            return [ToolSpec(name="say", run=lambda call: "x" * call.arguments["n"])]

        @hookimpl
        def commands(self):
            return [CommandSpec(name="do", run=lambda call: None)]

    site.plugin("shop", Plugin)
    await board.admin.projects.set_plugin("demo", "shop")
    for over in (0, 1):
        said = await board.admin.catalog.call(task, "say", {"n": limits.RESULT_CHARACTERS + over})
        assert said.truncated == over

    def prepare(key, size):
        return board.admin.commands.prepare(task, "do", {"a": key * (size - len('{"a":""}'))}, key)

    monkeypatch.setattr(limits, "COMMANDS_PER_TASK", 2)
    with refused("LIMIT_EXCEEDED", "65,536"):
        await prepare("a", limits.ARGUMENT_BYTES + 1)
    for key in "ab":
        await board.admin.commands.confirm((await prepare(key, limits.ARGUMENT_BYTES)).id, False)
    with refused("LIMIT_EXCEEDED", "2 commands"):
        await prepare("c", 10)


async def test_a_card_has_only_so_many_forks_and_final_tasks(board, monkeypatch):
    monkeypatch.setattr(limits, "FORKS", 2)
    monkeypatch.setattr(limits, "FINAL_TASKS", 2)
    card, made = await board.card(project=await board.project()), []
    for _ in range(3):
        made.append({"id": await board.task(card=card)})
        assert await board.get(card, "finalTasks { id }", of="card") == {"finalTasks": made[-2:]}
    fork = f'mutation {{ cardFork(id: "{card}", name: "Again") {{ id }} }}'
    for _ in range(2):  # With the second, the family is one more than a lineage shows.
        await board.admin.execute(fork)
        assert len((await board.get(card, "lineage { id }", of="card"))["lineage"]) == 2
    with refused("LIMIT_EXCEEDED", "2 forks"):
        await board.admin.execute(fork)


async def test_names_rests_nesting_and_searches_end_where_they_are_said_to(board, http, task):
    for over, code in ((0, None), (1, "INVALID_INPUT")):
        name = "x" * (limits.FILE_NAME_BYTES + over)
        assert code_of(await http.put(f"/artifacts?task={task}&name=a/{name}")) == code

    # No template is that deep, so the one within the limit is refused for its shape.
    for over, code in ((0, "INVALID_INPUT"), (1, "LIMIT_EXCEEDED")):
        with refused(code):
            depth = limits.TEMPLATE_DEPTH + over
            await board.admin.templates.save("demo", "[" * depth + "]" * depth)

    for word, start in (("within", -6), ("beyond", 0)):
        await comment(board.admin, task, " " * (limits.SEARCHED_CHARACTERS + start) + word)
        hits = await board.admin.execute(f'{{ search(text: "{word}") {{ id }} }}')
        assert len(hits["search"]) == (word == "within")

    claim = await board.claim(await board.external("bot"), task)
    fail = """mutation ($id: ID!, $at: DateTime) {
        attemptFail(id: $id, error: "x", retryAt: $at) { id } }"""
    last = datetime.now(UTC) + timedelta(days=limits.REST_DAYS)
    with refused("INVALID_INPUT", "32 days"):
        await claim.client.execute(fail, id=claim.id, at=(last + timedelta(hours=1)).isoformat())
    await claim.client.execute(fail, id=claim.id, at=(last - timedelta(hours=1)).isoformat())


async def test_each_thing_that_a_shared_limit_covers_is_held_to_it(board, http, task, monkeypatch):
    claim = await board.claim(await board.external("bot"), task)
    card = await board.card()
    keep = "mutation ($id: ID!, $n: String!) { templateFromCard(cardId: $id, name: $n) { name } }"
    params = "mutation ($id: ID!, $p: JSON) { cardUpdate(id: $id, input: {params: $p}) { id } }"
    monkeypatch.setattr(limits, "BATCH_SIZE", 2)
    await board.task(card=card)
    for over, code in ((0, None), (1, "LIMIT_EXCEEDED")):
        await board.task(card=card)
        steps = [{"ref": f"t{n}", "title": "T"} for n in range(2 + over)]
        spread = " ".join(f"a{n}: __typename" for n in range(limits.QUERY_FIELDS - 1 + over))
        entries = [{"kind": "TEXT", "text": "a"}] * (2 + over)
        bot = {"authorization": f"Bearer {claim.token}"}
        answers = [
            await post(http, keep, id=card, n=f"kept{over}"),
            await post(
                http, SAVE, y=json.dumps({"name": "saved", "card": {"name": "C"}, "tasks": steps})
            ),
            await post(http, LOG, bot, id=claim.id, e=entries),
            await post(http, f"{{ b: __typename ...f }} fragment f on Query {{ {spread} }}"),
            await post(http, params, id=card, p={"a": "x" * (limits.JSON_BYTES - 8 + over)}),
        ]
        assert list(map(code_of, answers)) == [code] * 5, [each.text[:200] for each in answers]


async def test_a_log_and_a_context_are_whole_until_their_limit(board, task):
    claim = await board.claim(await board.external("bot"), task)
    journals, size = claim.client.journals, 1_000
    entries = [("STDOUT", "x" * (size - logs.ENTRY_WEIGHT))] * (limits.LOG_CHARACTERS // size)
    await journals.append(claim.id, entries, 1)
    assert not (await journals.log(claim.id)).cut
    await journals.append(claim.id, entries[:1], 2)  # An entry is dropped whole.
    assert (await journals.log(claim.id)).cut

    # The headings take a little of its room.
    for size, whole in (
        (limits.CONTEXT_CHARACTERS - 3_000, True),
        (limits.CONTEXT_CHARACTERS, False),
    ):
        await board.admin.tasks.update(task, description="x" * size)
        context = (await board.get(task, "context"))["context"]
        assert len(context) <= limits.CONTEXT_CHARACTERS and ("x" * size in context) == whole


async def test_an_import_passes_at_each_limit_and_not_past_it(http, monkeypatch):
    table = b"Title,Depends on\na,\nb,a\nc,a\n"
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Title"], ["a"]):
        book.active.append(row)
    book.save(saved)
    unpacked = sum(member.file_size for member in zipfile.ZipFile(saved).infolist())

    async def code_for(content):
        return code_of(await http.post("/imports?project=demo&dryRun=true", content=content))

    for constant, content, size in (
        ("model.importing.IMPORT_BYTES", table, len(table)),
        ("plugins.importers.IMPORT_ROWS", table, 3),
        ("plugins.builtin.formats.checklist.IMPORT_ROWS", "- [ ] a\n- [x] b\n", 2),
        ("plugins.builtin.formats.sheets.IMPORT_COLUMNS", table, 2),
        ("plugins.builtin.formats.sheets.IMPORT_COLUMNS", table + b"d,a,more\n", 3),
        ("model.import_edges.IMPORT_EDGES", table, 2),
        ("plugins.builtin.formats.sheets.IMPORT_UNPACKED_BYTES", saved.getvalue(), unpacked),
    ):
        for limit, code in ((size - 1, "LIMIT_EXCEEDED"), (size, None)):
            with monkeypatch.context() as patch:
                patch.setattr(f"junshi.{constant}", limit)
                assert await code_for(content) == code, constant
    for over, code in ((0, None), (1, "INVALID_INPUT")):
        levels = range(limits.IMPORT_DEPTH + over)
        assert await code_for("".join(f"{'  ' * n}- [ ] {n}\n" for n in levels)) == code


@pytest.mark.parametrize("end", [b"", b"\n", b'\n{"jsonrpc": "2.0"}\n'])
async def test_an_agents_message_is_measured_without_what_follows_it(monkeypatch, end):
    monkeypatch.setattr(limits, "AGENT_MESSAGE_BYTES", 100_000)
    for over in (0, 1):
        said = asyncio.StreamReader()
        said.feed_data(b'{"jsonrpc": "2.0", "id": 1}'.ljust(100_000 + over) + end)
        said.feed_eof()
        wire = Wire(said, None, pytest.fail)
        assert await wire.receive() == (None if over else {"jsonrpc": "2.0", "id": 1})
        assert ("100,000 bytes" in str(wire.failure)) == over


def test_a_models_reply_holds_only_so_many_calls():
    def call(index):
        delta = {"tool_calls": [{"index": index, "function": {"name": "read_task"}}]}
        reply.add(msgspec.convert({"choices": [{"delta": delta}]}, Piece))

    reply = Reply()
    for index in range(limits.CHAT_CALLS):
        call(index)
    with pytest.raises(Failure, match="100 tool calls"):
        call(limits.CHAT_CALLS)


async def test_a_plugin_that_hangs_takes_only_so_many_threads():
    async def free():
        freed.set()

    caller, freed = Caller(), threading.Event()
    calls = [caller.call(freed.wait, [], 60) for _ in range(limits.PLUGIN_CALLS + 1)]
    *within, past, _ = await asyncio.gather(*calls, free(), return_exceptions=True)
    assert within == [True] * limits.PLUGIN_CALLS
    assert isinstance(past, Failed) and "32 earlier calls" in str(past)
    assert await caller.call(freed.wait, [], 60)


async def test_an_agent_has_only_so_many_workers(board, monkeypatch):
    monkeypatch.setattr(limits, "WORKERS", 2)
    bot = await board.external("bot", project=None)
    report = """mutation ($id: ID!) { workerReport(
        input: {id: $id, host: "h", running: 0, confined: true, draining: false}) { id } }"""
    for id in "aba":
        await bot.execute(report, id=id)
    with refused("LIMIT_EXCEEDED", "2 workers"):
        await bot.execute(report, id="c")


async def test_discovery_looks_at_only_so_many_folders(board, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DISCOVERED", 2)
    board.app.config = dataclasses.replace(board.app.config, discover=[tmp_path])
    discover = "mutation { projectDiscover { id } }"
    for name in "ab":
        (tmp_path / name).mkdir()
    assert len((await board.admin.execute(discover))["projectDiscover"]) == 2
    (tmp_path / "c").mkdir()
    with refused("LIMIT_EXCEEDED", "3 folders"):
        await board.admin.execute(discover)


@pytest.mark.parametrize(("module", "step"), [(search, "find"), (requests, "decode")])
async def test_one_members_slow_requests_keep_no_other_member_waiting(
    board, task, monkeypatch, module, step
):
    """They stay stuck, in being read or in being checked, until the other has its answers."""
    real, begun, freed = getattr(module, step), threading.Event(), threading.Event()

    def stuck(*arguments):
        if "needle" in str(arguments):
            begun.set()
            freed.wait()
        return real(*arguments)

    await board.person("ada")
    noisy = board.app.connect(await board.token_for("ada"))
    monkeypatch.setattr(module, step, stuck)
    request = '{ search(text: "needle") { id } }'.ljust(70_000 * (step == "decode"))
    flood = asyncio.gather(*(noisy.execute(request) for _ in range(40)))
    try:
        await until(begun.is_set)
        async with asyncio.timeout(30):
            # By its alias it is a new query, which has to be checked.
            assert await board.get(await board.task("Yes"), f"{step}: title") == {step: "Yes"}
    finally:
        freed.set()
        await flood


async def test_a_project_whose_write_is_stuck_keeps_no_other_waiting(board, task):
    freed = threading.Event()
    other = await board.project("other")
    stuck = asyncio.gather(
        *(board.app.stores.write("demo", lambda _: freed.wait()) for _ in range(40))
    )
    try:
        async with asyncio.timeout(30):
            assert await board.status(await board.task(project=other)) == "PENDING"
            assert await board.status(task) == "PENDING"
    finally:
        freed.set()
        await stuck


async def test_a_task_takes_only_so_many_dependencies(board, http, task, monkeypatch):
    monkeypatch.setattr(limits, "DEPENDENCIES", 2)
    needed = [task, await board.task(), await board.task()]
    for count, code in ((2, None), (3, "LIMIT_EXCEEDED")):
        query, variables = new_task(dependsOn=needed[:count])
        assert code_of(await post(http, query, **variables)) == code


async def test_a_body_is_measured_whether_or_not_it_states_its_length(board, http):
    def body(size):
        return json.dumps({"query": VIEWER}).encode().ljust(size)

    async def unmeasured(content):
        yield content

    for size, code in ((limits.BODY_BYTES, None), (limits.BODY_BYTES + 1, "LIMIT_EXCEEDED")):
        for content in (body(size), unmeasured(body(size))):
            assert code_of(await http.post("/graphql", content=content, headers=JSON)) == code
        async with websocket(board.url, board.token) as socket:
            payload = json.dumps({"query": VIEWER})[:-1].ljust(size - 1) + "}"
            await socket.connection.send(f'{{"type":"subscribe","id":"1","payload":{payload}}}')
            assert code_of(await socket.receive()) == code


async def test_json_nested_far_too_deep_is_refused_like_any_other(http):
    body = b'{"query": "{ __typename }", "variables": {"a": %b%b}}' % (b"[" * 10**5, b"]" * 10**5)
    assert code_of(await http.post("/graphql", content=body, headers=JSON)) == "LIMIT_EXCEEDED"


async def test_aliases_cannot_multiply_an_answer_past_its_cost(board, http):
    await board.project()
    task = await board.task(description="x" * 64 * (limits.QUERY_COST // 100))
    for count, code in ((99, None), (100, "LIMIT_EXCEEDED")):
        aliases = " ".join(f"a{i}: description" for i in range(count))
        answer = await post(http, f"query ($id: ID!) {{ task(id: $id) {{ {aliases} }} }}", id=task)
        assert code_of(answer) == code


async def test_nested_pages_cannot_multiply_an_answer_past_its_cost(board, http):
    await board.project()
    await board.admin.execute(MANY, i=[{"projectId": "demo", "title": "T"}] * 100)
    level = "tasks(first: 100) { nodes { card {"
    answer = await post(http, f'{{ project(id: "demo") {{ {level * 4} id {"} } }" * 4} }} }}')
    assert code_of(answer) == "LIMIT_EXCEEDED"


async def test_a_socket_runs_only_so_many_operations_at_once(board, task):
    async with websocket(board.url, board.token) as socket:
        for id in range(limits.OPERATIONS_PER_SOCKET):
            await socket.start(str(id), COMMENTS)
        await socket.settle()
        await socket.start("over", COMMENTS)
        assert code_of(await socket.receive()) == "LIMIT_EXCEEDED"
        await socket.send("complete", id="0")
        await socket.start("over", COMMENTS)
        await socket.settle()


async def test_a_member_and_a_server_hold_only_so_many_subscriptions(
    board, http, task, monkeypatch
):
    monkeypatch.setattr(limits, "SUBSCRIPTIONS_PER_MEMBER", 2)
    monkeypatch.setattr(limits, "SUBSCRIPTIONS", 3)
    await board.person("ada")
    async with (
        websocket(board.url, board.token) as admin,
        websocket(board.url, await board.token_for("ada")) as ada,
    ):
        async with sse(http, COMMENTS):
            for socket, named in ((admin, "admin has 2"), (ada, "server has 3")):
                await socket.follow(COMMENTS)
                await socket.start("2", COMMENTS)
                refusal = await socket.receive()
                assert code_of(refusal) == "LIMIT_EXCEEDED"
                assert named in refusal["payload"][0]["message"]

        async def admitted():
            await admin.start("2", COMMENTS)
            await admin.send("ping")
            return (await admin.receive())["type"] == "pong" or not await admin.receive()

        await until(admitted)  # The stream's seat is freed when its client leaves.
        await comment(board.admin, task, "To both")
        assert {(await admin.receive())["id"] for _ in range(2)} == {"1", "2"}


async def test_a_task_takes_only_so_many_artifacts_of_only_such_a_size(
    board, http, task, monkeypatch
):
    monkeypatch.setattr(limits, "ARTIFACT_BYTES", 1000)
    monkeypatch.setattr(limits, "ARTIFACTS_PER_TASK", 2)
    for name, size, status in (("a", 1000, 200), ("b", 1001, 413), ("c", 0, 200), ("d", 0, 413)):
        answer = await http.put(f"/artifacts?task={task}&name={name}", content=b"x" * size)
        assert answer.status_code == status
    stored = await board.get(task, "artifacts { name }")
    assert stored == {"artifacts": [{"name": "a"}, {"name": "c"}]}


def constants():
    """Each number in `model/limits.py`, with the name under which it is stated, if it is."""
    source = Path(limits.__file__).read_text(encoding="utf-8")
    stated = dict(re.findall(r'(?m)^(\w+) = state\(\s*"([^"]+)"', source))
    numbers = [name for name, value in vars(limits).items() if isinstance(value, int | float)]
    return {name: stated.get(name) for name in numbers if name != "MB"}


def test_every_limit_is_stated_under_a_name_of_its_own():
    assert list(constants().values()) == list({each.name: 0 for each in limits.STATED})


def test_every_limit_is_tried():
    files = Path(__file__).parents[1].glob("*/test_*.py")
    tests = "".join(file.read_text(encoding="utf-8") for file in files)
    named = set(re.findall(r'(?:limits\.|limits, "|\.(?=IMPORT_))([A-Z_]+)', tests))
    tabled = REQUESTS | RANGES
    assert [it for it, name in constants().items() if it not in named and name not in tabled] == []
