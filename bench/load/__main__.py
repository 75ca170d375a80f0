"""`make bench` runs every scenario, and `make bench ARGS="moves crowd"` some of them.

One generator drives the real `pegbreak` command, and a Redis with deploy/redis.conf. It shares the
cores with them, which adds to the latencies. CPU is a process's time in user and kernel mode, and
latency runs from a command to the last viewer. A ratio is the median of the slices' ratios, so it
can differ from the ratio of the medians.

The peers in bench/peer play the same game, in production mode and in memory. boardgame.io has undo
off, and hides the code by `playerView`. Colyseus hides it by a `StateView`, and sends each move at
once with `broadcastPatch`, which spares it the delay and idle work of its default tick of 50 ms.
It asks for Node 22, but runs on 20.

Clients offer permessage-deflate, as browsers do. Pegbreak declines it, so that all viewers can
share one frame.
"""

import gc
import resource
import sys

import uvloop

from bench.load.scenarios import SCENARIOS

if unknown := set(sys.argv[1:]) - set(SCENARIOS):
    sys.exit(f"No scenario is called {unknown.pop()}. Choose from: {', '.join(SCENARIOS)}.")

_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
# The generator's own pauses would show up as the servers' latency.
gc.set_threshold(500_000, 100, 100)
for name in sys.argv[1:] or SCENARIOS:
    uvloop.run(SCENARIOS[name]())
