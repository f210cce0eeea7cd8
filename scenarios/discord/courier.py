"""Carries each game's posts to Discord, in order, on a thread of its own. No tap knows of it."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import uuid4

from django.db import connection
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from scenarios.discord import outbox
from scenarios.discord.answer import Answer, Outcome
from scenarios.journal import background, pictures, store
from scenarios.models import Game, Post, Webhook
from scenarios.screens.scene import Scene

log = logging.getLogger(__name__)

# Seconds: between looks; that a silent courier keeps its lease; and between tries, at most.
TICK, LEASE, LONGEST_REST = 2.0, 90.0, 60.0
# Then the other games have their turn.
MOST_AT_ONCE = 20


class LeaseLost(Exception):
    """Another courier has the webhook, or the GM has stopped or replaced it."""


class Courier:
    def __init__(self) -> None:
        self._name = uuid4().hex
        # By webhook, a revision up to which nothing is new. Most taps make no news, and so cost no write.
        self._read_to: dict[int, int] = {}
        self._faults: dict[int | None, str] = {}

    def start(self) -> None:
        threading.Thread(target=self._run, name="discord", daemon=True).start()

    def _run(self) -> None:
        while True:
            time.sleep(TICK)
            with self._carrying_on(None):
                self.tick()

    @contextmanager
    def _carrying_on(self, webhook: int | None) -> Iterator[None]:
        """The next tick tries again. Only a fault's name is logged, since its words may hold a token."""
        try:
            yield
            self._faults.pop(webhook, None)
        except Exception as error:
            if self._faults.get(webhook) != (fault := type(error).__name__):
                log.warning("News cannot be sent to Discord (%s).", fault)
            self._faults[webhook] = fault
            connection.close()

    def tick(self) -> None:
        """One query, unless some game has news."""
        unsent = Post.objects.filter(webhook=OuterRef("pk"), state__in=(Post.WAITING, Post.SENDING))
        webhooks = Webhook.objects.exclude(token="").annotate(
            code=F("game__code"), revision=F("game__revision"), has_unsent=Exists(unsent)
        )
        for webhook in webhooks:
            is_due = webhook.has_unsent and webhook.not_before <= time.time()
            is_free = webhook.leased_until <= time.time() or webhook.courier == self._name
            if is_free and (is_due or self._read_to.get(webhook.pk) != webhook.revision):
                with self._carrying_on(webhook.pk), suppress(LeaseLost, Game.DoesNotExist):
                    self._serve(webhook, webhook.code, is_due=is_due)

    def _serve(self, webhook: Webhook, code: str, *, is_due: bool) -> None:
        if not is_due and not self._plan(webhook, code):
            return
        with self._lease(webhook):
            for _ in range(MOST_AT_ONCE):
                # Before each post, so that news which has been undone meanwhile is never sent.
                if plan := self._plan(webhook, code):
                    with self._writing(webhook):
                        outbox.carry_out(webhook, plan)
                    self._read_to[webhook.pk] = plan.revision
                post = webhook.posts.filter(state=Post.WAITING).order_by("pk").first()
                if not post or webhook.not_before > time.time():
                    return
                self._send(webhook, post)

    def _plan(self, webhook: Webhook, code: str) -> outbox.Plan | None:
        known = self._read_to.get(webhook.pk)
        if known == store.game_with(code).revision:
            return None
        scene = Scene.of(code)
        plan = background.run(outbox.plan, webhook, scene, max(webhook.read_to, known or 0))
        if not plan:
            self._read_to[webhook.pk] = plan.revision
        return plan

    @contextmanager
    def _lease(self, webhook: Webhook) -> Iterator[None]:
        now = time.time()
        with store.writing():
            free = Webhook.objects.filter(Q(leased_until__lte=now) | Q(courier=self._name), pk=webhook.pk)
            if not free.exclude(token="").update(courier=self._name, leased_until=now + LEASE):
                raise LeaseLost
            webhook.refresh_from_db()
            # Whoever was sending one of these stopped before its answer came.
            webhook.posts.filter(state=Post.SENDING).update(state=Post.UNCONFIRMED)
        try:
            yield
        finally:
            with store.writing():
                self._held(webhook).update(courier="", leased_until=0)

    def _held(self, webhook: Webhook) -> QuerySet[Webhook]:
        return Webhook.objects.filter(pk=webhook.pk, courier=self._name)

    @contextmanager
    def _writing(self, webhook: Webhook) -> Iterator[None]:
        """A transaction that first renews the lease."""
        with store.writing():
            if not self._held(webhook).filter(token=webhook.token).update(leased_until=time.time() + LEASE):
                raise LeaseLost
            yield

    def _send(self, webhook: Webhook, post: Post) -> None:
        from scenarios.discord import wire  # httpx is slow to import, and most games never need it

        def connected() -> None:
            # Not sooner, or a laptop that is shut down while it has no internet would leave a post in doubt.
            with self._writing(webhook):
                if not post.message:
                    webhook.posts.filter(pk=post.pk).update(state=Post.SENDING)

        has_picture = post.picture and not post.message
        picture = (
            pictures.content_of(store.game_numbered(webhook.game_id), post.picture) if has_picture else None
        )
        self._record(webhook, post, wire.send(webhook, post, picture, connected))

    def _record(self, webhook: Webhook, post: Post, answer: Answer) -> None:
        outcome = answer.outcome
        trouble = {
            Outcome.OFFLINE: Webhook.OFFLINE,
            Outcome.UNANSWERED: Webhook.OFFLINE,
            Outcome.BUSY: Webhook.BUSY,
            Outcome.FAILED: Webhook.FAILING,
        }.get(outcome, "")
        # An edit or a deletion can be repeated safely. A new message cannot.
        state = {
            Outcome.DONE: Post.SENT,
            Outcome.REFUSED: Post.REFUSED,
            Outcome.UNANSWERED: Post.WAITING if post.message else Post.UNCONFIRMED,
        }.get(outcome, Post.WAITING)
        webhook.failures = webhook.failures + 1 if trouble else 0
        rest = min(2.0 ** min(webhook.failures, 10), LONGEST_REST) if trouble else 0
        wait = answer.wait if outcome is Outcome.BUSY and answer.wait else max(answer.wait, rest)
        webhook.not_before = time.time() + wait if wait else 0
        fields = {"trouble": trouble, "failures": webhook.failures, "not_before": webhook.not_before}
        is_gone = outcome is Outcome.WEBHOOK_GONE
        with store.writing():
            # The post is not left in doubt if the GM has pasted another webhook meanwhile.
            if not self._held(webhook).update(leased_until=time.time() + LEASE):
                raise LeaseLost
            self._held(webhook).filter(token=webhook.token).update(
                **fields, **({"token": ""} if is_gone else {})
            )
            found = webhook.posts.filter(pk=post.pk)
            if post.withdrawn and state == Post.SENT:
                found.delete()
            else:
                found.update(state=state, message=post.message or answer.message)
        if is_gone:
            raise LeaseLost
