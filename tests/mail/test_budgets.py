"""A mail's run counts against the budgets of its card and project, and is held by them."""

import pytest

from junshi.model import clock, money
from junshi.model.errors import Code, JunshiError
from junshi.runtime import backups, mail_budgets
from junshi.store import charges
from junshi.testing import refused, until

REPORT = """
def report(usd, final=False):
    query = "mutation ($a: ID!, $u: Float, $f: Boolean!) { it: attemptUsageReport(id: $a, \
costUsd: $u, final: $f) { outcome } }"
    return gql(query, a=ATTEMPT, u=usd, f=final)["it"]["outcome"]
"""
SPENDS = REPORT + "report(5, final=True)"
SPENDS_SLOWLY = REPORT + "report(0.5)\nwait_for('go')"
PASSES_ON = """gql('mutation { mailSend(input: {to: "pricey", title: "Yours"}) { id } }')"""


async def spent(site, id="demo", of="project"):
    return (await site.admin.journals.usage(of, id)).known_cost_usd


async def card_with_task(site, **fields):
    card = await site.card(**fields)
    return card, await site.task(card=card, assignee="admin")


async def mention(post, task, name="pricey"):
    before = len(await post.all())
    await post.comment(task, f"@{name} look")
    return (await post.count(before + 1))[-1]["id"]


async def why_held(post, id):
    await post.site.reaches(id, "BLOCKED")
    wait = (await post.get(id))["run"]["waitingFor"]
    lines = [line for line in await post.inbox(project="demo") if line["task"] == {"id": id}]
    assert [(line["kind"], line["message"]) for line in lines] == [("LIMIT", wait["message"])]
    return wait["message"]


async def test_mentions_count_against_their_card_and_wait_for_its_budget(board, post):
    await board.script("pricey", SPENDS, project=None)
    card, task = await card_with_task(board, budgetUsd=1)
    first, second, third = [await mention(post, task) for _ in range(3)]
    await post.reaches(first, "EXECUTED")
    for id in (second, third):
        assert f"Card {card} has spent its budget" in await why_held(post, id)
    with refused("INVALID_TRANSITION", "Raise or remove"):
        await board.act("taskResume", second)
    ant, work = await board.external("ant"), await board.task(card=card)
    assert await ant.attempts.claim("demo") is None
    assert await board.status(work) == "BLOCKED"

    await board.admin.journals.set_budget(card, budget_usd=10)
    await post.reaches(second, "EXECUTED")
    await why_held(post, third)
    places = (task, "task"), (card, "card"), ("demo", "project")
    assert [await spent(board, *place) for place in places] == [10, 10, 10]
    query = '{ report(since: "%s") { usage { costUsd } } }'
    report = await board.admin.execute(query % clock.to_text(clock.now() - clock.HOUR))
    assert report["report"]["usage"]["costUsd"] == 10


async def test_mail_about_a_project_waits_for_the_daily_budget_there(board, post, monkeypatch):
    await board.script("pricey", SPENDS)
    await board.admin.projects.set_profile("demo", "pricey", daily_budget_usd=1)
    first, second, third = [(await post.send("pricey", projectId="demo"))["id"] for _ in range(3)]
    await post.reaches(first, "EXECUTED")
    assert "pricey has spent its daily budget in demo" in await why_held(post, second)
    await post.reaches((await post.send("pricey"))["id"], "EXECUTED")
    [profile] = await board.admin.journals.usage_by_agent("demo")
    assert profile.usage.cost_usd == 5

    await board.admin.projects.set_profile("demo", "pricey", daily_budget_usd=6)
    await post.reaches(second, "EXECUTED")
    await why_held(post, third)
    sleep = await mail_budgets.MailBudgets(board.app)("_mail")
    assert clock.now() + 23 * clock.HOUR < sleep.until <= clock.now() + clock.DAY
    now = clock.now
    monkeypatch.setattr(clock, "now", lambda: now() + clock.DAY)
    board.app.ticker.kick("_mail")
    await post.reaches(third, "EXECUTED")


async def test_a_report_past_the_budget_has_stopped_the_run_when_it_returns(board, post):
    await board.script("pricey", REPORT + "report(2) or (SHARED / 'went on').touch()")
    card, task = await card_with_task(board, budgetUsd=1)
    id = await mention(post, task)
    await why_held(post, id)
    await until(lambda: not board.processes(id))
    assert await board.nodes(id, "attempts", "outcome") == [{"outcome": "STOPPED"}]
    assert not (board.shared / "went on").exists()
    await board.admin.journals.set_budget(card, budget_usd=None)
    await post.reaches(id, "EXECUTED")
    assert await spent(board) == 4


async def test_a_worker_and_a_mail_run_stop_each_other_at_their_cards_budget(board, post):
    await board.script("slow", SPENDS_SLOWLY, project=None)
    await board.script("pricey", SPENDS, project=None)
    ant = await board.external("ant")
    card, task = await card_with_task(board, budgetUsd=1)
    work = await board.task(card=card)
    claim, id = await board.claim(ant, work), await mention(post, task, "slow")
    await until(lambda: spent(board), 0.5)
    await claim.client.journals.report(claim.id, cost_usd=0.6)
    await why_held(post, id)

    await board.act("taskCancel", id)
    await board.admin.journals.set_budget(card, budget_usd=2, allow_unknown_cost=True)
    await board.claim(ant, work)
    await post.reaches(await mention(post, task), "EXECUTED")
    assert await board.status(work) == "BLOCKED"


async def test_the_card_pays_for_a_whole_chain_of_mail(board, post):
    await board.script("pricey", SPENDS, project=None)
    await board.script("relay", PASSES_ON, project=None)
    card = await board.card()
    claim = await board.claim(await board.external("ant"), await board.task(card=card))
    await post.send("relay", by=claim.client)
    await until(lambda: spent(board, card, "card"), 5)
    await post.send("pricey", replyTo=(await post.all())[-1]["id"])
    await until(lambda: spent(board, card, "card"), 10)


@pytest.mark.parametrize("daily", [False, True])
async def test_a_resume_accepts_a_mail_runs_unknown_cost(board, post, daily):
    await board.script("pricey", "pass")
    _, task = await card_with_task(board, budgetUsd=None if daily else 1)
    await board.admin.projects.set_profile("demo", "pricey", daily_budget_usd=1 if daily else None)
    await post.reaches(await mention(post, task), "EXECUTED")
    id = await mention(post, task)
    assert "is unknown" in await why_held(post, id)
    with refused("FORBIDDEN"):
        await board.act("taskResume", id, by=await board.person("vera", "VIEWER"))
    await board.act("taskResume", id)
    await post.reaches(id, "EXECUTED")


async def test_a_card_that_moves_takes_its_mail_costs_and_holds_along(board, post):
    await board.project("other")
    await board.script("pricey", SPENDS, project=None)
    card, task = await card_with_task(board, budgetUsd=1)
    await post.reaches(await mention(post, task), "EXECUTED")
    await why_held(post, id := await mention(post, task))
    move = 'mutation ($c: ID!) { cardMove(id: $c, projectId: "other") { id } }'
    await board.admin.execute(move, c=card)
    await board.admin.journals.set_budget(card, budget_usd=6)
    await post.reaches(id, "EXECUTED")
    assert [await spent(board), await spent(board, "other")] == [0, 10]


async def test_a_purge_of_its_card_lets_no_held_mail_run(board, post):
    await board.script("pricey", SPENDS, project=None)
    card, ant = await board.card(budgetUsd=1), await board.external("ant")
    claim = await board.claim(ant, await board.task(card=card))
    await claim.client.journals.report(claim.id, cost_usd=1)
    await why_held(post, id := (await post.send("pricey", by=claim.client))["id"])
    await claim.complete()
    await board.act("cardDelete", card)
    await board.admin.execute("mutation ($c: ID!) { cardPurge(id: $c) }", c=card)

    async def message():
        return (await post.get(id))["run"]["waitingFor"]["message"]

    await until(message, money.PAYER_PURGED)
    await board.act("taskResume", id)
    await post.reaches(id, "EXECUTED")
    assert await spent(board) == 5


@pytest.mark.parametrize("step", [(mail_budgets, "_book"), (charges, "forget")])
async def test_a_fault_between_the_two_stores_loses_no_cost_and_doubles_none(
    board, post, monkeypatch, step
):
    def broken(tx, **_):
        if step[0] is mail_budgets:
            raise JunshiError(Code.UNAVAILABLE, "It is away.")

    await board.script("pricey", SPENDS, project=None)
    card, task = await card_with_task(board, budgetUsd=1)
    with monkeypatch.context() as patch:
        patch.setattr(*step, broken)
        await post.reaches(await mention(post, task), "EXECUTED")
        await why_held(post, id := await mention(post, task))
    await board.admin.journals.set_budget(card, budget_usd=6)
    await post.reaches(id, "EXECUTED")
    assert await spent(board) == 10


async def test_a_cost_and_a_hold_outlast_a_crash(server, served_post):
    post = served_post
    await server.script("pricey", SPENDS_SLOWLY, project=None)
    card, task = await card_with_task(server, budgetUsd=0.5)
    id = await mention(post, task)
    await until(lambda: spent(server), 0.5)
    await server.kill()
    await server.start()
    await why_held(post, id)
    await server.restart()
    (server.shared / "go").touch()
    await server.admin.journals.set_budget(card, budget_usd=2)
    await post.reaches(id, "EXECUTED")
    assert await spent(server) == 1


async def test_a_mention_that_waits_in_format_1_is_paid_by_its_card(server, served_post, database):
    def to_format_1(tx):
        tx.execute("DROP TABLE charges")
        tx.execute("DROP TABLE uncharged")
        tx.execute("ALTER TABLE mails DROP COLUMN origin_id")
        tx.execute("DELETE FROM migrations WHERE number = 2")

    await server.script("pricey", SPENDS, project=None)
    card, task = await card_with_task(server, budgetUsd=0)
    await why_held(served_post, id := await mention(served_post, task))
    await server.stop()
    async with backups.existing(server.data, database) as stores:
        for project in ("demo", "_mail"):
            await stores.write(project, to_format_1)
    await server.start()
    await server.admin.journals.set_budget(card, budget_usd=9)
    await served_post.reaches(id, "EXECUTED")
    assert await spent(server, card, "card") == 5
