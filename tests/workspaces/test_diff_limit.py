"""The size of diff that is shown is tried on both sides."""

from junshi.model import limits


async def test_a_diff_is_cut_only_past_its_limit(scene, monkeypatch):
    await scene.start(review="HUMAN")

    async def change():
        await scene.board.reaches(task := await scene.task("seq 100 > numbers"), "REVIEW")
        return await scene.change(task, "cut patch")

    whole = (await change())["patch"]
    for size, cut in ((len(whole), False), (len(whole) - 1, True)):
        monkeypatch.setattr(limits, "DIFF_BYTES", size)
        assert await change() == {"cut": cut, "patch": whole[:size]}
