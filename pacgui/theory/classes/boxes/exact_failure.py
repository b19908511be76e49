"""How likely the tightest rectangle is to fail, exactly."""

from math import log1p, sqrt

import numpy as np

from pacgui.theory.special import gammaln, xlog1py, xlogy

_TERMS = 64
_ORDERS = np.arange(_TERMS + 3)[:, None]
_LOG_FACTORIALS = gammaln(_ORDERS + 1)


def product_rectangle_failure(m: int, p: float, epsilon: float) -> float:
    """Pr[fail] for a rectangle of mass p > ε when the axes are independent and continuous.

    With n positive points the fit keeps the share B₁B₂ of p, both Beta(n − 1, 2), so that
    Pr[fail | n] = Σⱼ (j + 1)(1 − 1/n)² n⁻ʲ Q(4 + j, ns), where s = −ln(1 − ε/p).
    """
    # Failing samples have about Binomial(m, tilted) positives. The summand is a smooth bell there,
    # so every `stride`-th term gives its sum to the last digit.
    tilted = (p - epsilon) / (1 - epsilon)
    spread = sqrt(m * tilted * (1 - tilted))
    stride, reach = max(1, int(spread / 4)), 10 * spread + 30
    n = np.arange(max(0, int(m * tilted - reach)), min(m, int(m * tilted + reach)) + 1, stride)
    log_binomial = gammaln(m + 1) - gammaln(n + 1) - gammaln(m - n + 1)
    weights = np.exp(log_binomial + xlogy(n, p) + xlog1py(m - n, -p))

    many = np.maximum(n, 2.0)
    ns = -many * log1p(-epsilon / p)
    q = np.exp(_ORDERS * np.log(ns) - ns - _LOG_FACTORIALS).cumsum(axis=0)[3:]  # a Poisson sum
    j = _ORDERS[:_TERMS]
    given_n = (1 - 1 / many) ** 2 * ((j + 1) * np.exp(-j * np.log(many)) * q).sum(axis=0)
    return min(1.0, stride * float((weights * np.where(n < 2, 1.0, given_n)).sum()))
