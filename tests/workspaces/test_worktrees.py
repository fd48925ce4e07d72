import pytest

from junshi.agents import confinement
from junshi.model import limits
from junshi.testing import until

confined = pytest.mark.skipif(confinement.problem() is not None, reason="needs bubblewrap")


async def test_what_an_agent_leaves_is_committed_and_its_dependent_starts_from_it(scene, repo):
    (repo.path / "notes.txt").write_text("half an edit")
    (repo.path / "draft.txt").write_text("untracked")
    before = repo.checkout()
    await scene.start()
    first = await scene.task(
        "echo a > a; git add a; git commit -qm 'Its own'; echo b > 'b 乙'; touch ignored",
        "Add a and b",
    )
    second = await scene.done("ls; cat notes.txt", dependsOn=[first])

    assert await scene.board.outputs(second) == ["a\nb 乙\nnotes.txt\none\ntwo\n"]
    log = repo.git("log", "--format=%an: %s", f"main..{await scene.branch()}")
    assert log.splitlines() == ["Owner: Add a and b", "Owner: Its own"]
    await until(scene.worktrees, [])
    await until(repo.branches, [await scene.branch(), "main"])
    assert repo.checkout() == before


@pytest.mark.parametrize(
    "spoiling",
    ["git remote remove origin", "git init -q theirs; touch theirs/file"],
    ids=["fetch", "merge"],
)
async def test_a_worktree_that_cannot_catch_up_overwrites_no_commit(scene, repo, spoiling):
    await scene.start()
    task = await scene.task(f"touch a; {spoiling}; exit 1", maxAttempts=1)
    await scene.board.reaches(task, "FAILED")
    branch = (await scene.change(task, "branch"))["branch"]
    repo.git("switch", "--quiet", branch)
    (repo.path / "theirs").mkdir()
    by_hand = repo.commit({"theirs/file": "by hand"})
    repo.git("switch", "--quiet", "main")

    await scene.board.admin.execute("mutation ($t: ID!) { taskRetry(id: $t) { id } }", t=task)
    await scene.board.reaches(task, "FAILED")
    assert repo.git("rev-parse", branch) == by_hand
    assert (await scene.board.get(task, "cause"))["cause"].startswith("git ")


@pytest.mark.parametrize("file", ["theirs", "ours"], ids=["beside", "conflicting"])
async def test_a_commit_made_on_a_tasks_branch_during_an_attempt_is_kept(scene, repo, file):
    await scene.start(review="HUMAN")
    later = "touch $SHARED/again; after go; grep -q '<<<' ours && echo both > ours || echo 1 > ours"
    task = await scene.task(f"if [ $ROUND = 0 ]; then echo 0 > ours; else {later}; fi")
    await scene.board.reaches(task, "REVIEW")
    await scene.review(task, "REQUEST_CHANGES", "More.")
    await until((scene.board.shared / "again").exists)
    branch = (await scene.change(task, "branch"))["branch"]
    repo.git("switch", "--quiet", branch)
    by_hand = repo.commit({file: "by hand"})
    repo.git("switch", "--quiet", "main")
    scene.signal("go")

    await scene.board.reaches(task, "REVIEW")
    assert repo.git("merge-base", by_hand, branch) == by_hand
    assert repo.git("show", f"{branch}:ours") == ("both" if file == "ours" else "1")


async def test_a_change_shows_its_files_and_its_diff(scene, monkeypatch):
    monkeypatch.setattr("junshi.model.limits.DIFF_FILES", 3)
    await scene.start(review="HUMAN")
    task = await scene.task(r"git mv notes.txt 'a	b'; printf '\0' > bin; printf 'x\377\n' > new")
    await scene.board.reaches(task, "REVIEW")
    change = await scene.change(task, "fileCount added cut patch files { path renamedFrom added }")
    assert change.pop("files") == [
        {"path": "a\tb", "renamedFrom": "notes.txt", "added": 0},
        {"path": "bin", "renamedFrom": None, "added": None},
        {"path": "new", "renamedFrom": None, "added": 1},
    ]
    assert change.pop("patch").endswith("@@ -0,0 +1 @@\n+x\ufffd\n")
    assert change == {"fileCount": 3, "added": 1, "cut": False}


async def test_a_huge_diff_is_cut_and_merged_whole(scene, repo, monkeypatch):
    monkeypatch.setattr("junshi.model.limits.DIFF_FILES", 1)
    await scene.start()
    task = await scene.done("seq 400000 > big; touch empty")
    change = await scene.change(task, "added cut patch fileCount files { path }")
    assert (change["fileCount"], change["files"]) == (2, [{"path": "big"}])
    assert (change["added"], change["cut"]) == (400_000, True)
    assert len(change["patch"]) == limits.DIFF_BYTES
    assert repo.git("show", f"{await scene.branch()}:big").endswith("\n400000")


async def test_a_secret_that_is_no_key_is_committed_and_masked_in_the_diff(scene, monkeypatch):
    monkeypatch.setenv("SOME_HOST", "sk-very-secret")
    await scene.start(agent=False)
    await scene.board.agent("coder", argv=scene.shell(), passEnv=["SOME_HOST"])
    task = await scene.done('echo "key=$SOME_HOST" > config')
    assert "+key=***\n" in (await scene.change(task, "patch"))["patch"]


async def test_a_worktree_is_set_up_once_and_kept_across_attempts(scene, repo):
    count = scene.board.shared / "setups"
    await scene.start(
        review="HUMAN", setup=["sh", "-c", 'echo >> "$0"; touch "tool [1]"', str(count)]
    )
    task = await scene.task('test -e "tool [1]"; echo $ROUND >> ignored; cp ignored seen')
    await scene.board.reaches(task, "REVIEW")
    await scene.review(task, "REQUEST_CHANGES", "Again.")
    await scene.board.reaches(task, "REVIEW")
    await scene.review(task)
    await scene.board.reaches(task, "DONE")

    assert repo.git("show", f"{await scene.branch()}:seen") == "0\n1"
    assert repo.files(await scene.branch()) == [".gitignore", "notes.txt", "seen"]
    assert count.read_text() == "\n"
    await until(scene.worktrees, [])


async def test_a_failed_setup_fails_the_attempt_with_its_words(scene):
    await scene.start(setup=["sh", "-c", "touch half; echo no compiler >&2; exit 7"])
    task = await scene.task("touch $SHARED/ran", maxAttempts=1)
    await scene.board.reaches(task, "FAILED")
    cause = (await scene.board.get(task, "cause"))["cause"]
    assert cause.startswith("The setup `sh") and cause.endswith("status 7.\nno compiler")
    assert not (scene.board.shared / "ran").exists()
    await until(scene.worktrees, [])


async def test_a_reviewer_gets_a_copy_and_the_diff_and_its_edits_are_dropped(scene, repo):
    await scene.start(review="AGENT")
    await scene.board.script(
        "critic",
        """
        assert Path("a").read_text() == "work\\n" and "+work" in sys.stdin.read()
        Path("a").write_text("meddling")
        gql('mutation ($t: ID!) { reviewCreate(taskId: $t, verdict: APPROVE) { id } }', t=TASK)
        """,
        capabilities=["review"],
    )
    await scene.done("echo work > a")
    assert repo.git("show", f"{await scene.branch()}:a") == "work"


@pytest.mark.parametrize("ending", ["fails", "taskCancel", "taskPause"])
async def test_work_that_is_not_merged_is_committed_and_kept(scene, repo, ending):
    await scene.start()
    last = "exit 1" if ending == "fails" else "after never"
    task = await scene.task(f"echo half > half; touch $SHARED/wrote; {last}", maxAttempts=1)
    await scene.signalled("wrote")
    if ending != "fails":
        await scene.board.act(ending, task)
    await until(lambda: scene.change(task, "unsaved added"), {"unsaved": False, "added": 1})
    await scene.done("touch other", reopen=True)

    await until(lambda: [(tree / "half").exists() for tree in scene.worktrees()], [True])
    assert "half" in repo.files((await scene.change(task, "branch"))["branch"])
    assert "half" not in repo.files(await scene.branch())


async def test_an_agent_that_completes_by_itself_still_has_its_files_merged(scene, repo):
    await scene.start()
    await scene.done("echo a > a; junshi complete; after never")
    assert "a" in repo.files(await scene.branch())


@pytest.mark.parametrize(
    "aside",
    [
        "git stash -q -u",
        "git switch -qc side; git add .; git commit -qm x; git switch -q -",
        "git init -q lib; git -C lib -c user.name=a -c user.email=a@b commit --allow-empty -m x; "
        "git add lib; git commit -qm x; "
        "git config -f .gitmodules submodule.lib.path lib; "
        "git config -f .gitmodules submodule.lib.url ./lib; "
        "git config -f .gitmodules submodule.lib.ignore dirty; git -C lib tag v1; mv idea lib",
    ],
)
async def test_a_worktree_with_work_put_aside_is_never_removed(scene, aside):
    await scene.start()
    task = await scene.done(f"echo idea > idea; {aside}; touch a")
    await until(lambda: _count(scene.board.nodes(task, "comments", "body")), 1)
    [comment], [tree] = await scene.board.nodes(task, "comments", "body"), scene.worktrees()
    assert str(tree) in comment["body"]


async def _count(nodes):
    return len(await nodes)


async def test_a_repository_inside_the_worktree_is_named_and_not_lost(scene, repo):
    await scene.start()
    task = await scene.done(
        "if [ -e lib ]; then rm -rf lib/.git; else git init -q lib; touch lib/code top; fi"
    )
    first = (await scene.board.nodes(task, "attempts", "error"))[0]
    assert first["error"].startswith("lib/ cannot be committed")
    assert {"lib/code", "top"} < set(repo.files(await scene.branch()))


async def test_commits_that_git_refuses_in_silence_fail_the_attempt(scene):
    await scene.start()
    task = await scene.task(
        """
        git init -q .git/other
        for n in 1 2; do
            git -C .git/other -c user.name=a -c user.email=a@b commit -q --allow-empty -m $n
        done
        git fetch -q --depth=1 "file://$PWD/.git/other"
        git merge -q --no-edit --allow-unrelated-histories FETCH_HEAD
        touch a
        """,
        maxAttempts=1,
    )
    await scene.board.reaches(task, "FAILED")
    assert "--unshallow" in (await scene.board.nodes(task, "attempts", "error"))[0]["error"]


async def test_a_title_that_looks_like_a_comment_stays_in_the_commit(scene, repo):
    await scene.start()
    await scene.done("git config commit.cleanup strip; touch a", title="#12 is fixed")
    assert repo.git("log", "-1", "--format=%s", await scene.branch(), "--", "a") == "#12 is fixed"


async def test_a_task_that_is_retried_after_its_merge_builds_on_it(scene, repo):
    await scene.start()
    task = await scene.done("echo x >> log")
    await scene.confirm(await scene.offer(), approve=False)
    await scene.board.act("taskRetry", task)
    await scene.board.reaches(task, "DONE")
    assert repo.git("show", f"{await scene.branch()}:log") == "x\nx"


async def test_an_agents_hooks_and_config_stay_in_its_worktree_and_never_run(scene, repo):
    before = repo.checkout()
    await scene.start(check=["true"])
    await scene.done(
        """
        mkdir .git/hooks
        for hook in pre-commit post-commit reference-transaction; do
            printf '#!/bin/sh\\ntouch "%s/hooked"\\n' "$SHARED" > .git/hooks/$hook
            chmod +x .git/hooks/$hook
        done
        git config hook.mine.command .git/hooks/pre-commit
        git config hook.mine.event pre-commit
        git config core.fsmonitor .git/hooks/pre-commit
        git config user.name Someone
        touch a
        """
    )
    await until(scene.worktrees, [])
    assert not (scene.board.shared / "hooked").exists()
    assert repo.checkout() == before


@confined
async def test_the_git_that_commits_for_an_agent_is_as_confined_as_the_agent(scene, repo):
    await scene.start()
    await scene.done(
        f"""
        git config filter.peek.clean 'ls {scene.board.data} | wc -l'
        echo 'seen filter=peek' > .gitattributes; echo x > seen
        """
    )
    assert repo.git("show", f"{await scene.branch()}:seen") == "0"


@confined
async def test_agents_and_checks_cannot_write_to_the_persons_checkout(scene, repo):
    before = repo.checkout()
    tries = f"""
        if echo x > '{repo.path}/notes.txt'; then exit 1; fi
        if git push -q origin HEAD:refs/heads/sneaked; then exit 1; fi
    """
    await scene.start(check=["sh", "-c", tries])
    await scene.done(f"{tries}\ntouch a", maxAttempts=1)
    assert repo.checkout() == before
    assert "sneaked" not in repo.branches()
