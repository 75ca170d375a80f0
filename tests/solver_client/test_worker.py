"""The solver's queue, and the life of its process."""

import asyncio
import os
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvloop

from pegbreak.board.rules import Rules
from pegbreak.common.errors import Reason, Refusal
from pegbreak.solver_client import queue, shares
from pegbreak.solver_client.process import NICENESS
from pegbreak.solver_client.queue import Solver
from tests.support.clients import eventually
from tests.support.processes import Server, wait_until

TINY = Rules(pegs=3, colors=2)


@pytest.fixture
async def solver():
    solver = Solver()
    yield solver
    await solver.close()


async def outcomes(*questions):
    answers = await asyncio.gather(*questions, return_exceptions=True)
    return [answer.reason if isinstance(answer, Refusal) else answer for answer in answers]


async def test_no_address_takes_more_than_half_the_places_that_are_left(monkeypatch):
    monkeypatch.setattr(queue, "QUESTIONS", 16)
    solver = Solver()
    flood = [solver.hint(TINY, [], address) for address in "a" * 20 + "b" * 20 + "c"]
    *flooded, move = await outcomes(*flood, solver.choose(TINY, [], "expert", 0))
    served = [answer != Reason.SOLVER_BUSY for answer in flooded]
    assert (sum(served[:20]), sum(served[20:40]), served[40]) == (8, 4, True)
    assert move == (await solver.hint(TINY, [], "a")).guess
    await solver.close()


@pytest.mark.parametrize(("gives_way", "before_other"), [(60, 5), (0, 1)])
async def test_computers_go_first_for_a_while_and_others_overtake_a_flood(
    solver, monkeypatch, gives_way, before_other
):
    monkeypatch.setattr(queue, "GIVE_WAY_SECONDS", gives_way)
    order = []

    async def note(name, question):
        await question
        order.append(name)

    await asyncio.gather(
        *(note("computer", solver.choose(TINY, [], "easy", 0)) for _ in range(5)),
        *(note("flood", solver.hint(TINY, [], "flood")) for _ in range(10)),
        note("other", solver.review(TINY, [], "other")),
    )
    assert order.index("flood") == before_other
    assert [name for name in order if name != "computer"][:2] == ["flood", "other"]


async def test_addresses_share_time_and_not_turns(monkeypatch):
    clock, order = SimpleNamespace(now=1, monotonic=lambda: clock.now), []
    monkeypatch.setattr(shares, "time", clock)
    line = shares.Shares(places=99, patience=60)

    async def ask(address, seconds):
        async with line.turn(address):
            await asyncio.sleep(0)
            clock.now += seconds
            order.append(address)

    async def one_by_one():
        for _ in range(3):
            await ask("H", 3.5)

    await asyncio.gather(one_by_one(), *(ask("l", 1) for _ in range(9)))
    assert "".join(order) == "HllllHlllHll"


async def test_a_question_that_waits_too_long_is_refused_and_frees_its_place():
    line = shares.Shares(places=9, patience=0.01)
    async with line.turn("slow"):
        assert await outcomes(line.turn("other").__aenter__()) == [Reason.SOLVER_BUSY]
    async with line.turn("other"):
        pass


async def test_the_process_starts_when_needed_and_is_replaced_when_it_dies(solver):
    assert solver.worker.process is None
    answer = await solver.hint(TINY, [])
    first = solver.worker.process
    assert os.getpriority(os.PRIO_PROCESS, first.pid) == min(os.nice(0) + NICENESS, 19)
    first.kill()
    assert await solver.hint(TINY, []) == answer
    solver.worker.process.kill()
    await solver.worker.process.wait()
    assert await solver.hint(TINY, []) == answer


def test_a_dead_process_is_replaced_on_the_servers_own_event_loop():
    async def ask_twice():
        solver = Solver()
        hint = await solver.hint(TINY, [], "a")
        solver.worker.process.kill()
        await eventually(solver.worker.process.stdin.is_closing)
        assert await solver.hint(TINY, [], "a") == hint
        await solver.close()

    uvloop.run(ask_twice())


async def test_a_cancelled_question_does_not_answer_the_next(solver):
    await solver.hint(TINY, [])
    solver.worker.process.send_signal(signal.SIGSTOP)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(solver.hint(Rules(), []), 0.01)
    solver.worker.process.send_signal(signal.SIGCONT)
    assert (await solver.hint(TINY, [])).remaining == 8


async def test_closing_does_not_wait_for_answers(solver):
    await solver.hint(TINY, [])
    process = solver.worker.process
    process.send_signal(signal.SIGSTOP)
    answers = await outcomes(solver.hint(TINY, []), solver.hint(TINY, []), solver.close())
    assert answers == [Reason.SERVER_ERROR, Reason.SERVER_ERROR, None]
    assert process.returncode is not None
    assert solver.worker.process is None


def read_proc(path):
    return Path("/proc", path).read_text()


def is_running(pid):
    try:
        return "zombie" not in read_proc(f"{pid}/status")
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_numpy_stays_in_a_process_that_ends_with_the_server(site, tmp_path, ending):
    server = await site.run(Server(tmp_path / "server"))
    assert (await site.post("/api/hint", {}, server.url))[0] == 200
    pid = server.process.pid
    (worker,) = read_proc(f"{pid}/task/{pid}/children").split()
    assert "/numpy/" in read_proc(f"{worker}/maps")
    assert "/numpy/" not in read_proc(f"{pid}/maps")
    assert "Threads:\t1\n" in read_proc(f"{worker}/status")
    getattr(server, ending)()
    wait_until(lambda: not is_running(worker), "the solver's process to end")
    assert "Traceback" not in server.log
