"""The odds of a scenario or of a game as it stands, and the jobs that work them out."""

from typing import TypedDict

from weathergage.core import limits
from weathergage.core.errors import BadInput
from weathergage.core.wording import render, text
from weathergage.odds import Question
from weathergage.odds.question import USUAL_RUNS

from ..api import COUNT, ID, LINE, OBJECT, Call, Routes, fields
from ..jobs import Job, JobReply, Jobs, finished, started
from ._shared import definitions_for, saved_game

routes = Routes(__name__)

_QUESTION = fields(
    scenario={"anyOf": [LINE, OBJECT]},
    game=LINE,
    campaign=ID,
    runs={"type": "integer", "minimum": 1, "maximum": limits.RUNS},
    seed=COUNT,
    bonus={"type": "integer", "minimum": -1000, "maximum": 1000},
)


class RunningJobs(TypedDict):
    jobs: list[JobReply]


@routes.post("/odds", body=_QUESTION, status=202)
def ask_odds(call: Call) -> JobReply:
    """Start working out the odds of a `scenario`, or of the `game` with that id. The reply is a job."""
    body, lang = call.body, call.lang
    if ("scenario" in body) == ("game" in body):
        raise BadInput("odds.scenario_or_game")
    match = saved_game(call, body["game"])[1] if "game" in body else None
    definitions, bonus = definitions_for(call), body.get("bonus")
    question = Question.of_match(match, bonus) if match else Question.of_scenario(body["scenario"], definitions, bonus)
    title = text("odds.job", title=question.title)
    if question.exact:
        return finished(call, title, render(question.exact, lang))
    runs, seed = body.get("runs", USUAL_RUNS), body.get("seed")
    job = Job(title, runs, (body, lang, match.save() if match else definitions.digest))
    return started(call, job, lambda workers: render(question.answer(runs, seed, workers), lang))


@routes.get("/jobs")
def list_jobs(call: Call) -> RunningJobs:
    """The jobs that are running, whoever started them."""
    return {"jobs": [job.reply(call.lang) for job in Jobs.of(call.bridge).running()]}


@routes.get("/jobs/<job_id>")
def show_job(call: Call, job_id: str) -> JobReply:
    """How far a job has come, and its `result` once its `status` is "done"."""
    return Jobs.of(call.bridge).find(job_id).reply(call.lang)


@routes.delete("/jobs/<job_id>")
def cancel_job(call: Call, job_id: str) -> JobReply:
    """Cancel a job. Its status becomes "cancelled" when its processes have ended."""
    job = Jobs.of(call.bridge).find(job_id)
    job.cancelled = True
    return job.reply(call.lang)
