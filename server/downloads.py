"""The bytes of an export."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ..model import checks
from ..model.errors import invalid
from ..model.exports import Format
from ..store.engine import BLOB_CHUNK
from .door import signed_in
from .sending import Download
lazy from ..runtime import exporting

_MEDIA_TYPES = {
    Format.JSONL: "application/jsonl",
    Format.ZIP: "application/zip",
    Format.CSV: "text/csv",
    Format.MARKDOWN: "text/markdown",
}


class _Export(Response):
    """Made when it is sent, so that its file goes however the request ends."""

    def __init__(self, request: Request) -> None:
        self._request = request

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, viewer = await signed_in(self._request)
        given = {key: checks.name(key, value) for key, value in self._request.query_params.items()}
        project, card = given.pop("project", None), given.pop("card", None)
        name = given.pop("format", Format.JSONL)
        if given or not (project or card) or name not in _MEDIA_TYPES:
            raise invalid(
                "Ask for GET /exports?project=ID or ?card=ID, "
                f"with format= one of {', '.join(Format)}."
            )
        format = Format(name)
        async with exporting.made(app, viewer, project, card, format) as file:
            headers = {
                "content-length": str(file.tell()),
                "content-disposition": f'attachment; filename="{card or project}.{format}"',
                "x-content-type-options": "nosniff",
            }
            file.seek(0)
            chunks = iter(partial(file.read, BLOB_CHUNK), b"")
            home = app.home_of(card, "card") if card else project or ""
            download = Download(
                app, viewer, lambda reads: reads.open(home), chunks, headers, _MEDIA_TYPES[format]
            )
            await download(scope, receive, send)


async def _export(request: Request) -> Response:
    return _Export(request)


routes = [Route("/exports", _export)]
