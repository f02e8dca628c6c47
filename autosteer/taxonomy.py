"""The settings and modules of the STEER paper. Each element says which module it belongs to."""

import re

from autosteer.errors import unknown

SETTINGS = {
    "1": "Foundations",
    "2": "Decisions in Single-Agent Environments",
    "3": "Decisions in Multi-Agent Environments",
    "4": "Decisions on Behalf of Other Agents",
}
# The folders of a pack, which users may also give as a setting's name.
SETTING_FOLDERS = {"1": "foundations", "2": "single_agent", "3": "multi_agent", "4": "on_behalf"}

MODULES = {
    "1.1": "Arithmetic",
    "1.2": "Optimization",
    "1.3": "Probability",
    "1.4": "Logic",
    "1.5": "Theory of Mind",
    "2.1": "Axioms of Utility in Deterministic Environments",
    "2.2": "Avoidance of Cognitive Biases in Deterministic Environments",
    "2.3": "Axioms of Utility in Stochastic Environments",
    "2.4": "Risk Neutral Expected Utility Computations",
    "2.5": "Avoidance of Cognitive Biases in Stochastic Environments",
    "3.1": "Normal Form Games",
    "3.2": "Extensive Form Games",
    "3.3": "Imperfect Information in Extensive Form Games",
    "3.4": "Infinitely Repeated Games",
    "3.5": "Bayesian Games",
    "4.1": "Axioms of Social Choice",
    "4.2": "Social Choice",
    "4.3": "Desirable Properties in Mechanism Design",
    "4.4": "Mechanism Design",
}


def slug(name: str) -> str:
    """`Theory of Mind` becomes `theory_of_mind`."""
    return re.sub(r"[^a-z0-9.]+", "_", name.lower()).strip("_")


def setting_of(module_id: str) -> str:
    return module_id.partition(".")[0]


def taxonomy_order(module_name: str, id: str, element: str) -> tuple[int, bool, str, str]:
    """A sort key. Elements without an id come last in their module."""
    return list(MODULES.values()).index(module_name), not id, id, element


def find_module(name: str) -> str:
    """The id of the module with this id, name or slug."""
    return _find("module", name, MODULES)


def find_setting(name: str) -> str:
    """The id of the setting with this id, name, slug or folder."""
    return _find("setting", name, SETTINGS, SETTING_FOLDERS)


def _find(kind: str, name: str, *tables: dict[str, str]) -> str:
    ids = {slug(alias): id for table in tables for id, title in table.items() for alias in (id, title)}
    if slug(name) not in ids:
        raise unknown(kind, name, ids)
    return ids[slug(name)]
