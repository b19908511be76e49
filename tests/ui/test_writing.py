"""What an author types, in the editor or in another program, is what the slide gets."""

import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacgui.lessons.file import load, save
from pacgui.lessons.model import Lesson, Step
from pacgui.lessons.text import parse
from pacgui.scene.files.toml import encode
from pacgui.scene.model import OPENING_SCENE
from pacgui.ui.slides.faults import faults

DRAWING = """format = 2
[[steps]]
text = "One\\n. . . draw:10\\nTwo"
scene = { target = { kind = "threshold", at = 0.4 }, sample = { size = 60 } }
[[steps]]
text = "It was {{true_error}}."
"""


def test_latex_that_is_added_to_a_saved_file_stays_as_typed(tmp_path):
    path, added = tmp_path / "lesson.toml", r"$\theta \ne \frac{\beta}{\delta}$"
    save(Lesson(macros={"e": r"\varepsilon"}, steps=(Step(text="HERE", notes="HERE\n"),)), path)
    path.write_text(path.read_text("utf-8").replace("HERE", added), "utf-8")
    assert load(path).steps == (Step(text=added, notes=added + "\n"),)


@given(st.text(alphabet="a'\"\\\n\r\t\b# "))
def test_any_mixture_of_quotes_and_backslashes_is_written_as_it_is(text):
    document = {"title": text, "text": text, "steps": [{"notes": text}]}
    assert tomllib.loads(encode(document).decode()) == document


def test_bars_in_a_formula_do_not_end_a_cell():
    (table,) = parse("| $|H|$ | $5 |\n|--|--|\n| $\\|w\\|$ | $6 |").blocks
    cells = [["".join(span.text for span in cell) for cell in row] for row in table.rows]
    assert cells == [[r"\vert H\vert", "$5"], [r"\Vert w\Vert", "$6"]]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (Step(text=r"Let \(x \in X\)."), r"\in stands outside a formula"),
        (Step(text="$\beta$"), "a backslash was lost"),
        (Step(show=("picture", "learning-curve", "proof"), scene=OPENING_SCENE), "room for two"),
    ],
)
def test_a_common_slip_is_named(window, step, words):
    assert words in faults(Lesson(steps=(step,)), 0)[0]


def test_a_backslash_that_is_meant_is_no_slip():
    assert not parse(r"C:\\users and $\in$").faults


def test_a_cue_that_was_tried_never_gets_into_the_steps_own_scene(user):
    user.open(DRAWING)
    user.key("Ctrl+L", "PgDown")
    user.window.lecture.rewrite("text", text="One\n. . . draw:25\nTwo")
    assert (user.scene.sample.size, user.session.state.off_step) == (85, False)
    user.do("bell", "record_step")
    scene = user.session.lesson.steps[0].scene
    assert (scene.sample.size, scene.distribution.tag) == (60, "bell")


def test_a_step_of_text_alone_has_no_number_from_another_step(user):
    user.open(DRAWING)
    user.key("PgDown", "PgDown")
    assert user.text("step_text") == "It was —."
