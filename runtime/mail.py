"""Sending mail, reading it, marking it, and making a task of it."""

from typing import NamedTuple

from ..model import checks, limits
from ..model.built_in import GENERAL, MAIL
from ..model.clock import HOUR
from ..model.errors import Code, JunshiError, forbidden, invalid, not_found, too_much
from ..model.mail import WITH_HANDLERS, Mail, MailStatus, NewMail
from ..model.members import SYSTEM, ActorKind, Viewer
from ..model.tasks import NewTask, ReviewPolicy, Task, TaskStatus, member_queue
from ..store import cards, projects, tasks
from ..store import mail as stored
from ..store.db import Db
from ..store.idempotency import once
from ..store.tasks import TASKS
from ..store.transaction import Tx
from . import new_tasks, permissions
from .masking import masked
from .permissions import Action
from .reads import Reads
lazy from .app import App


def opened(reads: Reads) -> Db:
    """The store of mail, for a token that is still good. Pass the viewer to what reads it."""
    reads.admit()
    reads.unkept()  # People with equal rights have different mail.
    if scope := reads.viewer.scope:
        reads.open(scope.project_id, scope.card_id)
    return reads.db(MAIL)


def require(db: Db, viewer: Viewer, id: str) -> Mail:
    """Someone else's mail is as good as none, since even its existence is theirs."""
    mail = stored.by_id(db, viewer, [id]).get(id)
    if mail is None:
        raise not_found("mail of yours called", id)
    return mail


def cause_of(db: Db, viewer: Viewer) -> str | None:
    """The mail that led to the viewer's attempt. `db` is the store of that attempt."""
    if viewer.scope is None:
        return None
    task = TASKS.require(db, viewer.scope.task_id)
    return task.id if db.project_id == MAIL else task.source_id


def add(
    tx: Tx,
    new: NewMail,
    cause_id: str | None,
    task_id: str | None = None,
    comment_id: str | None = None,
    origin_id: str | None = None,
) -> Mail:
    """Stores a checked mail from the actor of `tx`. It is one hop further than its cause.

    Unless it comes from a task, the card that paid for the mail before it pays for this one.
    """
    related = stored.by_id(tx, SYSTEM, filter(None, (cause_id, new.reply_to)))
    cause, earlier = related.get(cause_id or ""), related.get(new.reply_to or "")
    before = (each for each in (cause, earlier) if each and each.project_id == new.project_id)
    origin_id = origin_id or next((each.origin_id for each in before if each.origin_id), None)
    card = cards.add(tx, new.title)
    draft = tasks.draft(
        tx,
        card,
        new.title,
        description=new.body or "",
        assignee=new.to,
        review=ReviewPolicy.NONE,
        pause_reason=WITH_HANDLERS,
    )
    [task] = tasks.add(tx, card, [draft], {})
    mail = Mail(
        id=task.id,
        seq=task.seq,
        card_id=card.id,
        sender=tx.actor,
        recipient=new.to,
        project_id=new.project_id,
        thread_id=earlier.thread_id if earlier else task.id,
        reply_to_id=new.reply_to,
        task_id=task_id,
        comment_id=comment_id,
        hops=cause.hops + 1 if cause else 1,
        wake=new.wake,
        delivered=False,
        status=MailStatus.UNREAD,
        created_at=tx.now,
        origin_id=origin_id,
        title=task.title,
        body=task.description,
    )
    stored.insert(tx, mail)
    return mail


class _Origin(NamedTuple):
    project_id: str | None
    cause_id: str | None
    task_id: str | None


def _require_may_work(reads: Reads, project_id: str) -> None:
    """Mail about a project can start work there, so reading it is not enough."""
    if project_id == MAIL or project_id not in reads.directory.projects:
        raise not_found("project", project_id)
    viewer = reads.viewer
    if viewer.scope and viewer.scope.project_id == MAIL:
        viewer = Viewer(viewer.name, viewer.kind)
    card_id = viewer.scope.card_id if viewer.scope else None
    permissions.require(reads.db(project_id), viewer, Action.CONTRIBUTE, card_id)


def _origin(reads: Reads, new: NewMail) -> _Origin:
    db, viewer, scope = opened(reads), reads.viewer, reads.viewer.scope
    earlier = require(db, viewer, new.reply_to) if new.reply_to is not None else None
    own = None
    if scope:
        cause_id = cause_of(reads.db(scope.project_id), viewer)
        in_mail = scope.project_id == MAIL
        own = stored.get(db, scope.task_id).project_id if in_mail else scope.project_id
    else:
        # A handler has no attempt to count from.
        cause_id = new.reply_to if viewer.kind == ActorKind.PLUGIN else None
    if new.project_id not in (None, own):
        _require_may_work(reads, str(new.project_id))
    elif own is None and earlier and earlier.project_id:
        try:
            _require_may_work(reads, earlier.project_id)
            own = earlier.project_id
        except JunshiError as refusal:
            if refusal.code not in (Code.FORBIDDEN, Code.NOT_FOUND):
                raise
    task_id = scope.task_id if scope and scope.project_id != MAIL else None
    return _Origin(new.project_id or own, cause_id, task_id)


async def send(app: App, viewer: Viewer, new: NewMail) -> Mail:
    permissions.admit(viewer)
    if app.directory.member(new.to).disabled:
        raise invalid(f"{new.to} is disabled, and would not read it. Write to someone else.")
    title = masked(app, viewer, checks.title("title", new.title))
    body = masked(app, viewer, checks.text("body", new.body))
    origin = await app.read(viewer, lambda reads: _origin(reads, new))
    checked = NewMail(new.to, title, body, origin.project_id, new.reply_to, new.wake)

    def change(tx: Tx) -> Mail:
        def make() -> list[str]:
            most = limits.MAIL_PER_HOUR
            flooding = (stored.sent_at(tx, viewer.name, most - 1) or 0) > tx.now - HOUR
            if flooding and not viewer.is_person:
                raise too_much(f"{viewer.name} has sent {most:,} mails within an hour. Send later.")
            return [add(tx, checked, origin.cause_id, origin_id=origin.task_id).id]

        [id] = once(tx, viewer, "mailSend", new.idempotency_key, new, make)
        return stored.get(tx, id)

    return await app.write(viewer, MAIL, change)


def settle(tx: Tx, mail: Mail, **changes: object) -> Mail:
    """The mail needs no run, or no further one. One that is under way goes on."""
    task = TASKS.require(tx, mail.id)
    if not (task.attempt_id or task.awaits_answer):
        holds = dict.fromkeys(("pause_reason", "limit_hit", "retry_at", "cause"))
        tasks.change(tx, task, edited=False, outcome=TaskStatus.DONE, **holds)
    return stored.update(tx, mail, delivered=True, **changes)


async def mark(app: App, viewer: Viewer, id: str, status: MailStatus) -> Mail:
    await app.read(viewer, opened)

    def change(tx: Tx) -> Mail:
        mail = require(tx, viewer, id)
        if viewer.name != mail.recipient and not viewer.admin:
            if permissions.is_agent(viewer) or not app.directory.actor(mail.recipient).agent:
                raise forbidden(f"{id} is for {mail.recipient}. Leave it to them to mark it.")
            permissions.task(tx, viewer, Action.CONTRIBUTE, id)
        # An agent's word does not take a held or failed run out of a person's inbox.
        if status == MailStatus.EXECUTED and not permissions.is_agent(viewer):
            return settle(tx, mail, status=status)
        return stored.update(tx, mail, status=status)

    return await app.write(viewer, MAIL, change)


async def to_task(app: App, viewer: Viewer, id: str, project_id: str | None) -> Task:
    if permissions.is_agent(viewer):
        raise forbidden("An agent cannot make a task of mail. Use taskCreate.")
    mail = await app.read(viewer, lambda reads: require(opened(reads), viewer, id))
    # Only a server admin turns on the plugins of `_mail`, and they work for every project.
    rights = SYSTEM if viewer.kind == ActorKind.PLUGIN and MAIL in viewer.roles else viewer

    def create(tx: Tx) -> Task:
        permissions.require(tx, rights, Action.CONTRIBUTE)

        def make() -> list[str]:
            works_here = projects.roster(tx, app.directory).serves(member_queue(mail.recipient))
            text = f"Mail {id} from {mail.sender} to {mail.recipient}.\n\n{mail.body}"
            new = NewTask(
                mail.title,
                description=text[: limits.TEXT_CHARACTERS].strip(),
                assignee=mail.recipient if works_here else None,
            )
            # Not counted among the card's tasks by agents: the limits on mail bound these.
            [task] = new_tasks.add(tx, SYSTEM, app.directory, [(tx.project.default_card_id, new)])
            return [tasks.note(tx, task, source_id=id).id]

        return TASKS.require(tx, once(tx, SYSTEM, "mailToTask", id, id, make)[0])

    task = await app.write(viewer, project_id or mail.project_id or GENERAL, create)
    done = {"status": MailStatus.EXECUTED, "task_id": task.id}
    await app.write(viewer, MAIL, lambda tx: settle(tx, stored.get(tx, id), **done))
    return task
