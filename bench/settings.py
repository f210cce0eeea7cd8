"""The textbook server's settings: the real ones, with Channels leaving its database connection open."""

from megabattle.settings import *  # noqa: F403
from megabattle.settings import DATABASES, REDIS_URL

DATABASES["default"]["CONN_MAX_AGE"] = None
# The usual layer, not ours.
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
    }
}
