"""What must not be published stays in the worktree, and the rest of the work goes on."""

import pytest

from junshi.agents.git import withholding

KEY = "made-up-key-12345"


@pytest.fixture
async def keyed(scene, repo, monkeypatch):
    """Its agent is given a key, and every branch goes to `scene.remote`."""
    monkeypatch.setenv("SHOP_KEY", KEY)
    scene.remote = repo.with_remote()
    await scene.start(remote="origin")
    await scene.board.admin.members.update_agent("coder", pass_env=["SHOP_KEY"])
    return scene


def everything(repo):
    return repo.git("log", "--all", "--patch", "-m", "--text")


async def errors(scene, task):
    return [each["error"] for each in await scene.board.nodes(task, "attempts", "error")]


@pytest.mark.parametrize("name", ["settings.env", 'my "设置" *.env'])
@pytest.mark.parametrize("commit", ["true", "git add .; git commit -qm Mine"])
async def test_a_key_in_a_file_is_not_pushed_and_the_next_attempt_takes_it_out(keyed, name, commit):
    task = await keyed.done(
        f"""
        if [ -e code ]; then grep -q "$SHOP_KEY" '{name}'; echo KEY= > '{name}'; exit; fi
        echo "KEY=$SHOP_KEY" > '{name}'; touch code; {commit}
        """
    )
    first, second = await errors(keyed, task)
    assert first.startswith(f"{name} holds the value of SHOP_KEY") and second is None
    assert KEY not in everything(keyed.remote)
    assert keyed.remote.git("show", f"{await keyed.branch()}:{name}") == "KEY="


async def test_a_key_that_only_the_history_holds_is_dropped_with_no_failure(keyed):
    task = await keyed.done(
        """
        echo $SHOP_KEY > a; git add a; git commit -qm One
        echo safe > a; git commit -qam "Two, without $SHOP_KEY"
        """
    )
    assert await errors(keyed, task) == [None]
    assert KEY not in everything(keyed.remote)
    assert keyed.remote.git("show", f"{await keyed.branch()}:a") == "safe"


@pytest.mark.parametrize(
    "script",
    [
        "echo 'a -diff' > .gitattributes; echo $SHOP_KEY > a",
        "printf '\\0%s' $SHOP_KEY > a",
        "printf '++ b/other\\n%s\\n' $SHOP_KEY > a",
        'echo $SHOP_KEY > a; git add a; git commit -qm x; git init -q --bare "$SHARED/far"; '
        'git remote add far "$SHARED/far"; git push -q far HEAD',
        "touch 0; echo x > a$SHOP_KEY",
    ],
    ids=["attribute", "binary", "like a header", "pushed elsewhere", "name"],
)
async def test_a_key_is_found_and_named_however_it_is_stored(keyed, script):
    task = await keyed.task(script, maxAttempts=1)
    await keyed.board.reaches(task, "FAILED")
    [error] = await errors(keyed, task)
    assert error.replace("***", "").startswith("a holds the value of SHOP_KEY")
    assert KEY not in everything(keyed.remote)


async def test_an_agent_without_the_key_does_not_publish_what_one_with_it_left(keyed):
    task = await keyed.task('[ -e a ] || echo "$SHOP_KEY" > a', maxAttempts=1)
    await keyed.board.reaches(task, "FAILED")
    await keyed.board.admin.members.update_agent("coder", pass_env=[])
    await keyed.board.act("taskRetry", task)
    await keyed.board.reaches(task, "FAILED")
    assert ["SHOP_KEY" in error for error in await errors(keyed, task)] == [True, True]
    assert KEY not in everything(keyed.remote)


async def test_a_key_left_in_a_conflict_is_held_back_and_the_merge_is_kept(keyed):
    late = await keyed.task(
        """
        if [ $ROUND = 0 ]; then touch "$SHARED/begun"; after go; echo late > a; exit; fi
        if grep -q "$SHOP_KEY" a; then echo both > a; else echo "both $SHOP_KEY" > a; fi
        """
    )
    await keyed.done("after begun; echo early > a; touch b")
    (keyed.board.shared / "go").touch()
    await keyed.board.reaches(late, "DONE")
    assert (await errors(keyed, late))[1].startswith("a holds the value")
    assert len(await keyed.reviews(late)) == 1
    assert KEY not in everything(keyed.remote)
    assert keyed.remote.git("show", f"{await keyed.branch()}:a") == "both"
    assert "b" in keyed.remote.files(await keyed.branch())


async def test_a_file_that_already_holds_the_key_can_be_edited_and_renamed(keyed, repo):
    repo.commit({"old": f"{KEY}\none\ntwo\nthree\n"})
    repo.git("push", "--quiet", "origin", "main")
    assert await errors(keyed, await keyed.done("echo four >> old; mv old new")) == [None]


def test_only_what_looks_like_a_key_counts(monkeypatch, tmp_path):
    given = {
        "API_TOKEN": f"{KEY}\n",
        "DATABASE_URL": "postgresql://shop:a-long-password@localhost/shop",
        "SIGNING_KEY": "-----BEGIN KEY-----\nthe-longest-of-all-its-lines\n-----END KEY-----",
        "PGPASSWORD": "postgres",
        "NODE_ENV": "production-like",
        "KEY_FILE": str(tmp_path),
    }
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    assert withholding.keys([*given, "UNSET_KEY"]) == {
        KEY.encode(): "API_TOKEN",
        b"a-long-password": "DATABASE_URL",
        b"the-longest-of-all-its-lines": "SIGNING_KEY",
    }


async def test_a_file_is_never_committed_without_its_filter(scene, repo, home):
    repo.git("config", "filter.crypt.clean", "base64")
    repo.commit({".gitattributes": "*.secret filter=crypt\n*.big filter=lfs\n"})
    await scene.start()
    task = await scene.task("mkdir -p d; echo plain > d/a.secret; touch code b.big", maxAttempts=1)
    await scene.board.reaches(task, "FAILED")
    [error] = await errors(scene, task)
    assert error.startswith("d/a.secret needs the git filter 'crypt'")
    assert {"code", "b.big"} < set(repo.files((await scene.change(task, "branch"))["branch"]))

    (home / ".gitconfig").write_text('[filter "crypt"]\nclean = base64\n')
    await scene.board.act("taskRetry", task)
    await scene.board.reaches(task, "DONE")
    assert repo.git("show", f"{await scene.branch()}:d/a.secret") == "cGxhaW4K"
    assert "plain" not in everything(repo)


async def test_what_the_checkout_excludes_is_not_committed(scene, repo):
    (repo.path / ".git/info/exclude").write_text("local.env")
    await scene.start(setup=["touch", "made"])
    await scene.done("touch local.env code")
    assert repo.files(await scene.branch()) == [".gitignore", "code", "notes.txt"]
