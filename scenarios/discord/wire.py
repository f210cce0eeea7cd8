"""One request to Discord. Nothing else here touches the network."""

import json
import ssl
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import Any

import httpx
from django.conf import settings

from scenarios.discord.answer import Answer, Outcome
from scenarios.models import Post, Webhook

# Seconds. An answer is given long, since to give up on one leaves its post in doubt.
TO_CONNECT, TO_ANSWER = 5.0, 30.0
LONGEST_WAIT = 24 * 60 * 60.0
# Discord's numbers: a flag for no previews of links, and the error for a message that is not there.
NO_PREVIEWS, UNKNOWN_MESSAGE = 4, 10008


def send(webhook: Webhook, post: Post, picture: bytes | None, connected: Callable[[], None]) -> Answer:
    """`connected` is called before the first byte goes, and may stop it by raising."""
    request, has_left = _request(webhook, post, picture), False

    def trace(event: str, details: Any) -> None:
        nonlocal has_left
        if event.endswith("send_request_headers.started"):
            connected()
        has_left = has_left or event.endswith("send_request_body.complete")

    request.extensions |= {"trace": trace, "timeout": httpx.Timeout(TO_ANSWER, connect=TO_CONNECT).as_dict()}
    try:
        # A bare transport, unlike a client, logs no address and follows no redirect. It is a new one each
        # time, since a request on a connection that died while it was idle would seem to have left.
        with httpx.HTTPTransport(verify=_trusted()) as transport:
            response = transport.handle_request(request)
            response.read()
    except httpx.RequestError:
        return Answer(Outcome.UNANSWERED if has_left else Outcome.OFFLINE)
    return _answer(response, is_new=not post.message)


@cache
def _trusted() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _request(webhook: Webhook, post: Post, picture: bytes | None) -> httpx.Request:
    url = f"{settings.DISCORD_ORIGIN}/api/v10/webhooks/{webhook.number}/{webhook.token}"
    headers = {"User-Agent": f"DiscordBot (megabattle, {version('megabattle')})"}
    payload = {"content": post.text, "allowed_mentions": {"parse": []}}
    if post.withdrawn:
        return httpx.Request("DELETE", f"{url}/messages/{post.message}", headers=headers)
    if post.message:
        return httpx.Request("PATCH", f"{url}/messages/{post.message}", headers=headers, json=payload)
    # Without `wait` Discord gives no id, nor any word of a message that it failed to save.
    url, first = f"{url}?wait=true", payload | {"flags": NO_PREVIEWS}
    if not picture:
        return httpx.Request("POST", url, headers=headers, json=first)
    form, files = {"payload_json": json.dumps(first)}, {"files[0]": ("photo.webp", picture, "image/webp")}
    return httpx.Request("POST", url, headers=headers, data=form, files=files)


def _answer(response: httpx.Response, *, is_new: bool) -> Answer:
    status, body, headers = response.status_code, _body(response), response.headers
    wait = (
        _seconds(headers.get("X-RateLimit-Reset-After")) if headers.get("X-RateLimit-Remaining") == "0" else 0
    )
    if response.is_success and is_new:
        message = str(body.get("id"))
        is_an_id = message.isascii() and message.isdigit() and len(message) <= 24
        return Answer(Outcome.DONE, message, wait) if is_an_id else Answer(Outcome.UNANSWERED, wait=wait)
    if response.is_success or (not is_new and body.get("code") == UNKNOWN_MESSAGE):
        return Answer(Outcome.DONE, wait=wait)
    if status == 429:
        asked = max(wait, _seconds(body.get("retry_after")) or _seconds(headers.get("Retry-After")))
        return Answer(Outcome.BUSY, wait=asked)
    if status in (401, 404):
        return Answer(Outcome.WEBHOOK_GONE)
    return Answer(Outcome.REFUSED if status in (400, 413) else Outcome.FAILED, wait=wait)


def _body(response: httpx.Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(body := response.json(), dict):
            return body
    return {}


def _seconds(value: Any) -> float:
    with suppress(TypeError, ValueError):
        if (seconds := float(value)) > 0:
            return min(seconds, LONGEST_WAIT)
    return 0
