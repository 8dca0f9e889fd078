"""What can go wrong in any store."""


class Conflict(Exception):
    """A record was already there, or had changed. Nothing in the commit was written."""


class TooLarge(ValueError):
    """A record or a commit is over the limit that every store keeps."""


class Unavailable(Exception):
    """The store did not answer. A write may or may not have happened, so retry it as it was."""


class NewerFormat(Unavailable):
    """A later release wrote this record, as happens for a moment during a deploy."""
