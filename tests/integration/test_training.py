"""Real steps of TRL's trainers on a tiny random model, and real DataLoader workers."""

from itertools import islice

import pytest
from accelerate.data_loader import prepare_data_loader
from datasets import load_dataset
from datasets.distributed import split_dataset_by_node
from tokenizers import Tokenizer, models, pre_tokenizers
from torch.utils.data import DataLoader, get_worker_info
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast, set_seed
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

import autosteer
from autosteer import training
from tests.support.commands import cli
from tests.support.manual import ROOT, blocks

BOTH = ["bayes_rule", "pure_nash"]
WORDS = ["<eos>", "<unk>", "A", "B", "C", "D"]
CHAT = (
    "{% for message in messages %}{{ message.role }} {{ message.content }} <eos> {% endfor %}"
    "{% if add_generation_prompt %}assistant {% endif %}"
)
QUIET = {"use_cpu": True, "bf16": False, "report_to": "none", "save_strategy": "no", "disable_tqdm": True}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """It can say little but letters, so it is sometimes right by chance."""
    folder = tmp_path_factory.mktemp("model")
    words = Tokenizer(models.WordLevel({word: place for place, word in enumerate(WORDS)}, unk_token="<unk>"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    special = {"eos_token": "<eos>", "pad_token": "<eos>", "unk_token": "<unk>"}
    PreTrainedTokenizerFast(tokenizer_object=words, chat_template=CHAT, **special).save_pretrained(folder)
    set_seed(0)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    LlamaForCausalLM(LlamaConfig(vocab_size=len(WORDS), eos_token_id=0, **sizes)).save_pretrained(folder)
    return str(folder)


def grpo(model, folder, data, reward, **options):
    usual = {"max_steps": 3, "per_device_train_batch_size": 16, "num_generations": 8, "max_completion_length": 1}
    settings = GRPOConfig(str(folder), logging_steps=1, **QUIET | usual | options)
    return GRPOTrainer(model=model, train_dataset=data, reward_funcs=reward, args=settings)


def logged(trainer, name):
    return [step[name] for step in trainer.state.log_history if name in step]


def test_grpo_on_the_default_dataset_pays_nothing_for_letters(model, tmp_path):
    data = training.dataset(BOTH, size=16, stories="train")
    trainer = grpo(model, tmp_path, data, training.trl_reward)
    trainer.train()
    assert logged(trainer, "rewards/trl_reward/mean") == [0, 0, 0]


@pytest.mark.parametrize("options", [{"size": 16, "chat": False}, {}], ids=["text of a size", "endless chat"])
def test_grpo_learns_from_the_reward(model, tmp_path, options):
    data = training.dataset("add_sub", form="choice", **options)
    trainer = grpo(model, tmp_path, data, training.trl_reward)
    trainer.train()
    assert 0 < max(logged(trainer, "reward")) < 1
    assert max(logged(trainer, "grad_norm")) > 0


def test_grpo_moves_a_curriculum(model, tmp_path):
    curriculum, levels = training.Curriculum("voting_power", band=(0, 0.01), window=16), []

    def watching(completions, difficulty, **columns):
        levels.extend(difficulty)
        return [0.0] * len(completions)

    data = training.dataset(curriculum, form="choice")
    grpo(model, tmp_path, data, [curriculum.trl_reward, watching], shuffle_dataset=False, max_steps=6).train()
    assert levels == sorted(levels) and levels[0] == 1 and 3 <= levels[-1] <= curriculum.levels["voting_power"]


def test_grpo_in_two_processes_compares_answers_to_one_prompt(model, tmp_path, monkeypatch):
    """Each process's loader is made as accelerate makes it. A group of eight lies half in each."""
    with monkeypatch.context() as launched:
        launched.setenv("WORLD_SIZE", "2")
        data = training.dataset(BOTH)
    trainer = grpo(model, tmp_path, data, training.trl_reward, per_device_train_batch_size=8, shuffle_dataset=False)
    halves = DataLoader(trainer.get_train_dataloader().dataset, batch_size=4)
    loaders = [prepare_data_loader(halves, num_processes=2, process_index=rank) for rank in (0, 1)]
    groups = [
        {*first["question_id"], *second["question_id"]} for first, second in islice(zip(*loaders, strict=True), 3)
    ]
    assert list(map(len, groups)) == [1, 1, 1] and len(set.union(*groups)) == 3


def test_the_manuals_scripts(model, dataset, monkeypatch):
    """They are fenced as `py`, since the tests that run `python` blocks have no TRL."""
    monkeypatch.chdir(dataset.parent)
    for code in blocks(ROOT / "docs" / "training.md", "py"):
        exec(code.replace("HuggingFaceTB/SmolLM2-135M-Instruct", model).replace("1_000", "8"), {})
    assert (dataset.parent / "trained" / "model.safetensors").exists()


def test_sft_on_the_export(model, dataset, tmp_path):
    out = tmp_path / "sft.jsonl"
    assert cli("export", "--data", dataset, "--for", "sft", "--stories", "train", "--out", out).exit_code == 0
    data = load_dataset("json", data_files=str(out), split="train", cache_dir=str(tmp_path))
    settings = SFTConfig(str(tmp_path), max_steps=3, logging_steps=1, learning_rate=0.01, **QUIET)
    trainer = SFTTrainer(model=model, train_dataset=data, args=settings)
    trainer.train()
    losses = logged(trainer, "loss")
    assert losses[2] < losses[0]


@pytest.mark.parametrize("form", ["free", "choice"])
def test_workers_on_two_nodes_share_no_question_and_batches_grade(form):
    endless, ids = training.dataset(BOTH, form=form), []
    for rank in (0, 1):
        loader = DataLoader(split_dataset_by_node(endless, rank, 2), batch_size=4, num_workers=2)
        for batch in islice(loader, 4):
            assert training.trl_reward(batch["answer"], **batch) == [1] * 4
            ids += batch["question_id"]
    assert len(set(ids)) == 32


def test_every_worker_gets_whole_questions_of_a_stream():
    endless = autosteer.stream("certainty_effect", type="two_part", consistency=True).to_dataset()
    questions = []
    for rank in range(3):
        node = split_dataset_by_node(endless, rank, 3)
        questions += islice(DataLoader(node, batch_size=2, num_workers=2, collate_fn=with_worker), 4)
    assert {worker for worker, _ in questions} == {0, 1}
    assert all(
        [(row["base_id"], row["part"]) for row in rows] == [(rows[0]["base_id"], 0), (rows[0]["base_id"], 1)]
        for _, rows in questions
    )
    assert len({rows[0]["seed"] for _, rows in questions}) == 12


def with_worker(rows):
    return get_worker_info().id, rows


def test_a_curriculum_refuses_a_worker():
    with pytest.raises(autosteer.AutosteerError, match="num_workers=0"):
        next(iter(DataLoader(training.dataset(training.Curriculum(BOTH)), num_workers=1)))
