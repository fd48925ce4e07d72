"""Everything that can happen to a project, a card and a task, from creation to the purge."""

from dataclasses import replace

from junshi.model import clock
from junshi.testing import until


async def test_the_life_of_projects_cards_and_tasks(junshi, board, tmp_path, monkeypatch):
    async def made(line, **options):
        return (await junshi(line, **options)).out.strip()

    async def shown(line):
        return (await junshi(f"{line} --json")).json

    async def status(id):
        return (await shown(f"show {id}"))["status"]

    async def stages():
        found = await shown(f"stages {card}")
        return [(stage["name"], stage["progress"]["done"]) for stage in found["stages"]]

    async def ids(line):
        return [each["id"] for each in await shown(line)]

    # Discovery, and what a person adds to it.
    (tmp_path / "root/shop").mkdir(parents=True)
    config = replace(board.app.config, discover=[tmp_path / "root"])
    monkeypatch.setattr(board.app, "config", config)
    assert await ids("discover") == ["shop"]
    await junshi("edit project shop --name 'Web shop' --review human")
    assert (await shown("show shop"))["name"] == "Web shop"

    # Creation, by a person and by an agent.
    await board.external("planner", project="shop", capabilities=["think"])
    agent = {"token": await board.token_for("planner")}
    assert await made("create project Depot") == "depot"
    assert await made("create project Notes", **agent) == "notes"
    card = await made("create card Checkout --project shop", **agent)

    # Stages: generated, proposed, and edited.
    generated = await until(stages)
    await junshi(f"stages {card} --set Build,Test", **agent)
    assert await stages() == generated
    await junshi(f"stages {card} --accept")
    await junshi(f"stages {card} --rename Test Ship")
    assert await stages() == [("Build", 0), ("Ship", 0)]

    # Work, its review, and the progress that follows from it.
    build = await made(f"create task Build --card {card} --stage Build", **agent)
    ship = await made(f"create task Ship --card {card} --stage Ship --assignee admin")
    await board.script("ant", "print('Built.')", project="shop")
    await board.reaches(build, "REVIEW")
    assert await status(card) == "REVIEW"
    await junshi(f"review {build} --approve")
    assert (await stages(), await status(card)) == ([("Build", 1), ("Ship", 0)], "WORKING")
    progress = (await shown("show shop"))["progress"]
    assert (progress["done"], progress["total"]) == (1, 2)
    for verb, after in ("pause", "PAUSED"), ("cancel", "CANCELLED"), ("retry", "PENDING"):
        await junshi(f"{verb} {ship}")
        assert await status(ship) == after

    # Queries: one card, one project, and all.
    loose, far = [
        await made(f"create task Odd --project {id} --assignee admin") for id in ("shop", "depot")
    ]
    assert await ids(f"list --card {card}") == [build, ship]
    assert await ids("list --project shop") == [build, ship, loose]
    assert await ids("list") == [build, ship, loose, far]

    # Each flag reaches the card, and lifting it brings the card back as it was.
    for verb, flag, undo in [
        ("pause", "PAUSED", "resume"),
        ("cancel", "CANCELLED", "resume"),
        ("archive", "ARCHIVED", "recover"),
        ("delete", "DELETED", "recover"),
    ]:
        for id in card, "shop":
            await junshi(f"{verb} {id}", **(agent if id == card and verb != "delete" else {}))
            assert await status(id) == await status(card) == flag
            assert (id in await made("bin")) == (undo == "recover")
            assert "Built." in await made(f"show {build}")
            await junshi(f"{undo} {id}")
            assert await status(card) == "WORKING"

    # Forks and moves.
    fork = await made(f"""fork {card} v2 --keep {build} --params '{{"fee": 2}}'""", **agent)
    assert await ids(f"compare {card}") == [card, fork]
    assert ["params.fee", "-", "2"] in map(str.split, (await made(f"compare {fork}")).splitlines())
    await junshi(f"move {loose} {card}")
    await junshi(f"move {card} depot")
    assert await ids("list --project depot") == [far, build, ship, loose]

    # The purge: at once, and when the archive's time is up.
    for id in fork, "notes":
        await junshi(f"delete {id}")
        await junshi(f"purge {id}")
        await junshi(f"show {id}", code=1)
    for project, id in ("depot", card), ("shop", "shop"):
        await junshi(f"edit project {project} --purge-archived-after 30")
        await junshi(f"archive {id}")
    now, awake = clock.now, clock.awake
    monkeypatch.setattr(clock, "now", lambda: now() + 31 * clock.DAY)
    monkeypatch.setattr(clock, "awake", lambda: awake() + 31 * clock.DAY)
    for project in "depot", "shop":
        board.app.ticker.kick(project)
    await until(lambda: shown("bin"), {"projects": [], "cards": []})
    assert await ids("list") == [far]
    await junshi(f"show {card}", code=1)
    assert (tmp_path / "root/shop").is_dir()
