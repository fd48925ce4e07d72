"""What a confined program is kept from: the user's keys and boards, and what runs at a login."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..client import servers

SWITCH = "JUNSHI_SHOW"

_KEYS = (
    *(".ssh", ".gnupg", ".netrc", ".git-credentials", ".config/git/credentials", ".config/gh"),
    *(".aws", ".azure", ".config/gcloud", ".kube", ".docker/config.json", ".vault-token"),
    *(".pgpass", ".my.cnf", ".pypirc", ".cargo/credentials.toml"),
    *(".password-store", ".local/share/keyrings", ".bash_history", ".zsh_history"),
    # A browser also holds the sign-in to Junshi's page.
    *(".mozilla", ".config/mozilla", "snap/firefox", "snap/chromium", ".config/chromium"),
    *(".config/google-chrome", ".config/microsoft-edge", ".config/BraveSoftware"),
)
_RUNS_UNCONFINED = (
    *(".profile", ".bashrc", ".bash_profile", ".bash_login", ".zshrc", ".zshenv", ".zprofile"),
    *(".config/fish", ".config/systemd", ".config/autostart", ".gitconfig", ".config/git"),
)


def hidden() -> list[Path]:
    """Looked up for each program, since another server may have been started meanwhile."""
    return _present([*_KEYS, *map(str, servers.ways_to_data())])


def locked() -> list[Path]:
    return _present(_RUNS_UNCONFINED)


def _present(names: Sequence[str]) -> list[Path]:
    """`names` are absolute, or within the home."""
    home = Path(os.path.expanduser("~"))
    spared = {home / os.path.expanduser(it) for it in os.environ.get(SWITCH, "").split(os.pathsep)}
    paths = [
        *(home / name for name in names if home / name not in spared),
        *(
            Path(config, name.removeprefix(".config/"))
            for config in filter(None, [os.environ.get("XDG_CONFIG_HOME")])
            for name in names
            if name.startswith(".config/") and home / name not in spared
        ),
    ]
    # A history is often a link to /dev/null, which is neither.
    found = (path.resolve() for path in paths if os.path.isdir(path) or os.path.isfile(path))
    return list(dict.fromkeys(found))
