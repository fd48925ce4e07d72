"""Keeps an attempt's secrets out of what its program sends. No server knows a worker's."""

import os
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
lazy import json

import msgspec
lazy from graphql import GraphQLSyntaxError, language

from ..model.errors import invalid
from .transport import Json, Transport
lazy from ..model.masking import Mask, secret_in_arguments, within

# Names the variables that hold the secrets of the attempt that this process runs inside.
SECRET_NAMES = "JUNSHI_MASKED"
# What the server masks for its own agents. Ids and names stay, or PROJECT=shop would spoil them.
_WORDS = frozenset(
    {
        *("title", "description", "labels", "body", "summary", "error", "reason", "text"),
        *("question", "options", "patch", "conversation"),
    }
)

type Names = tuple[str, ...]


def own_secrets() -> list[str]:
    """None outside an attempt."""
    names = os.environ.get(SECRET_NAMES, "").split()
    return [os.environ[n] for n in names if n in os.environ and not n.startswith("JUNSHI_")]


class MaskedTransport:
    """Masks the words of each mutation, and refuses arguments of a tool that hold a secret."""

    def __init__(self, transport: Transport, secrets: Iterable[str]) -> None:
        self._transport = transport
        self._mask = Mask(secrets)

    async def execute(self, query: str, variables: Json) -> Json:
        plain = msgspec.to_builtins(variables)
        plain = within(plain, str)  # With lists for tuples, as a masked copy has.
        # The parser is slow to load, and few requests hold a secret. An escape could hide one.
        if "\\" in query or self._mask(query) != query or within(plain, self._mask) != plain:
            query, variables = _Request(query, plain, self._mask).masked()
        return await self._transport.execute(query, variables)

    def subscribe(self, query: str, variables: Json) -> AsyncGenerator[Json]:
        return self._transport.subscribe(query, variables)

    async def upload(self, task_id: str, name: str, chunks: AsyncIterator[bytes]) -> Json:
        return await self._transport.upload(task_id, name, chunks)

    def download(self, artifact_id: str) -> AsyncGenerator[bytes]:
        return self._transport.download(artifact_id)

    async def close(self) -> None:
        await self._transport.close()


class _Request:
    """A value is known by the argument that it is given for, whatever its variable is called."""

    def __init__(self, query: str, variables: Json, mask: Mask) -> None:
        self._query, self._variables, self._mask = query, dict(variables), mask
        self._defaults: dict[str, language.ValueNode | None] = {}
        self._literals: dict[tuple[int, int], str] = {}

    def masked(self) -> tuple[str, Json]:
        try:
            definitions = language.parse(self._query).definitions
        except GraphQLSyntaxError as error:
            raise invalid(self._mask(error.message)) from None
        for each in definitions:
            if isinstance(each, language.OperationDefinitionNode):
                for variable in each.variable_definitions or ():
                    self._defaults[variable.variable.name.value] = variable.default_value
        for each in definitions:
            match each:
                case language.OperationDefinitionNode(operation=language.OperationType.MUTATION):
                    self._fields(each.selection_set)
                case language.FragmentDefinitionNode():
                    if each.type_condition.name.value == "Mutation":
                        self._fields(each.selection_set)
        query = self._query
        for (start, end), literal in sorted(self._literals.items(), reverse=True):
            query = query[:start] + literal + query[end:]
        return query, self._variables

    def _fields(self, selections: language.SelectionSetNode) -> None:
        for each in selections.selections:
            if isinstance(each, language.InlineFragmentNode):
                self._fields(each.selection_set)
            elif isinstance(each, language.FieldNode):
                for argument in each.arguments or ():
                    self._literal(argument.value, (argument.name.value,))

    def _literal(self, node: language.ValueNode | None, path: Names) -> None:
        match node:
            case language.VariableNode(name=language.NameNode(value=name)):
                if name in self._variables:
                    self._variables[name] = self._value(self._variables[name], path)
                self._literal(self._defaults.get(name), path)
            case language.ListValueNode():
                for item in node.values or ():
                    self._literal(item, path)
            case language.ObjectValueNode():
                for field in node.fields or ():
                    self._literal(field.value, (*path, field.name.value))
            case language.StringValueNode(value=text, loc=place) if place:
                if (masked := self._value(text, path)) != text:
                    self._literals[place.start, place.end] = json.dumps(masked)

    def _value(self, value: object, path: Names) -> object:
        if path[0] == "arguments":
            if within(value, self._mask) != value:
                raise secret_in_arguments()
            return value
        if not _WORDS.isdisjoint(path) or path == ("stages", "name"):
            return within(value, self._mask)
        if isinstance(value, dict):
            return {key: self._value(item, (*path, key)) for key, item in value.items()}
        return [self._value(item, path) for item in value] if isinstance(value, list) else value
