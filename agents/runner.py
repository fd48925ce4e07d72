"""Runs an attempt from its start to its report, the same in the server and in a worker."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ..client import Client, places
from ..model import limits, machine
from ..model.errors import Code, JunshiError, invalid
from ..model.masking import Mask
from ..model.members import AgentSpec
from ..model.presets import PRESETS
from ..model.texts import storable
from . import drivers, environment, workspace
from .failure import Failure, Missing
from .files import store_artifacts
from .job import Brief, Job
from .journal import Journal
from .launcher import Launcher
from .waiting import outlasting

logger = logging.getLogger(__name__)

# Less than a client waits for an answer.
CHECK_SECONDS = 50
# Long enough that trying all night never reaches a task's default limit of runs in an hour.
SHORTAGE_REST = timedelta(seconds=200)
LONGEST_REST = timedelta(days=limits.REST_DAYS - 1)


class Runner:
    """`url` is where agents reach the server. Confined, they see neither `hidden` nor sign-ins."""

    def __init__(self, url: str, hidden: Sequence[Path]) -> None:
        self.launcher = Launcher([*hidden, places.sign_ins(), places.workspaces()])
        self._url = url

    async def run(
        self,
        client: Client,
        *,
        attempt_id: str,
        task_id: str,
        token: str,
        spec: AgentSpec,
        over: asyncio.Event | None = None,
    ) -> None:
        """Does the attempt and reports how it went. `client` holds the attempt's token.

        It returns only when every process is gone. So it does when cancelled, with no report.
        It sets `over` when all that remains is to hand the result in.
        """
        mask = Mask([token, *environment.passed(spec.secret_names).values()])
        try:
            brief = await client.patiently(client.query, "attempt(id: ID!)", Brief, id=attempt_id)
            journal = Journal(
                client,
                project_id=brief.project_id,
                task_id=task_id,
                attempt_id=attempt_id,
                cursor=brief.task.project.event_cursor,
            )
            async with self.launcher.scratch(task_id) as scratch:
                job = Job(
                    brief=brief,
                    spec=spec,
                    client=client,
                    url=self._url,
                    token=token,
                    journal=journal,
                    mask=mask,
                    launcher=self.launcher,
                    scratch=scratch,
                    cwd=scratch / "work",
                    over=over or asyncio.Event(),
                )
                await job.lay_out()
                async with journal.sending():
                    summary = await self._work(job)
                await client.patiently(
                    client.attempts.complete, attempt_id, summary, journal.cursor
                )
        except Exception as error:
            await _report(client, attempt_id, error, spec, mask)

    async def check(self, spec: AgentSpec) -> drivers.Checked:
        """Tries an agent with no task. The refusal says what is missing."""
        mask = Mask(environment.passed(spec.secret_names).values())
        driver = await drivers.load(spec.kind)
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                return await driver.check(spec, self.launcher, mask)
        except TimeoutError:
            cause = f"It did not answer within {CHECK_SECONDS} s. Run it by hand to see why."
        except Failure as failure:
            cause = _cause(failure, spec)
        except OSError as error:
            cause = f"It could not be started: {error}."
        raise invalid(storable(mask(cause)))

    async def close(self) -> None:
        await self.launcher.close()

    async def _work(self, job: Job) -> str | None:
        """Runs the agent and stores what it left. Returns the output to submit."""
        driver = await drivers.load(job.spec.kind)
        async with workspace.entered(job) as placed:
            said = await driver.drive(placed)
        job.over.set()
        remark = await outlasting(
            store_artifacts, job.client, job.brief.task_id, job.artifacts, job.mask
        )
        summary = f"{said.rstrip()}\n\n{job.mask(remark)}" if remark else said
        return storable(summary) if summary.strip() else None


def _cause(failure: Failure, spec: AgentSpec) -> str:
    if not isinstance(failure, Missing):
        return str(failure)
    preset = PRESETS.get(spec.preset or "")
    return f"{failure} {preset.install if preset else 'Install it, or give its full path.'}"


async def _report(
    client: Client, attempt_id: str, error: Exception, spec: AgentSpec, mask: Mask
) -> None:
    retry_at = None
    match error:
        case JunshiError(code=Code.STALE_ATTEMPT):
            return
        case Failure():
            cause = _cause(error, spec)
            retry_at = error.retry_at and min(
                error.retry_at.astimezone(UTC), datetime.now(UTC) + LONGEST_REST
            )
        case JunshiError():
            cause = error.message
        case OSError():
            cause = f"The attempt could not be run: {error}."
            if shortage := machine.shortage(error):
                cause, retry_at = f"{shortage} {cause}", datetime.now(UTC) + SHORTAGE_REST
        case _:
            logger.error("Attempt %s broke off.", attempt_id, exc_info=error)
            cause = f"Junshi could not run the attempt ({type(error).__name__}). Its log says more."
    try:
        await client.patiently(client.attempts.fail, attempt_id, storable(mask(cause)), retry_at)
    except JunshiError as refusal:
        if refusal.code != Code.STALE_ATTEMPT:
            logger.warning("The end of attempt %s was not recorded: %s", attempt_id, refusal)
