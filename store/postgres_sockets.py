"""Where PostgreSQL lets in any process of this user, with no password."""

from pathlib import Path

from psycopg.conninfo import conninfo_to_dict

from .postgres_session import connect

# A cluster may listen in several folders, and only a superuser may ask it which. Fedora's has both.
_USUAL = ("/run/postgresql", "/tmp")


def folders(url: str) -> list[Path]:
    """Those of its Unix sockets. Folders, since each start of PostgreSQL makes a socket anew."""
    with connect(url, "junshi") as connection:
        # libpq names the folder even if it took it from its defaults or the environment.
        host, name = connection.info.host, f".s.PGSQL.{connection.info.port}"
        if connection.pgconn.used_password or not host.startswith("/"):
            return []
    found = [host, *str(conninfo_to_dict(url).get("host") or "").split(",")]
    if (owner := _owner(Path(host, name))) is not None:
        found += [folder for folder in _USUAL if _owner(Path(folder, name)) == owner]
    paths = (Path(folder).resolve() for folder in found if folder.startswith("/"))
    return list(dict.fromkeys(filter(Path.is_dir, paths)))


def _owner(socket: Path) -> int | None:
    try:
        return socket.stat().st_uid
    except OSError:
        return None
