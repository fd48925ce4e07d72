"""Stopping a project's live attempts when a new cost has passed a budget."""

from ..model import money
from ..store import attempts
from ..store.cards import CARDS
from ..store.transaction import Tx
from . import budgets, transitions


def of_card(tx: Tx, card_id: str, *, late: bool, spare: str | None = None) -> None:
    """`late` says that the cost is that of an attempt which has ended."""
    card = CARDS.require(tx, card_id)
    if card.budget_micros is None:
        return
    if budgets.hold_of(tx, card, live=True):
        for attempt in attempts.live(tx):
            if attempt.card_id == card.id and attempt.by_agent and attempt.id != spare:
                facts = transitions.keeping_its_worker(attempt)
                reason = "Its card's budget ran out."
                transitions.interrupt(tx, attempt, reason, limit_hit=money.OVER_BUDGET, **facts)
    elif late:
        # A cost that comes late may be the one for which work was held.
        budgets.change(tx, card)


def of_agent(tx: Tx, agent: str, *, spare: str | None = None) -> None:
    if budgets.rest_if_spent(tx, agent, live=True):
        for attempt in attempts.live_of(tx, agent):
            if attempt.id != spare:
                facts = transitions.keeping_its_worker(attempt)
                transitions.interrupt(tx, attempt, "Its agent's daily budget ran out.", **facts)
