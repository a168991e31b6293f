"""Errors as RFC 9457 problem documents, each with a stable ``code``."""

import logging
from collections.abc import Iterable
from http import HTTPStatus
from typing import TypedDict

from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from weathergage.core import limits
from weathergage.core.data import Json
from weathergage.core.errors import BadInput, Invalid, NotAllowed, NotFound, NotOpen, Problem, Refusal, TooLarge
from weathergage.core.wording import LANGUAGES, say

from .access import NoToken
from .api import WrongContentType, as_json
from .store.database import StoreTrouble


class TooMany(Refusal):
    """The caller is asking faster than it may."""


class FieldProblem(TypedDict):
    path: list[str | int]
    message: str


_STATUSES: dict[type, int] = {
    NoToken: 401,
    NotAllowed: 403,
    NotFound: 404,
    NotOpen: 409,
    TooLarge: 413,
    WrongContentType: 415,
    TooMany: 429,
    BadInput: 400,
    StoreTrouble: 503,
    Refusal: 400,
}
_HTTP_CODES = {404: "no_such_route", 405: "wrong_method", 413: "too_large"}


def language() -> str:
    asked = request.args.get("lang", "")
    return asked if asked in LANGUAGES else "en"


def field_problems(problems: Iterable[Problem], lang: str) -> list[FieldProblem]:
    return [{"path": list(path), "message": say(what, lang)} for path, what in problems]


def problem(error: Exception, lang: str, doing: str) -> Json:
    if isinstance(error, Refusal):
        refusal, status = error, next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
    elif isinstance(error, HTTPException):
        status = error.code or 400
        refusal = Refusal(_HTTP_CODES.get(status, "bad_request"), megabytes=limits.FILE_BYTES // 2**20)
    else:
        logging.getLogger(__package__).error("Fault in %s", doing, exc_info=error)
        refusal, status = Refusal("internal"), 500
    document: Json = {
        "type": f"urn:weathergage:{refusal.code}",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": say(refusal.on_screen() if isinstance(refusal, Invalid) else refusal.text, lang),
    }
    if isinstance(refusal, Invalid):
        document["problems"] = field_problems(refusal.problems, lang)
    return document


def problem_for(error: Exception) -> Response:
    document = problem(error, language(), f"{request.method} {request.path}")
    response = as_json(document, document["status"], "application/problem+json")
    if isinstance(error, TooMany):
        response.headers["Retry-After"] = "1"
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(error.valid_methods or ())
    return response
