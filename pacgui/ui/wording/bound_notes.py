"""What each bound is called, what it says, where it comes from and when it holds."""

from pacgui.scene.analysis import Analysis
from pacgui.theory.bounds.formulas import (
    Agnostic,
    Bound,
    Consistent,
    ConsistentThreshold,
    Sharp,
    StripBound,
    Textbook,
    Union,
)
from pacgui.theory.bounds.guarantee import Guarantee
from pacgui.ui.kit.words import count, decimal, tr

AnyBound = Bound | Agnostic


def headline(guarantee: Guarantee) -> AnyBound | None:
    return guarantee.agnostic or next(iter(guarantee.bounds), None)


def name(bound: AnyBound) -> str:
    names = {
        Textbook: tr("textbook bound"),
        Union: tr("union bound"),
        Sharp: tr("sharp bound"),
        ConsistentThreshold: tr("consistent-learner bound"),
        Consistent: tr("consistent-learner bound"),
        Agnostic: tr("VC bound"),
    }
    return names[type(bound)]


def note(bound: AnyBound) -> str:
    """Name, formula, source and conditions, as plain text."""
    rate = "ε(1 − η)" if isinstance(bound, StripBound) and bound.eta else "ε"
    conditions = tr(
        "Holds for the tightest fit and every distribution, if the target is in the class and was "
        "fixed before the m points were drawn."
    )
    any_learner = tr(
        "Holds for every consistent learner and every distribution, if the target is in the class "
        "and was fixed before the m points were drawn."
    )
    fails = f"Pr[{tr('true error')} > ε]"
    match bound:
        case Textbook(k):
            formula, source = f"{fails} ≤ {k}·exp(−{rate}m/{k})", "Kearns & Vazirani, §1.1"
        case Union(k):
            formula, source = f"{fails} ≤ {k}·(1 − {rate}/{k})ᵐ", "Kearns & Vazirani, §1.1"
        case Sharp(k):
            formula, source = (
                f"{fails} ≤ Pr[Binomial(m, {rate}) < {k}]",
                "Wilks; Tukey; Campi & Garatti",
            )
        case ConsistentThreshold():
            formula, source, conditions = (
                "m ≥ (1/ε) ln(2/δ)",
                "Shalev-Shwartz & Ben-David, 6.1",
                any_learner,
            )
        case Consistent(d):
            formula = f"m ≥ max{{(4/ε) log₂(2/δ), ({8 * d}/ε) log₂(13/ε)}}"
            source, conditions = "Blumer, Ehrenfeucht, Haussler & Warmuth", any_learner
        case _:
            formula = f"({tr('training error')} + √((8/m) ln(4 Π(2m)/δ)) − η) / (1 − 2η)"
            source = "Vapnik & Chervonenkis"
            conditions = tr(
                "Holds for every box at once, whatever gives the labels, if all m points were "
                "drawn. η is the rate of symmetric noise, and Π(n) bounds the labellings of n "
                "points."
            )
    claim = tr(
        "For an m fixed in advance, the true error is within the bound with probability at least "
        "1 − δ."
    )
    return f"{name(bound)}: {formula}\n{tr('Source')}: {source}\n{claim} {conditions}"


def failure_latex(bound: Bound) -> str | None:
    """The bound on the probability of failure, if it has a short form."""
    rate = r"\varepsilon(1-\eta)" if isinstance(bound, StripBound) and bound.eta else r"\varepsilon"
    match bound:
        case Textbook(k):
            return rf"e^{{-{rate} m}}" if k == 1 else rf"{k}e^{{-{rate} m/{k}}}"
        case Union(k):
            return rf"(1-{rate})^m" if k == 1 else rf"{k}(1-{rate}/{k})^m"
        case Sharp(k):
            return rf"\mathrm{{Pr}}[\mathrm{{Bin}}(m,{rate})<{k}]"
        case ConsistentThreshold():
            return r"2e^{-\varepsilon m}"
    return None


def premise(analysis: Analysis) -> str:
    """What has to be said before the formula, for it to be true."""
    if headline(analysis.guarantee) is None:
        return ""
    if analysis.guarantee.holds:
        return tr("With probability at least 1 − δ, for an m fixed in advance:")
    return tr("For a fresh sample of a fixed size m, with probability at least 1 − δ:")


def worked_formula(analysis: Analysis) -> str:
    """The headline bound typeset, and then with the numbers put in."""
    bound, m, delta = headline(analysis.guarantee), analysis.bound_size, analysis.scene.delta
    value = analysis.error_bound(m)
    if bound is None or value is None:
        return tr("None of these bounds covers this case.")
    result = f"≈\u00a0{decimal(value, 3)}" if value < 1 else "≥\u00a01"
    size, allowed = count(m), decimal(delta)
    match bound:
        case Consistent(d):
            first = r"\frac{4}{\varepsilon}\log_2\frac{2}{\delta}"
            second = rf"\frac{{{8 * d}}}{{\varepsilon}}\log_2\frac{{13}}{{\varepsilon}}"
            latex = rf"m\ge\max\left\{{{first},{second}\right\}}"
            return (
                rf"$\err(h)\le\varepsilon$ {tr('if')} "
                + f"${latex}$ \u2003m\u00a0=\u00a0{size}\u00a0⇒\u00a0ε\u00a0{result}"
            )
        case Agnostic(_, eta):
            right = r"\err_S(h)+\sqrt{\frac{8}{m}\ln\frac{4\Pi(2m)}{\delta}}"
            margin = bound.margin(max(m, 1), delta)
            numbers = f"{decimal(analysis.training_error, 3)} + {decimal(margin, 3)}"
            if eta:
                right = rf"\frac{{1}}{{1-2\eta}}\left({right}-\eta\right)"
                numbers = f"({numbers} − {decimal(eta)}) / {decimal(1 - 2 * eta)}"
        case StripBound(k, eta) if eta:
            right = rf"\frac{{{k}}}{{(1-\eta)m}}\ln\frac{{{k}}}{{\delta}}"
            numbers = f"({k}/({decimal(1 - eta)}·{size})) ln({k}/{allowed})"
        case _:
            outer, inner = (bound.k, bound.k) if isinstance(bound, StripBound) else (1, 2)
            right = rf"\frac{{{outer}}}{{m}}\ln\frac{{{inner}}}{{\delta}}"
            numbers = f"({outer}/{size}) ln({inner}/{allowed})"
    worked = f"= {numbers} {result}".replace(" ", "\u00a0") if m else "\u2003(m\u00a0=\u00a00)"
    return rf"$\err(h)\le {right}$ {worked}"
