"""What a started program inherits of Junshi's own environment."""

import os
import shlex
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from ..client.masking import SECRET_NAMES as SECRET_NAMES
from ..model.members import AgentSpec
from ..model.presets import PRESETS

HARMLESS = frozenset(
    {
        *("PATH", "HOME", "USER", "LOGNAME", "SHELL", "TMPDIR", "TZ", "LANG", "LANGUAGE"),
        *("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"),
        *("SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE"),
    }
)


def harmless() -> dict[str, str]:
    kept = {n: v for n, v in os.environ.items() if n in HARMLESS or n.startswith("LC_")}
    return {"PATH": os.defpath, **kept}


def passed(names: Iterable[str]) -> dict[str, str]:
    """Those of `names` that are set. Junshi's own hold its tokens, and are never passed on."""
    return {n: os.environ[n] for n in names if n in os.environ and not n.startswith("JUNSHI_")}


def inherited(spec: AgentSpec) -> dict[str, str]:
    preset = PRESETS.get(spec.preset or "")
    of_preset = {**passed(preset.settings), **preset.env} if preset else {}
    return harmless() | of_preset | passed(spec.secret_names)


def takes_proxy(host: str) -> bool:
    """A proxy that the environment names could not reach this machine, and would see the keys."""
    with suppress(ValueError):
        return not ip_address(host).is_loopback
    return host != "localhost"


def offer_junshi(folder: Path, variables: Mapping[str, str] | None = None) -> Path:
    """Puts this installation's `junshi` in a folder, without the programs that lie beside it.

    It has the `variables` whatever environment it is started with.
    """
    command = folder / "junshi"
    python = shlex.quote(sys.executable)
    exports = "".join(f"export {shlex.quote(f'{n}={v}')}\n" for n, v in (variables or {}).items())
    command.write_bytes(os.fsencode(f'#!/bin/sh\n{exports}exec {python} -P -m junshi.cli "$@"\n'))
    command.chmod(0o700)
    return command
