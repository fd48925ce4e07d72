"""What could blow up is answered by a real server whose memory and processor time are capped."""

import io
import json
import re
import zipfile
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import psutil
import pytest

from junshi.model import limits
from junshi.model.limits import MB

from .wire import VIEWER, code_of, http_client, post, websocket

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="caps another process, as only Linux can")

JSON = {"content-type": "application/json"}
MANY = "mutation ($i: [TaskCreateInput!]!) { taskCreateMany(inputs: $i) { id } }"
# Past these, the server gets no memory or is killed. Time on the processor ignores other load.
MOST_BYTES = 2048 * MB
MOST_SECONDS = 60


@pytest.fixture
async def http(server):
    process = psutil.Process(server.process.pid)
    process.rlimit(psutil.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    process.rlimit(psutil.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    await server.project()
    async with http_client(server.url, server.token) as client:
        yield client
        assert code_of(await post(client, VIEWER)) is None


@pytest.fixture
def within(server):
    """At no instant of the block has the server grown by more than so many megabytes."""
    folder = Path(f"/proc/{server.process.pid}")

    def peak():
        return int(re.search(r"VmHWM:\s+(\d+)", (folder / "status").read_text())[1]) // 1024

    @contextmanager
    def within(megabytes):
        (folder / "clear_refs").write_text("5")  # The peak starts again from the present size.
        before = peak()
        yield
        assert peak() - before < megabytes

    return within


async def repeated(part, megabytes):
    for _ in range(megabytes):
        yield part * (MB // len(part))


def variables(value):
    return b'{"query": "{ __typename }", "variables": {"a": %b}}' % value


async def test_bodies_and_nesting_take_bounded_memory(server, http, within):
    async def code_for(content):
        return code_of(await http.post("/graphql", content=content, headers=JSON))

    room = limits.BODY_BYTES - len(variables(b""))
    with within(100):
        assert await code_for(repeated(b" ", 256)) == "LIMIT_EXCEEDED"
    for over, code in ((0, None), (1, "LIMIT_EXCEEDED")):
        with within(200):
            assert await code_for(variables(b'"%b"' % (b"x" * (room - 2 + over)))) == code
    with within(200):
        half = room // 2
        assert await code_for(variables(b"[" * half + b"]" * half)) == "LIMIT_EXCEEDED"
    # The most that a body can swell to: an object for every three bytes.
    with within(1000):
        assert await code_for(variables(b"[%b{}]" % (b"{}," * (room // 3 - 2)))) is None
    for query in (
        "{a" * 30_000 + "}" * 30_000,
        f"{{a(b: {'[' * 30_000}{']' * 30_000})}}",
        f"{{a(b: {'{c:' * 20_000}1{'}' * 20_000})}}",
    ):
        with within(100):
            assert "nested too deeply" in (await post(http, query)).text
    async with websocket(server.url, server.token) as socket:
        with within(200):
            payload = json.dumps({"query": VIEWER})[:-1].ljust(limits.BODY_BYTES) + "}"
            await socket.connection.send(f'{{"type":"subscribe","id":"1","payload":{payload}}}')
            assert code_of(await socket.receive()) == "LIMIT_EXCEEDED"


async def test_aliases_fragments_and_pages_multiply_only_so_far(server, http, within):
    task = await server.task(description="x" * limits.TEXT_CHARACTERS)
    await server.admin.execute(MANY, i=[{"projectId": "demo", "title": "T"}] * 500)
    card = (await server.get(task, "cardId"))["cardId"]
    await server.admin.cards.update(card, params={"a": "x" * 500_000})

    def aliases(count, field="description"):
        fields = " ".join(f"a{n}: {field}" for n in range(count))
        return f'{{ task(id: "{task}") {{ {fields} }} }}'

    fitting = limits.QUERY_COST * 64 // limits.TEXT_CHARACTERS - 1
    with within(500):
        assert code_of(await post(http, aliases(fitting))) is None
    doubling = "".join(
        f"fragment f{n} on Card {{ a: project {{ defaultCard {{ ...f{n + 1} }} }} ...f{n + 1} }}"
        for n in range(60)
    )

    def nested(level, times, last="id"):
        opened = f'{{ project(id: "demo") {{ {level * times} {last}'
        return opened + "}" * (opened.count("{") - opened.count("}"))

    for query in (
        aliases(fitting + 1),
        aliases(limits.QUERY_FIELDS - 1),
        aliases(400, "card { tasks(first: 500) { nodes { description } } }"),
        f'{{ task(id: "{task}") {{ card {{ ...f0 }} }} }} {doubling} fragment f60 on Card {{ id }}',
        nested("tasks(first: 500) { nodes { card {", 5),
        nested("tasks(first: 500) { nodes { project {", 5),
        nested("tasks(first: 500) { edges { node { card {", 4),
        nested("tasks(first: 400) { nodes { card {", 2, "params"),
    ):
        with within(300):
            assert code_of(await post(http, query)) == "LIMIT_EXCEEDED", query[:80]
    laughs = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    save = 'mutation ($y: String!) { templateSave(projectId: "demo", yaml: $y) { name } }'
    with within(100):
        assert code_of(await post(http, save, y=laughs)) == "INVALID_INPUT"


async def test_an_artifact_is_never_held_whole(server, http, within):
    task = await server.task()
    with within(64):
        stored = await http.put(f"/artifacts?task={task}&name=a", content=repeated(b"x", 128))
    size = 0
    with within(64):
        async with http.stream("GET", f"/artifacts/{stored.json()['id']}") as answer:
            async for chunk in answer.aiter_bytes():
                size += len(chunk)
    assert size == 128 * MB


def swollen_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.save(saved)
    with (
        zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as member,
    ):
        for _ in range(limits.IMPORT_UNPACKED_BYTES // MB + 1):
            member.write(b" " * MB)
    return saved.getvalue()


async def test_an_import_past_a_limit_is_refused_before_it_swells(http, within):
    for name, content, said in (
        ("a.csv", repeated(b"x", limits.IMPORT_BYTES // MB + 1), "at most 209,715,200 bytes"),
        ("a.csv", b"Title\n" + b"a\n" * 10 * MB, "200,000 rows"),
        ("a.csv", b"Title" + b"," * 10 * MB + b"\na\n", "16,384 cells"),
        ("a.md", b"- [ ] a\n" * 2 * MB, "200,000 boxes"),
        ("a.json&format=beads", b'{"a":' * 2 * MB, "nested too deeply"),
        ("a.xlsx", swollen_workbook(), "unpacks to"),
    ):
        with within(500):
            answer = await http.post(f"/imports?project=demo&name={name}", content=content)
        assert said in answer.text
