"""A module that a browser cannot have. Using it fails, not importing it."""


def __getattr__(name: str) -> type:
    def fail(*arguments: object, **options: object) -> None:
        raise NotImplementedError(f"{__name__}.{name} cannot work in a browser")

    if name.startswith("__"):
        raise AttributeError(name)
    if name.endswith(("Error", "Exception")):  # so that `except module.Error` catches the failure
        return NotImplementedError
    return type(name, (), {"__new__": fail})
