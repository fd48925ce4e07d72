"""Sends a file for as long as its reader may have it."""

import logging
from collections.abc import Callable, Mapping

from starlette.responses import ContentStream, StreamingResponse
from starlette.types import Message, Send

from ..model.errors import JunshiError
from ..model.members import Viewer
from ..runtime import access
from ..runtime.app import App
from ..runtime.reads import Reads

log = logging.getLogger(__name__)


class Download(StreamingResponse):
    """It can outlast the rights that it began with, so `require` is asked before each chunk."""

    def __init__(
        self,
        app: App,
        viewer: Viewer,
        require: Callable[[Reads], object],
        chunks: ContentStream,
        headers: Mapping[str, str],
        media_type: str | None = None,
    ) -> None:
        super().__init__(chunks, 200, {**headers, "cache-control": "no-store"}, media_type)
        self._app, self._viewer, self._require = app, viewer, require

    async def stream_response(self, send: Send) -> None:
        app = self._app
        head: list[Message] = []  # Held until there are bytes, so that a refusal can replace it.

        async def checked(message: Message) -> None:
            if message["type"] == "http.response.start":
                return head.append(message)
            if message["body"]:
                await app.read(await access.renewed(app, self._viewer), self._require)
            if head:
                await send(head.pop())
            return await send(message)

        try:
            await super().stream_response(checked)
        except (JunshiError, OSError) as error:
            cause = app.stores.engine.explain(error)
            if head:
                raise cause from error.__cause__
            # The connection closes short of the stated length, which a client takes for a failure.
            log.warning("A download by %s was cut off: %s", self._viewer.name, cause)
