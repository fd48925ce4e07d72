"""What attempts use and cost. Money is kept in millionths of a dollar, so that sums are exact."""

import math

from msgspec import Struct

from . import limits
from .errors import invalid
from .members import AgentSpec

MICROS = 1_000_000

OVER_BUDGET = "Its card has spent its budget. Raise or remove the budget to go on."
UNKNOWN_COST = (
    "Its card has a budget, but an agent's cost is unknown, so the budget may not hold. "
    "Resume it to accept that for this card."
)
BUDGET_HOLDS = (OVER_BUDGET, UNKNOWN_COST)
OVER_DAILY_BUDGET = "It has spent its daily budget. Raise or remove that to go on sooner."
UNKNOWN_DAILY_COST = (
    "It has a daily budget, but an attempt's cost is unknown, so the budget may not hold. "
    "Wake it to accept that, or give it prices."
)
DAILY_HOLDS = (OVER_DAILY_BUDGET, UNKNOWN_DAILY_COST)

# A mail's run is seen apart from its project, so its hold names the budget.
MAIL_HOLD = "A budget holds it. "
UNCOUNTED = "The costs in {project} cannot be counted just now. It goes on once they can."
PAYER_PURGED = (
    "The card or project that was to pay for it was purged. Resume it to run it all the same, "
    "or cancel it."
)
MAIL_HOLDS = {
    OVER_BUDGET: "Card {card} has spent its budget. Raise or remove that to go on.",
    UNKNOWN_COST: "An agent's cost on card {card} is unknown. Resume it to accept that there.",
    OVER_DAILY_BUDGET: (
        "{agent} has spent its daily budget in {project}. It goes on when enough of that cost is "
        "a day old. Raise or remove the budget to go on sooner."
    ),
    UNKNOWN_DAILY_COST: (
        "{agent} has a daily budget in {project}, but an attempt's cost is unknown. "
        "Resume it to accept that, or give the agent prices."
    ),
    UNCOUNTED: UNCOUNTED,
}


class Usage(Struct, frozen=True):
    """Of one attempt, or a sum. What nobody has reported is None, which is not zero."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    known_micros: int = 0
    unknown_attempts: int = 0

    def __add__(self, other: Usage) -> Usage:
        return Usage(
            _sum(self.input_tokens, other.input_tokens),
            _sum(self.output_tokens, other.output_tokens),
            self.known_micros + other.known_micros,
            self.unknown_attempts + other.unknown_attempts,
        )

    @property
    def known_cost_usd(self) -> float:
        return self.known_micros / MICROS

    @property
    def cost_usd(self) -> float | None:
        return None if self.unknown_attempts else self.known_cost_usd


def _sum(a: int | None, b: int | None) -> int | None:
    return b if a is None else a + (b or 0)


def micros(field: str, usd: float) -> int:
    if not 0 <= usd <= limits.DOLLARS:
        raise invalid(f"{field} is {usd}. Give dollars, from 0 to {limits.DOLLARS:,}.")
    return math.ceil(round(usd * MICROS, 3))


def is_free(spec: AgentSpec) -> bool:
    return spec.input_price == 0 and spec.output_price == 0


def priced(spec: AgentSpec, input_tokens: int | None, output_tokens: int | None) -> int | None:
    """The cost of these tokens at the agent's prices, if all of it can be told."""
    total = 0.0
    for price, tokens in ((spec.input_price, input_tokens), (spec.output_price, output_tokens)):
        if price is None or (price and tokens is None):
            return None
        # Dollars for a million tokens are millionths for one.
        total += price * (tokens or 0)
    return math.ceil(round(total, 3))


def dollars(usd: float) -> str:
    return f"${usd:,.2f}" if usd >= 0.1 or not usd else f"${usd:.4f}"
