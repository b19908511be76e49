from math import exp, log10

import numpy as np
import pytest
from PySide6.QtGui import QColor
from scipy import stats

from pacgui.labs.coins import Setting
from pacgui.refusal import Refusal
from pacgui.scene.files.toml import to_record
from pacgui.scene.model import MAX_COINS, Scene
from pacgui.ui.kit.look import look
from tests.ui.user import THRESHOLD, sample


def open_coins(user, count, m, bias=0.5, epsilon=0.1):
    coins = f"[coins]\ncount = {count}\nbias = {bias}\n"
    user.open(f"epsilon = {epsilon}\n", THRESHOLD, sample(m), coins)
    user.do("stage_coins")


def painted(user, name):
    """Gives a function that says whether a colour is at a place, in data units."""
    plot = user.find(name)
    picture = user.picture(plot).astype(int)

    def has(role, x, y, reach=2):
        at, rgb = user.pixel((x, y), plot), QColor(getattr(look.palette, role)).getRgb()[:3]
        patch = picture[at.y() - reach : at.y() + reach + 1, at.x() - reach : at.x() + reach + 1]
        return bool((abs(patch - rgb).max(axis=2) < 45).any())

    return has


def hovered(user, name, place):
    plot = user.find(name)
    user.hover(place, on=plot)
    return {what: value.replace("\u00a0", " ") for what, value, _ in plot.hovered_values()}


def off(m, epsilon_heads):
    return 2 * stats.binom.cdf(m // 2 - epsilon_heads - 1, m, 0.5)


def test_the_table_has_the_observed_the_exact_and_the_bounded_probability(user):
    open_coins(user, 3, 100)
    q = off(100, 10)
    for name, exact in (("first", q), ("any", 1 - (1 - q) ** 3)):
        assert user.share(f"coins_{name}_exact") == pytest.approx(exact, abs=5e-4)
        times, _, interval = user.text(f"coins_{name}_observed").partition("  ")
        test = stats.binomtest(int(times.replace(",", "")), 10_000, exact)
        low, high = (float(each.strip("( %)")) / 100 for each in interval.split("–"))
        assert test.pvalue > 1e-3
        assert (low, high) == pytest.approx(tuple(test.proportion_ci()), abs=1e-3)
    assert user.text("coins_first_bound") == "Hoeffding: ≤ 27.1 %"  # 2/e² = 0.27067
    assert user.text("coins_any_bound") == "union bound: ≤ 81.3 %"  # 0.81201, rounded up
    assert "is a test error" in user.text("coins_meaning")


def test_few_coins_show_their_flips_and_those_that_are_off_have_the_errors_colour(user):
    open_coins(user, 10, 10, epsilon=0.2)
    heads, has = Setting.of(user.scene).experiment.few, painted(user, "coins_picture")
    column = [y for y in np.linspace(0, 1, 300) if has("error", 0.05, y, 0)]
    assert np.count_nonzero(np.diff(column) > 0.01) + 1 == np.count_nonzero(abs(heads - 5) > 2) == 1
    middle = np.mean(column)
    assert [has("error", x, middle, 0) for x in (0.05, 0.15)] == [True, False]
    assert has("hypothesis", 0.1, middle)
    figures = [user.text(f"coins_{name}") for name in ("first", "lowest", "highest")]
    assert figures == ["● 40.0 %", "◆ 10.0 %", "■ 70.0 %"]


def test_many_coins_are_counted_in_bars_and_a_gap_of_exactly_epsilon_is_not_off(user):
    open_coins(user, MAX_COINS, 10, epsilon=0.2)
    has = painted(user, "coins_picture")
    for heads in (2, 3, 7, 8):
        expected, x = MAX_COINS * stats.binom.pmf(heads, 10, 0.5), heads / 10 + 0.025
        assert has("error", x, 0.8 * expected, 0) == (heads in (2, 8))
        assert not has("error", x, 1.2 * expected, 0)
        counted = hovered(user, "coins_picture", (x, expected))["coins"]
        assert int(counted.replace(",", "")) == pytest.approx(expected, rel=0.02)


def test_each_curve_lies_at_its_values_along_each_axis(user):
    open_coins(user, 100, 400)
    for against, x, (coins, m, heads) in [
        ("m", 200, (100, 200, 20)),
        ("epsilon", 0.0762, (100, 400, 30)),
        ("coins", 2, (100, 400, 40)),
    ]:
        user.do(f"coins_against_{against}")
        has, q = painted(user, "coins_chart"), off(m, heads)
        bound = 2 * exp(-2 * (x if against == "epsilon" else 0.1) ** 2 * m)
        curves = [("test", q), ("hypothesis", 1 - (1 - q) ** coins)]
        curves += [("bound", min(1, each * bound)) for each in (1, coins)]
        for role, value in curves:
            assert value < 1e-4 or has(role, x, log10(value), 5), (against, role)


def test_the_pointer_reads_all_six_values(user):
    open_coins(user, 3, 100)
    values = hovered(user, "coins_chart", (200, -1))
    q = off(200, 20)
    assert (values["m"], values["Hoeffding"], len(values)) == ("200", "≤ 3.7 %", 7)
    assert values["first coin, exact"] == f"{100 * q:.2f} %"
    assert values["any coin, exact"] == f"{100 * (1 - (1 - q) ** 3):.1f} %"


def test_the_sliders_reach_a_million_coins_and_a_drag_is_undone_at_once(user):
    open_coins(user, 3, 100)
    first = user.text("coins_first")
    user.slide("coins_count_slider", 0.1, 1)
    assert user.scene.coins.count == MAX_COINS
    assert (user.text("coins_first"), user.text("coins_any_exact")) == (first, "≈ 100 %")
    user.do("undo")
    assert user.scene.coins.count == 3
    user.slide("coins_bias_slider", 0.5, 0)
    assert user.text("coins_bias") == "1 %"
    user.enter("coins_count", 0)
    assert "from 1 to 1,000,000" in user.text("notice")


def test_without_flips_there_is_no_share_and_what_cannot_happen_has_probability_zero(user):
    open_coins(user, 50, 0, epsilon=0.5)
    assert (user.text("coins_first"), user.text("coins_any_exact")) == ("● —", "—")
    user.do("coins_against_epsilon", "coins_against_coins")
    assert hovered(user, "coins_chart", (2, -1)) == {}
    user.do("add_10")
    assert user.text("coins_any_exact") == "0.0 %"


def test_a_step_shows_what_it_lists_and_keeps_room_for_its_clicks(user):
    user.open(
        "format = 2\n[[steps]]\n"
        "text = '''\n{{coins.count}}\n. . . coins:500 +coin-chart.union +coin-table.any\nx'''\n"
        'show = ["coin-chart.first-exact", "coins"]\nview.stage = "coins"\n'
        'scene = { target = { kind = "threshold", at = 0.5 }, sample = { size = 50 } }\n'
    )
    room = user.find("coins_chart").size()
    assert not any(map(user.sees, ("coins_picture", "coins_meaning", "coins_first_exact")))
    assert list(hovered(user, "coins_chart", (200, -1))) == ["m", "first coin, exact"]
    assert user.text("coins_any_exact") == ""
    user.key("PgDown")
    assert (user.text("coins_count"), user.text("coins_any_exact")) == ("500", "≈ 100 %")
    assert "union bound" in hovered(user, "coins_chart", (210, -1))
    assert user.find("coins_chart").size() == room


@pytest.mark.parametrize("coins", [{"count": 0}, {"count": MAX_COINS + 1}, {"bias": 1}])
def test_a_file_with_impossible_coins_is_refused_by_name(coins):
    with pytest.raises(Refusal, match=f"coins.{next(iter(coins))}"):
        to_record({"target": {"kind": "threshold", "at": 0.5}, "coins": coins}, Scene)
