"""Keeps secret values out of what is stored."""

import codecs
import re
from collections.abc import Callable, Iterable
from typing import Any

from .errors import JunshiError, invalid

MASKED = "***"
# Masking the "1" of DEBUG=1 would ruin every number, and hide nothing.
SHORTEST_SECRET = 4


class Mask:
    def __init__(self, secrets: Iterable[str]) -> None:
        # A key that was read from a file often ends in a newline, which a shell would drop.
        wanted = {secret.strip() for secret in secrets}
        self._secrets = sorted(
            (secret for secret in wanted if len(secret) >= SHORTEST_SECRET), key=len, reverse=True
        )
        self._pattern = re.compile("|".join(map(re.escape, self._secrets)))

    def __call__(self, text: str) -> str:
        return self._pattern.sub(MASKED, text) if self._occurs(text) else text

    def split(self, text: str) -> tuple[str, str]:
        """Masks the start of a stream. The rest may begin a secret: put it before the next part."""
        end = min((_partial(secret, text) for secret in self._secrets), default=len(text))
        if self._occurs(text):
            for match in self._pattern.finditer(text):
                if match.start() < end < match.end():
                    end = match.end()
                    break
        return self(text[:end]), text[end:]

    def _occurs(self, text: str) -> bool:
        """Many times quicker than the pattern."""
        return any(secret in text for secret in self._secrets)


class MaskedStream:
    """Masks a text that arrives in parts, wherever they were cut."""

    def __init__(self, mask: Mask, errors: str = "replace") -> None:
        self._mask = mask
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors)
        self._held = ""

    def decode(self, chunk: bytes) -> str:
        """As `feed`, for UTF-8. An empty chunk is the end."""
        return self.feed(self._decoder.decode(chunk, not chunk), last=not chunk)

    def feed(self, part: str, *, last: bool = False) -> str:
        text = self._held + part
        ready, self._held = (self._mask(text), "") if last else self._mask.split(text)
        return ready


def within(value: Any, mask: Callable[[str], str]) -> Any:
    """Masks a text, or every text within lists and JSON."""
    if isinstance(value, str):
        return mask(value)
    if isinstance(value, dict):
        return {within(key, mask): within(item, mask) for key, item in value.items()}
    return [within(item, mask) for item in value] if isinstance(value, list | tuple) else value


def secret_in_arguments() -> JunshiError:
    """Arguments are stored as they are run, so masking would change what is done."""
    return invalid("The arguments hold one of your secrets, and would be stored. Leave it out.")


def _partial(secret: str, text: str) -> int:
    """Where the text ends in an unfinished `secret`, or else its length."""
    start = max(len(text) - len(secret) + 1, 0)
    while (start := text.find(secret[0], start)) >= 0:
        if secret.startswith(text[start:]):
            return start
        start += 1
    return len(text)
