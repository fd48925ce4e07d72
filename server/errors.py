"""Errors as clients see them: always with a code, and never with an exception's own text."""

import logging
from collections.abc import Iterable
from typing import Any

import msgspec
from graphql import GraphQLError
from starlette.responses import Response

from ..model import machine
from ..model.errors import Code, JunshiError
from . import tally
from .executor import Refused, Result, TooCostly

log = logging.getLogger(__name__)

_MASK = "The server failed. Its log has the cause; try again, and report it if it repeats."
_STATUS = {
    Code.UNAUTHENTICATED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.INVALID_INPUT: 400,
    Code.LIMIT_EXCEEDED: 413,
    Code.UNAVAILABLE: 503,
    Code.INTERNAL: 500,
}


def encode(result: Result) -> bytes:
    if not result.errors:
        return b'{"data":%b}' % msgspec.json.encode(result.data)
    return msgspec.json.encode({"data": result.data, "errors": _field_errors(result.errors)})


def describe(error: Exception) -> list[dict[str, Any]]:
    """The `errors` of a request that failed as a whole."""
    if isinstance(error, Refused):
        return [_refusal(each) for each in error.errors]
    return _field_errors([GraphQLError("", original_error=error)])


def encode_failure(error: Exception) -> bytes:
    return msgspec.json.encode({"errors": describe(error)})


def response(error: Exception, status: int | None = None) -> Response:
    """A failed HTTP request, in the form of a GraphQL answer."""
    errors = describe(error)
    status = status or _STATUS.get(errors[0]["extensions"]["code"], 409)
    headers = {"www-authenticate": "Bearer"} if status == 401 else None
    return Response(msgspec.json.encode({"errors": errors}), status, headers, "application/json")


def _refusal(error: GraphQLError) -> dict[str, Any]:
    code = Code.LIMIT_EXCEEDED if isinstance(error, TooCostly) else Code.INVALID_INPUT
    tally.errors[code] += 1
    # graphql-core quotes the input, which may be megabytes.
    return {**error.formatted, "message": error.message[:1000], "extensions": {"code": code}}


def _field_errors(errors: Iterable[GraphQLError]) -> list[dict[str, Any]]:
    described = []
    logged = set()
    for error in errors:
        cause = error.original_error or error
        if isinstance(cause, JunshiError):
            code, message = cause.code, str(cause)
        elif isinstance(cause, TooCostly):
            code, message = Code.LIMIT_EXCEEDED, cause.message
        elif isinstance(cause, GraphQLError) and cause.nodes:
            # It points into the query: an argument that could not be coerced.
            code, message = Code.INVALID_INPUT, cause.message
        elif shortage := machine.shortage(cause):
            code, message = Code.UNAVAILABLE, f"{shortage} Then try again."
        else:
            code, message = Code.INTERNAL, _MASK
            if (fault := repr(cause)) not in logged:
                logged.add(fault)
                log.error("A request failed at %s", error.path or "its root", exc_info=cause)
        tally.errors[code] += 1
        described.append({**error.formatted, "message": message, "extensions": {"code": code}})
    return described
