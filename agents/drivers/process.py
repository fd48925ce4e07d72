"""Any program: the context on stdin, the output on stdout, and the exit status decides."""

from functools import partial

from ...model.masking import Mask
from ...model.members import AgentSpec
from .. import environment, output
from ..failure import Failure
from ..job import Job
from ..launcher import Launcher, locate
from ..processes import ending
from . import Checked


async def drive(job: Job) -> str:
    out, err = output.for_output(), output.for_cause()
    log = job.journal.log
    async with job.start(stdin=job.context_file) as process:
        status = await output.collect(
            process, job.mask, [out.add, partial(log, "stdout")], [err.add, partial(log, "stderr")]
        )
    if status:
        said = str(err).strip() or str(out).strip()[-output.CAUSE_CHARACTERS :]
        raise Failure(f"The program {ending(status)}.\n{said}".strip())
    return str(out)


async def check(spec: AgentSpec, launcher: Launcher, mask: Mask) -> Checked:
    """It is not run, since what it would do with no task is not known."""
    async with launcher.scratch() as cwd:
        return Checked(f"Found {locate(spec.argv[0], cwd, environment.inherited(spec))}.")
