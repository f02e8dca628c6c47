"""Task folders that release 0.1.0 wrote import these names from here."""

from autosteer.evaluation.harnesses.lm_eval_tasks import load_docs, process_results, share_passed

__all__ = ["load_docs", "process_results", "share_passed"]
