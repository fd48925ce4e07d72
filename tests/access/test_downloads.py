"""A download is for those who may read it at each moment, not only at its start."""

import random
import socket
from contextlib import asynccontextmanager

import httpx2
import pytest

from ..server.wire import code_of, http_client

CONTENT = random.Random(1).randbytes(16_000_000)  # More than the sockets' buffers hold.


@pytest.fixture
async def artifact(board):
    task = await board.task(project=await board.project())
    async with http_client(board.url, board.token) as http:
        answer = await http.put(f"/artifacts?task={task}&name=a", content=CONTENT)
    return answer.json() | {"task": task}


@asynccontextmanager
async def begun(board, token, method, path):
    transport = httpx2.AsyncHTTPTransport(
        verify=False, socket_options=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 262_144)]
    )
    headers = {"authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(transport=transport, headers=headers, timeout=60) as http,
        http.stream(method, board.url + path) as answer,
    ):
        assert answer.status_code == 200
        yield answer


@pytest.mark.parametrize("loss", ["token", "right"])
async def test_losing_a_right_cuts_off_each_kind_of_download(board, artifact, loss, caplog):
    await board.admin.members.create_person("ann")
    for method, path in (
        ("GET", artifact["url"]),
        ("GET", "/exports?project=demo&format=zip"),
        ("POST", "/backup"),
    ):
        await board.admin.members.update_person("ann", admin=True)
        token = await board.admin.members.create_token("ann")
        async with begun(board, token.secret, method, path) as answer:
            if loss == "token":
                await board.admin.members.revoke_token(token.id)
            else:
                await board.admin.members.update_person("ann", admin=False)
            with pytest.raises(httpx2.RemoteProtocolError):
                await answer.aread()
    assert caplog.text.count("A download by ann was cut off") == 3
    assert "Traceback" not in caplog.text


async def test_a_download_outlasts_changes_that_take_no_right_away(board, artifact):
    await board.person("ann")
    async with begun(board, await board.token_for("ann"), "GET", artifact["url"]) as answer:
        await board.person("bob")
        async with http_client(board.url, board.token) as http:
            replaced = await http.put(f"/artifacts?task={artifact['task']}&name=a", content=CONTENT)
        assert replaced.json()["id"] != artifact["id"]
        assert await answer.aread() == CONTENT


async def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(sqlite_only, board, artifact):
    (blob,) = (board.data / "demo/artifacts").iterdir()
    blob.unlink()
    async with http_client(board.url, board.token) as http:
        answer = await http.get(artifact["url"])
    assert code_of(answer) == "UNAVAILABLE" and "No such file" in answer.text
