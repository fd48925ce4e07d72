"""Mail: a task in the project `_mail`, plus who sent it to whom and how far it has got."""

import re
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from . import limits

# A mail's task stays paused for this reason until its handlers have been asked.
WITH_HANDLERS = "The mail handlers are being asked."
TOO_MANY_HOPS = (
    f"This chain of mail has passed the limit of {limits.MAIL_HOPS} hops between agents, so it may "
    "be a loop. Read it, then resume it to allow as many again, or cancel it."
)


class MailStatus(StrEnum):
    UNREAD = "UNREAD"
    READ = "READ"
    EXECUTED = "EXECUTED"


class Mail(Struct, frozen=True):
    id: str  # Also its task's.
    seq: int
    card_id: str  # Each has its own, which is all that the token of its run reaches.
    sender: str
    recipient: str
    project_id: str | None  # The project that it is about.
    thread_id: str
    reply_to_id: str | None
    task_id: str | None  # The task with the mention, or the one that was made of it.
    comment_id: str | None
    hops: int
    wake: bool
    delivered: bool
    status: MailStatus
    created_at: int
    origin_id: str | None  # The task whose card pays for its run.
    title: str
    body: str


class NewMail(Struct, frozen=True):
    to: str
    title: str
    body: str | None = None
    project_id: str | None = None
    reply_to: str | None = None
    wake: bool = True
    idempotency_key: str | None = None


class MailFilter(Struct, frozen=True):
    recipient: str | None = None
    sender: str | None = None
    status: MailStatus | None = None
    project_id: str | None = None
    thread_id: str | None = None


class Mention(Struct, frozen=True):
    """A project's note of a comment that `_mail` has yet to hear of."""

    project_id: str
    id: str
    seq: int
    comment_id: str
    recipient: str
    wake: bool
    cause_id: str | None  # The mail that led to the commenter's attempt.


_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`", re.DOTALL)
# Only an ASCII letter before it makes an address, since Chinese puts no space before a word.
_AT = re.compile(r"(?<![A-Za-z0-9_/\\])@(\w[\w.-]{0,66})")
_GOES_ON = re.compile(r"[.-]?[a-z0-9_\u00c0-\u024f]")


def mentioned(text: str, names: Iterable[str]) -> list[str]:
    """Those whom a text names with an @, in its order. What is written as code names nobody."""
    known = {name.casefold(): name for name in names}
    found: dict[str, None] = {}
    for word in dict.fromkeys(map(str.casefold, _AT.findall(_CODE.sub(" ", text)))):
        for end in range(len(word), 0, -1):
            if word[:end] in known and not _GOES_ON.match(word, end):
                found[known[word[:end]]] = None
                break
    return list(found)
