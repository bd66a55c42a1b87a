"""Failures that a person can mend. Every surface shows their message, never a traceback."""


class HpcmedicError(Exception):
    """The message names the cause and the remedy."""


class InputError(HpcmedicError):
    """A paste, file or archive cannot be read as it is."""


class SettingsError(HpcmedicError):
    """A setting is missing or wrong."""
