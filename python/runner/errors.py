from __future__ import annotations


class LeastcostError(Exception):
    """A job failed. `field` names the option at fault, where there is one."""

    code = "failed"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class InputError(LeastcostError, ValueError):
    """An option or a file has to change."""

    code = "input"


class TooLargeError(LeastcostError):
    """The job is over a limit on size or memory."""

    code = "too-large"


class NoRouteError(LeastcostError):
    """Nothing joins the places under these rules."""

    code = "no-route"


def error_of(code: str) -> type[LeastcostError]:
    return next((kind for kind in (InputError, TooLargeError, NoRouteError) if kind.code == code), LeastcostError)
