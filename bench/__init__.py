"""`./run bench`: the real server against two baselines, over real sockets. See docs/benchmark.md."""
