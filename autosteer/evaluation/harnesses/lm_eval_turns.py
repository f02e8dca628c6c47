"""The second turn of the form hidden, as a task of lm-eval. Stored folders import this name."""

from collections.abc import Callable
from typing import Any

from lm_eval.api.task import ConfigurableTask

from autosteer.engine.errors import AutosteerError


class SecondTurn(ConfigurableTask):  # type: ignore[misc]
    """Sends the question, the model's own reasoning and then the options, as three messages."""

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config={name: value for name, value in config.items() if name != "class"})

    def fewshot_context(
        self,
        doc: dict[str, Any],
        num_fewshot: int,
        system_instruction: str | None = None,
        apply_chat_template: bool = False,
        fewshot_as_multiturn: bool = False,
        chat_template: Callable[[list[dict[str, str]]], Any] | None = None,
        gen_prefix: str | None = None,
    ) -> Any:
        if not (apply_chat_template and chat_template):
            raise AutosteerError("the form hidden is a conversation; run both its passes with --apply_chat_template")
        system = [("system", system_instruction)] if system_instruction else []
        turns = [*system, ("user", doc["prompt"]), ("assistant", doc["reasoning"]), ("user", doc["follow_up"])]
        return chat_template([{"role": role, "content": content} for role, content in turns])
