"""Turns HTML mail into the text that a browser would show."""

from lxml import etree

_LINE_ENDERS = {"br", "p", "div", "li", "tr", "pre", "h1", "h2", "h3"}
_HIDDEN = {"style", "script", "head", "title"}
_DEEPEST_QUOTE = 10


def html_text(html: str) -> str:
    """Block quotes are marked as mail marks them."""
    parser = etree.HTMLParser(target=_Layout())
    parser.feed(f"<div>{html}</div>")
    return str(parser.close())


class _Layout:
    """Takes the parser's events. No tree is built, so deep nesting costs nothing."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._run: list[str] = []
        self._quotes = self._hidden = 0
        self._break_due = False

    def start(self, tag: str, _attributes: object) -> None:
        self._hidden += tag in _HIDDEN
        if tag == "blockquote":
            self._change_depth(1)

    def end(self, tag: str) -> None:
        self._hidden -= tag in _HIDDEN
        if tag == "blockquote":
            self._change_depth(-1)
        elif tag in _LINE_ENDERS:
            self._run.append("\n" * self._break_due)
            self._break_due = True

    def data(self, text: str) -> None:
        if not self._hidden:
            self._run.append("\n" + text.removeprefix("\n") if self._break_due else text)
            self._break_due = False

    def close(self) -> str:
        self._change_depth(0)
        return "\n".join(self._lines)

    def _change_depth(self, step: int) -> None:
        marks = "> " * min(self._quotes, _DEEPEST_QUOTE)
        if text := "".join(self._run).strip("\n"):
            self._lines += [marks + line for line in text.split("\n")]
        self._run.clear()
        self._quotes += step
