"""YAML as people save it, into plain data that remembers its lines. No tag is ever acted on."""

from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.composer import Composer
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.events import AliasEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

LONGEST = 500_000
# Aliases let a few lines stand for billions of values, so these two count each alias as what it stands for.
MOST_VALUES = 200_000
MOST_CHARACTERS = 10_000_000
# In one list or mapping.
MOST_ITEMS = 2_000
# On average, past the first MOST_ITEMS. A scenario's values have names, so they take twice this or so.
FEWEST_CHARACTERS_A_VALUE = 5
DEEPEST = 30
LONGEST_NUMBER = 100

_CORE = "tag:yaml.org,2002:"
_MERGE = _CORE + "merge"
_NUMBERS = {_CORE + "int", _CORE + "float"}
_TAGS: dict[type[Node], set[str]] = {
    ScalarNode: {*_NUMBERS, _MERGE, *(_CORE + name for name in ("str", "bool", "null", "timestamp"))},
    SequenceNode: {_CORE + "seq"},
    MappingNode: {_CORE + "map"},
}
# The fields that hold words or ids, so that a table called 007 or a title of 1.10 stays as it was typed.
_WORDS = {
    *("id", "name", "title", "text", "summary", "credit", "opening", "size", "house_rulings", "burden"),
    *("side", "sides", "table", "origin", "destination", "objective", "holder", "army", "phases", "blast"),
    *("place", "places", "kind", "kinds", "arrive_at", "deploy", "owner", "between", "race"),
}


class Faulty(Exception):
    """A scenario cannot be used. Its message has one fault a line."""

    def __init__(self, message: str = "", in_words: str = "") -> None:
        super().__init__(message)
        # For a page. The message gives each fault's path in the file, for whoever is editing that.
        self.in_words = in_words or message


def _fault(at: Any, problem: str) -> Faulty:
    """At a node or an event."""
    return Faulty(f"line {at.start_mark.line + 1}: {problem}")


class _Bounded(Composer):
    """It stops as soon as a limit is passed, since YAML is slow to read."""

    def __init__(self, loader: Any = None) -> None:
        super().__init__(loader)
        self.warn_double_anchors = False
        self._depth = self._written = self._values = self._characters = 0
        # The values and characters within each node that has an anchor, once it is complete.
        self._sizes: dict[Node, tuple[int, int]] = {}

    def get_single_node(self) -> Any:
        # The library lets Python's own errors through, for “%YAML 1.3” and for an escape past Unicode's end.
        try:
            return super().get_single_node()
        except AssertionError:
            raise Faulty("line 1: only YAML 1.1 and 1.2 can be read: take out the %YAML line") from None
        except (OverflowError, ValueError):
            line = self.loader.reader.line + 1
            raise Faulty(f"line {line}: this is not YAML: a number or a \\U escape is too large") from None

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.parser.peek_event()
        is_key = isinstance(parent, MappingNode) and index is None
        self._written += not is_key
        self._values += not is_key
        values, characters = self._values, self._characters
        self._depth += 1
        self._check_limits(event, parent)
        node = super().compose_node(parent, index)
        self._depth -= 1
        if not isinstance(event, AliasEvent):
            _settle(node)
            self._characters += len(node.value) if isinstance(node, ScalarNode) else 0
            if event.anchor is not None:
                self._sizes[node] = self._values - values, self._characters - characters
        elif size := self._sizes.get(node):
            self._values, self._characters = values + size[0], characters + size[1]
            self._check_limits(event, parent)
        else:
            raise _fault(event, f"the alias “*{event.anchor:.60}” is inside what it stands for")
        if is_key and not isinstance(node, ScalarNode):
            raise _fault(
                event, "a field's name cannot be a list or a mapping. Put text with brackets in quotes"
            )
        return node

    def _check_limits(self, event: Any, parent: Node | None) -> None:
        if self._depth > DEEPEST:
            raise _fault(event, f"the file is nested too deeply: the limit is {DEEPEST} levels")
        if parent and len(parent.value) >= MOST_ITEMS:
            raise _fault(parent, f"the file is too large: a list or mapping may hold {MOST_ITEMS:,} items")
        if self._written > MOST_ITEMS + event.start_mark.index / FEWEST_CHARACTERS_A_VALUE:
            raise _fault(event, "the file is not a scenario: it holds too many values for its length")
        if self._values > MOST_VALUES:
            raise _fault(event, f"the file is too large: it holds more than {MOST_VALUES:,} values")
        if self._characters > MOST_CHARACTERS:
            raise _fault(
                event, f"the file is too large: its aliases come to over {MOST_CHARACTERS:,} characters"
            )


def _settle(node: Node) -> None:
    """Checks its tag, and decides what is text."""
    if node.tag not in _TAGS[type(node)]:
        raise _fault(
            node,
            "a scenario is only data, and has no tags such as "
            f"“{str(node.tag).replace(_CORE, '!!')[:60]}”. Put text that starts with ! or = in quotes",
        )
    if isinstance(node, MappingNode):
        for key, value in node.value:
            if key.value in _WORDS:
                listed = isinstance(value, SequenceNode) or key.value == "deploy"
                for word in _children(value) if listed else [value]:
                    _keep_as_typed(word)
    elif isinstance(node, ScalarNode) and node.style == '"':
        # JSON escapes an emoji as its two halves in UTF-16.
        try:
            node.value = node.value.encode("utf-16-le", "surrogatepass").decode("utf-16-le")
        except UnicodeDecodeError:
            raise _fault(node, "this text has a \\u escape that is only half of a character") from None


def _children(node: Node) -> list[Node]:
    if isinstance(node, MappingNode):
        return [part for pair in node.value for part in pair]
    return list(node.value) if isinstance(node, SequenceNode) else []


def _keep_as_typed(node: Node) -> None:
    if node.tag in (*_NUMBERS, _CORE + "bool"):
        node.tag = _CORE + "str"


class _DataOnly(RoundTripConstructor):
    """The library's own merges take quadratic time, and it spells out both values of a duplicate key."""

    def construct_document(self, node: Any) -> Any:
        return self._data(node)

    def _data(self, node: Any) -> Any:
        if node not in self.constructed_objects:
            builders = {"mapping": self._mapping, "sequence": self._list, "scalar": self._scalar}
            self.constructed_objects[node] = builders[node.id](node)
        return self.constructed_objects[node]

    def _scalar(self, node: Node) -> Any:
        # The format has no dates, so a title such as 2022-12-03 is just a title.
        if node.tag in (_CORE + "timestamp", _MERGE):
            return node.value
        if node.tag in _NUMBERS and len(node.value) > LONGEST_NUMBER:
            raise _fault(node, f"this number is too long: the limit is {LONGEST_NUMBER} digits")
        try:
            return self.construct_object(node)
        # A value that contradicts its tag, such as “!!int many”, fails with one of Python's own errors.
        except (ValueError, LookupError, TypeError, AssertionError):
            raise _fault(node, f"this is not YAML: “{node.value:.60}” cannot be read") from None

    def _list(self, node: Node) -> Any:
        items = CommentedSeq([self._data(item) for item in node.value])
        for place, item in enumerate(node.value):
            items.lc.add_idx_line_col(place, [item.start_mark.line, item.start_mark.column])
        return items

    def _mapping(self, node: Node) -> Any:
        fields, merged = CommentedMap(), None
        for key, value in node.value:
            name, data = self._data(key), self._data(value)
            if name in fields or (key.tag == _MERGE and merged is not None):
                raise _fault(key, f'this is not YAML: found duplicate key "{key.value:.60}"')
            if key.tag == _MERGE:
                merged = data if isinstance(data, list) else [data]
                if not all(isinstance(other, dict) for other in merged):
                    raise _fault(key, "this is not YAML: “<<” takes a mapping, or a list of mappings")
            else:
                fields[name] = data
                own, its = key.start_mark, value.start_mark
                fields.lc.add_kv_line_col(name, [own.line, own.column, its.line, its.column])
        for other in merged or ():
            for name, data in other.items():
                if name not in fields:
                    fields[name] = data
        return fields


def parse(source: bytes | str) -> Any:
    if len(source) > LONGEST:
        raise Faulty(
            f"line 1: the file is too large: the limit is {LONGEST // 1000} kB, besides its “pictures”"
        )
    yaml = YAML()
    yaml.Composer, yaml.Constructor = _Bounded, _DataOnly
    try:
        return yaml.load(source)
    except ReaderError as error:
        before = source[: error.position]
        line = (before.count("\n") if isinstance(before, str) else before.count(b"\n")) + 1
        raise Faulty(f"line {line}: this is not YAML: save the file as plain text, in UTF-8") from None
    except (YAMLError, ValueError, LookupError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Faulty(f"line {mark.line + 1 if mark else 1}: this is not YAML: {_problem(error)}") from None


def _problem(error: Exception) -> str:
    problem = str(getattr(error, "problem", None) or "it cannot be read")
    if "'\\t'" in problem:
        return "it has a tab, where only spaces will do"
    if problem.startswith("mapping values are not allowed"):
        return "check its indent and the plain space after each colon; put text with a colon in quotes"
    return problem[:200]
