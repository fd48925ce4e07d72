"""Runs an attempt that was claimed over the network, for as long as its lease can be kept."""

import asyncio
import logging
from contextlib import suppress

from ..client import Client
from ..client.records import Claim
from ..model.errors import Code, JunshiError
from ..model.members import AgentSpec
from .processes import GRACE_SECONDS
from .runner import Runner
from .waiting import first_of

logger = logging.getLogger(__name__)

# How long the server may take to hear of an attempt that was ended or stopped.
LAST_WORD_SECONDS = 5


class Lease:
    """`since` is the loop's time just before the claim was sent."""

    def __init__(self, claim: Claim, since: float) -> None:
        self.claim = claim
        self._seconds = claim.lease_seconds or 0
        self._renewed = since
        self._over = asyncio.Event()
        self._worked = asyncio.Event()
        self._why = "The worker was stopped."

    def end(self, after: float = 0) -> None:
        """Stops its processes: the attempt has ended, or the worker must go."""
        asyncio.get_running_loop().call_later(after, self._over.set)

    async def see_through(self, runner: Runner, url: str, spec: AgentSpec) -> str:
        """Returns how the attempt ended, in words, once its processes are gone."""
        claim, token = self.claim, self.claim.token or ""
        async with Client(url, token) as client:
            run = runner.run(
                client,
                attempt_id=claim.id,
                task_id=claim.task_id,
                token=token,
                spec=spec,
                over=self._worked,
            )
            try:
                await first_of(run, self._keep(client, spec), self._over.wait())
            except Exception:
                logger.exception("Attempt %s broke off.", claim.id)
            return await self._release(client)

    async def _keep(self, client: Client, spec: AgentSpec) -> None:
        """Returns when the lease is lost, early enough to stop before another worker starts."""
        loop = asyncio.get_running_loop()
        safe = self._seconds - min(GRACE_SECONDS + 1, self._seconds / 4)
        pause = self._seconds / 4

        async def renew() -> None:
            sent = loop.time()
            # A connection that has gone silent must not use up the whole lease.
            with suppress(TimeoutError):
                async with asyncio.timeout(max(pause, 5)):
                    await client.attempts.heartbeat(self.claim.id)
                self._renewed = sent

        try:
            while True:
                try:
                    async with asyncio.timeout_at(self._renewed + safe):
                        await asyncio.sleep(self._renewed + pause - loop.time())
                        await client.patiently(renew)
                except TimeoutError:
                    if not self._worked.is_set():
                        raise
                    # A result can wait, and a server that was itself away gives a new lease.
                    await client.patiently(renew)
        except TimeoutError:
            self._why = "The worker was cut off from the server until its lease ran out."
        except JunshiError as error:
            self._why = error.message
            if error.code == Code.STALE_ATTEMPT:
                await asyncio.sleep(spec.parting_seconds)

    async def _release(self, client: Client) -> str:
        """If this does not get through, the server frees the task when the lease runs out."""

        async def release() -> str:
            try:
                ended = await client.patiently(client.attempts.release, self.claim.id, self._why)
            except JunshiError:
                return given_up
            return f"{str(ended.outcome).lower()}. {ended.error or ''}".strip()

        async def give_up() -> str:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds):
                    await self._over.wait()
                    await asyncio.sleep(LAST_WORD_SECONDS)
            return given_up

        given_up = f"given up. {self._why}"
        return await first_of(release(), give_up())
