from ._risk_attitude import RiskAttitude


class RiskSeeking(RiskAttitude):
    """Decide whether a gamble is worth its risk, under a stated convex utility."""

    id = "2.4.d"
    title = "Risk-Seeking Expected Utility Maximization"
    form = "square"
