"""A client transport for code in the server's own process, with the same checks as any other."""

from collections.abc import AsyncGenerator, AsyncIterator

import msgspec

from ..client.transport import Json
from ..model.members import Viewer
from ..runtime import artifacts
from ..runtime.access import authenticate
from . import errors, requests
from .api import Api
from .artifacts import receipt


class InProcess:
    def __init__(self, api: Api, token: str) -> None:
        self._api = api
        self._token = token

    async def execute(self, query: str, variables: Json) -> Json:
        try:
            answer = await self._api.execute(await self._viewer(), _body(query, variables))
        except Exception as error:
            answer = errors.encode_failure(error)
        return _decode(answer)

    async def subscribe(self, query: str, variables: Json) -> AsyncGenerator[Json]:
        try:
            operation = await self._api.prepare(await self._viewer(), _body(query, variables))
            async with self._api.subscriptions.open(self._token, operation) as answers:
                async for answer in answers:
                    yield _decode(answer)
        except Exception as error:
            yield _decode(errors.encode_failure(error))

    async def upload(self, task_id: str, name: str, chunks: AsyncIterator[bytes]) -> Json:
        viewer = await self._viewer()
        return receipt(await artifacts.save(self._api.app, viewer, task_id, name, chunks))

    async def download(self, artifact_id: str) -> AsyncGenerator[bytes]:
        *_, chunks = await artifacts.fetch(self._api.app, await self._viewer(), artifact_id)
        async for chunk in chunks:
            yield chunk

    async def close(self) -> None:
        """It holds no connection."""

    async def _viewer(self) -> Viewer:
        return await authenticate(self._api.app, self._token)


_decode = msgspec.json.Decoder(Json).decode


def _body(query: str, variables: Json) -> bytes:
    try:
        return msgspec.json.encode({"query": query, "variables": variables})
    except UnicodeError as error:
        raise requests.malformed(error) from None
