"""Keeps what the user's own settings forbid OpenCode, which the preset's would overrule."""

import json
import os
from dataclasses import dataclass, fields
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import msgspec

from ...model.masking import Mask
from ...model.presets import PRESETS
from .. import output
from ..failure import Failure
from ..job import Job
from ..launcher import locate

VARIABLE = "OPENCODE_PERMISSION"
# It exits before a pipe has taken a long answer.
_INTO_A_FILE = 'exec "$@" > "$0"'

type Rules = dict[str, str]
"""An action for each pattern. The last one that matches counts."""


class _Settings(msgspec.Struct):
    permission: dict[str, str | Rules] = {}


@dataclass(frozen=True, slots=True)
class _Told(Job):
    """A job whose program is told this in place of the preset's permissions."""

    permission: str = "{}"

    @property
    def env(self) -> dict[str, str]:
        return super().env | {VARIABLE: self.permission}


def _told(job: Job, **changes: Any) -> Job:
    return _Told(**{field.name: getattr(job, field.name) for field in fields(job)} | changes)


async def with_denials(job: Job) -> Job:
    """Any other agent's job is returned as it is."""
    argv = list(job.spec.argv)
    if job.spec.preset != "opencode" or "acp" not in argv:
        return job
    own = await _settings(job, argv[: argv.index("acp")])
    permission: dict[str, Any] = json.loads(PRESETS["opencode"].env[VARIABLE])
    for tool in list(permission):
        if "deny" in (rules := _rules(own, tool)).values():
            # OpenCode merges a name that the user has too into the user's place, and pattern by
            # pattern. A wildcard for the same tool is a new name, so it comes last and whole.
            permission[f"{tool[:-1]}?"] = rules
    return _told(job, permission=json.dumps(permission))


async def _settings(job: Job, program: list[str]) -> _Settings:
    """They come from many places, some of them in the task's folder, so OpenCode is asked."""
    ask = locate(program[0], job.cwd, job.env), *program[1:], "debug", "config"
    answer, err = job.scratch / "settings.json", output.for_cause()
    spec = msgspec.structs.replace(
        job.spec, argv=("/bin/sh", "-c", _INTO_A_FILE, str(answer), *ask)
    )
    async with _told(job, spec=spec).start(Path(os.devnull)) as process:
        status = await output.collect(process, Mask(()), [], [err.add])
    try:
        if status == 0:
            return msgspec.json.decode(answer.read_bytes(), type=_Settings)
    except msgspec.DecodeError:
        pass
    finally:
        answer.unlink(missing_ok=True)
    # Its answer is not quoted, since it holds the keys of the user's providers.
    raise Failure(
        "OpenCode did not say what your settings forbid it. Run `opencode debug config` to see "
        f"why. {job.mask(str(err))}".strip()
    )


def _rules(own: _Settings, tool: str) -> Rules:
    """The user's for one tool, asking where they allow, but for commands that they single out."""
    rules = {"*": "ask"}
    for name, given in own.permission.items():
        if not fnmatchcase(tool, name):
            continue
        patterns = {"*": given} if isinstance(given, str) else given
        keeps = name == "bash" and "*" in patterns
        for pattern, action in patterns.items():
            stays = action != "allow" or (keeps and pattern != "*")
            rules.pop(pattern, None)
            rules[pattern] = action if stays else "ask"
    return rules
