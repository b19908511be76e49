"""Strokes of the pen: how small they are kept, and what a file may hold."""

import numpy as np
import pytest

from pacgui.lessons.file import load, save
from pacgui.lessons.ink import (
    MAX_POINTS,
    MAX_STROKES,
    Stroke,
    distances,
    segments_within,
    stroke_through,
)
from pacgui.lessons.model import Lesson, Step
from pacgui.refusal import Refusal


@pytest.mark.parametrize(("centre", "pixel"), [(0.5, 1e-3), (-4e15, 1e12), (0.3, 1e-12)])
def test_a_kept_stroke_is_thinned_and_within_a_pixel_at_any_scale(tmp_path, centre, pixel):
    turn = np.linspace(0, 2 * np.pi, 1000)
    ring = 100 * np.column_stack([np.cos(turn), np.sin(turn)])
    stroke = stroke_through("plane", centre + ring * pixel, (pixel, pixel))
    kept = (stroke.xy - centre) / pixel
    assert len(kept) < 70
    assert distances(ring[:, None], kept[:-1], kept[1:]).min(1).max() < 0.7
    lesson = Lesson(steps=(Step(ink=(stroke,)),))
    save(lesson, tmp_path / "lesson.toml")
    assert load(tmp_path / "lesson.toml") == lesson


def test_a_straight_line_keeps_its_ends_and_where_it_turns_back():
    x = np.r_[np.linspace(0.1, 0.9, 50), np.linspace(0.9, 0.5, 50)]
    stroke = stroke_through("slide", np.column_stack([x, np.full(100, 1 / 3)]), (1e-3, 1e-3))
    assert stroke == Stroke("slide", "0.1,0.3333 0.9,0.3333 0.5,0.3333")


def test_a_path_is_cut_to_the_box_however_far_it_reaches():
    path = np.array([(-1e12, 5), (1e12, 5), (20, 20), (5, 20), (5, 8)])
    cut = segments_within(path, np.zeros(2), np.full(2, 10.0))
    assert cut == pytest.approx(np.array([(0, 5, 10, 5), (5, 10, 5, 8)]), abs=1e-2)


def marks(points, on="slide", times=1):
    return "[[steps]]\ntext = ''\n" + f'[[steps.ink]]\non = "{on}"\npoints = "{points}"\n' * times


REFUSED = {
    r"steps\[0\].ink\[0\].points: expected pairs .* got ''": marks(""),
    "expected pairs .* got '0.5'": marks("0.1,0.2 0.5"),
    "expected pairs .* got 'nan,0'": marks("nan,0", "plane"),
    "expected pairs .* got '0,1,0,2'": marks("0,1,0,2"),
    "from 0 to 1": marks("0.5,1.2", "board"),
    "expected numbers within": marks("1e999,0", "line"),
    r"ink\[0\].on: unknown value 'wall'; expected one of .*board": marks("0,0", "wall"),
    f"ink: .*{MAX_STROKES}": marks("0,0", times=MAX_STROKES + 1),
    "at most 200,000 points": marks("0,0 " * (MAX_POINTS + 1)),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_faulty_marks_are_refused_by_name(tmp_path, reason):
    (tmp_path / "lesson.toml").write_text(REFUSED[reason])
    with pytest.raises(Refusal, match=reason):
        load(tmp_path / "lesson.toml")
