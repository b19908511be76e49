"""The way back from a "what if" to the step of the lesson."""

from msgspec.structs import replace

from pacgui.lessons.cues import Moment, clicked, cues_of
from pacgui.ui.session.session import Session


class Question:
    """It remembers the screen as it was before the question, with what had been dragged on it."""

    def __init__(self, session: Session) -> None:
        self._session, self._before = session, session.state
        session.changed.connect(self._remember)

    def departs(self) -> bool:
        """Whether the screen is other than the step has it. A cue that plays is on its way."""
        session, state = self._session, self._session.state
        if state.lesson is None:
            return False
        latest = cues_of(state.lesson.steps[state.step])[state.click - 1 : state.click]
        timed = any(cue.lower().startswith(("play", "updates")) for each in latest for cue in each)
        arrived = Moment(state.scene, state.view) == state.as_written[-1]
        return state.asking or not (arrived or (timed and session.in_gesture))

    def back_to_step(self) -> None:
        """With no question open, it takes back what was dragged too. Pins stay."""
        state, before = self._session.state, self._before
        if state.lesson is None:
            return
        step, found = state.lesson.steps[state.step], list(state.as_written)
        same_step = before.lesson is state.lesson and before.step == state.step
        if state.asking and same_step:
            found = [*before.earlier, Moment(before.scene, before.view)][: state.click + 1]
            for click in range(len(found), state.click + 1):  # made during the question
                scene, view = found[-1]
                revealed = Moment(scene, replace(view, hidden=False))  # to score a guess
                cued = click <= len(cues_of(step))
                found.append(clicked(step, click, found[-1]) if cued else revealed)
        self._session.load(
            *found[-1],
            earlier=tuple(found[:-1]),
            exploring=False,
            pins=state.pins,
            scene_origin=state.scene_origin,
        )

    def _remember(self) -> None:
        session = self._session
        if not (session.in_gesture or session.state.asking):
            self._before = session.state
