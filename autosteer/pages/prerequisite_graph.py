"""Lays the prerequisite graph out in columns, each element to the right of its prerequisites."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import networkx as nx

from autosteer.engine.errors import AutosteerError
from autosteer.release.descriptions import ElementInfo

BOX_WIDTH, BOX_HEIGHT = 186, 24
_COLUMN, _ROW, _MARGIN = 226, 32, 4


class Drawing(NamedTuple):
    corners: dict[str, tuple[int, int]]
    edges: list[tuple[str, str, str]]  # from, to, and an SVG path
    width: int
    height: int


def draw(infos: Sequence[ElementInfo]) -> Drawing:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(info.element for info in infos)
    graph.add_edges_from((before, info.element) for info in infos for before in info.prerequisites if before in graph)
    if not nx.is_directed_acyclic_graph(graph):
        raise AutosteerError(f"the prerequisites form a cycle: {', '.join(edge[0] for edge in nx.find_cycle(graph))}")
    order = list(graph)
    columns = [sorted(names, key=order.index) for names in nx.topological_generations(graph)]
    rows = max(map(len, columns))
    corners: dict[str, tuple[int, int]] = {}
    for column, names in enumerate(columns):
        # Each box goes near its prerequisites, which keeps most edges from crossing.
        names.sort(key=lambda name: fmean([corners[before][1] for before in graph.predecessors(name)] or [0]))
        for row, name in enumerate(names):
            corners[name] = _MARGIN + column * _COLUMN, _MARGIN + int(((row + 0.5) * rows / len(names) - 0.5) * _ROW)
    edges = [(before, after, _curve(corners[before], corners[after])) for before, after in graph.edges]
    return Drawing(corners, edges, 2 * _MARGIN + (len(columns) - 1) * _COLUMN + BOX_WIDTH, 2 * _MARGIN + rows * _ROW)


def _curve(start: tuple[int, int], end: tuple[int, int]) -> str:
    x1, y1, x2, y2 = start[0] + BOX_WIDTH, start[1] + BOX_HEIGHT // 2, end[0], end[1] + BOX_HEIGHT // 2
    return f"M{x1} {y1}C{x1 + 25} {y1} {x2 - 25} {y2} {x2} {y2}"
