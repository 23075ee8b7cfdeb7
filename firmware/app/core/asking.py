"""Asking: the screens' questions go out once, and each answer goes to whichever screens still want it."""

from dataclasses import replace

from firmware.app.core.state import State
from firmware.app.effects import Cancel, Question


def ask(state: State) -> State:
    questions = () if state.throwing else (screen.question(state.table) for screen in state.screens)
    wanted = tuple(dict.fromkeys(filter(None, questions)))
    if wanted == state.asked:
        return state
    cancelled = (Cancel(question) for question in state.asked if question not in wanted)
    new = (question for question in wanted if question not in state.asked)
    return replace(state, asked=wanted).doing(*cancelled, *new)


def answered(state: State, question: Question, answer: object) -> State:
    if question not in state.asked:
        return state
    table = state.table
    screens = (s.answered(table, answer) if s.question(table) == question else s for s in state.screens)
    asked = tuple(other for other in state.asked if other != question)
    return replace(state, screens=tuple(screens), asked=asked, changed_at=state.now)
