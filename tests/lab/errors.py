class LabError(Exception):
    """The lab cannot go on, or a scenario did not hold. The message says why."""
