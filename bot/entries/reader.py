"""Turns one knowledge file into its model, or into problems that say how to mend it."""

import dataclasses
import re
import typing
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from rapidfuzz import process

from bot.entries.model import Entry, Override, Site
from bot.entries.problems import Keys, Mistake, Problem, line_of
from bot.entries.soundness import entry_mistakes
from bot.entries.yaml_text import QUOTE_IT, Value, YamlText

MAX_FILE_BYTES = 1_000_000
_CURLY_QUOTED = re.compile("[\u201c\u2018].*[\u201d\u2019]", re.DOTALL)

Content = Entry | Override | Site


def read_yaml(path: Path) -> YamlText:
    # Text copied from a web page or from Slack has non-breaking spaces, which would break indentation and commands.
    return YamlText(path, path.read_text(encoding="utf-8-sig").replace("\xa0", " "))


def read_file(path: Path, *, is_site_facts: bool = False) -> tuple[Content | None, list[Problem]]:
    """The content is None for a draft, and for a file with problems."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            return None, [Problem(path, 1, "The file is over 1 MB. Shorten its examples, or split it.")]
        document = read_yaml(path)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        return None, [Problem(path, line, "This is not UTF-8 text. Save the file as UTF-8.")]
    except OSError as error:
        return None, [Problem(path, 1, f"The file cannot be read: {error.strerror}.")]
    if document.problems or _is_draft(document.value):
        return None, document.problems
    content, mistakes = _validate(document.value, Site if is_site_facts else _model_for(document.value))
    return content, [Problem(path, line_of(keys, document.lines), message) for keys, message in mistakes]


def _is_draft(value: Value) -> bool:
    return isinstance(value, dict) and str(value.get("draft")).lower() in {"true", "yes", "y", "on", "1", "t"}


def _model_for(value: Value) -> type[Content]:
    is_override = isinstance(value, dict) and value and value.keys() <= _field_types(Override).keys()
    return Override if is_override else Entry


def _validate(value: Value, model: type) -> tuple[Content | None, list[Mistake]]:
    mistakes: list[Mistake] = []
    shaped = _shape(value, model, (), mistakes)
    try:
        content: Content = _adapter(model).validate_python(shaped)
    except ValidationError as error:
        # A misshapen value was reported already, and pydantic would only say so again.
        reported = {mistake.keys for mistake in mistakes}
        return None, mistakes + [mistake for mistake in _translate(error) if mistake.keys not in reported]
    if isinstance(content, Entry) and not mistakes:
        mistakes.extend(entry_mistakes(content))
    return (None if mistakes else content), mistakes


@cache
def _adapter(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(model)


@cache
def _field_types(model: type) -> dict[str, Any]:
    hints = typing.get_type_hints(model)
    return {field.name: hints[field.name] for field in dataclasses.fields(model)}


def _shape(value: Value, expected: Any, keys: Keys, mistakes: list[Mistake]) -> object:
    """Wrap a lone value where a list is expected, and name the slips that people make in YAML."""
    origin, arguments = typing.get_origin(expected), typing.get_args(expected)
    if origin is tuple:
        items = value if isinstance(value, list) else [value]
        return [_shape(item, arguments[0], (*keys, index), mistakes) for index, item in enumerate(items)]
    if origin is dict and isinstance(value, dict):
        return {name: _shape(item, arguments[1], (*keys, name), mistakes) for name, item in value.items()}
    model = next((kind for kind in (expected, *arguments) if dataclasses.is_dataclass(kind)), None)
    takes_text = origin is not dict and expected is not model
    if isinstance(value, str) and takes_text:
        return _shape_text(value, keys, mistakes)
    if isinstance(value, dict) and isinstance(model, type):
        if not takes_text or value.keys() & _field_types(model).keys():
            return _shape_fields(value, model, keys, mistakes)
    elif not takes_text:
        names = f", such as '{next(iter(_field_types(model)))}: ...'" if isinstance(model, type) else ""
        mistakes.append(Mistake(keys, f"Expected 'name: value' lines here{names}."))
        return value
    mistakes.append(Mistake(keys, f"Expected one text, but YAML read ': ', '-' or a bracket as structure. {QUOTE_IT}"))
    return ""


def _shape_text(text: str, keys: Keys, mistakes: list[Mistake]) -> str:
    if not text.strip():
        field = next(key for key in reversed(keys) if isinstance(key, str))
        mistakes.append(Mistake(keys, f"'{field}' is empty. Fill it in, or delete the line if it is optional."))
    elif _CURLY_QUOTED.fullmatch(text):
        mistakes.append(Mistake(keys, "These are curly quotes, which YAML keeps as text. Use straight ones."))
    return text


def _shape_fields(value: dict[str, Value], model: type, keys: Keys, mistakes: list[Mistake]) -> dict[str, object]:
    types = _field_types(model)
    for name in value.keys() - types.keys():
        near = process.extractOne(name.lower(), list(types), score_cutoff=70)
        remedy = f"Did you mean '{near[0]}'?" if near else f"The fields here are: {', '.join(types)}."
        mistakes.append(Mistake((*keys, name), f"There is no field '{name}'. {remedy}"))
    return {name: _shape(item, types[name], (*keys, name), mistakes) for name, item in value.items() if name in types}


def _translate(error: ValidationError) -> Iterator[Mistake]:
    for detail in error.errors():
        keys = tuple(key for key in detail["loc"] if key != "Rule")  # pydantic names the branch of a union
        if detail["type"] == "missing":
            yield Mistake(keys, f"'{keys[-1]}' is missing. Add it.")
        elif detail["type"] != "string_type":  # Only the text branch of a union says this.
            yield Mistake(keys, f"{detail['input']!r} is not allowed here. {detail['msg']}.")
