"""`junshi worker`, as a real process, against a real server."""

import asyncio
import signal
from contextlib import AsyncExitStack

import pytest

from junshi.agents.lease import Lease
from junshi.agents.runner import Runner
from junshi.agents.worker import Shift, Worker
from junshi.client.attempts import Attempts
from junshi.client.transport import Unreachable
from junshi.model.members import AgentKind, AgentSpec
from junshi.testing import Server, refused, until

GATED = '(SHARED / f"up-{ATTEMPT}").touch(); wait_for("go"); print("Built", TASK, end="")'
WORKERS = "{ workers { agent { name } slots running draining } }"


class Line:
    """A relay on loopback between a worker and its server, which can be cut and mended."""

    def __init__(self, port):
        self.is_cut = False
        self.cut_at = None  # Bytes that cut the line instead of crossing it.
        self.turned_away = 0
        self._port = port
        self._ends = []

    def cut(self):
        self.is_cut = True
        for end in self._ends:
            end.transport.abort()

    async def relay(self, reader, writer):
        if self.is_cut:
            self.turned_away += 1
            return writer.transport.abort()
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends += [writer, far_writer]
        await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))
        return None

    async def _copy(self, reader, writer):
        try:
            while not self.is_cut and (data := await reader.read(65536)):
                if self.cut_at and self.cut_at in data:
                    self.cut()
                else:
                    writer.write(data)
        except ConnectionError:
            pass
        finally:
            writer.close()


@pytest.fixture
async def line(board):
    line = Line(int(board.url.rpartition(":")[2]))
    async with await asyncio.start_server(line.relay, "127.0.0.1", 0) as listener:
        line.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        yield line
        line.cut()


@pytest.fixture
async def start(board, tmp_path):
    """Starts a worker for the agent `builder`, which may run three tasks at once."""
    await board.project()
    await board.agent("builder", kind="EXTERNAL", concurrency=3)
    machine = Server(tmp_path)

    async def start(source, *flags, token=None, url=None, env=None, agent="builder"):
        token = token or await board.token_for("builder")
        env = {"JUNSHI_URL": url or board.url, "JUNSHI_TOKEN": token, **(env or {})}
        program = board.argv("builder", source)
        return machine.spawn("worker", "--agent", agent, *flags, "--", *program, env=env)

    yield start
    (board.shared / "go").touch()
    await machine.close()


def up(board):
    return len(list(board.shared.glob("up-*")))


async def outcomes(board, task):
    return [attempt["outcome"] for attempt in await board.nodes(task, "attempts", "outcome")]


async def test_a_worker_gives_the_same_context_inputs_and_environment_as_the_server(board, start):
    await board.admin.members.update_agent("builder", pass_env=["AGENT_KEY"])
    token = await board.token_for("builder")
    first = await board.task("Draw it")
    second = await board.task("Paint it", dependsOn=[first])
    source = """
        Path(os.environ["JUNSHI_ARTIFACTS"], "sketch.txt").write_text(f"by {TASK}")
        inputs = [path.read_text() for path in Path(os.environ["JUNSHI_INPUTS"]).glob("*/*")]
        print(inputs, sys.stdin.read(), dict(os.environ))
    """
    env = {"SHOP_KEY": "key-of-the-shop", "AGENT_KEY": "key-of-the-agent", "OTHER": "not-passed"}
    await start(source, "--pass-env", "SHOP_KEY", token=token, env=env)
    await board.reaches(second, "DONE")
    [output] = await board.outputs(second)
    assert output.startswith(f"['by {first}']") and "Paint it" in output
    assert "'SHOP_KEY': '***'" in output and "'AGENT_KEY': '***'" in output
    assert not any(secret in output for secret in (token, *env.values()))


async def test_a_worker_runs_several_at_once_is_listed_and_drains_on_the_first_ctrl_c(board, start):
    worker = await start(GATED, "--slots", "2")
    await worker.prints("builder works in demo")
    tasks = [await board.task() for _ in range(3)]
    await until(lambda: up(board), 2)
    worker.signal(signal.SIGINT)
    listed = {"agent": {"name": "builder"}, "slots": 2, "running": 2, "draining": True}
    await until(lambda: board.admin.execute(WORKERS), {"workers": [listed]})
    (board.shared / "go").touch()
    assert (await worker.wait()).code == 0
    assert [await board.status(task) for task in tasks] == ["DONE", "DONE", "PENDING"]
    assert await board.admin.execute(WORKERS) == {"workers": []}


async def test_a_second_ctrl_c_stops_the_programs_and_gives_their_tasks_back(board, start):
    worker, task = await start(GATED), await board.task(maxAttempts=1)
    await until(lambda: up(board))
    worker.signal(signal.SIGINT)
    await worker.prints("Ctrl-C again")
    worker.signal(signal.SIGINT)
    await worker.wait()
    assert board.processes() == [] and await outcomes(board, task) == ["STOPPED"]
    await board.claim(await board.client_for("builder"), task)


async def test_pausing_a_task_stops_its_program_and_resuming_runs_it_again(board, start):
    await start(GATED)
    task = await board.task()
    await until(lambda: up(board))
    await board.act("taskPause", task)
    await until(board.processes, [])
    (board.shared / "go").touch()
    await board.act("taskResume", task)
    await board.reaches(task, "DONE")
    assert await outcomes(board, task) == ["STOPPED", "COMPLETED"]


async def test_an_idle_worker_takes_work_that_is_restored_or_moved_to_it(board, start):
    await board.project("other")
    cards = [await board.card(project=project) for project in ("demo", "other")]
    tasks = [await board.task(card=card) for card in cards]
    await board.act("cardArchive", cards[0])
    (board.shared / "go").touch()
    worker = await start(GATED)

    async def finishes(task):
        await worker.prints(f"{task}: completed")

    await finishes(await board.task())
    await board.act("cardRestore", cards[0])
    await finishes(tasks[0])
    await board.admin.execute(
        f'mutation {{ cardMove(id: "{cards[1]}", projectId: "demo") {{ id }} }}'
    )
    await finishes(tasks[1])


async def test_heartbeats_keep_a_silent_program_for_longer_than_its_lease(board, start):
    await start(GATED, "--lease", "2")
    task = await board.task()
    await until(lambda: up(board))
    expiries = set()

    async def renewals():
        [attempt] = await board.nodes(task, "attempts", "leaseExpiresAt")
        expiries.add(attempt["leaseExpiresAt"])
        return len(expiries) > 5

    await until(renewals)
    (board.shared / "go").touch()
    await board.reaches(task, "DONE")
    assert await outcomes(board, task) == ["COMPLETED"]


async def test_a_result_that_finds_the_line_cut_arrives_once_when_it_is_mended(board, line, start):
    worker, task = await start(GATED, url=line.url), await board.task()
    await until(lambda: up(board))
    line.cut()
    (board.shared / "go").touch()
    await worker.prints("Trying again")
    await until(lambda: line.turned_away > 15)
    later = await board.task()
    line.is_cut = False
    await board.reaches(task, "DONE")
    await board.reaches(later, "DONE")
    assert await board.outputs(task) == [f"Built {task}"]
    assert await outcomes(board, task) == ["COMPLETED"]


async def test_a_claim_whose_answer_is_lost_uses_no_retry(board, line, start):
    line.cut_at = b'"taskClaim":{'
    task = await board.task(maxAttempts=1)
    await start("pass", url=line.url)
    await until(lambda: line.is_cut)
    await board.reaches(task, "WORKING")
    line.cut_at, line.is_cut = None, False
    await board.reaches(task, "DONE")
    assert await outcomes(board, task) == ["COMPLETED"]


async def test_a_worker_that_stops_gives_back_a_claim_whose_answer_was_lost(
    board, start, monkeypatch
):
    monkeypatch.setattr("junshi.agents.worker.RETRY_SECONDS", 0)
    monkeypatch.setattr("junshi.agents.worker.FAREWELL_SECONDS", 60)
    task, client = await board.task(maxAttempts=1), await board.client_for("builder")
    shift = Shift(board.url, "builder", AgentSpec(AgentKind.PROCESS), None, 60)
    worker, claim = Worker(client, Runner(board.url, []), shift, print), Attempts.claim

    async def unanswered(*arguments, **named):
        monkeypatch.setattr(Attempts, "claim", claim)
        await claim(*arguments, **named)
        worker.stop()
        raise Unreachable("No answer.")

    monkeypatch.setattr(Attempts, "claim", unanswered)
    await worker.run()
    assert (await outcomes(board, task), await board.status(task)) == (["STOPPED"], "PENDING")


async def test_a_task_is_retried_if_the_line_is_cut_for_longer_than_the_lease(board, line, start):
    await start(GATED, "--lease", "2", url=line.url)
    task = await board.task()
    await until(lambda: up(board))
    line.cut()
    (board.shared / "go").touch()
    await until(lambda: outcomes(board, task), ["FAILED"])
    line.is_cut = False
    await board.reaches(task, "DONE")
    assert await board.outputs(task) == [f"Built {task}"]
    await board.reaches(await board.task(), "DONE")


async def test_a_worker_that_is_cut_off_stops_its_program_by_itself(board, line, start):
    worker, _ = await start(GATED, "--lease", "1", url=line.url), await board.task()
    await until(lambda: up(board))
    line.cut()
    await worker.prints("cut off from the server until its lease ran out")
    assert board.processes() == []


async def test_a_second_ctrl_c_ends_a_worker_that_cannot_hand_its_attempt_back(board, line, start):
    line.cut_at = b"attemptRelease"
    worker = await start("print('ok')", "--lease", "600", url=line.url)
    await board.reaches(await board.task(), "DONE")
    await until(lambda: line.is_cut)
    worker.signal(signal.SIGINT)
    await worker.prints("Ctrl-C again")
    assert "given up" in (await worker.stop(signal.SIGINT)).err


async def test_a_killed_worker_leaves_no_process(either_way, board, start):
    worker, _ = await start(GATED), await board.task()
    await until(lambda: up(board))
    assert board.processes()
    await worker.stop(signal.SIGKILL)
    await until(board.processes, [])


async def test_a_worker_finds_a_project_that_its_agent_joins_later(board, start):
    worker = await start("print('ok')")
    await worker.prints("Connected")
    task = await board.task(project=await board.project("later"))
    await board.profile("builder", project="later")
    await board.reaches(task, "DONE")


async def test_an_admins_worker_borrows_a_token_of_the_agent_and_returns_it(board, start):
    worker = await start("print('ok')", token=board.token)
    await board.reaches(await board.task(), "DONE")
    assert (await worker.stop()).code == 0
    assert await board.admin.members.tokens("builder") == []


async def test_a_worker_whose_token_is_revoked_stops_its_programs_and_says_why(board, start):
    worker, _ = await start(GATED), await board.task()
    await until(lambda: up(board))
    [token] = await board.admin.members.tokens("builder")
    await board.admin.members.revoke_token(token.id)
    ended = await worker.wait()
    assert ended.code == 1 and "UNAUTHENTICATED" in ended.err and board.processes() == []


async def test_a_worker_refuses_the_wrong_kind_of_agent_and_the_wrong_token(board, start):
    await board.agent("local", argv=["true"], project=None)
    await board.agent("other", kind="EXTERNAL", project=None)
    workers = [await start("", agent=name) for name in ("local", "other", "nobody")]
    reasons = ["not an EXTERNAL agent", "This is builder's token", "There is no member 'nobody'"]
    for worker, why in zip(workers, reasons, strict=True):
        ended = await worker.wait()
        assert ended.code == 1 and why in ended.err


async def test_a_worker_is_listed_to_people_and_its_own_agent_until_it_falls_silent(
    board, monkeypatch
):
    await board.project()
    builder, other = await board.external("builder"), await board.external("other")
    report = """mutation { workerReport(input: {
        id: "w", host: "lab", running: 0, confined: true, draining: false }) { host } }"""
    with refused("FORBIDDEN", "EXTERNAL"):
        await board.admin.execute(report)
    await builder.execute(report)
    assert not await other.workers.leave("w")
    ada = await board.person("ada", "VIEWER")
    seen = [len(await each.workers.find()) for each in (ada, builder, other)]
    assert seen == [1, 1, 0]
    monkeypatch.setattr("junshi.store.workers.GONE_AFTER_SECONDS", 0)
    assert await ada.workers.find() == []


async def test_a_worker_is_listed_by_every_server_of_its_database(new_database, tmp_path):
    url = new_database()
    one, other = Server(tmp_path / "one", url), Server(tmp_path / "other", url)
    async with AsyncExitStack() as stack:
        for each in (one, other):
            stack.push_async_callback(each.close)
        await asyncio.gather(one.start(), other.start())
        await one.agent("builder", kind="EXTERNAL", project=None)
        worker = one.spawn("worker", "--agent", "builder", "--", "true")
        await worker.prints("Connected")
        assert [each.agent.name for each in await other.admin.workers.find()] == ["builder"]
        await worker.stop()
        assert await other.admin.workers.find() == []


async def test_a_workers_program_carries_on_while_its_server_is_killed_and_restarted(server):
    await server.project()
    await server.agent("builder", kind="EXTERNAL")
    server.spawn("worker", "--agent", "builder", "--", *server.argv("builder", GATED))
    task = await server.task()
    await until(lambda: up(server))
    await server.kill()
    (server.shared / "go").touch()
    await server.start()
    await server.reaches(task, "DONE")
    assert await outcomes(server, task) == ["COMPLETED"]
    await server.reaches(await server.task(), "DONE")


async def test_a_worker_keeps_a_finished_result_for_longer_than_its_lease(
    board, start, monkeypatch
):
    task, client = await board.task(maxAttempts=1), await board.client_for("builder")
    spec = AgentSpec(AgentKind.PROCESS, argv=("echo", "Kept"))
    claim = await client.attempts.claim("demo", process=True)
    lease, runner = Lease(claim, asyncio.get_running_loop().time()), Runner(board.url, [])
    complete, heartbeat, beats = Attempts.complete, Attempts.heartbeat, []

    async def late(*arguments):
        lease._seconds = 0.01
        keeping.set()
        await until(lambda: len(beats) > 2)
        return await complete(*arguments)

    async def refused_at_first(*arguments):
        beats.append(None)
        if len(beats) <= 2:
            raise Unreachable("No answer.")
        return await heartbeat(*arguments)

    async def keep_once_finished(*arguments, keep=Lease._keep):
        await keeping.wait()
        await keep(*arguments)

    keeping = asyncio.Event()
    monkeypatch.setattr(Attempts, "complete", late)
    monkeypatch.setattr(Attempts, "heartbeat", refused_at_first)
    monkeypatch.setattr(Lease, "_keep", keep_once_finished)
    await lease.see_through(runner, board.url, spec)
    await runner.close()
    assert (await board.status(task), await board.outputs(task)) == ("DONE", ["Kept\n"])
