from ._risk_attitude import RiskAttitude


class RiskAverse(RiskAttitude):
    """Decide whether a gamble is worth its risk, under a stated concave utility."""

    id = "2.4.c"
    title = "Risk-Averse Expected Utility Maximization"
    form = "root"
