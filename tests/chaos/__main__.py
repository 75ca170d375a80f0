"""`make chaos`, or `python -m tests.chaos --help`."""

import gc
import resource
import shutil
import sys
import tempfile
from pathlib import Path

import click
import uvloop

from tests.chaos.run import Plan, draw_faults, run

COUNT = click.IntRange(min=1)
SECONDS = click.FloatRange(min=0)
THOUGHT = click.FloatRange(min=0.03)
"""Any quicker, and a player would meet the limit on a connection's commands."""
SHARE = click.FloatRange(0, 1)
WHOSE_CPU = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN


def pace(flag, name, kind, meaning):
    return click.option(flag, name, default=getattr(Plan, name), type=kind, help=meaning)


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1)
@click.option("--rooms", default=200, type=COUNT)
@click.option("--parties", default=8, type=COUNT, help="Played at a time.")
@click.option("--stories", default=12, type=COUNT, help="Rooms in which a seat changes hands.")
@click.option("--moves", default=10_000, type=COUNT, help="Play on until this many.")
@click.option("--faults", default=50, type=COUNT)
@click.option("--cluster", "on_cluster", is_flag=True, help="Use a Redis Cluster of six nodes.")
@pace("--thinking", "thinking_seconds", THOUGHT, "Mean seconds before a move.")
@pace("--calm", "calm_seconds", SECONDS, "Mean seconds between two faults.")
@pace("--polling", "polling_share", SHARE, "Share of viewers who use long-polling.")
@pace("--watched", "watched_share", SHARE, "Share of rooms with spectators.")
@pace("--wait", "wait_seconds", SECONDS, "The longest that a bystander may wait.")
def main(seed, faults, on_cluster, **rest):
    """Play through three servers and a Redis that keep being killed, and check every message."""
    # Each viewer needs a socket or two, and many systems allow only 1,024 unless asked.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_000)), hard))
    folder = Path(tempfile.mkdtemp(prefix="pegbreak-chaos-"))
    click.echo(f"Playing for a few minutes. The logs are in {folder}, and stay if it fails.")
    plan = Plan(seed, faults=draw_faults(faults, seed, on_cluster), on_cluster=on_cluster, **rest)
    # Messages are many small objects with no cycles, which the collector would keep looking at.
    gc.set_threshold(50_000)
    report = uvloop.run(run(plan, folder))
    own, others = (sum(resource.getrusage(who)[:2]) for who in WHOSE_CPU)
    click.echo(f"{'CPU':<15}{own:.0f} s for players and models, {others:.0f} s for all they ran on")
    click.echo(report)
    if report.violations:
        sys.exit(1)
    shutil.rmtree(folder)


main()
