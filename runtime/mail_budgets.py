"""Mail runs under the budgets of the project that their mail is about.

A run's totals are noted in `_mail` with each change, and copied to the project by a step that is
safe to repeat. A hold is worked out from the project anew, before each start and after each change.
"""

from functools import partial
from typing import NamedTuple

from ..model import clock, money
from ..model.attempts import Attempt
from ..model.built_in import MAIL
from ..model.cards import Card
from ..model.directory import Directory
from ..model.errors import Code, JunshiError, out_of_turn
from ..model.mail import Mail
from ..model.members import SYSTEM, Viewer
from ..model.tasks import Task
from ..store import charges
from ..store import mail as stored
from ..store.attempts import ATTEMPTS
from ..store.cards import CARDS
from ..store.charges import Bill
from ..store.db import Db
from ..store.tasks import TASKS
from ..store.transaction import Tx
from . import budgets, overruns, permissions, profiles, transitions
from .permissions import Action
from .reads import Reads
from .ticker import Sleep
lazy from .app import App

WAKES_ON = frozenset({"task_updated", "usage_reported", "attempt_released"})
IN_A_PAYER = frozenset(
    {"usage_reported", "card_updated", "profile_updated", "card_moved", "task_moved", "card_purged"}
)
RETRY = 5 * clock.SECOND


class _Hold(NamedTuple):
    reason: str  # A key of `money.MAIL_HOLDS`, or `money.PAYER_PURGED`.
    card_id: str | None = None
    until: int | None = None  # When it may end with no event.


class _Run(NamedTuple):
    mail: Mail
    task: Task
    live: Attempt | None


class MailBudgets:
    """The duty of charging mail runs, of stopping them, and of letting held ones go."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._payers: set[str | None] = set()  # Of the mail that is held or running.
        app.bus.listen(self._notice)

    def _notice(self, project_id: str | None, kinds: frozenset[str]) -> None:
        if project_id is None:
            matters = bool(self._payers)
        else:
            matters = project_id in self._payers and not IN_A_PAYER.isdisjoint(kinds)
        if matters:
            self._app.ticker.kick(MAIL)

    async def __call__(self, project_id: str) -> Sleep:
        app = self._app
        if project_id != MAIL:
            return Sleep(kinds=frozenset())
        runs = await app.read(SYSTEM, _runs)
        # Before they are read, so that no change to a budget falls between.
        self._payers = {_payer(app.directory, run.mail) for run in runs} - {None}
        return Sleep(await _review(app, runs), WAKES_ON)


async def enforce(app: App) -> None:
    """The duty's work at once, so that an agent which has reported finds that it must stop."""
    await _review(app, await app.read(SYSTEM, _runs))


async def hold_of(app: App, task: Task) -> str | None:
    """Why this mail's run may not start, if a budget says so."""
    mail = await app.read(SYSTEM, lambda reads: stored.get(reads.db(MAIL), task.id))
    if mail.project_id is None:
        return None
    behind = await _charge_all(app)
    [hold] = await app.read(SYSTEM, partial(_holds, runs=[_Run(mail, task, None)], behind=behind))
    return _told(app.directory, mail, hold)


async def accept(app: App, viewer: Viewer, id: str) -> None:
    """What a resume of a mail's run means to its payer: unknown cost, and never more money."""

    def look(reads: Reads) -> tuple[Mail, Task]:
        task = permissions.task(reads.db(MAIL), viewer, Action.DECIDE, id)
        return stored.get(reads.db(MAIL), id), task

    def change(tx: Tx) -> None:
        hold = _hold(tx, mail, None)
        if hold is None:
            return
        if hold.reason not in (money.UNKNOWN_COST, money.UNKNOWN_DAILY_COST):
            raise out_of_turn(str(_told(app.directory, mail, hold)))
        permissions.require(tx, viewer, Action.DECIDE)
        if hold.card_id:
            budgets.change(tx, CARDS.require(tx, hold.card_id), unknown_cost_allowed=True)
        else:
            profiles.awaken(tx, mail.recipient)

    mail, task = await app.read(viewer, look)
    held = (task.limit_hit or "").startswith(money.MAIL_HOLD) and not task.pause_reason
    if held and (payer := _payer(app.directory, mail)):
        await app.write(viewer, payer, change)


def _payer(directory: Directory, mail: Mail) -> str | None:
    """A card that moves to another project takes its costs along."""
    payer = (mail.origin_id and directory.home_of(mail.origin_id)) or mail.project_id
    return payer if payer in directory.projects else None


def _card(db: Db, mail: Mail) -> Card | None:
    task = TASKS.get(db, mail.origin_id) if mail.origin_id else None
    return CARDS.require(db, task.card_id) if task else None


async def _charge_all(app: App) -> set[str | None]:
    """Gives the projects that cannot be charged just now."""
    done, behind = [], set()
    for bill in await app.read(SYSTEM, lambda reads: charges.due(reads.db(MAIL))):
        try:
            await _charge(app, bill)
        except JunshiError:
            behind.add(_payer(app.directory, bill.mail))
        else:
            done.append(bill)
    if done:
        await app.write(SYSTEM, MAIL, partial(charges.forget, bills=done))
    return behind


async def _charge(app: App, bill: Bill) -> None:
    task_id = bill.mail.origin_id
    while payer := _payer(app.directory, bill.mail):
        if await app.write(SYSTEM, payer, partial(_book, bill=bill, task_id=task_id)):
            return
        # Its card has moved, or else it was purged.
        await app.stores.catch_up()
        if _payer(app.directory, bill.mail) == payer:
            task_id = None


def _book(tx: Tx, bill: Bill, task_id: str | None) -> bool:
    """False if the task is not here."""
    attempt, task = bill.attempt, TASKS.get(tx, task_id) if task_id else None
    if task_id and task is None:
        return False
    if task and CARDS.require(tx, task.card_id).moving_to:
        raise JunshiError(Code.UNAVAILABLE, f"{task.card_id} is moving. Try again.")
    before = charges.of(tx, attempt)
    if before and before.version >= bill.version:
        return True
    charges.put(tx, bill, task)
    if before is None or before.usage != attempt.usage:
        tx.emit("usage_reported", task)
        if task:
            overruns.of_card(tx, task.card_id, late=bool(attempt.ended_at))
        overruns.of_agent(tx, attempt.member)
    return True


def _runs(reads: Reads) -> list[_Run]:
    db = reads.db(MAIL)
    found = charges.held_or_running(db)
    mails = stored.by_id(db, SYSTEM, (task.id for task in found))
    return [
        _Run(mail, task, ATTEMPTS.get(db, task.attempt_id) if task.attempt_id else None)
        for task in found
        if (mail := mails[task.id]).project_id
    ]


def _hold(db: Db, mail: Mail, live: Attempt | None) -> _Hold | None:
    if live and (charge := charges.of(db, live)) and charge.final:
        return None
    card = _card(db, mail)
    if card and (reason := budgets.hold_of(db, card, live=bool(live))):
        return _Hold(reason, card.id)
    if daily := budgets.daily_hold(db, mail.recipient, clock.now(), live=bool(live)):
        until, reason = daily
        return _Hold(reason, until=until)
    return None


def _holds(reads: Reads, runs: list[_Run], behind: set[str | None]) -> list[_Hold | None]:
    def look(run: _Run, payer: str | None) -> _Hold | None:
        db = reads.db(payer) if payer else None
        # A purge is no leave to spend, so what was held stays so.
        if run.task.limit_hit and (not db or (run.mail.origin_id and not _card(db, run.mail))):
            return _Hold(money.PAYER_PURGED)
        return _hold(db, run.mail, run.live) if db else None

    def find(run: _Run) -> _Hold | None:
        payer = _payer(reads.directory, run.mail)
        found = reads.unless_unavailable(lambda: [look(run, payer)])
        if found and (found[0] or payer not in behind):
            return found[0]
        return None if run.live else _Hold(money.UNCOUNTED, until=clock.now() + RETRY)

    def key(run: _Run) -> tuple[str | None, ...]:
        return run.mail.project_id, run.mail.origin_id, run.mail.recipient, run.task.attempt_id

    holds = {alike: find(run) for alike, run in {key(run): run for run in runs}.items()}
    return [holds[key(run)] for run in runs]


def _told(directory: Directory, mail: Mail, hold: _Hold | None) -> str | None:
    if hold is None:
        return None
    if hold.reason == money.PAYER_PURGED:
        return hold.reason
    names = {"card": hold.card_id, "agent": mail.recipient, "project": _payer(directory, mail)}
    return money.MAIL_HOLD + money.MAIL_HOLDS[hold.reason].format(**names)


async def _review(app: App, runs: list[_Run]) -> int | None:
    """Gives the time at which to look again."""
    behind = await _charge_all(app)
    forwards = app.directory.forwards
    holds = await app.read(SYSTEM, partial(_holds, runs=runs, behind=behind)) if runs else []
    if _Hold(money.PAYER_PURGED) in holds:
        await app.stores.catch_up()
        if app.directory.forwards != forwards:  # The card may only have moved.
            return clock.now()
    changes = [
        (run.task, told)
        for run, hold in zip(runs, holds, strict=True)
        if (told := _told(app.directory, run.mail, hold)) != run.task.limit_hit
    ]
    if changes:
        await app.write(SYSTEM, MAIL, partial(_apply, changes=changes))
    instants = [hold.until for hold in holds if hold and hold.until]
    return min([*instants, clock.now() + RETRY] if behind else instants, default=None)


def _apply(tx: Tx, changes: list[tuple[Task, str | None]]) -> None:
    for seen, hold in changes:
        task = TASKS.require(tx, seen.id)
        if (task.attempt_id, task.limit_hit) == (seen.attempt_id, seen.limit_hit):
            transitions.stop(tx, task, "A budget ran out.", limit_hit=hold)
