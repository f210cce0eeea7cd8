"""The floor: bare ASGI on the same uvicorn. A tap brings its ready payload, which goes to every socket."""

import re
from typing import Any

_sends: set[Any] = set()


async def application(scope: Any, receive: Any, send: Any) -> None:
    await (_screen if scope["type"] == "websocket" else _tap)(receive, send)


async def _screen(receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": '<i data-revision="0"></i>'})
    _sends.add(send)
    try:
        while (await receive())["type"] != "websocket.disconnect":
            pass
    finally:
        _sends.discard(send)


async def _tap(receive: Any, send: Any) -> None:
    body, more = b"", True
    while more:
        message = await receive()
        body, more = body + message["body"], message["more_body"]
    answer = b'{"entry": %s}' % re.findall(rb"\d+", body[-20:])[-1]
    headers = [(b"content-length", b"%d" % len(answer))]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": answer})
    push = {"type": "websocket.send", "text": body.decode()}
    for screen in list(_sends):
        await screen(push)
