"""Artifacts' bytes, the one thing that does not pass through GraphQL."""

from pathlib import PurePosixPath
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..model.errors import invalid
from ..model.posts import Artifact
from ..runtime import artifacts
from .door import signed_in
from .sending import Download


def receipt(artifact: Artifact) -> dict[str, str]:
    return {"id": artifact.id, "name": artifact.name, "url": artifact.url}


async def _upload(request: Request) -> Response:
    app, viewer = await signed_in(request)
    task_id, name = request.query_params.get("task"), request.query_params.get("name")
    if not task_id or not name:
        raise invalid("Upload with PUT /artifacts?task=ID&name=FILE.")
    return JSONResponse(receipt(await artifacts.save(app, viewer, task_id, name, request.stream())))


async def _download(request: Request) -> Response:
    app, viewer = await signed_in(request)
    artifact, require, chunks = await artifacts.fetch(app, viewer, request.path_params["id"])
    name = quote(PurePosixPath(artifact.name).name, safe="")
    # An agent wrote this. Even as HTML or SVG, it must never run with the page's origin.
    headers = {
        "content-type": artifact.media_type,
        "content-length": str(artifact.size),
        "content-disposition": f"attachment; filename*=UTF-8''{name}",
        "content-security-policy": "sandbox; default-src 'none'",
        "x-content-type-options": "nosniff",
    }
    return Download(app, viewer, require, chunks, headers)


routes = [Route("/artifacts", _upload, methods=["PUT"]), Route("/artifacts/{id}", _download)]
