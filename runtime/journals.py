"""What an agent tells of its attempt on the way: its log, and what it has used."""

from collections.abc import Callable, Sequence
from typing import Any

from ..model import checks, limits, money
from ..model.attempts import Attempt
from ..model.built_in import MAIL
from ..model.logs import LogKind
from ..model.members import SYSTEM, Viewer
from ..store import charges, logs
from ..store.attempts import ATTEMPTS
from ..store.tasks import TASKS
from ..store.transaction import Tx
from . import mail_budgets, overruns, permissions
from .attempts import own
from .masking import masked
lazy from .app import App

PIECE_CHARACTERS = 8_000
MOST_TOKENS = 2**31 - 1


async def tell(
    app: App, viewer: Viewer, id: str, note: Callable[[Tx, Attempt], Attempt]
) -> Attempt:
    """Also after the attempt's end, since an agent learns what its last step cost only then."""

    def change(tx: Tx) -> Attempt:
        attempt = own(tx, viewer, id)
        if attempt.ended_at and tx.now - attempt.ended_at > permissions.AFTERLIFE:
            raise permissions.stale(f"Attempt {id} has ended")
        return note(tx, attempt)

    return await app.write(viewer, app.home_of(id, "attempt"), change)


async def log(
    app: App,
    viewer: Viewer,
    id: str,
    entries: Sequence[tuple[LogKind, str]],
    sequence: int | None,
) -> Attempt:
    checks.count("entries", entries, limits.BATCH_SIZE)
    texts = [(kind, masked(app, viewer, checks.text("text", text))) for kind, text in entries]
    pieces = [
        (kind, text[start : start + PIECE_CHARACTERS])
        for kind, text in texts
        for start in range(0, len(text), PIECE_CHARACTERS)
    ]

    def append(tx: Tx, attempt: Attempt) -> Attempt:
        if sequence is not None and sequence <= attempt.log_sequence:
            return attempt
        position = logs.append(tx, attempt, pieces)
        last = attempt.log_sequence if sequence is None else sequence
        return ATTEMPTS.update(tx, attempt, log_position=position, log_sequence=last)

    return await tell(app, viewer, id, append)


async def report_usage(
    app: App,
    viewer: Viewer,
    id: str,
    input_tokens: int | None,
    output_tokens: int | None,
    cost_usd: float | None,
    final: bool,
) -> Attempt:
    checks.between("inputTokens", input_tokens or 0, 0, MOST_TOKENS)
    checks.between("outputTokens", output_tokens or 0, 0, MOST_TOKENS)
    cost = None if cost_usd is None else money.micros("costUsd", cost_usd)
    if cost is None and (spec := app.directory.actor(viewer.name).agent):
        cost = money.priced(spec, input_tokens, output_tokens)
    totals = {"input_tokens": input_tokens, "output_tokens": output_tokens, "cost_micros": cost}

    def record(tx: Tx, before: Attempt) -> Attempt:
        # What was spent stays spent, whatever a later report says.
        grown: dict[str, Any] = {
            key: max(total, getattr(before, key) or 0)
            for key, total in totals.items()
            if total is not None
        }
        attempt = ATTEMPTS.update(tx, before, cost_known=cost is not None, **grown)
        if attempt != before:
            tx.emit("usage_reported", TASKS.require(tx, attempt.task_id), subject_id=id)
            spare = id if final else None
            overruns.of_card(tx, attempt.card_id, late=bool(attempt.ended_at), spare=spare)
            overruns.of_agent(tx, attempt.member, spare=spare)
            if tx.project_id == MAIL:
                charges.note(tx, attempt, final=final)
        return ATTEMPTS.require(tx, id)

    attempt = await tell(app, viewer, id, record)
    if attempt.project_id != MAIL:
        return attempt
    await mail_budgets.enforce(app)
    return await app.read(SYSTEM, lambda reads: ATTEMPTS.require(reads.db(MAIL), id))
