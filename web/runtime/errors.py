"""The one error that the runtime's API raises on purpose."""


class RuntimeBuildError(Exception):
    """The runtime could not be had, or an app could not be packed. The text is for the user."""
