"""Follows the site's folder, so that a saved entry is served without a restart."""

import logging
import threading
from collections.abc import Callable

import watchfiles

from bot.entries.problems import Problem
from bot.errors import HpcmedicError
from bot.locations import site_knowledge_dir
from bot.store.engine_cache import load_engine

# The folder is also looked at this often: NFS sends no events, and neither does a swapped symlink.
POLL_MILLISECONDS = 500

logger = logging.getLogger(__name__)


class LiveEngine:
    def __init__(self) -> None:
        self.engine = load_engine()

    def watch(self, stop: threading.Event, on_problems: Callable[[list[Problem]], None]) -> None:
        """Reload until told to stop. Each problem is reported once, when it appears."""
        told: set[Problem] = set()
        folder = site_knowledge_dir()
        if not folder:
            return
        ticks = watchfiles.watch(
            folder,
            debounce=200,
            rust_timeout=POLL_MILLISECONDS,
            yield_on_timeout=True,
            stop_event=stop,
            ignore_permission_denied=True,
        )
        for _ in ticks:
            self._reload()
            problems = set(self.engine.base.problems)
            if problems - told:
                on_problems(sorted(problems - told))
            told = problems

    def _reload(self) -> None:
        try:
            self.engine = load_engine(self.engine)
        except (HpcmedicError, OSError) as error:
            logger.warning("Still serving the entries last read: %s", error)
