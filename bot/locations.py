"""Where the knowledge and the data live."""

import os
from pathlib import Path

import platformdirs

from bot.errors import SettingsError

BUILT_IN_KNOWLEDGE = Path(__file__).parent.parent / "knowledge"


def data_dir() -> Path:
    """The folder of the database and caches. It may not exist yet."""
    return Path(os.environ.get("HPCMEDIC_DATA_DIR") or platformdirs.user_data_dir("hpcmedic")).expanduser()


def site_knowledge_dir() -> Path | None:
    """The site's own entries, if it has any."""
    setting = os.environ.get("HPCMEDIC_KNOWLEDGE_DIR")
    if not setting:
        return None
    folder = Path(setting).expanduser()
    if not folder.is_dir():
        raise SettingsError(f"HPCMEDIC_KNOWLEDGE_DIR is {folder}, which is not a folder. Create it or unset it.")
    return folder
