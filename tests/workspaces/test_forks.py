"""A fork has the commits of the tasks that it keeps, and of no others."""

import pytest

from junshi.testing import until


async def fork(scene, card, keep):
    """Runs a fork to its end, and gives its tasks by title."""
    made = await scene.board.admin.lifecycle.fork(card, "Again", keep=keep)
    await scene.board.act("cardResume", made.id)
    await scene.board.reaches(made.id, "DONE", of="card")
    tasks = await scene.board.nodes(made.id, "tasks", "id title", of="card")
    return made.id, {task["title"]: task["id"] for task in tasks}


@pytest.mark.parametrize("remote", [None, "origin"])
async def test_a_fork_starts_from_the_commits_of_its_kept_tasks(scene, repo, remote):
    if remote:
        repo.with_remote()
    await scene.start(remote=remote)
    shared = scene.board.shared
    one = await scene.task('touch one "$SHARED/one"; after go', "One")
    two = await scene.task('touch two "$SHARED/two"; after go', "Two")
    await until(lambda: (shared / "one").exists() and (shared / "two").exists())
    await scene.done("ls; touch other", title="Other")
    (shared / "go").touch()
    await scene.done("ls", title="Last", dependsOn=[one, two])

    card, tasks = await fork(scene, scene.card, [one, two])
    assert await scene.board.outputs(tasks["Other"]) == ["notes.txt\none\ntwo\n"]
    assert await scene.change(tasks["One"], "files { path }") == {"files": [{"path": "one"}]}
    _, tasks = await fork(scene, card, [tasks["Two"], tasks["One"]])
    assert await scene.board.outputs(tasks["Other"]) == ["notes.txt\none\ntwo\n"]


async def test_a_fork_of_what_has_landed_starts_from_the_base_branch(scene, repo):
    await scene.start()
    kept = await scene.task("touch kept", "Kept")
    await scene.done("ls", title="Last", dependsOn=[kept])
    await scene.land()
    repo.commit({"later": ""})
    _, tasks = await fork(scene, scene.card, [kept])
    assert await scene.board.outputs(tasks["Last"]) == ["kept\nlater\nnotes.txt\n"]


async def test_a_fork_that_adds_no_commit_is_offered_for_landing(scene, repo):
    await scene.start()
    kept = await scene.task("touch kept", "Kept")
    await scene.done("ls", title="Last", dependsOn=[kept])
    await scene.confirm(await scene.offer(), approve=False)
    await fork(scene, scene.card, [kept])
    await scene.land()
    assert "kept" in repo.files("main")
