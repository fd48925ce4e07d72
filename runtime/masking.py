"""Keeps the secrets that the server hands an agent out of what that agent posts."""

import re

from ..agents import environment
from ..model.masking import MASKED, Mask, secret_in_arguments, within
from ..model.members import Viewer
lazy from .app import App


def masked[T](app: App, viewer: Viewer, value: T) -> T:
    """A text, or every text within lists and JSON."""
    if viewer.scope is None:
        return value
    spec = app.directory.actor(viewer.name).agent
    mask = Mask(environment.passed(spec.secret_names).values() if spec and spec.started else ())
    # Only the digest of the attempt's own token is kept, so it is known by its form.
    prefix = f"{viewer.scope.attempt_id}."

    def hide(text: str) -> str:
        token = re.escape(prefix) + "[A-Za-z0-9_-]{32}"
        return mask(re.sub(token, MASKED, text) if prefix in text else text)

    result: T = within(value, hide)
    return result


def require_no_secret(app: App, viewer: Viewer, arguments: object) -> None:
    if masked(app, viewer, arguments) != arguments:
        raise secret_in_arguments()
