"""The routes of whoever runs the server: health, readiness, metrics and backup."""

import asyncio

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ..model.errors import JunshiError
from ..model.members import Viewer
from ..runtime import permissions
from ..runtime.app import App
from .door import signed_in
from .sending import Download
lazy from ..runtime import backups
lazy from . import prometheus

_NO_STORE = {"cache-control": "no-store"}


async def _health(_: Request) -> Response:
    return JSONResponse({"status": "ok"}, headers=_NO_STORE)


async def _ready(request: Request) -> Response:
    try:
        await request.app.state.junshi.stores.catch_up()
    except JunshiError:
        return JSONResponse({"status": "unavailable"}, 503, _NO_STORE)
    return JSONResponse({"status": "ready"}, headers=_NO_STORE)


async def _metrics(request: Request) -> Response:
    app, viewer = await signed_in(request)
    # They name no project and no member, so a scraper needs no role.
    permissions.require_person(viewer, "read the metrics")
    text = await prometheus.report(app, request.app.state.api)
    return Response(text, headers=_NO_STORE, media_type=prometheus.MEDIA_TYPE)


def _require_admin(viewer: Viewer) -> None:
    permissions.require_admin(viewer, "back up the server")


class _Backup(Response):
    """Made when it is sent, so that its file goes however the request ends."""

    def __init__(self, app: App, viewer: Viewer, turn: asyncio.Lock) -> None:
        self._app, self._viewer, self._turn = app, viewer, turn

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._turn, backups.made(self._app.stores) as backup:
            download = Download(
                self._app,
                self._viewer,
                lambda reads: _require_admin(reads.viewer),
                backup.chunks,
                {"content-length": str(backup.size)},
                "application/zip",
            )
            await download(scope, receive, send)


async def _backup(request: Request) -> Response:
    app, viewer = await signed_in(request)
    _require_admin(viewer)
    return _Backup(app, viewer, request.app.state.backing_up)


routes = [
    Route("/health", _health),
    Route("/ready", _ready),
    Route("/metrics", _metrics),
    Route("/backup", _backup, methods=["POST"]),
]
