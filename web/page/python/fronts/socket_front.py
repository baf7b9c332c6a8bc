"""`_socket`. Many modules import `socket` without using it, but a page has no sockets."""

import errno as _errno

AF_UNSPEC, AF_INET, AF_INET6 = 0, 2, 10
SOCK_STREAM, SOCK_DGRAM = 1, 2
IPPROTO_IP, IPPROTO_TCP, IPPROTO_UDP = 0, 6, 17
SOL_SOCKET, SO_REUSEADDR, SO_ERROR, SO_BROADCAST, SO_KEEPALIVE, TCP_NODELAY = 1, 2, 4, 6, 9, 1
SHUT_RD, SHUT_WR, SHUT_RDWR = range(3)
AI_PASSIVE = 1
SOMAXCONN = 128
has_ipv6 = False
error = OSError
timeout = TimeoutError
_default_timeout: float | None = None


class herror(OSError):  # noqa: N801, N818
    pass


class gaierror(OSError):  # noqa: N801, N818
    pass


def __getattr__(name: str) -> object:
    if name == "CAPI":  # `types.CapsuleType` is its type.
        return __import__("_datetime").datetime_CAPI
    raise AttributeError(f"module '_socket' has no attribute {name!r}")


def _refuse(*values: object, **options: object) -> None:
    raise OSError(_errno.ENOSYS, "A page has no sockets. Use urllib.request or a WebSocket")


class socket:  # noqa: N801
    __slots__ = ()
    __init__ = _refuse


SocketType = socket
getaddrinfo = gethostbyaddr = gethostbyname = gethostbyname_ex = getnameinfo = _refuse


def gethostname() -> str:
    return "localhost"


def getdefaulttimeout() -> float | None:
    return _default_timeout


def setdefaulttimeout(seconds: float | None) -> None:
    global _default_timeout
    _default_timeout = seconds


def inet_aton(address: str) -> bytes:
    return inet_pton(AF_INET, address)


def inet_ntoa(packed: bytes) -> str:
    return inet_ntop(AF_INET, packed)


def inet_pton(family: int, address: str) -> bytes:
    from ipaddress import IPv4Address, IPv6Address

    try:
        return (IPv4Address if family == AF_INET else IPv6Address)(address).packed
    except ValueError:
        raise OSError("illegal IP address string passed to inet_pton") from None


def inet_ntop(family: int, packed: bytes) -> str:
    from ipaddress import ip_address

    return str(ip_address(packed))
