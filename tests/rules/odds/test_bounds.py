"""No run can hold up a cancel, or go on for ever."""

import multiprocessing
import time

import pytest

from support.voyage import scenario, ship
from weathergage import Refusal
from weathergage.core.definitions import bundled
from weathergage.odds import Fight, Question, Workers, fights, workers
from weathergage.voyage import odds


def endless(*_arguments):
    while True:
        pass


def test_a_cancel_ends_processes_that_are_in_the_middle_of_an_endless_run(monkeypatch):
    # The processes import this module afresh, to find the function that they are sent.
    monkeypatch.setattr(workers, "_timed", endless)
    monkeypatch.syspath_prepend(str(__file__).rpartition("test_bounds")[0])
    began = time.monotonic()

    def cancel_soon(_runs):
        if time.monotonic() - began > 2:
            raise InterruptedError

    with pytest.raises(InterruptedError), Workers(2, cancel_soon) as pool:
        pool.play(Fight.of_scenario(bundled().get("scenario", "duel"), bundled()), 1, range(9))
    assert multiprocessing.active_children() == []


def test_a_run_that_takes_too_long_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(fights, "MOST_SECONDS_A_RUN", -1)
    with pytest.raises(Refusal, match="takes more than 60 seconds"):
        Question.of_scenario("passage").answer(1, 1)


def test_exact_odds_that_would_take_too_long_give_way_to_runs(monkeypatch):
    assert Question.of_scenario(scenario(ship())).exact
    monkeypatch.setattr(odds, "_MOST_CELLS", 1_000)
    assert Question.of_scenario(scenario(ship())).answer(5, 1)["exact"] is False
