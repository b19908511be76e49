"""The text of an exercise: its question, its options, and the response to an attempt."""

from collections.abc import Iterable

from pacgui.lessons.exercises.attempt import Attempt, given_up, task_of
from pacgui.lessons.exercises.choices import ChoiceTask
from pacgui.lessons.exercises.model import LETTERS, Choice, Points
from pacgui.lessons.exercises.numbers import NumberTask
from pacgui.lessons.exercises.task import Task, Verdict
from pacgui.lessons.exercises.words import options_of
from pacgui.lessons.model import Step
from pacgui.lessons.text import Block, Environment, Span, Text, parse
from pacgui.phrases import Phrase, translatable
from pacgui.scene.model import OPENING_SCENE
from pacgui.ui.kit.words import count, decimal, percent, said, stated_percent, tr

_RESPONSE = -1 - len(LETTERS)  # the options' frames have the numbers from −1 down
_NEXT_LINE = translatable(
    "Now w = {w} for (1, x, y), and the next wrong point is {point} with the label {label}. "
    "Draw the next line, and mark its positive side."
)


def question(step: Step, task: Task | None, attempt: Attempt | None = None) -> Text:
    """The text of any step. That of an exercise has its options, and how the attempt stands."""
    text, attempt = parse(step.text), attempt or Attempt()
    if step.exercise is None:
        return text
    blocks = [*text.blocks, *_options(step, task, attempt)]
    if task is None:
        blocks.append(_line(tr("This exercise has no answer. The editor says why."), italic=True))
    elif attempt.open:
        on_screen = said(task.instruction) if task.instruction else ""
        if how := instruction_on_paper(task) if attempt.printed else on_screen:
            blocks.append(_line(how, italic=True))
        hint = [_line(tr("Hint"), title=True), *parse(step.exercise.hint).blocks]
        blocks += _framed(hint, "hint", _RESPONSE - 1) * attempt.hinted
    if task and attempt.verdict:
        blocks += response(step, task, attempt)
    return Text(blocks, text.cues, text.faults)


def longest_texts(step: Step) -> list[Text]:
    """What a step must have room for. A hint beside a verdict may scroll."""
    if (task := task_of(step)) is None:
        return [question(step, None)]
    attempts = [Attempt(hinted=True), given_up(task, Attempt(), OPENING_SCENE)]
    for index in range(len(options_of(step))):
        verdict = task.mark(index)
        attempts.append(Attempt(chosen=index, open=not verdict.right, verdict=verdict))
    return [question(step, task, each) for each in attempts]


def hinted_miss(step: Step) -> Text:
    """With the hint, and a verdict of one line."""
    verdict = Verdict(False, Phrase(translatable("That is too large.")))
    return question(step, task_of(step), Attempt(hinted=True, verdict=verdict))


def instruction_on_paper(task: Task) -> str:
    """The screen's own speaks of dragging and clicking."""
    exercise = task.exercise
    if isinstance(exercise, Choice):
        return tr("Write the letter of one right option.")
    if isinstance(exercise, Points):
        if exercise.goal == "shatter":
            return tr("Draw points into the picture: exactly {count}.", count=exercise.count)
        text = tr("Draw points into the picture: at least {count}.", count=exercise.count)
        positives = tr("Positive among them: at least {count}.", count=exercise.positives)
        return f"{text} {positives}" if exercise.positives else text
    if task.handling == "labels":
        return tr("Fill in the points that are positive.")
    if task.handling is None:
        return said(task.instruction) if task.instruction else ""
    match getattr(exercise, "goal", ""):
        case "next-update":
            assert task.instruction
            return said(Phrase(_NEXT_LINE, task.instruction.values))
        case "consistent":
            return tr("Draw a hypothesis that gets every point right.")
    return tr("Draw a hypothesis that makes as few mistakes as possible.")


def response(step: Step, task: Task, attempt: Attempt) -> list[Block]:
    """The words come from the step, which may have changed its language since."""
    verdict = attempt.verdict
    assert step.exercise
    assert verdict
    title = "✓ " + tr("Right") if verdict.right else "✗ " + tr("Not yet")
    if attempt.given_up:
        title = tr("Answer") if task.unique else tr("One right answer is in the picture")
    if verdict.right and (answer := _answer(task)) and (attempt.given_up or attempt.typed):
        title += f": {answer}"
    blocks = [_line(title, title=True)]
    if verdict.reason:
        blocks.append(_line(_reason(verdict.reason)))
    if attempt.chosen is not None:
        blocks += parse(options_of(step)[attempt.chosen].reason).blocks
    if verdict.right:
        blocks += parse(step.exercise.solution).blocks
    if attempt.copied:
        words = tr("Its answer was shown, so it does not count as solved. Try another.")
        blocks.append(_line(words, italic=True))
    return _framed(blocks, "right" if verdict.right else "wrong", _RESPONSE)


def option_in(block: Block) -> int | None:
    frame = block.environment
    return -1 - frame.number if frame and _RESPONSE < frame.number < 0 else None


def _answer(task: Task) -> str:
    if not isinstance(task, NumberTask):
        return task.key if isinstance(task, ChoiceTask) else ""
    if task.whole:
        return count(int(task.answer))
    value = float(task.key)
    about = "≈\u00a0" * (abs(value - task.answer) > 1e-12 * abs(value))
    return about + (stated_percent(value) if task.share else decimal(value, 15))


def _reason(phrase: Phrase) -> str:
    error, epsilon = phrase.values.get("error"), phrase.values.get("epsilon")
    if isinstance(error, float) and isinstance(epsilon, float):
        return tr(phrase.text, error=percent(error, epsilon), epsilon=stated_percent(epsilon))
    return said(phrase)


def _options(step: Step, task: Task | None, attempt: Attempt) -> Iterable[Block]:
    for index, option in enumerate(options_of(step)):
        kind = "option"
        if task and not attempt.open and task.mark(index).right:
            kind = "right"
        elif index == attempt.chosen:
            kind = "wrong" if attempt.verdict else "chosen"
        blocks = _framed(parse(option.text).blocks, kind, -1 - index)
        for place, block in enumerate(blocks):
            marker = block.marker if place else f"{LETTERS[index]})"
            yield block._replace(depth=block.depth + 1, marker=marker)


def _framed(blocks: list[Block], kind: str, number: int) -> list[Block]:
    return [block._replace(environment=Environment(kind, number)) for block in blocks]


def _line(words: str, italic: bool = False, title: bool = False) -> Block:
    return Block("title" if title else "paragraph", (((Span("text", words, italic=italic),),),), 0)
