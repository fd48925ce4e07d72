"""Asks a model to name a new card's stages. If it cannot, the card gets those of its type."""

import re
from itertools import dropwhile, takewhile
from operator import not_
from pathlib import Path
from typing import Any

from ...agents import environment
from ...agents.failure import Failure
from ...model import definitions
from ...model.masking import Mask
from ...model.members import AgentKind, AgentSpec
from .. import Card, Settings, hookimpl
from ..calling import Failed
lazy from ...agents.endpoint import opened

# It sends cards to an address, with a key of the server's.
server_admin_only = True

FEWEST, MOST = 2, 8
LONGEST_NAME = 60
GOAL_CHARACTERS = 8_000
_LISTED = re.compile(r" ?(?:[-*•] |\d+[.)、])(.+)")


@hookimpl
def settings_schema() -> dict[str, Any]:
    def text(title: str, description: str) -> dict[str, str]:
        return {"type": "string", "title": title, "description": description}

    return {
        "type": "object",
        "additionalProperties": False,
        "required": ["baseUrl", "model"],
        "properties": {
            "baseUrl": text("Endpoint", "An OpenAI-compatible address, usually ending in /v1.")
            | {"pattern": "^https?://[^@?#]+$"},
            "model": text("Model", "Its name at that address."),
            "apiKeyEnv": text("Key variable", "The name of the server's variable with the key.")
            | {"pattern": "^[A-Z_][A-Z0-9_]*$"},
            "prompt": text("Prompt", "Replaces Junshi's own. It should ask for a list."),
        },
    }


@hookimpl
async def generate_stages(card: Card, settings: Settings) -> list[str]:
    given = {"base_url": settings["baseUrl"], "api_key_env": settings.get("apiKeyEnv")}
    spec = definitions.defined(AgentSpec(AgentKind.CHAT, model=settings["model"]), given)
    mask = Mask(environment.passed(spec.secret_names).values())
    prompt = settings.get("prompt") or Path(__file__).with_suffix(".md").read_text("utf-8")
    goal = f"Goal: {card.name}\n\n{card.description}"[:GOAL_CHARACTERS].strip()
    try:
        async with opened(spec, mask) as endpoint:
            reply = await endpoint.reply(
                [{"role": "system", "content": prompt}, {"role": "user", "content": goal}]
            )
    except Failure as failure:
        raise Failed(f"got no answer. {failure}") from None
    return names_in(mask(reply.text))


def names_in(answer: str) -> list[str]:
    """The items of the first list in the answer, or else its lines, with no remarks."""
    answer = answer.rpartition("</think>")[2]
    lines = [line for line in answer.splitlines() if line.strip() and not line.startswith("  ")]
    items = takewhile(bool, dropwhile(not_, map(_LISTED.match, lines)))
    texts = [item[1] for item in items if item] or lines
    heads = (re.split(r"[:：]| [-–—] ", item)[0].strip(' \t\r*_#`".。') for item in texts)
    names = list(dict.fromkeys(filter(None, heads)))
    if not FEWEST <= len(names) <= MOST or max(map(len, names)) > LONGEST_NAME:
        raise Failed(f"got no list of {FEWEST} to {MOST} short names, but: {answer.strip()[:200]}")
    return names
