"""A card's budget and an agent's: when they hold work, and a person's change to a card's."""

from collections.abc import Mapping
from typing import Any

from ..model import money
from ..model.cards import Card
from ..model.clock import DAY
from ..model.inbox import InboxItem, InboxKind
from ..model.members import Viewer
from ..store import cards, spending, tasks
from ..store.cards import CARDS
from ..store.db import Db
from ..store.projects import PROFILES
from ..store.transaction import Tx
from . import permissions, resting
from .permissions import Action
lazy from .app import App


def hold_of(db: Db, card: Card, *, live: bool = False) -> str | None:
    """Why a card's budget lets no agent start. A live attempt may use the budget's last cent."""
    if card.budget_micros is None:
        return None
    if spending.spent(db, card.id) >= card.budget_micros + live:
        return money.OVER_BUDGET
    if not (live or card.unknown_cost_allowed) and spending.has_unknown_cost(db, card.id):
        return money.UNKNOWN_COST
    return None


def daily_hold(db: Db, agent: str, now: int, *, live: bool = False) -> tuple[int, str] | None:
    """Until when and why an agent's daily budget holds it. `live` is as for a card."""
    profile = PROFILES.get(db, agent)
    if profile is None or profile.daily_budget_micros is None:
        return None
    left = profile.daily_budget_micros + live
    for began, cost in [(now, 0), *spending.costs_since(db, agent, now - DAY)]:
        left -= cost
        if left <= 0:
            return began + DAY, money.OVER_DAILY_BUDGET
    since = max(now - DAY, profile.runs_since)
    if not live and (unpriced := spending.last_unpriced(db, agent, since)):
        return unpriced + DAY, money.UNKNOWN_DAILY_COST
    return None


def rest_if_spent(tx: Tx, agent: str, *, live: bool = False) -> bool:
    if hold := daily_hold(tx, agent, tx.now, live=live):
        resting.rest(tx, agent, *hold)
    return hold is not None


def change(tx: Tx, card: Card, **columns: Any) -> Card:
    """Also lets go of the tasks that need no longer be held."""
    card = cards.edit(tx, card, **columns)
    hold = hold_of(tx, card)
    for task in spending.held_tasks(tx, card.id):
        tasks.change(tx, task, limit_hit=hold)
    return CARDS.require(tx, card.id)


def column(budget_usd: float | None) -> int | None:
    return None if budget_usd is None else money.micros("budgetUsd", budget_usd)


async def put(app: App, viewer: Viewer, id: str, fields: Mapping[str, Any]) -> Card:
    columns: dict[str, Any] = {}
    if "budget_usd" in fields:
        columns["budget_micros"] = column(fields["budget_usd"])
    if fields.get("allow_unknown_cost") is not None:
        columns["unknown_cost_allowed"] = fields["allow_unknown_cost"]

    def write(tx: Tx) -> Card:
        card = permissions.card(tx, viewer, Action.DECIDE, id)
        return change(tx, card, **columns)

    return await app.write(viewer, app.home_of(id, "card"), write)


def inbox_line(db: Db, card: Card) -> InboxItem:
    spent = money.dollars(spending.spent(db, card.id) / money.MICROS)
    budget = money.dollars(card.budget_usd or 0)
    if hold_of(db, card) == money.OVER_BUDGET:
        text = f"It has spent {spent} of its budget of {budget}. Raise or remove that to go on."
    else:
        text = (
            f"An agent's cost is unknown, so its budget of {budget} may not hold. "
            f"{spent} is known. Accept that to go on."
        )
    return InboxItem(db.project_id, InboxKind.BUDGET, card.id, card.seq, text, card_id=card.id)
