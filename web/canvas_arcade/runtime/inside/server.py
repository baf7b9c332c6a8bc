"""The other end of worker.py: answers one request at each step."""

import asyncio
import marshal
import sys
from types import ModuleType

from _browser import apply


async def serve() -> None:
    while True:
        name, source, function, values = marshal.loads(apply("request"))
        if source is not None:
            sys.modules[name] = ModuleType(name)
            exec(compile(source, name, "exec"), vars(sys.modules[name]))
        apply("response", marshal.dumps(getattr(sys.modules[name], function)(*values), 2))
        await asyncio.sleep(0)


asyncio.run(serve())
