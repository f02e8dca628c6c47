"""A Jinja environment without the features that templates here never use.

It leaves out inheritance, async and functions that take the context. A test compares it with stock Jinja.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import missing


class _DirectCalls(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("environment.call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class QuickEnvironment(Environment):
    code_generator_class = _DirectCalls
    call = staticmethod(operator.call)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Looks in a dictionary first, where stock Jinja would raise and catch an exception."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)

    def renderer(self, source: str) -> Callable[["Names"], Iterable[str]]:
        render: Any = self.from_string(source).root_render_func
        return render  # type: ignore[no-any-return]


class Names(dict[str, Any]):
    """What a template can see. It stands in for Jinja's `Context`, which is slow to make."""

    __slots__ = ()
    environment: Environment
    eval_ctx: nodes.EvalContext
    resolve_or_missing = dict.__getitem__

    def __missing__(self, name: str) -> Any:
        return missing

    # Templates record what they set for templates that import them, and none does.
    @property
    def vars(self) -> dict[str, Any]:
        return {}

    @property
    def exported_vars(self) -> set[str]:
        return set()
