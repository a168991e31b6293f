"""Long work beside play. A job's runs go to processes of its own, which end with it, so an idle bridge has none."""

import logging
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypedDict

from weathergage import Refusal
from weathergage.core.data import Json
from weathergage.core.errors import NotFound, NotOpen
from weathergage.core.wording import Words, say, text
from weathergage.odds import Workers, cores

from .api import Bridge, Call

MOST_RUNNING = 3
_MOST_KEPT = 20

Status: TypeAlias = Literal["running", "done", "cancelled", "failed"]


class JobProblem(TypedDict):
    code: str
    detail: str


class JobReply(TypedDict):
    id: str
    title: str
    status: Status
    done: int
    #: The runs expected, for a progress bar. A search may need fewer or more.
    total: int
    #: In the language of the request that started the job.
    result: dict[str, Any] | None
    problem: JobProblem | None


class _Cancelled(Exception):
    pass


@dataclass
class Job:
    """It goes on until it is done or cancelled, whether or not anyone is still watching."""

    title: Words
    total: int
    #: Stands for what was asked, so that asking again joins the job rather than starting its twin.
    question: object = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    status: Status = "running"
    done: int = 0
    result: Json | None = None
    problem: tuple[str, Words] | None = None
    cancelled: bool = False

    @property
    def is_wanted(self) -> bool:
        return self.status == "running" and not self.cancelled

    def reply(self, lang: str) -> JobReply:
        # Read before the result, which the job's own thread sets first.
        status, problem = self.status, self.problem
        return {
            "id": self.id,
            "title": say(self.title, lang),
            "status": status,
            "done": self.done,
            "total": self.total,
            "result": self.result,
            "problem": {"code": problem[0], "detail": say(problem[1], lang)} if problem else None,
        }

    def run(self, work: Callable[[Workers], Json]) -> None:
        try:
            with Workers(cores(), self._advance, polite=True) as workers:
                self.result = work(workers)
            self.status = "done"
        except _Cancelled:
            self.status = "cancelled"
        except Refusal as refusal:
            self.problem, self.status = (refusal.code, refusal.text), "failed"
        except Exception:
            logging.getLogger(__name__).exception("A job failed")
            self.problem, self.status = ("odds.failed", text("error.odds.failed")), "failed"

    def _advance(self, runs: int) -> None:
        self.done += runs
        if self.cancelled:
            raise _Cancelled


class Jobs:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: dict[str, tuple[Job, threading.Thread]] = {}

    @staticmethod
    def of(bridge: Bridge) -> "Jobs":
        jobs: Jobs = bridge.services.setdefault("jobs", Jobs())
        return jobs

    def start(self, job: Job, work: Callable[[Workers], Json]) -> Job:
        """Start a job, or return the one that is already working on the same question."""
        with self._lock:
            running = [other for other, _ in self._jobs.values() if other.is_wanted]
            if twin := next((other for other in running if other.question == job.question), None):
                return twin
            if len(running) >= MOST_RUNNING:
                raise NotOpen("odds.busy", most=MOST_RUNNING)
            ended = [other.id for other, _ in self._jobs.values() if other.status != "running"]
            for old in ended[:-_MOST_KEPT]:
                del self._jobs[old]
            thread = threading.Thread(target=job.run, args=(work,), name="job", daemon=True)
            self._jobs[job.id] = job, thread
            thread.start()
        return job

    def running(self) -> list[Job]:
        with self._lock:
            return [job for job, _ in self._jobs.values() if job.is_wanted]

    def find(self, job_id: str) -> Job:
        with self._lock:
            if job_id not in self._jobs:
                raise NotFound("odds.no_such_job")
            return self._jobs[job_id][0]

    def close(self) -> None:
        with self._lock:
            started = list(self._jobs.values())
        for job, _thread in started:
            job.cancelled = True
        for _job, thread in started:
            thread.join()


def started(call: Call, job: Job, work: Callable[[Workers], Json]) -> JobReply:
    return Jobs.of(call.bridge).start(job, work).reply(call.lang)


def finished(call: Call, title: Words, result: Json) -> JobReply:
    """Work that needed no runs, in the shape of a job, so that clients treat both alike. It is not kept."""
    return Job(title, 0, status="done", result=result).reply(call.lang)
