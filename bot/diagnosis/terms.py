"""Reduces prose to terms, so that two ways of telling one thing come out alike."""

import re
from functools import lru_cache

import Stemmer

_STOP_TEXT = """
a about after again all also am an and any anyone are as at be because been before being both but by can could did do
does doing for from get gets getting got had has have having he hello help her here hi his how i if in into is it its
just know like ll m me might much my now of on or our ours please re s see seems she should so some someone something
such t than thanks that the their them then there these they this those though to us use used uses using ve very was
we were what when where which while who why will with would you your
"""
_STOP_WORDS = frozenset(_STOP_TEXT.split())
_WORD = re.compile(r"[a-z][a-z0-9]*|[0-9]+")
_NEGATION = re.compile(r"(?:\b(?:ca|wo)n|n)['\u2019]t\b|\bcannot\b")


# Each row stands for its first word.
_SYNONYM_ROWS = """
hang hung stuck freeze froze frozen stall deadlock unresponsive
slow slower slowly sluggish slowdown crawl longer
crash die dying died dead segfault
vanish disappear gone
finish complete done
start begin launch
pending pend pd queued qw
cpu core processor
gpu card v100 a100 h100
node host machine server box computer vm instance
memory ram mem
directory folder dir
upgrade update
empty blank
kill terminate
multiple several
rank process proc
filesystem fs
htcondor condor
gridengine sge uge
pbs torque openpbs pbspro
apptainer singularity
mpirun mpiexec
infiniband ib
intelmpi impi
hdf5 h5
parallelcluster pcluster
"""
_SPELLINGS = {"open mpi": "openmpi", "intel mpi": "intelmpi", "grid engine": "gridengine", "file system": "filesystem"}


def _stem(word: str) -> str:
    return str(Stemmer.Stemmer("english", 0).stemWord(word))  # A stemmer may not be shared between threads.


_SYNONYMS = {_stem(word): _stem(row.split()[0]) for row in _SYNONYM_ROWS.splitlines() for word in row.split()}


@lru_cache(maxsize=50_000)
def term_of(word: str) -> str:
    stem = _stem(word)
    return _SYNONYMS.get(stem, stem)


def words_of(text: str) -> list[str]:
    text = _NEGATION.sub(" not", text.lower())
    for apart, together in _SPELLINGS.items():
        text = text.replace(apart, together)
    return [word for word in _WORD.findall(text) if word not in _STOP_WORDS]


def terms_of(text: str) -> list[str]:
    return [term_of(word) for word in words_of(text)]
