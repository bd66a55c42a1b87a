import pytest

from bot.archives.html_text import html_text
from bot.archives.quotes import line_keys, split_body


@pytest.mark.parametrize(
    "rest",
    [
        "On Monday, Ada wrote:\n> Old",
        "> On 1 May 2020, Ada wrote:\n>\n> Old",
        "> Subject: Topic\n> From: Ada\n>\n> Old",
        '01.05.2020 10:00 "Ada" <\nada@example.org> napsal:\n\n> Old',
        "-----Original Message-----\nFrom: Ada\nSubject: Topic\n\nOld",
        "-- \nAlan Kay, Example University",
    ],
)
def test_quotes_and_signatures_are_set_aside(rest):
    assert split_body(f"New\n{rest}").own == "New"


def test_a_corrected_command_is_not_a_quote():
    asked = "cl <- makeSOCKcluster(hosts)"
    advice = "Try:\n> cl <- makeSOCKcluster(hosts, manual=TRUE)"
    assert split_body(f"> {asked}\n{advice}", line_keys(asked)).own == advice


def test_html_is_laid_out_as_mail():
    html = "<style>p {}</style><p>One<br>\ntwo</p><blockquote>Old<blockquote>Older</blockquote></blockquote>End"
    assert html_text(html).split("\n") == ["One", "two", "> Old", "> > Older", "End"]


def test_deep_html_quotes_do_not_multiply_the_text():
    html = "<blockquote>a<br>" * 5000
    assert len(html_text(html)) < 2 * len(html)
