"""Offers programs of this machine as tools and commands, with no Python.

Each gets its arguments as JSON on stdin, and what it prints is its result.
"""

import shlex
import signal
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec

from ...agents import environment, output
from ...agents.failure import Failure
from ...agents.launcher import Launcher
from ...agents.processes import ending
from ...model import limits
from ...model.masking import Mask
from .. import Call, CommandSpec, Done, Refused, Settings, ToolSpec, hookimpl
from ..calling import Failed
from ..offers import NAME

server_admin_only = True

_NAMES = {"type": "array", "items": {"type": "string"}}
_ARGV = _NAMES | {"minItems": 1, "maxItems": limits.LIST_ITEMS}
_SECONDS = {"type": "number", "exclusiveMinimum": 0, "maximum": limits.TIMEOUT_SECONDS}
# The settings that are a spec's own fields, with the name of each there and its schema.
_SHARED = {
    "name": ("name", {"type": "string", "pattern": f"^{NAME.pattern}$"}),
    "description": ("description", {"type": "string"}),
    "schema": ("schema", {"type": "object"}),
    "timeoutSeconds": ("timeout_seconds", _SECONDS),
    "agents": ("agents", _NAMES),
    "cardTypes": ("card_types", _NAMES),
    "stages": ("stages", _NAMES),
}
_TOOL = _SHARED | {
    "snapshotSeconds": ("snapshot_seconds", _SECONDS),
    "stateKey": ("state_key", {"type": "string"}),
}
_COMMAND = _SHARED | {
    "risk": ("risk", {"enum": ["L1", "L2"]}),
    "confirmSeconds": ("confirm_seconds", _SECONDS),
}

type Entry = Mapping[str, Any]


@hookimpl
def settings_schema() -> dict[str, Any]:
    def listed(fields: Entry, required: list[str], *programs: str) -> dict[str, Any]:
        known = {name: schema for name, (_, schema) in fields.items()}
        known |= dict.fromkeys(programs, _ARGV) | {"passEnv": _NAMES}
        each = {"type": "object", "properties": known, "additionalProperties": False}
        return {"type": "array", "items": each | {"required": required}}

    return {
        "type": "object",
        "properties": {
            "tools": listed(_TOOL, ["name", "argv"], "argv")
            | {"description": 'Read-only programs: [{"name": …, "argv": […]}]'},
            "commands": listed(_COMMAND, ["name", "risk", "argv"], "argv", "check", "reconcile")
            | {"description": 'Side effects: [{"name": …, "risk": "L2", "argv": […]}]'},
        },
        "additionalProperties": False,
    }


@hookimpl
def tools(settings: Settings) -> list[ToolSpec]:
    return [
        ToolSpec(run=partial(_look, entry), **_fields(_TOOL, entry))
        for entry in settings.get("tools", ())
    ]


@hookimpl
def commands(settings: Settings) -> list[CommandSpec]:
    return [
        CommandSpec(
            run=partial(_act, entry),
            summary=partial(_summary, entry),
            check=partial(_check, entry) if "check" in entry else None,
            reconcile=partial(_reconcile, entry) if "reconcile" in entry else None,
            **_fields(_COMMAND, entry),
        )
        for entry in settings.get("commands", ())
    ]


def _fields(known: Entry, entry: Entry) -> dict[str, Any]:
    return {field: entry[name] for name, (field, _) in known.items() if name in entry}


class _Exit(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def result(self) -> Any:
        try:
            return msgspec.json.decode(self.out)
        except msgspec.DecodeError, RecursionError:
            return self.out or None

    @property
    def cause(self) -> str:
        said = (self.err or self.out)[-limits.TITLE_CHARACTERS // 2 :]
        return f"The program {ending(self.status)}. {said}".strip()


async def _look(entry: Entry, call: Call) -> Any:
    exit = await _run(entry, entry["argv"], call)
    if exit.status:
        raise Failed(f"failed. {exit.cause}")
    return exit.result


async def _summary(entry: Entry, call: Call) -> str:
    """Names the program, so that a change to it voids a confirmation."""
    return f"{entry.get('description', '')}\nRuns: {shlex.join(entry['argv'])}".strip()


async def _check(entry: Entry, call: Call) -> None:
    if (exit := await _run(entry, entry["check"], call)).status:
        raise Refused(f"Its check failed. {exit.cause}")


async def _act(entry: Entry, call: Call) -> Done:
    try:
        exit = await _run(entry, entry["argv"], call)
    except Failure as never_started:
        raise Refused(str(never_started)) from None
    # A shell reports a child that was killed as 128 plus the signal.
    if exit.status < 0 or exit.status - 128 in signal.valid_signals():
        raise Failed(f"was killed. {exit.cause}")
    if exit.status:
        raise Refused(exit.cause)
    return Done(exit.result)


async def _reconcile(entry: Entry, call: Call) -> Done | None:
    exit = await _run(entry, entry["reconcile"], call)
    # A script that crashes also exits with 1, but not in silence.
    if exit.status == 1 and not exit.err:
        raise Refused(exit.out or "It did not happen.")
    return None if exit.status else Done(exit.result)


async def _run(entry: Entry, argv: Sequence[str], call: Call) -> _Exit:
    """Returns, or is cancelled, only when every process of the program is gone."""
    passed = environment.passed(entry.get("passEnv", ()))
    env = environment.harmless() | passed | {"JUNSHI_CALL": call.id, "JUNSHI_TASK": call.task.id}
    mask, out, err = Mask(list(passed.values())), output.for_output(), output.for_cause()
    launcher = Launcher([], confine=False)
    try:
        async with launcher.scratch() as folder:
            given = folder / "arguments.json"
            given.write_bytes(msgspec.json.encode(call.arguments) + b"\n")
            async with launcher.start(argv, cwd=folder, env=env, stdin=given) as process:
                status = await output.collect(process, mask, [out.add], [err.add])
    finally:
        await launcher.close()
    return _Exit(status, str(out).strip(), str(err).strip())
