"""The bounds that cover a choice of k. Each gives δ/K to each class, by the union bound."""

from dataclasses import dataclass
from math import inf, log, sqrt

from pacgui.phrases import translatable
from pacgui.theory.bounds.formulas import Agnostic, Theorem, Write
from pacgui.theory.choosing.choice import validation_size


@dataclass(frozen=True)
class HoldOutBound(Theorem):
    """Hoeffding's inequality for each of K hypotheses, on v points that none of them has seen."""

    name, title = "hold_out", translatable("hold-out bound")
    source = "Shalev-Shwartz & Ben-David, 11.2"
    formula = "({validation_error} + √(ln(2K/δ)/(2v)) − η) / (1 − 2η)"
    conditions = translatable(
        "Holds for all K hypotheses at once, if K was fixed in advance, all points were drawn, "
        "and none of the v validation points was used in a fit. η is the rate of symmetric noise."
    )
    classes: int  # K
    share: float
    eta: float = 0.0

    @property
    def error_latex(self) -> str:
        return _denoised(r"\err_V(h)+\sqrt{\frac{1}{2v}\ln\frac{2K}{\delta}}", self.eta)

    def worked(self, write: Write, m: int, delta: float, validation_error: float) -> str:
        margin = self.margin(m, delta)
        plain = f"{write(validation_error, 3)} + {write(margin, 3) if margin < inf else '∞'}"
        return f"({plain} − {write(self.eta)}) / {write(1 - 2 * self.eta)}" if self.eta else plain

    def margin(self, m: int, delta: float) -> float:
        v = validation_size(m, self.share)
        return sqrt((log(2 * self.classes) - log(delta)) / (2 * v)) if v else inf

    def epsilon(self, m: int, delta: float, validation_error: float) -> float:
        noisy = validation_error + self.margin(m, delta)
        return min(1.0, max(0.0, (noisy - self.eta) / (1 - 2 * self.eta)))


@dataclass(frozen=True)
class StructuralBound(Agnostic):
    """The VC bound of one among K classes, whose growth function it has."""

    name, title = "srm", translatable("VC bound with δ/K")
    formula = "({training_error} + √((8/m) ln(4K Πₖ(2m)/δ)) − η) / (1 − 2η)"
    conditions = translatable(
        "Holds for every hypothesis in all K classes at once, if K was fixed in advance and all m "
        "points were drawn. η is the rate of symmetric noise, and Πₖ(n) bounds the labellings of n "
        "points by the chosen class."
    )
    classes: int = 1  # K

    @property
    def error_latex(self) -> str:
        plain = r"\err_S(h)+\sqrt{\frac{8}{m}\ln\frac{4K\Pi_k(2m)}{\delta}}"
        return _denoised(plain, self.eta)

    def margin(self, m: int, delta: float) -> float:
        return super().margin(m, delta / self.classes)


def _denoised(latex: str, eta: float) -> str:
    return rf"\frac{{1}}{{1-2\eta}}\left({latex}-\eta\right)" if eta else latex
