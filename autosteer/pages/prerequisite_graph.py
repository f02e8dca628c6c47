"""Lays the prerequisite graph out in columns, each element to the right of its prerequisites.

An edge that skips a column crosses it in a lane between the boxes. Edges from one element share their lanes.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

import networkx as nx

from autosteer.engine.errors import AutosteerError
from autosteer.release.descriptions import ElementInfo

BOX_WIDTH, BOX_HEIGHT = 164, 48
_COLUMN, _BOX_ROW, _LANE_ROW = 224, 56, 9
_SWEEPS = 4


class _Stop(NamedTuple):
    """An element's box or, in a later column, the lane of its edges."""

    element: str
    column: int


class Drawing(NamedTuple):
    stages: list[list[str]]  # the elements of each column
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
    stages = [sorted(names, key=list(graph).index) for names in nx.topological_generations(graph)]
    boxes = {name: _Stop(name, column) for column, names in enumerate(stages) for name in names}
    routes = {
        (before, after): [*(_Stop(before, at) for at in range(boxes[before].column, boxes[after].column)), boxes[after]]
        for before, after in graph.edges
    }
    stops: nx.Graph[_Stop] = nx.Graph()
    stops.add_nodes_from(boxes.values())
    stops.add_edges_from(step for route in routes.values() for step in pairwise(route))
    middles, height = _middles(stops, {stop: _BOX_ROW if stop in boxes.values() else _LANE_ROW for stop in stops})
    corners = {name: (box.column * _COLUMN, middles[box] - BOX_HEIGHT // 2) for name, box in boxes.items()}
    edges = [(*ends, _path(route, middles)) for ends, route in routes.items()]
    return Drawing(stages, corners, edges, (len(stages) - 1) * _COLUMN + BOX_WIDTH, height)


def _middles(stops: "nx.Graph[_Stop]", rows: dict[_Stop, int]) -> tuple[dict[_Stop, int], int]:
    """How far down each stop is, and the whole height. Each goes near its neighbors, so that fewer edges cross."""
    columns = [[stop for stop in stops if stop.column == at] for at in range(max(stop.column for stop in stops) + 1)]
    height = max(sum(map(rows.__getitem__, column)) for column in columns)
    middles = {stop: middle for column in columns for stop, middle in _spread(column, rows, height).items()}
    for column in columns * _SWEEPS:
        column.sort(key=lambda stop: fmean([middles[other] for other in stops[stop]] or [middles[stop]]))
        middles |= _spread(column, rows, height)
    return middles, height


def _spread(column: Sequence[_Stop], rows: dict[_Stop, int], height: int) -> dict[_Stop, int]:
    stretch, top, middles = height / sum(map(rows.__getitem__, column)), 0, {}
    for stop in column:
        middles[stop] = round((top + rows[stop] / 2) * stretch)
        top += rows[stop]
    return middles


def _path(route: Sequence[_Stop], middles: dict[_Stop, int]) -> str:
    """It bends only in the gaps between columns."""
    path = f"M{route[0].column * _COLUMN + BOX_WIDTH} {middles[route[0]]}"
    for start, end in pairwise(route):
        left, right = start.column * _COLUMN + BOX_WIDTH, end.column * _COLUMN
        bend = (left + right) // 2
        path += f"H{left}C{bend} {middles[start]} {bend} {middles[end]} {right} {middles[end]}"
    return path
