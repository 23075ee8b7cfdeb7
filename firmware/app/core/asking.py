"""Asking: the screens' questions go out once, and each answer goes to whichever screens still want it."""

from typing import Any

from firmware.app.core.state import State
from firmware.app.effects import Cancel
from firmware.app.events import Answered
from firmware.app.questions import CountPages
from firmware.app.screen import Screen
from yacht.frozen import replace


def ask(state: State) -> State:
    requests = () if state.throwing else (screen.request(state.night) for screen in state.screens)
    wanted = tuple(dict.fromkeys(request.question for request in requests if request))
    if wanted == state.asked:
        return state
    cancelled = (Cancel(question) for question in state.asked if question not in wanted)
    new = (question for question in wanted if question not in state.asked)
    return replace(state, asked=wanted).with_effects(*cancelled, *new)


def answered(state: State, event: Answered[Any]) -> State:
    def after(screen: Screen) -> Screen:
        request = screen.request(state.night)
        return request.next_screen(event.answer) if request and request.question == event.question else screen

    if event.question not in state.asked:
        return state
    asked = tuple(question for question in state.asked if question != event.question)
    return replace(state, screens=tuple(map(after, state.screens)), asked=asked, changed_at=state.now)


def with_more_pages(state: State, question: CountPages, pages: int) -> State:
    """The television needs more pages for a text than the panel's answer to this question gave it."""

    def after(screen: Screen) -> Screen:
        request = screen.uncounted().request(state.night)
        return screen.with_count(pages) if request and request.question == question else screen

    return replace(state, screens=tuple(map(after, state.screens)))


def count_pages_again(state: State) -> State:
    """Forget how the open screens were split into pages, since that was for another layout."""
    return replace(state, screens=tuple(screen.uncounted() for screen in state.screens))
