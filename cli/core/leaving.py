"""Storing the files that an attempt has left, before a verb ends it."""

import os
from pathlib import Path
lazy import asyncio
lazy from concurrent.futures import ThreadPoolExecutor

from ...client.masking import own_secrets
from ...model.errors import Code, JunshiError, invalid
from .call import Call
from .terminal import one_line, say
lazy from ...agents.failure import Failure
lazy from ...agents.files import store_artifacts
lazy from ...model.masking import Mask


def store_files(call: Call, task_id: str) -> None:
    """Once the attempt has ended, its token can no longer store what it left."""
    place = os.environ.get("JUNSHI_ARTIFACTS")
    if not place or task_id != os.environ.get("JUNSHI_TASK"):
        return
    if not (Path(place).is_dir() and any(Path(place).iterdir())):
        return

    mask = Mask([call.credentials.token, *own_secrets()])
    try:
        # On a thread, since only some verbs run with a loop.
        with ThreadPoolExecutor(1) as thread:
            storing = store_artifacts(call.client, task_id, Path(place), mask)
            remark = thread.submit(asyncio.run, storing).result()
    except Failure as failure:
        raise invalid(str(failure)) from None
    except JunshiError as refusal:
        # The verb may only repeat the call that ended the attempt, which is for the server to say.
        if refusal.code != Code.STALE_ATTEMPT:
            raise
        return
    if remark:
        say(one_line(remark))
