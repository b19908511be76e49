"""Results as readable tables, in ASCII so that every terminal and pipe takes them."""

from collections.abc import Iterable
from decimal import Decimal
from textwrap import fill

from pacgui.scene.points import TEST_POINTS
from pacgui.scene.report import Report
from pacgui.theory.bounds.formulas import Bound
from pacgui.theory.bounds.guarantee import Departure, Standing

_WIDTH = 80
_ASCII = str.maketrans(
    {"’": "'", "←": "<-", "ε": "epsilon", "α": "alpha", "ₜ": "_t", "½": "1/2", "−": "-"}
)
_STANDINGS = {
    Standing.DRAWN: "drawn at random",
    Standing.ALSO_PLACED: "placed points are not random, so the bounds count the drawn ones alone",
    Standing.ONLY_PLACED: "no guarantee: no point was drawn at random",
    Standing.PLACED_POINTS_MISLEAD: "no guarantee: placed points can mislead this learner",
    Standing.POINT_REMOVED: "no guarantee: a drawn point was removed",
    Standing.LABEL_FLIPPED: "no guarantee: a label was turned over by hand",
    Standing.PICKED: "no guarantee: the sample was picked for its error",
    Standing.TARGET_MOVED: "no guarantee: the target was moved after the draw",
    Standing.DISTRIBUTION_EDITED: "no guarantee: the distribution was edited after the draw",
}
_DEPARTURES = {
    Departure.OTHER_LEARNER: "this learner has only the bound for any consistent one",
    Departure.ONE_SIDED_NOISE: "one-sided noise: bounds cover only the tightest fit of one box",
    Departure.SYMMETRIC_NOISE: "symmetric noise: of these bounds, only the VC bound holds",
    Departure.NOT_REALISABLE: "the class cannot fit the labels: only the VC bound holds",
    Departure.OTHER_TEST_DISTRIBUTION: "the test distribution differs: none of these bounds holds",
    Departure.INFINITE_VC_DIMENSION: "the VC dimension is infinite: no one m suffices for all D",
    Departure.UNKNOWN_VC_DIMENSION: "only the VC bound is given, from a bound on the labellings",
    Departure.K_CHOSEN: "k was chosen: hold-out and srm have a bound, for a K fixed in advance",
    Departure.UNFINISHED: "the learner stopped with mistakes left: only the VC bound holds",
}


def report(result: Report) -> str:
    left_out = result["rows_left_out"]
    hypothesis = result["hypothesis"] or {}
    sides = ", ".join(f"{key} = {_number(value)}" for key, value in hypothesis.items())
    test = f"estimated on {TEST_POINTS:,} fresh points; {_interval(result['test_interval'])}"
    shifted, noisy = (
        result["measured_under"] != "distribution",
        result["training_labels"] != "clean",
    )
    under = "; under the test distribution" * shifted
    against = "; against clean labels" * noisy + under
    counted = "counted" + "; against noisy labels" * noisy + "; on the training points" * shifted
    if held_out := (result["choice"] or {}).get("validation_points"):
        counted += f"; without the {held_out:,} validation points"
    rows = [
        ("epsilon", _number(result["epsilon"])),
        ("delta", _number(result["delta"])),
        ("points", "{drawn:,} drawn, {placed:,} placed, {positives:,} positive".format(**result)),
        ("sample", _STANDINGS[result["sample"]]),
        *([("assumptions", _departure(result))] if result["departure"] else []),
        *([("table", f"{left_out:,} rows left out for a missing value")] if left_out else []),
        ("learner", f"{result['learner']}, in the class {result['class']['kind']}"),
        *(
            [("labellings", _labellings(labellings))]
            if (labellings := result["class"]["labellings"])
            else []
        ),
        (
            "hypothesis",
            "the whole plane" if hypothesis.get("normal") == [0, 0] else sides or "empty",
        ),
        *([("margin", _number(result["margin"]))] if result["margin"] else []),
        *(("", _ascii(remark)) for remark in result["remarks"]),
        ("target mass", f"{_number(result['target_mass'])} (exact{under})"),
        ("training error", f"{_number(result['training_error'])} ({counted})"),
        ("test error", f"{_number(result['test_error'])} ({test}{against})"),
        ("true error", f"{_number(result['true_error'])} (exact{against})"),
    ]
    if size := result["class"]["size"]:
        rows.append(("hypotheses", f"{size:,}"))
        rows.append(("best error", f"{_number(result['best_error'])} (exact{against})"))
    if result["largest_gap"] is not None:
        between = "between training and true error" + "; against noisy labels" * noisy
        rows.append(("largest gap", f"{_number(result['largest_gap'])} ({between})"))
    strips = [
        (side, _number(strip["edge"]), _number(strip["mass"]), "hit" if strip["hit"] else "missed")
        for side, strip in result["strips"].items()
    ]
    holding = {name: figures for name, figures in result["bounds"].items() if figures}
    blocks = [_columns(rows)]
    if strips:
        blocks.append(_columns([("strip", "inner edge", "mass", ""), *strips]))
    if holding:
        blocks.append(_statements(result, holding))
    if exceeded := result["bounds_exceeded"]:
        blocks.append(
            fill(
                f"This sample's true error is above the {' and the '.join(exceeded)} bound. A "
                f"bound may fail for a share delta = {_number(result['delta'])} of samples at an m "
                "fixed in advance, and for more if m is chosen by watching the error.",
                _WIDTH,
            )
        )
    return "\n\n".join(blocks)


def bounds(result: Report, theorems: Iterable[Bound]) -> str:
    rows = [
        (name, f"{row['m']:,}", _bound(row["epsilon"]), _bound(row["delta"]))
        for name, row in result.items()
    ]
    meaning = (
        "Each row says: with probability at least 1 - delta, the fit to m random points has a "
        "true error of at most epsilon, if m is fixed in advance and the labels are right."
    )
    for name in result.keys() & {"hoeffding", "vc"}:
        meaning += (
            f" For {name}, epsilon is the gap instead: no hypothesis has a training error "
            "further than that from its true error, whatever the labels."
        )
    conditions = [fill(f"{each.name}: {each.conditions}", _WIDTH) for each in theorems]
    table = _columns([("bound", "m", "epsilon", "delta"), *rows])
    return "\n\n".join([table, fill(meaning, _WIDTH), *conditions])


def _labellings(count: int) -> str:
    if count < 10**15:
        return f"{count:,} of this sample by the class (exact)"
    return f"{Decimal(count):.6g} of this sample by the class (rounded)"


def _departure(result: Report) -> str:
    words = _DEPARTURES[result["departure"]]
    return words.replace("the VC", "Hoeffding's") if result["class"]["size"] else words


def _ascii(text: str) -> str:
    return text.translate(_ASCII)


def _statements(result: Report, holding: Report) -> str:
    epsilon, delta, m = _number(result["epsilon"]), _number(result["delta"]), result["drawn"]
    rows: list[tuple[str, str]] = []
    for name, row in holding.items():
        said = [f"true error <= {_bound(row['epsilon'])} with probability >= 1 - {delta}"]
        if row["m"] is not None:  # the VC bound rests on this sample, and promises no m
            said += [
                f"true error > {epsilon} with probability <= {_bound(row['delta'])}",
                f"any fixed m >= {row['m']:,} gives true error <= {epsilon} "
                f"with probability >= 1 - {delta}",
            ]
        if "error" in row:  # its epsilon is the gap
            said = [line.replace("true error", "largest gap") for line in said]
            rows += zip((name, "", ""), said, strict=True)
            name, said = (
                "",
                [f"true error <= {_bound(row['error'])} with probability >= 1 - {delta}"],
            )
        rows += zip((name, "", ""), said, strict=False)
    title = f"Bounds, for m = {m:,} random points with m fixed in advance"
    if result["updates"] is not None and "vc" not in holding:
        title += ",\ncounting as failures only runs that end with no mistake left"
    return f"{title}:\n{_columns(rows)}"


def simulation(result: Report) -> str:
    exact = result["exact"]
    rate = f"{_number(result['failure_rate'])} (estimated; {_interval(result['interval'])})"
    placed = result["placed_ignored"]
    basis = ["against clean labels"] * result["noise"]
    basis += ["under the test distribution"] * (result["measured_under"] == "test_distribution")
    ignored = f"{placed:,} ignored: every trial has random points alone"
    capped = f"{result['capped']:,}, which stopped with mistakes left and have no bound"
    return _columns(
        [
            ("m", f"{result['m']:,} random points in each trial, with no edit by hand"),
            *([("placed points", ignored)] if placed else []),
            *([("errors", "; ".join(basis))] if basis else []),
            ("trials", f"{result['trials']:,}"),
            ("failures", f"{result['failures']:,} with a true error above {result['epsilon']:g}"),
            ("failure rate", rate),
            *([("capped", capped)] if result["capped"] else []),
            ("exact", "no formula for this case" if exact is None else _number(exact)),
            ("mean error", f"{_number(result['mean_error'])} (estimated)"),
        ]
    )


def _bound(value: float) -> str:
    return "1 (says nothing yet)" if value == 1 else _number(value)


def _interval(ends: list[float]) -> str:
    return f"95 % interval {_number(ends[0])} to {_number(ends[1])}"


def _number(value: float | list[float | None] | None) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(map(_number, value)) + "]"
    return "unbounded" if value is None else f"{value:.6g}"


def _columns(rows: Iterable[tuple[str, ...]]) -> str:
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
