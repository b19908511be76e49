from math import comb, log10

import numpy as np


def test_each_curve_is_where_its_counts_are_and_has_its_name(user, shoot):
    user.open(
        'target = { kind = "half-plane", through = [[0.1, 0.2], [0.9, 0.7]] }\n',
        f"shattering.points = {[[i / 20, i / 20] for i in range(18)]}\n",
    )
    user.do("stage_shattering")
    shot = shoot("growth")
    for m in range(12, 19):
        assert shot.has("hypothesis", (m, log10(2 * m)))  # of points in a row
        assert shot.has("ink", (m, log10(m * m - m + 2)))
        assert shot.has("bound", (m, log10(sum(comb(m, i) for i in range(4)))), 6)
    assert not shot.has("hypothesis", (19, log10(38)), 4)
    assert all(shot.has("muted", (m, m * log10(2)), 5) for m in np.arange(9, 12, 0.5))
    names = {word.text.strip("\u2003\u2002\u2009• ") for word in shot.words}
    assert {"these points", "best arrangement, Π(m)", "Sauer’s bound", "d = 3"} <= names
    (mark,) = (word.box for word in shot.words if word.text == "d = 3")
    assert abs(mark.left() - shot.pixel((3, 1)).x()) < 8
