"""`autosteer eval` against a loopback server that counts the calls it serves."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

import autosteer
from autosteer.evaluation.harnesses import models
from autosteer.evaluation.harnesses.saved_answers import saved_answers
from autosteer.evaluation.records.files import read_source
from autosteer.release.reading import read_rows, stored_elements
from tests.support.commands import cli, error_line
from tests.support.model_server import model_server
from tests.support.toy_pack import make_pack

BAYES = ("--element", "bayes_rule", "--per-element", 4)
RESULTS = Path("steer_results")


class Server:
    def __init__(self):
        self.answer = lambda request: ("B", "stop")
        self.requests, self.served = [], []

    def __call__(self, request):
        self.requests.append(request)
        outcome = self.answer(request)
        if not isinstance(outcome, int):
            self.served.append(request)
        return outcome

    def run(self, *flags, model="tiny"):
        return cli("eval", "--model", model, "--base-url", self.url, *flags)

    def calls_for(self, *flags, **named):
        before = len(self.served)
        result = self.run(*flags, **named)
        assert result.exit_code == 0, result.output
        assert f": {len(self.served) - before} calls to make" in result.stdout
        return len(self.served) - before


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with model_server(counting := Server()) as counting.url:
        yield counting


def said(request):
    return tuple(message["content"] for message in request["messages"])


def overall():
    return autosteer.score(RESULTS / "logs", RESULTS / "dataset")["overall"]


def test_one_command_builds_asks_scores_and_reports(server):
    server.answer = lambda request: ("B", "stop", [{"B": 0.6, "A": 0.2, "So": 0.2}])
    result = server.run(*BAYES, "--model", "openai/org/big", "--logprobs", "--max-tokens", 9)
    assert result.exit_code == 0, result.output
    assert result.output.index("4 model calls") < result.output.index("4 of 4 calls") < result.output.index("overall")
    assert "models, paired in choice" in result.stdout
    assert Counter(request["model"] for request in server.served) == {"tiny": 4, "org/big": 4}
    assert {(each["max_tokens"], each["temperature"], each["top_logprobs"]) for each in server.served} == {(9, 0, 20)}
    assert all(name in (RESULTS / "report.html").read_text() for name in ("tiny", "openai/org/big"))
    assert [path.name for path in Path().iterdir()] == [RESULTS.name]
    assert stored_elements(RESULTS / "dataset") == ["bayes_rule"]
    keys = [row["correct_index"] for row in read_rows(RESULTS / "dataset", "bayes_rule")]
    assert len(keys) == 4
    autosteer.build("steer", elements="bayes_rule")
    found = autosteer.score(RESULTS / "logs", "steer", model="tiny")["overall"]
    assert found["score"] == keys.count(1) / 4
    assert found["calibration"]["key_probability"] == pytest.approx((keys.count(0) * 0.25 + keys.count(1) * 0.75) / 4)
    assert {(each.input_tokens, each.output_tokens) for each in read_source(RESULTS / "logs").records} == {(7, 2)}


def test_a_dataset_that_is_there_is_only_read(server, dataset):
    def files():
        return {path: path.read_bytes() for path in dataset.rglob("*") if path.is_file()}

    before = files()
    assert server.calls_for(*BAYES) == 4
    assert "pure_nash" in error_line(server.run("--element", "pure_nash"))
    assert "not empty" in error_line(server.run(*BAYES, "--out", dataset))
    assert files() == before
    assert not (RESULTS / "dataset").exists()


def test_only_the_same_call_reuses_an_answer(server):
    assert server.calls_for(*BAYES) == 4
    assert server.calls_for(*BAYES, "--connections", 2) == 0
    assert len(list((RESULTS / "logs").iterdir())) == 1
    assert server.calls_for(*BAYES, "--runs", 3) == 8
    assert server.calls_for(*BAYES, "--per-element", 5) == 1
    for change in (["--instructions", "Be brief."], ["--shots", 1], ["--temperature", 1], ["--max-tokens", 5]):
        assert server.calls_for(*BAYES, "--per-element", 1, *change) == 1
    assert len(list(read_rows(RESULTS / "dataset", "bayes_rule"))) == 5


def test_a_providers_key_and_address_may_be_in_a_dotenv_file(server, monkeypatch):
    for calls in (4, 8):
        monkeypatch.setattr(os, "environ", {name: text for name, text in os.environ.items() if "OPENAI" not in name})
        with model_server(server) as url:
            Path(".env").write_text(f"OPENAI_API_KEY=dummy\nOPENAI_BASE_URL={url}\n")
            assert cli("eval", "--model", "openai/gpt-4o-mini", *BAYES).exit_code == 0
        # The same name at another address may be another model.
        assert len(server.served) == calls


def test_limits_errors_cut_replies_and_refusals(server):
    troubles = iter([[429, 503], [400], [("<think>The prior is", "length")], [("", "content_filter")]])
    left = {}

    def answer(request):
        if said(request) not in left:
            left[said(request)] = next(troubles)
        return left[said(request)].pop() if left[said(request)] else ("B", "stop")

    server.answer = answer
    result = server.run(*BAYES)
    assert result.exit_code == 1
    assert "tiny left 1 of 4 calls unanswered (Error code: 400" in result.stderr
    assert (RESULTS / "report.html").exists()
    assert [overall()[name] for name in ("failed_calls", "cut_short", "empty", "retried")] == [1, 1, 1, 1]
    assert server.calls_for(*BAYES) == 1
    assert [overall()[name] for name in ("questions", "missing", "cut_short", "empty")] == [4, 0, 1, 1]


def test_a_model_that_answers_nothing_is_given_up_and_the_next_is_run(server):
    server.answer = lambda request: 404 if request["model"] == "tiny" else ("B", "stop")
    result = server.run(*BAYES, "--per-element", 16, "--model", "real", "--connections", 1)
    assert Counter(request["model"] for request in server.requests) == {"tiny": 10, "real": 16}
    assert (result.exit_code, "overall" in result.stdout) == (1, True)
    assert "tiny left 16 of 16 calls unanswered (Error code: 404" in result.stderr


def test_a_server_that_breaks_down_is_given_up_but_refused_prompts_stop_nothing(server, monkeypatch):
    monkeypatch.setattr(models, "_RETRIES", 0)
    for status, asked in ((503, 11), (400, 13)):
        server.requests.clear()
        server.answer = lambda request, status=status: status if server.served else ("B", "stop")
        result = server.run(*BAYES, "--per-element", 14, "--connections", 1)
        assert f"left 13 of 14 calls unanswered (Error code: {status}" in result.stderr
        assert len(set(map(said, server.requests))) == asked


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=lambda stop: stop.name)
def test_a_run_stopped_between_turns_and_parts_pays_for_each_call_once(server, stop):
    reached, ended = threading.Event(), threading.Event()

    def answer(request):
        if len(server.served) == 3 and not ended.is_set():
            reached.set()
            ended.wait(120)
            return 500
        return f"Reasoning {len(server.served)}." if len(said(request)) == 1 else "B", "stop"

    server.answer = answer
    flags = ["--element=certainty_effect", "--per-element=2", "--form=hidden", "--runs=2", "--connections=1"]
    command = [sys.executable, "-m", "autosteer", "eval", "--model=tiny", f"--base-url={server.url}", *flags]
    # A shell's background job, as in CI, would otherwise pass on that it ignores Ctrl-C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as stack:
        process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hear))
        stack.callback(ended.set)
        stack.callback(process.kill)
        assert reached.wait(120)
        process.send_signal(stop)
        errors = process.communicate(timeout=60)[1]
    assert stop == signal.SIGKILL or errors.splitlines()[-1].startswith("Error: interrupted")
    assert server.calls_for(*flags) == 3 * 2 * 2 - 3  # three parts, two turns and two runs
    # Each reply to a first turn is different, and goes into exactly one second turn.
    firsts = {(said(each)[0], f"Reasoning {n}.") for n, each in enumerate(server.served) if len(said(each)) == 1}
    assert sorted(said(each)[:2] for each in server.served if len(said(each)) == 3) == sorted(firsts)
    records = list(read_source(RESULTS / "logs").records)
    assert [(each.response, each.input_tokens) for each in records] == [("B", 14)] * 6


def test_forms_variants_and_packs(server, tmp_path):
    chosen = ["--element=toy", "--element=certainty_effect", f"--pack={make_pack(tmp_path / 'pack')}"]
    asking = [*chosen, "--per-element=2", "--form=free", "--form=hidden", "--vary=order", "--vary=perspective"]
    result = server.run(*asking)
    assert result.exit_code == 0, result.output
    assert "The form free left out 1 of the questions" in result.stderr
    exported = cli("export", "--data", RESULTS / "dataset", "--out", "-", *asking).stdout.splitlines()
    prompts = [(each["prompt"], each["follow_up"]) for each in map(json.loads, exported)]
    expected = [(first,) for first, _ in prompts] + [(first, "B", second) for first, second in prompts if second]
    assert sorted(map(said, server.served)) == sorted(expected)


def test_mistakes_get_one_line_and_no_call(server):
    assert "--base-url must be like" in error_line(cli("eval", "--model", "m", "--base-url", "localhost"))
    with model_server(server) as closed:
        pass
    assert "no server answers" in error_line(cli("eval", "--model", "m", "--base-url", closed))
    assert "OPENAI_API_KEY" in cli("eval", "--model", "openai/gpt-4o-mini", *BAYES).stderr.splitlines()[-1]
    assert "finite" in error_line(server.run("--temperature", "nan"))
    with saved_answers(RESULTS):
        assert "another run is using" in error_line(server.run(*BAYES))
    assert server.requests == []


def test_one_half_of_the_stories_is_asked_and_scored(server):
    assert server.calls_for(*BAYES, "--stories", "test") == 4
    assert list(autosteer.score(RESULTS / "logs", RESULTS / "dataset")["stories"]) == ["test"]
    assert server.calls_for(*BAYES, "--stories", "train") == 4
    (gap,) = autosteer.score(RESULTS / "logs", RESULTS / "dataset")["story_gaps"]
    assert gap["questions"] == 8
