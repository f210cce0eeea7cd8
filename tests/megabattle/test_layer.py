import asyncio

from channels_redis.pubsub import RedisPubSubChannelLayer

from megabattle.environment import channel_layer

LONGER_THAN_A_READ_TIMEOUT = 6


def test_a_redis_listener_outlasts_a_quiet_spell(redis, caplog):
    async def hear_after_a_lull():
        layer = RedisPubSubChannelLayer(**channel_layer(redis.url)["CONFIG"])
        channel = await layer.new_channel()
        await layer.group_add("game", channel)
        await asyncio.sleep(LONGER_THAN_A_READ_TIMEOUT)
        await layer.group_send("game", {"revision": 2})
        return await asyncio.wait_for(layer.receive(channel), 30)

    assert asyncio.run(hear_after_a_lull()) == {"revision": 2}
    assert not caplog.records
