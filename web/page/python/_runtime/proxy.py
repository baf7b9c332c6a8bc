"""JavaScript objects as Python objects. runtime/proxy.js is the other end."""

from _browser import JsError, apply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

_Handle = type(apply("window"))
_callables: "dict[int, Callable[..., object]]" = {}
before_reading: "dict[str, Callable[[], object]]" = {}  # by the name of an attribute


class JsObject:
    """Numbers, strings and booleans cross as values. `null` and `undefined` become None."""

    __slots__ = ("_handle", "_owner")
    _handle: object
    _owner: object

    def __init__(self, handle: object, owner: object = None) -> None:
        object.__setattr__(self, "_handle", handle)
        object.__setattr__(self, "_owner", owner)

    def __getattr__(self, name: str) -> "Any":
        if name.startswith("__") and name.endswith("__"):
            raise AttributeError(name)
        if name in before_reading:
            before_reading[name]()
        return _to_python(apply("get", self._handle, name), self._handle)

    def __getitem__(self, key: object) -> "Any":
        return _to_python(apply("get", self._handle, _to_js(key)), self._handle)

    def __setitem__(self, key: object, value: object) -> None:
        apply("set", self._handle, _to_js(key), _to_js(value))

    def __delitem__(self, key: object) -> None:
        apply("delete", self._handle, _to_js(key))

    __setattr__ = __setitem__
    __delattr__ = __delitem__

    def __call__(self, *values: object) -> "Any":
        return _to_python(apply("call", self._handle, self._owner, *map(_to_js, values)))

    def new(self, *values: object) -> "Any":
        """JavaScript's `new`."""
        return _to_python(apply("new", self._handle, *map(_to_js, values)))

    def __len__(self) -> int:
        length = self.size if self.length is None else self.length
        if not isinstance(length, int):
            raise TypeError(f"{self} has no length")
        return length

    def __iter__(self) -> "Iterator[Any]":
        items = JsObject(apply("list", self._handle))
        return (items[index] for index in range(items.length))

    def __next__(self) -> "Any":
        if (step := self.next()).done:
            raise StopIteration
        return step.value

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, JsObject) and bool(apply("same", self._handle, other._handle))

    def __bytes__(self) -> bytes:
        return bytes(apply("bytes", self._handle))

    def __repr__(self) -> str:
        return str(apply("text", self._handle))

    def __await__(self) -> "Generator[None, None, Any]":
        results: list[object] = []
        errors: list[object] = []
        window.Promise.resolve(self).then(
            lambda value=None: results.append(value), lambda error=None: errors.append(error)
        )
        while not results:
            if errors:
                raise JsError(str(errors[0]))
            yield
        return results[0]


def run_callback() -> None:
    """Run the call that JavaScript has made. One without values says that no more will come."""
    call = JsObject(apply("currentCall"))
    if call.values is None:
        del _callables[call.id]
    else:
        call["result"] = _callables[call.id](*call.values)


def _to_python(value: object, owner: object = None) -> "Any":
    return JsObject(value, owner) if type(value) is _Handle else value


def _to_js(value: object) -> object:
    if isinstance(value, JsObject):
        return value._handle
    if isinstance(value, list | tuple):
        return apply("array", *map(_to_js, value))
    if isinstance(value, dict):
        return apply("object", _to_js(list(value.items())))
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if callable(value):
        # Equal callables, such as one method read twice, must be one function to JavaScript.
        key = next((key for key, known in _callables.items() if known == value), id(value))
        _callables.setdefault(key, value)
        return apply("function", key)
    return value


window = JsObject(apply("window"))
