"""What a coding agent says while it works: its words, its tool calls and what they cost."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

from acp import schema
from cachetools import LRUCache

from ...model.masking import Mask, MaskedStream
from ...model.texts import storable
from .. import output
from ..journal import Log

type Call = dict[str, Any]
"""All that is known of one tool call, by the protocol's names."""

MOST_OPEN_CALLS = 64
TITLE_CHARACTERS = 500
_CALL_FIELDS = {
    "title",
    "name",
    "kind",
    "status",
    "locations",
    "raw_input",
    "content",
    "field_meta",
}


class Listener:
    """The client's side of the protocol. It offers no files and no terminal."""

    def __init__(
        self,
        mask: Mask,
        log: Log,
        permit: Callable[[Call, list[schema.PermissionOption]], Awaitable[str | None]],
        on_usage: Callable[[schema.UsageUpdate], Awaitable[None]] | None = None,
    ) -> None:
        self.in_turn = False  # Between turns, a session that is loaded replays its history.
        self.acted = False
        self.limit_resets_at: datetime | None = None
        self._mask = mask
        self._log = log
        self._permit = permit
        self._on_usage = on_usage
        self._calls: LRUCache[str, Call] = LRUCache(MOST_OPEN_CALLS)
        self._words, self._thoughts = MaskedStream(mask), MaskedStream(mask)
        self._said = output.for_output()
        self._interrupted = False

    def last_words(self) -> str:
        """What it said after its last tool call, or else just before. Each turn starts anew."""
        self._flush()
        said, self._said = self._said, output.for_output()
        return str(said).strip()

    async def session_update(self, session_id: str, update: Any, **_: Any) -> None:
        if not self.in_turn:
            return
        match update:
            case schema.AgentMessageChunk(content=schema.TextContentBlock(text=text)):
                if self._interrupted and text.strip():
                    self._said, self._interrupted = output.for_output(), False
                self._say(self._words.feed(text))
            case schema.AgentThoughtChunk(content=schema.TextContentBlock(text=text)):
                self._think(self._thoughts.feed(text))
            case schema.ToolCallStart() | schema.ToolCallProgress():
                self._flush()
                self.acted = True
                self._interrupted |= isinstance(update, schema.ToolCallStart)
                self._note(update)
            case schema.UsageUpdate():
                self._heed_limit((update.field_meta or {}).get("_claude/rateLimit"))
                if self._on_usage:
                    await self._on_usage(update)

    async def request_permission(
        self,
        session_id: str,
        tool_call: schema.ToolCallUpdate,
        options: list[schema.PermissionOption],
        **_: Any,
    ) -> schema.RequestPermissionResponse:
        if chosen := await self._permit(self._merged(tool_call), options):
            outcome = schema.AllowedOutcome(option_id=chosen, outcome="selected")
            return schema.RequestPermissionResponse(outcome=outcome)
        return schema.RequestPermissionResponse(outcome=schema.DeniedOutcome(outcome="cancelled"))

    def _merged(self, update: Any) -> Call:
        """A later message about a call holds only what has changed."""
        changes = update.model_dump(include=_CALL_FIELDS, exclude_none=True)
        call: Call = self._calls.get(update.tool_call_id, {}) | changes
        return call

    def _note(self, update: Any) -> None:
        call = self._calls[update.tool_call_id] = self._merged(update)
        status = call.get("status", "pending")
        title = storable(self._mask(call.get("title", "A tool"))[:TITLE_CHARACTERS])
        # The title of a pending call is often only its tool's name.
        if status != "pending" and not call.get("logged"):
            call["logged"] = True
            self._log("tool", title)
        if status == "failed":
            self._log("tool", f"Failed: {title}")
        if status in ("completed", "failed"):
            del self._calls[update.tool_call_id]

    def _heed_limit(self, limit: Any) -> None:
        """Claude Code says here when its limit resets, and not in the error that follows."""
        match limit:
            case {"status": "rejected", "resetsAt": int(seconds)} if 0 < seconds < 2**33:
                self.limit_resets_at = datetime.fromtimestamp(seconds, UTC)

    def _say(self, text: str) -> None:
        if text:
            self._said.add(text)
            self._log("text", storable(text))

    def _think(self, text: str) -> None:
        if text:
            self._log("thought", storable(text))

    def _flush(self) -> None:
        self._think(self._thoughts.feed("", last=True))
        self._say(self._words.feed("", last=True))
