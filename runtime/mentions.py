"""`@name` in a comment: noted with the comment, then mailed by a step that is safe to repeat."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ..model import limits
from ..model.built_in import MAIL
from ..model.directory import Directory
from ..model.errors import too_much
from ..model.mail import Mail, Mention, NewMail, mentioned
from ..model.members import SYSTEM, Viewer
from ..model.posts import Post, PostKind
from ..model.tasks import Task
from ..store import cards, logs, tasks
from ..store import mail as stored
from ..store.attempts import ATTEMPTS
from ..store.cards import CARDS
from ..store.mail import MENTIONS
from ..store.posts import POSTS
from ..store.tasks import TASKS
from ..store.transaction import Tx
from . import mail
from .reads import Reads
from .tasks import call_off
from .ticker import Sleep
lazy from .app import App

AT_ONCE = 100
PURGED = "[purged]"


def _names(directory: Directory, post: Post) -> list[str]:
    if post.kind != PostKind.COMMENT or "@" not in post.body:
        return []
    return [name for name in mentioned(post.body, directory.members) if name != post.author]


def _queue(tx: Tx, comment_id: str, name: str, wake: bool, cause_id: str | None) -> None:
    MENTIONS.insert(tx, [Mention(tx.project_id, *tx.new_id("m"), comment_id, name, wake, cause_id)])


def note(tx: Tx, viewer: Viewer, directory: Directory, task: Task, comment: Post) -> None:
    names = [name for name in _names(directory, comment) if not directory.members[name].disabled]
    if not names:
        return
    if len(names) > limits.MENTIONS:
        raise too_much(f"It mentions {len(names):,} members. Name at most {limits.MENTIONS}.")
    working = task.attempt_id and ATTEMPTS.require(tx, task.attempt_id).member
    for name in names:
        # A person's comment reaches the task's own agent as it is, so that needs no second run.
        hears_it = viewer.is_person and name == working
        _queue(tx, comment.id, name, not hears_it, mail.cause_of(tx, viewer))
        tx.emit("member_mentioned", task, subject_id=name)


def withdraw(tx: Tx, directory: Directory, comment: Post) -> None:
    """A comment is about to be redacted, and its copies in mail must follow."""
    if names := _names(directory, comment):
        _queue(tx, comment.id, names[0], False, None)


def withdraw_purged(tx: Tx, comment_ids: Sequence[str]) -> None:
    for id in comment_ids:
        _queue(tx, id, "", False, None)


def blank(tx: Tx, copies: Iterable[Mail]) -> None:
    """These quote a comment that was purged, and its task's title."""
    for copy in copies:
        task = TASKS.require(tx, copy.id)
        if not task.outcome:
            task = call_off(tx, task, "What it quotes was purged.")
        tasks.change(tx, task, edited=True, title=PURGED, description=PURGED)
        cards.edit(tx, CARDS.require(tx, copy.card_id), name=PURGED)
        logs.clear(tx, copy.id)


class _Due(NamedTuple):
    mention: Mention
    comment: Post
    task: Task


def _due(reads: Reads, project_id: str) -> tuple[list[Mention], list[_Due]]:
    db = reads.db(project_id)
    mentions = stored.oldest_mentions(db, AT_ONCE)
    comments = POSTS.by_key(db, (mention.comment_id for mention in mentions))
    return mentions, [
        _Due(mention, comment, TASKS.require(db, comment.task_id))
        for mention in mentions
        if (comment := comments.get(mention.comment_id))
    ]


def _mail(tx: Tx, mentions: Sequence[Mention], due: Sequence[_Due]) -> None:
    for gone in {each.comment_id for each in mentions} - {each.comment.id for each in due}:
        blank(tx, stored.of_comment(tx, gone))
    for mention, comment, task in due:
        sent = stored.of_comment(tx, comment.id)
        if comment.redacted:
            for copy in sent:
                tasks.change(tx, TASKS.require(tx, copy.id), edited=True, description=comment.body)
                logs.clear(tx, copy.id)
        elif all(each.recipient != mention.recipient for each in sent):
            within = stored.get(tx, task.id) if task.project_id == MAIL else None
            new = NewMail(
                mention.recipient,
                task.title if within else f"{task.id}: {task.title}"[: limits.TITLE_CHARACTERS],
                comment.body,
                within.project_id if within else task.project_id,
                within.id if within else None,
                bool(mention.wake),
            )
            tx.actor = comment.author
            task_id = None if within else task.id
            mail.add(tx, new, mention.cause_id, task_id, comment.id, origin_id=task_id)


async def deliver(app: App, project_id: str) -> Sleep:
    while True:
        mentions, due = await app.read(SYSTEM, partial(_due, project_id=project_id))
        if not mentions:
            return Sleep(kinds=frozenset({"member_mentioned", "post_redacted", "card_purged"}))
        await app.write(SYSTEM, MAIL, partial(_mail, mentions=mentions, due=due))
        await app.write(SYSTEM, project_id, partial(stored.forget, mentions=mentions))
