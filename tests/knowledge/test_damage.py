"""Seeded properties of the engine with the whole built-in base. The pastes are the entries' own examples."""

import cProfile
import pstats
import re
from random import Random

import pytest

from bot.diagnosis.passage import Passage
from bot.entries.holes import fill_holes
from bot.entries.tables import rules_of
from tests.benchmarks.damaged import changed_by, diagnosis
from tests.damage import DAMAGE, buried, healthy_lines


@pytest.fixture(scope="module")
def pastes(built_in_engine):
    examples = [example for entry in built_in_engine.base.entries.values() for example in entry.examples]
    return {example: entry_id for example in examples if (entry_id := diagnosis(built_in_engine, example))}


@pytest.mark.parametrize("damage", DAMAGE, ids=lambda damage: damage.__name__)
def test_damage_keeps_the_diagnosis(built_in_engine, pastes, damage):
    sample = dict(Random(1).sample(sorted(pastes.items()), 60)) if damage is buried else pastes
    assert len(changed_by(damage, built_in_engine, sample)) <= 0.02 * len(sample)


def test_healthy_lines_raise_no_alarm(built_in_engine):
    assert built_in_engine.diagnose("\n".join(healthy_lines(5000, Random(1)))).verdict == "nothing"


def test_replacing_any_word_or_number_ends_the_match(built_in_engine):
    random = Random(1)
    phrases = sorted({rule.phrase for entry in built_in_engine.base.entries.values() for rule in rules_of(entry)})
    survivors = []
    for written in random.sample(phrases, 2000):
        text = fill_holes(written, lambda name: "\0")
        word = random.choice(list(re.finditer("[A-Za-z0-9]+", text)))
        other = str(int(word[0]) + 1) if word[0].isdigit() else "zebra"
        changed = (text[: word.start()] + other + text[word.end() :]).replace("\0", "\xe9")
        if any(found == written for found, _ in built_in_engine.index.matches(Passage(changed.encode()))):
            survivors.append((written, changed))
    assert survivors == []


@pytest.mark.parametrize(
    "unit",
    [
        "error: ",
        "Munge decode failed: ",
        "Node x has ",
        "Segmentation fault ",
        "\\",
        "&amp;",
        "token=",
        "a",
        "\n> ",
        "[0",
    ],
)
def test_work_grows_no_faster_than_the_text(built_in_engine, unit):
    """Counts the interpreter's steps, since a clock would make the test flaky."""

    def steps(size):
        profile = cProfile.Profile()
        profile.runcall(built_in_engine.diagnose, unit * (size // len(unit)))
        return pstats.Stats(profile).total_calls

    steps(1000)
    assert steps(80_000) < 5 * steps(20_000)
