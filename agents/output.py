"""Turns whatever a program prints into bounded text that any store takes."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from ..model import limits
from ..model.masking import Mask, MaskedStream
from ..model.texts import storable
from .processes import Process

CHUNK_BYTES = 1 << 16
# Room for the remarks that are added to an output.
OUTPUT_CHARACTERS = limits.TEXT_CHARACTERS - 10_000
CAUSE_CHARACTERS = 4_000
# Only a process that escaped can still hold the pipes when all the others are gone.
DRAIN_SECONDS = 5.0

type Sinks = Sequence[Callable[[str], None]]


class Excerpt:
    """The first `head` and the last `tail` characters of a text of any length."""

    def __init__(self, head: int, tail: int) -> None:
        self._head: list[str] = []
        self._head_room = head
        self._tail: deque[str] = deque()
        self._tail_room = tail
        self._cut = 0

    def add(self, text: str) -> None:
        if self._head_room:
            self._head.append(text[: self._head_room])
            text = text[self._head_room :]
            self._head_room -= len(self._head[-1])
        if text:
            self._tail.append(text)
            self._tail_room -= len(text)
        while self._tail_room < 0:
            oldest = self._tail.popleft()
            dropped = min(len(oldest), -self._tail_room)
            if dropped < len(oldest):
                self._tail.appendleft(oldest[dropped:])
            self._tail_room += dropped
            self._cut += dropped

    def __str__(self) -> str:
        gap = f"\n[… {self._cut:,} characters were cut here …]\n" if self._cut else ""
        return storable("".join([*self._head, gap, *self._tail]))


def for_output() -> Excerpt:
    return Excerpt(OUTPUT_CHARACTERS // 2, OUTPUT_CHARACTERS // 2)


def for_cause() -> Excerpt:
    return Excerpt(0, CAUSE_CHARACTERS)


async def collect(process: Process, mask: Mask, out: Sinks, err: Sinks) -> int:
    """Hands on all that a program prints, ends what it left running, and returns its status."""
    async with asyncio.TaskGroup() as group:
        streams = (process.stdout, out), (process.stderr, err)
        pumps = [group.create_task(pump(stream, mask, *sinks)) for stream, sinks in streams]
        status = await process.wait()
        await process.stop()
        for stuck in (await asyncio.wait(pumps, timeout=DRAIN_SECONDS))[1]:
            stuck.cancel()
    return status


async def pump(stream: asyncio.StreamReader, mask: Mask, *sinks: Callable[[str], None]) -> None:
    """Hands each sink a stream's text as it comes: decoded, and masked before anything is cut."""
    masked = MaskedStream(mask)
    while True:
        chunk = await stream.read(CHUNK_BYTES)
        if text := masked.decode(chunk):
            for sink in sinks:
                sink(text)
        if not chunk:
            return
