"""Reads YAML with every scalar as text, and refuses whatever YAML would silently misread."""

import re
from pathlib import Path

import yaml

from bot.entries.problems import Keys, Problem

Value = str | list["Value"] | dict[str, "Value"]

MAX_DEPTH = 12
QUOTE_IT = "Put the whole text in quotes, or write it as a | block."
_KEYWORD_FIELDS = {"role", "weight", "by", "basis", "draft", "disabled", "sources", "docs"}
# Two spaces and "# " is plainly a comment. "Error #5 here" is not, though YAML takes it for one.
_DOUBTFUL_COMMENT = re.compile(r"[ \t]#|\s+#\S")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1a\x1c-\x1f]")


class YamlText:
    """A file's values, the line of each, and what is wrong with its YAML."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.lines: dict[Keys, int] = {}
        self.problems: list[Problem] = []
        self.value: Value = {}
        self._source = text.split("\n")
        try:
            if self._is_plain_tree(text) and (root := yaml.compose(text, yaml.CBaseLoader)):
                self.value = self._convert(root, ())
        except yaml.MarkedYAMLError as error:
            self._report_syntax(error)
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n")
            self._report(
                line, "There is a control character here, perhaps a colour code. Delete it, and save as UTF-8."
            )

    def _report(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.path, line + 1, message))

    def _is_plain_tree(self, text: str) -> bool:
        """Checked on events, since aliases and deep nesting can exhaust memory or the stack once composed."""
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or getattr(event, "anchor", None) or getattr(event, "tag", None):
                line = event.start_mark.line if event.start_mark else 0
                self._report(
                    line, f"Text that starts with &, *, ! or brackets means something else to YAML. {QUOTE_IT}"
                )
                return False
        return True

    def _report_syntax(self, error: yaml.MarkedYAMLError) -> None:
        opened_earlier = re.search("quoted scalar|flow|simple key", error.context or "")
        mark = error.context_mark if opened_earlier else error.problem_mark
        line = min(mark.line if mark else 0, len(self._source) - 1)
        self._report(line, f"This is not valid YAML ({error.problem}). {_syntax_remedy(self._source[line], error)}")

    def _convert(self, node: yaml.Node, keys: Keys) -> Value:
        self.lines.setdefault(keys, node.start_mark.line + 1)
        if isinstance(node, yaml.MappingNode):
            return self._convert_mapping(node, keys)
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, (*keys, index)) for index, item in enumerate(node.value)]
        assert isinstance(node, yaml.ScalarNode)
        self._check_scalar(node, keys)
        return str(node.value)

    def _convert_mapping(self, node: yaml.MappingNode, keys: Keys) -> Value:
        mapping: dict[str, Value] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self._report(key.start_mark.line, f"Text that starts with a bracket needs quotes. {QUOTE_IT}")
            elif key.value in mapping:
                self._report(key.start_mark.line, f"'{key.value}' appears twice here. Merge the two.")
            else:
                self.lines[(*keys, key.value)] = key.start_mark.line + 1
                mapping[key.value] = self._convert(value, (*keys, key.value))
        return mapping

    def _check_scalar(self, node: yaml.ScalarNode, keys: Keys) -> None:
        end = node.end_mark
        if node.style == '"' and _CONTROL_CHARACTER.search(node.value):
            self._report(end.line, "In double quotes a backslash starts an escape. Use single quotes.")
        if node.style or _KEYWORD_FIELDS.intersection(keys) or end.line >= len(self._source):
            return
        if _DOUBTFUL_COMMENT.match(self._source[end.line], end.column):
            remedy = f"{QUOTE_IT} If it is a comment, put two spaces before the # and one after."
            self._report(end.line, f"YAML drops everything from the # on. {remedy}")


def _syntax_remedy(line: str, error: yaml.MarkedYAMLError) -> str:
    if re.match(r"[ -]*\t", line):
        return "Indent with spaces, not tabs."
    if line.startswith("```"):
        return "Delete the lines of backticks, which belong to Markdown."
    if "escape" in (error.problem or ""):
        return "In double quotes a backslash starts an escape. Use single quotes."
    if "another document" in (error.problem or ""):
        return "Keep one entry in a file."
    return f"Check its indentation and its closing quote. If it holds ': ' or starts with a mark: {QUOTE_IT.lower()}"
