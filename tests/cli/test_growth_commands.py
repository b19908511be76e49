import json
from math import comb, exp

import pytest

from pacgui.cli import main


@pytest.fixture
def run(capsys):
    def run_words(words, status=0):
        assert main([*words.split(), "--json"]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run_words


def test_the_bounds_of_a_dimension_are_the_published_ones(run):
    sizes = run("bound vc --dimension 3 --epsilon 0.1 --delta 0.1")
    assert {name: row["m"] for name, row in sizes.items()} == {"consistent": 1_686, "vc": 27_735}
    failure = 4 * sum(comb(60_000, i) for i in range(4)) * exp(-30_000 / 800)
    found = run("bound vc --dimension 3 --epsilon 0.1 --m 30000")["vc"]["delta"]
    assert found == pytest.approx(failure)


@pytest.mark.parametrize(
    "words", ["vc", "vc --dimension 0", "vc --dimension 100001", "rectangle --dimension 4"]
)
def test_a_missing_or_misplaced_dimension_is_refused_by_name(run, words):
    assert "--dimension" in run(f"bound {words} --m 9 --delta 0.1", status=2)


def test_a_report_counts_the_labellings_of_drawn_and_placed_points(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for size, expected in ((28, 30 * 29 + 2), (49, None)):
        (tmp_path / "scene.toml").write_text(
            'target = { kind = "half-plane", through = [[0.1, 0.2], [0.9, 0.7]] }\n'
            f"sample = {{ size = {size}, placed = [[0.1, 0.9], [0.8, 0.1]] }}\n"
        )
        assert run("report scene.toml")["class"]["labellings"] == expected


def test_a_count_of_hundreds_of_digits_is_printed_rounded(tmp_path, capsys):
    (scene := tmp_path / "scene.toml").write_text(
        'target = { kind = "interval", x = [0.3, 0.7] }\n'
        'hypotheses = { kind = "intervals", k = 50 }\nsample = { size = 2000 }\n'
    )
    assert main(["report", str(scene)]) == 0
    expected = float(sum(comb(2000, i) for i in range(101)))
    assert f" {expected:.6g} of this sample by the class (rounded)" in capsys.readouterr().out


def test_the_largest_size_is_named_in_a_few_signs(run):
    assert "from 1 to 1e+300," in run("bound finite --size 0 --m 9 --delta 0.1", status=2)
