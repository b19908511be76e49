"""Expected sizes are TeX's, from the metrics of Computer Modern and the rules of The TeXbook."""

import subprocess
import sys
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from pacgui.ui.kit.look import NOTATIONS
from pacgui.ui.kit.style import load_fonts
from pacgui.ui.kit.text.formulas import Broken, Formula, Source, in_notation, paint, ready, typeset

ROOT = Path(__file__).parents[2]
FORMULAS = tomllib.loads((ROOT / "tests/data/formulas.toml").read_text("utf-8"))["formulas"]
THIN = 3 / 18


@pytest.fixture(scope="module", autouse=True)
def fonts(qapp):
    load_fonts()


def formula(latex, display=True, **macros):
    result = typeset(Source(latex, display, tuple(macros.items())))
    assert isinstance(result, Formula), result
    return result


def reason(latex, **macros):
    result = typeset(Source(latex, macros=tuple(macros.items())))
    assert isinstance(result, Broken)
    return result.reason


def about(ems):
    return pytest.approx(ems, abs=0.01)


def height(shown):
    return shown.ascent + shown.descent


def ink(shown):
    box = QRectF()
    for shape in shown.shapes:
        box |= shape.boundingRect()
    return [side / 1000 for side in box.getCoords()]


@pytest.mark.parametrize("display", [True, False])
@pytest.mark.parametrize("latex", FORMULAS, ids=range(len(FORMULAS)))
def test_the_ink_of_a_lecturers_formula_fills_its_box(latex, display):
    shown = formula(latex, display)
    assert 0.9 < height(shown) < 7
    assert ink(shown) == pytest.approx([0, -shown.ascent, shown.width, shown.descent], abs=0.3)


@pytest.mark.parametrize(
    ("latex", "width"),
    [
        ("x", 0.572),
        ("1+1", 0.5 + 0.778 + 0.5 + 2 * 4 / 18),
        (r"4.5\,\%", 1 + 0.278 + THIN + 0.833),
        (r"4{,}5\,\%", 1 + 0.278 + THIN + 0.833),
        ("1{,}686", 2 + 0.278),
        ("1,686", 2 + 0.278 + THIN),
        (r"\text{für}", 0.306 + 0.556 + 0.392),
        (r"\operatorname{arg\,min}", 0.5 + 0.392 + 0.5 + THIN + 0.833 + 0.278 + 0.556),
    ],
)
def test_widths(latex, width):
    assert formula(latex).width == about(width)


def test_an_operator_stands_a_thin_space_from_a_fraction():
    parts = 2 * formula(r"\frac12").width + formula(r"\ln").width
    assert formula(r"\frac12\ln\frac12").width == about(parts + 2 * THIN)


@pytest.mark.parametrize("display", [True, False])
@pytest.mark.parametrize("operator", [r"\operatorname*{arg\,min}_h", r"\sum_i", r"\max_h"])
@pytest.mark.parametrize("operand", ["x", r"\frac1m"])
def test_a_thin_space_follows_an_operator_with_limits(operator, operand, display):
    parts = formula(operator, display).width + formula(operand, display).width
    assert formula(f"{operator} {operand}", display).width == about(parts + THIN)


@pytest.mark.parametrize(("size", "ems"), [("big", 1.2), ("Big", 1.8), ("bigg", 2.4), ("Bigg", 3)])
def test_brackets_of_fixed_size(size, ems):
    assert height(formula(rf"\{size}(")) == about(ems)


def test_brackets_round_a_big_operator():
    assert 2.4 <= height(formula(r"\left[\bigcup_j B_j\right]")) < 3.2
    assert 1 <= height(formula(r"\left[\bigcup_j B_j\right]", False)) < 1.9


def test_a_bracket_built_from_pieces_ends_where_its_box_does():
    shown = formula(r"\left(\rule[-4em]{0em}{8em}\right)")
    assert ink(shown)[1::2] == pytest.approx([-shown.ascent, shown.descent], abs=0.3)


def test_limits_go_under_a_starred_operator_in_display_only():
    starred, plain = r"\operatorname*{argmin}_h", r"\operatorname{argmin}_h"
    assert formula(starred).width == about(formula(r"\mathrm{argmin}").width)
    assert formula(starred).descent > 0.7
    assert formula(starred, False).width == about(formula(plain, False).width)
    assert formula(starred, False).descent < 0.4


def test_a_tag_stands_to_the_right():
    assert formula(r"a=b\tag{1}").width > formula(r"a=b\quad(1)").width
    assert len(formula(r"a=b\tag{1}").shapes) == len("a=b(1)")


def test_letters_beyond_texs_fonts():
    assert formula(r"\text{ü}").ascent > formula(r"\text{u}").ascent + 0.15
    assert formula(r"\textbf{ü}").width == about(0.639)
    assert formula(r"\mathbb{1}") not in (formula("1"), formula(r"\mathbf{1}"))
    assert 0.4 < formula(r"\text{ß}").width < 0.7
    bare, marked = formula(r"\text{ท}"), formula(r"\text{ที่}")
    assert marked.width == about(bare.width)
    assert marked.ascent > bare.ascent + 0.3


def test_a_macro_equals_its_expansion():
    macros = {"R": r"\mathbb{R}", "norm": r"\lVert#1\rVert_{#2}", "both": r"\norm{#1}{\R}\#"}
    assert formula(r"\both{w}", **macros) == formula(r"\lVert w\rVert_{\mathbb{R}}\#")
    assert formula(r"\Pr", Pr="P") == formula("P") != formula(r"\Pr")


def test_a_macro_follows_the_notation(window):
    source, seen = Source(r"\risk", macros=(("risk", r"\err(\target)"),)), []
    for notation in NOTATIONS:
        window.preferences.choose("notation", notation)
        seen.append(typeset(source))
        assert ready(source) == seen[-1] == formula(in_notation(r"\err(\target)"))
    assert seen[0] != seen[1]


@pytest.mark.parametrize(
    "definition",
    [
        r"\def\mine{x}",
        r"\newcommand{\mine}{x}",
        r"\let\mine=\alpha",
        r"\DeclareMathOperator{\mine}{x}",
        r"\DeclarePairedDelimiter{\mine}{(}{)}",
    ],
)
def test_a_definition_ends_with_its_formula(definition):
    formula(definition + r"\mine{y}")
    assert reason(rf"\mine{{{definition.encode().hex()}}}") == r"unknown command \mine"


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\nosuch", r"unknown command \nosuch"),
        (r"\text{\nosuch}", r"unknown command \nosuch"),
        (r"\begin{nosuch}\end{nosuch}", "nosuch"),
        (r"\frac{1}{", "brace"),
        ("x^", "superscript"),
        (r"\left(x", r"\right"),
        ("a&b", "&"),
        ("5% + x", r"\%"),
        (r"\text{漢}", "漢"),
        ("x" * 2001, "2,000"),
        *((rf"\{name}{{a}}{{b}}", name) for name in ("href", "style", "require", "input")),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_refusal_names_the_cause(latex, cause):
    assert cause in reason(latex)


@pytest.mark.parametrize(
    "latex",
    [
        r"\ping",
        r"\def\a#1{\a{#1#1}}\a x",
        r"\def\a{\frac\a\a}\a",
        r"\def\a#1{\frac{#1}{#1}}" + r"\a{" * 30 + "x" + "}" * 30,
        r"\left(" * 24 + "x" + r"\right)" * 24,
        "{" * 999 + "}" * 999,
        r"\underbrace{\hspace{9999999em}}",
        r"\begin{alignat}{99999999}a\end{alignat}",
        r"\kern{1" + "0" * 400 + "em}x",
    ],
    ids=range(9),
)
def test_a_runaway_ends_and_spoils_nothing(latex):
    began = time.process_time()
    result = typeset(Source(latex, macros=(("ping", r"\pong"), ("pong", r"x\ping"))))
    assert time.process_time() - began < 4
    if isinstance(result, Broken):
        assert "too large" in result.reason or "itself" in result.reason
    assert formula("x", unused=latex).width == about(0.572)


def test_many_threads_may_typeset_at_once():
    with ThreadPoolExecutor(4) as pool:
        widths = pool.map(lambda digits: formula("7" * digits).width, range(1, 30))
    assert list(widths) == [about(digits / 2) for digits in range(1, 30)]


def test_all_is_painted_in_the_pens_colour_at_the_baseline():
    image = QImage(100, 100, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setPen(QColor("blue"))
        paint(painter, formula(r"\color{red}\rule{2em}{1em}"), 10, 50, 20)
    expected = np.zeros((100, 100), np.uint32)
    expected[30:50, 10:50] = 0xFF0000FF
    assert np.array_equal(np.frombuffer(image.constBits(), np.uint32), expected.ravel())


def test_an_export_gets_paths_and_nothing_else(tmp_path):
    file = QSvgGenerator()
    file.setFileName(str(tmp_path / "a.svg"))
    with QPainter(file) as painter:
        paint(painter, formula(r'\mmlToken{mi}[href="a.html"]{x}\text{<b>ที่}'), 0, 20, 20)
    tags = {node.tag.partition("}")[2] for node in ElementTree.parse(tmp_path / "a.svg").iter()}
    assert tags - {"svg", "title", "desc", "defs", "g"} == {"path"}


def test_the_engine_loads_only_when_it_is_needed():
    code = "import sys, pacgui.ui.kit.text.formulas; sys.exit('quickjs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
