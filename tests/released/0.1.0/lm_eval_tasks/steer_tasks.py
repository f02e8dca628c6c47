"""Written by `autosteer lm-eval`."""

from functools import partial
from pathlib import Path

from autosteer.harnesses.lm_eval_tasks import load_docs, process_results, share_passed

load = partial(load_docs, Path(__file__).parent)
