"""Waiting through a cancellation or a shortage, and for the first of several things."""

import asyncio
from collections.abc import Awaitable, Callable

from ..model import machine

SHORTAGE_PAUSE_SECONDS = 0.5


async def uninterrupted[T](work: Awaitable[T]) -> T:
    """Lets `work` finish. A cancellation that comes meanwhile is raised afterwards."""
    task = asyncio.ensure_future(work)
    cancelled = None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancelled = error
    result = task.result()
    if cancelled:
        raise cancelled
    return result


async def outlasting[**P, T](
    step: Callable[P, Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Repeats a step while the machine is short, for when giving up would waste an agent's work."""
    while True:
        try:
            return await step(*args, **kwargs)
        except OSError as error:
            if not machine.shortage(error):
                raise
        await asyncio.sleep(SHORTAGE_PAUSE_SECONDS)


async def first_of[T](*works: Awaitable[T]) -> T:
    """The result of the first to end. The others have been cancelled, and are gone."""
    tasks = [asyncio.ensure_future(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return next(task for task in tasks if task in done).result()
