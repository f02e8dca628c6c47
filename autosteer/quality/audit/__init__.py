"""Tries to score on questions without solving them."""

from autosteer.quality.audit.report import AuditReport
from autosteer.quality.audit.run import audit

__all__ = ["AuditReport", "audit"]
