"""Where two readings give different numbers, the refusal names keys, and each of them works."""

import re
import tomllib

import pytest

from pacgui.refusal import Refusal
from tests.tables.support import numbers, xlsx

CASES = {
    "towns": ("k\tx\nA\t1.250\nB\t12.400\nC\t75\n", "x", [1.25, 12.4, 75], [1250, 12400, 75]),
    "towns, with blanks": ("k x\nA 1.250\nC 75\n", "x", [1.25, 75], [1250, 75]),
    "three decimals": ("x\ty\n5.125\t1\n4.250\t2\n", "x", [5.125, 4.25], [5125, 4250]),
    "quoted thousands": ('x,y\n7,1\n"1,234",2\n', "x", [7, 1.234], [7, 1234]),
    "another mark elsewhere": ("x;y\n1.234;1,5\n2.345;2\n", "x", [1.234, 2.345], [1234, 2345]),
    "one column or two": ("1,5\n2,5\n", "column 1", [1, 2], [1.5, 2.5]),
    "pandas": ("0,1\n1.5,2.5\n3,4\n", "column 1", Refusal, [0, 1.5, 3]),
    "a pandas series": ("0\n1.5\n3\n", "column 1", Refusal, [0, 1.5, 3]),
    "from one": ("1,2,3,4\n5,1,1,1\n", "column 1", Refusal, [1, 5]),
    "an empty corner": (",16.5,17\n71,0,3\n70,2,5\n", "column 2", Refusal, [16.5, 0, 2]),
    "years": ("k,2019,2020\nPeru,1.5,2\nChad,3,4\n", "column 2", Refusal, [2019, 1.5, 3]),
    "a word in the first row": (
        "1.5,n.d.\n2.5,1\n3.5,2\n",
        "column 1",
        Refusal,
        [1.5, 2.5, 3.5],
        [2.5, 3.5],
    ),
    "a name too few": ("k,x\na,1,5\nb,2,6\n", "x", [5, 6], Refusal),
    "units": ("x,y\ncm,g\n1.5,2\n2.5,3\n", "x", [1.5, 2.5], Refusal),
    "orange": ("x\tk\ncontinuous\tdiscrete\n\tclass\n1.5\ta\n2.5\tb\n", "x", [1.5, 2.5], Refusal),
    "totals": ("k,x\na,1\nb,2\nTotal,3\n\nSource: us\n", "x", [1, 2], [1, 2, 3]),
    "a mean and more": ("k,x\na,1\nb,3\nMean,2\nSD,1.4\n", "x", [1, 3], [1, 3, 2, 1.4]),
    "a sum with no name": ("x\n1.5\n2\n4\n7\n14.5\n", "x", [1.5, 2, 4, 7], [1.5, 2, 4, 7, 14.5]),
    "sheets": (xlsx(A=[["x"], [1]], B=[["y"], [2]], C=[["x"], [3]]), "x", [1], [3]),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_each_answer_that_a_refusal_offers_can_be_typed_into_a_scene(case):
    content, name, *outcomes = case
    with pytest.raises(Refusal, match="give the table") as refusal:
        numbers(content, name)
    offered = re.search("give the table (.*)", str(refusal.value))[1].split(", or ")
    for keys, expected in zip(offered, outcomes, strict=True):
        keys = tomllib.loads(keys.replace(" and ", "\n"))
        if expected is Refusal:  # in that reading, the column has another name
            with pytest.raises(Refusal, match="no column is named"):
                numbers(content, name, **keys)
        else:
            assert numbers(content, name, **keys) == expected


def test_a_cell_that_may_be_a_slip_is_not_multiplied_by_a_thousand_in_silence():
    with pytest.raises(Refusal, match=r'row 3: "2,500" .* decimal = '):
        numbers("x;y\n1.5;1\n2,500;2\n")
