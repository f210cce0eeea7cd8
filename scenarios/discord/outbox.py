"""A webhook's posts, kept in step with its game. Nothing here reaches Discord."""

from dataclasses import dataclass, field
from math import inf

from scenarios.discord.address import Address
from scenarios.discord.markup import message
from scenarios.discord.news import Bulletin, Cause, bulletins
from scenarios.journal import store
from scenarios.journal.background import in_order
from scenarios.models import Game, Post, Webhook
from scenarios.screens.scene import Scene

# What the GM is asked about.
IN_DOUBT = (Post.UNCONFIRMED, Post.REFUSED)


def connect(game: Game, address: Address) -> None:
    """News starts from now. In place of another webhook, it takes over what was waiting for that one."""
    fresh = address._asdict() | {"trouble": "", "failures": 0, "not_before": 0}
    with store.writing():
        game = store.game_numbered(game.pk, lock=True)
        if not Webhook.objects.filter(game=game, **address._asdict()).exists():
            first = fresh | {"read_to": game.revision}
            webhook, _ = Webhook.objects.update_or_create(game=game, defaults=fresh, create_defaults=first)
            webhook.posts.create(text=message(game.title, "Its news will be posted here."))


def stop(game: Game) -> None:
    """Forgets the address. What the channel has stays there."""
    with store.writing():
        Webhook.objects.filter(game=game).delete()


def settle(game: Game, post: int, *, again: bool) -> None:
    """The GM's word on a post that is in doubt."""
    with store.writing():
        found = Post.objects.filter(webhook__game=game, pk=post, state__in=IN_DOUBT)
        found.filter(withdrawn=True).delete()
        found.filter(state=Post.UNCONFIRMED).update(state=Post.WAITING if again else Post.FOUND)
        found.filter(state=Post.REFUSED).update(state=Post.WAITING if again else Post.LEFT_OUT)


@dataclass
class Plan:
    """What brings the posts up to one revision."""

    revision: int
    new: list[Bulletin] = field(default_factory=list)
    # By their posts' pks.
    reworded: dict[int, str] = field(default_factory=dict)
    withdrawn: list[int] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.new or self.reworded or self.withdrawn)


def plan(webhook: Webhook, scene: Scene, read_to: int) -> Plan:
    """It only reads. An undo needs no case of its own: its news is no longer among the bulletins."""
    wanted = {bulletin.key: bulletin for bulletin in bulletins(scene)}
    found = Plan(scene.game.revision)
    for pk, key, text in (
        webhook.posts.filter(withdrawn=False).exclude(key="").values_list("pk", "key", "text")
    ):
        if not (bulletin := wanted.pop(key, None)):
            found.withdrawn.append(pk)
        elif bulletin.text != text:
            found.reworded[pk] = bulletin.text
    entries = _causes(scene.game, read_to) if any(each.causes for each in wanted.values()) else {}
    news = [each for each in wanted.values() if not each.causes or entries.keys() & each.causes]
    found.new = sorted(news, key=lambda each: min((entries.get(c, inf) for c in each.causes), default=inf))
    return found


def _causes(game: Game, after: int) -> dict[Cause, int]:
    """Each with the number of the last entry that has it."""
    found = {}
    for entry in in_order(
        game.entries.filter(number__gt=after, number__lte=game.revision).only("game", "number", "changes")
    ):
        for change in entry.changes:
            row, before = (change["kind"], change["key"]), change["before"] or {}
            found[Cause(*row)] = entry.number
            for name, value in (change["after"] or {}).items():
                if isinstance(value, int | float) and (
                    not isinstance(was := before.get(name), int | float) or was < value
                ):
                    found[Cause(*row, name, value)] = entry.number
    return found


def carry_out(webhook: Webhook, plan: Plan) -> None:
    """In a transaction, under the lease."""
    posts = Post.objects.filter(webhook=webhook)
    gone = posts.filter(pk__in=plan.withdrawn)
    # With no id it cannot be deleted, so the GM is told of it again.
    gone.filter(state=Post.FOUND).update(state=Post.UNCONFIRMED)
    gone.filter(message="").exclude(state=Post.UNCONFIRMED).delete()
    gone.update(withdrawn=True)
    gone.exclude(message="").update(state=Post.WAITING)
    for pk, text in plan.reworded.items():
        posts.filter(pk=pk).update(text=text)
    posts.filter(pk__in=plan.reworded, state__in=(Post.SENT, Post.REFUSED)).update(state=Post.WAITING)
    for each in plan.new:
        posts.create(webhook=webhook, key=each.key, text=each.text, picture=each.picture)
    Webhook.objects.filter(pk=webhook.pk).update(read_to=plan.revision)
