import os

from hypothesis import HealthCheck, settings

# No test may reach the Hub, and a test's cache must not outlive it.
os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_UPDATE_DOWNLOAD_COUNTS="0", OMP_NUM_THREADS="1")

_seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", _seeded, max_examples=20)
settings.register_profile("deep", _seeded, max_examples=1_000)
settings.load_profile("quick")
