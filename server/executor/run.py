"""The parts of a plan, and one execution of it.

Values travel in columns: a field makes one value for each parent, and a shape turns such a column
into JSON-ready values. What fails leaves its exception in the column. Only then does `settle` walk
the answer to find paths and spread nulls, so a good answer pays nothing for either.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from types import NoneType
from typing import Any, NamedTuple

import msgspec
from graphql import (
    FieldNode,
    GraphQLEnumType,
    GraphQLError,
    GraphQLLeafType,
    located_error,
)
from graphql.execution import VariableValues

type Column = Sequence[Any]
type Path = tuple[str | int, ...]
type Selection = frozenset[tuple[str, Selection]]

CHARACTERS_PER_VALUE = 64
MAX_ERRORS = 100

# What these scalars would hand back unchanged.
_READY = {"String": {str}, "ID": {str}, "Boolean": {bool}, "Int": {int}}
_GAP = (NoneType, Exception)
_SMALL = {bool, int, float}
_INT_RANGE = 2**31


class TooCostly(GraphQLError):
    """The operation is past one of its limits."""


class Result(NamedTuple):
    data: Any
    errors: list[GraphQLError]


class Run:
    """One execution. It may make `budget` values; long text counts as several."""

    __slots__ = ("budget", "context", "failed", "left", "variables")

    def __init__(self, context: Any, variables: VariableValues, budget: int) -> None:
        self.context = context
        self.variables = variables
        self.budget = self.left = budget
        self.failed = False

    def spend(self, values: int) -> None:
        self.left -= values
        if self.left < 0:
            raise TooCostly(
                f"The answer would hold more than {self.budget:,} values. "
                "Ask for smaller pages or fewer fields."
            )

    def result(self, root: Objects, row: Any) -> Result:
        errors: list[GraphQLError] = []
        return Result(root.settle(row, (), (), errors) if self.failed else row, errors)


class Shape:
    """A GraphQL output type, ready to complete columns."""

    required = False
    selection: Selection = frozenset()

    def fill(self, run: Run, values: Column, kinds: set[type]) -> Column:
        """Completes values of which none is null or an exception."""
        raise NotImplementedError

    def settle(
        self, value: Any, nodes: Sequence[FieldNode], path: Path, errors: list[GraphQLError]
    ) -> Any:
        """The completed value with its failures reported; None if one of them nulls it."""
        return value

    def complete(self, run: Run, values: Column) -> Column:
        kinds = set(map(type, values))
        for kind in kinds:
            if issubclass(kind, _GAP):
                break
        else:
            return self.fill(run, values, kinds)
        gaps = {kind for kind in kinds if issubclass(kind, _GAP)}
        if self.required or gaps != {NoneType}:
            run.failed = True
        if gaps == kinds:
            return values
        present = [value for value in values if type(value) not in gaps]
        filled = iter(self.fill(run, present, kinds - gaps))
        return [value if type(value) in gaps else next(filled) for value in values]

    def checked(
        self, value: Any, nodes: Sequence[FieldNode], path: Path, errors: list[GraphQLError]
    ) -> Any:
        if value is None and self.required:
            value = TypeError(f"Cannot return null for non-nullable field {nodes[0].name.value}.")
        if isinstance(value, Exception):
            if len(errors) < MAX_ERRORS:
                errors.append(located_error(value, list(nodes), path))
            return None
        return None if value is None else self.settle(value, nodes, path, errors)


class Leaves(Shape):
    def __init__(self, leaf: GraphQLLeafType) -> None:
        self._ready = _READY.get(leaf.name, set())
        self._coerce: Callable[[Any], Any] = leaf.coerce_output_value
        self._quick = self._coerce
        if isinstance(leaf, GraphQLEnumType):
            self._quick = {item.value: name for name, item in leaf.values.items()}.__getitem__

    def fill(self, run: Run, values: Column, kinds: set[type]) -> Column:
        if kinds == self._ready:
            if str in kinds:
                if extra := sum(map(len, values)) // CHARACTERS_PER_VALUE:
                    run.spend(extra)
                return values
            if bool in kinds or max(map(abs, values)) < _INT_RANGE:
                return values
        try:
            coerced = list(map(self._quick, values))
            if (made := set(map(type, coerced))) == {str}:
                run.spend(sum(map(len, coerced)) // CHARACTERS_PER_VALUE)
                return coerced
            if made <= _SMALL:
                return coerced
        except TooCostly:
            raise
        except Exception:
            pass  # Found again below, for the value that caused it.
        return [self._one(run, value) for value in values]

    def _one(self, run: Run, value: Any) -> Any:
        try:
            encoded = msgspec.json.encode(self._coerce(value))
        except Exception as error:
            run.failed = True
            return error
        run.spend(len(encoded) // CHARACTERS_PER_VALUE)
        return msgspec.Raw(encoded)


class Lists(Shape):
    def __init__(self, item: Shape) -> None:
        self._item = item
        self.selection = item.selection

    def fill(self, run: Run, values: Column, kinds: set[type]) -> Column:
        sizes = list(map(len, values))
        run.spend(total := sum(sizes))
        if not total:
            return [()] * len(values)
        items = self._item.complete(run, list(chain.from_iterable(values)))
        if len(values) == 1:
            return [items]
        rest = iter(items)
        return [list(islice(rest, size)) for size in sizes]

    def settle(
        self, value: Any, nodes: Sequence[FieldNode], path: Path, errors: list[GraphQLError]
    ) -> Any:
        items = [self._item.checked(v, nodes, (*path, i), errors) for i, v in enumerate(value)]
        return None if self._item.required and any(item is None for item in items) else items


@dataclass(frozen=True, slots=True)
class Field:
    """One key of a selection."""

    key: str
    name: str | None
    """In Python. Introspection's fields have none."""
    nodes: Sequence[FieldNode]
    shape: Shape
    arguments: Callable[[VariableValues], dict[str, Any]]
    column: Callable[[Run, Column], Column]
    root: Callable[..., Any] | None
    reads: bool
    """Whether anything below it needs the run's context."""


class Objects(Shape):
    def __init__(self, fields: list[Field]) -> None:
        self.fields = fields
        self.selection = frozenset((f.name, f.shape.selection) for f in fields if f.name)
        keys = {f"f{index}": field.key for index, field in enumerate(fields)}
        # A struct is several times cheaper than a dict, both to make and to encode.
        self.row = msgspec.defstruct("Row", list(keys), rename=keys, gc=False)
        self._weight = len(keys) + sum(map(len, keys.values())) // CHARACTERS_PER_VALUE

    def fill(self, run: Run, values: Column, kinds: set[type]) -> Column:
        run.spend(len(values) * self._weight)
        # Nested pages repeat a parent. What is made for it is paid for only once it is a column,
        # so it is made once, and shared until then.
        distinct = dict(zip(map(id, values), values, strict=True))
        parents = list(distinct.values()) if len(distinct) < len(values) else values
        columns = []
        for field in self.fields:
            try:
                column = field.column(run, parents)
                if parents is not values:
                    made = dict(zip(distinct, column, strict=True))
                    column = list(map(made.__getitem__, map(id, values)))
            except Exception as error:
                column = [error] * len(values)
            columns.append(field.shape.complete(run, column))
        return list(map(self.row, *columns, strict=True)) if columns else [self.row()] * len(values)

    def settle(
        self, value: Any, nodes: Sequence[FieldNode], path: Path, errors: list[GraphQLError]
    ) -> Any:
        data = {
            field.key: field.shape.checked(cell, field.nodes, (*path, field.key), errors)
            for field, cell in zip(self.fields, msgspec.structs.astuple(value), strict=True)
        }
        lost = any(field.shape.required and data[field.key] is None for field in self.fields)
        return None if lost else data
