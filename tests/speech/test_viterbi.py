"""The search against a listing of every path through small random graphs."""

import numpy as np
import pytest

from tutor.speech.viterbi import START, Beam, Graph, Viterbi

EVERYWHERE = Beam(width=1000, behind=0)


def random_graph(rng, jumping):
    """A graph, and the same as plain moves (from, to, cost) among its states."""
    hops = rng.uniform(1, 3, (3, 3)) * (1 - np.eye(3))
    graph = Graph((lambda places: hops[np.ix_(places, places)]) if jumping else None)
    arrivals, exits, moves, columns, states = [], [], [], {}, [START]
    for graph.place in range(3):
        arcs = [(int(node), rng.uniform(0, 2)) for node in rng.choice(states, 2)]
        junction, cost, wanted = graph.junction(arcs), rng.uniform(0, 2), [graph.place, graph.place + 3]
        last = graph.chain([(junction, cost)], wanted)
        graph.arcs[junction].append((last, 0.5))
        arrivals.append([*arcs, (last, 0.5)])
        exits.append((last - 1, cost))
        moves += [(last - 1, last - 1, 0), (last - 1, last, 0), (last, last, 0)]
        columns |= {last - 1: wanted[0], last: wanted[1]}
        states += [last - 1, last]
    for to, (first, cost) in enumerate(exits):
        for origin in range(3) if jumping else [to]:
            moves += [(node, first, toll + hops[to, origin] + cost) for node, toll in arrivals[origin]]
    return graph, moves, columns


def every_path(moves, columns, scores):
    paths = [(0.0, [START])]
    for row in scores:
        paths = [
            (total - cost + row[columns[to]], [*path, to])
            for total, path in paths
            for source, to, cost in moves
            if source == path[-1]
        ]
    return paths


def by_frame(search, node):
    states, edges = search.path(node)
    return np.repeat(states, np.diff(edges)).tolist()


def in_a_row(length):
    graph, nodes = Graph(), [START]
    for graph.place in range(length):
        nodes.append(graph.chain([(graph.junction([(nodes[-1], 0.0)]), 0.0)], [graph.place % 5]))
    return graph, nodes[1:]


def clear_scores(columns):
    return np.where(np.eye(5)[np.array(columns) % 5], 0.0, -9.0)


@pytest.mark.parametrize("jumping", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_the_path_is_the_best_of_all_however_the_frames_are_divided(seed, jumping):
    rng = np.random.default_rng(seed)
    graph, moves, columns = random_graph(rng, jumping)
    scores = rng.normal(0, 3, (6, 6))
    search = Viterbi(graph, EVERYWHERE)
    for piece in np.split(scores, np.sort(rng.integers(7, size=2))):
        search = search.advanced(piece)
    best = {path[-1]: (total, path[1:]) for total, path in sorted(every_path(moves, columns, scores))}
    assert {node: by_frame(search, node) for node in best} == {node: path for node, (_, path) in best.items()}
    assert np.ptp([search.totals[node] - total for node, (total, _) in best.items()]) < 1e-9
    assert all(search.totals[node] == -np.inf for node in columns.keys() - best.keys())


def test_of_equal_paths_the_one_that_stays_and_takes_the_earlier_arc_wins():
    graph = Graph()
    one, other = graph.chain([(START, 0.0)], [0]), graph.chain([(START, 0.0)], [0])
    last = graph.chain([(other, 0.0), (one, 0.0)], [0])
    assert Viterbi(graph, EVERYWHERE).advanced(np.zeros((4, 1))).path(last) == ([other, last], [0, 1, 4])


@pytest.mark.parametrize(("creeps", "pieces"), [(True, 1), (False, 100)])
def test_a_narrow_beam_follows_a_long_path_and_forgets_what_it_leaves(creeps, pieces):
    graph, nodes = in_a_row(300)
    search = Viterbi(graph, Beam(width=12, behind=4, creeps=creeps))
    for piece in np.split(clear_scores(np.repeat(range(300), 3)), pieces):
        search = search.advanced(piece)
    assert search.path(nodes[-1]) == (nodes, list(range(0, 901, 3)))
    assert np.isfinite(search.totals[nodes]).sum() == 12


def test_trying_an_ending_leaves_the_search_as_it_was():
    graph, nodes = in_a_row(9)
    search = Viterbi(graph, Beam(width=5, behind=1)).advanced(clear_scores([0, 0, 1, 2]))
    search.advanced(clear_scores([3, 4, 5])).advanced(clear_scores([6, 7]))
    assert by_frame(search.advanced(clear_scores([2, 3])), nodes[3]) == [nodes[i] for i in (0, 0, 1, 2, 2, 3)]


def test_a_junction_can_have_more_arcs_than_a_byte_counts():
    graph = Graph()
    ways = [graph.chain([(START, 0.0)], [0]) for _ in range(300)]
    end = graph.junction([(way, float(way != ways[-1])) for way in ways])
    assert Viterbi(graph, EVERYWHERE).advanced(np.zeros((1, 1))).path(end) == ([ways[-1]], [0, 1])


def test_a_node_out_of_reach_has_no_path():
    graph, nodes = in_a_row(3)
    with pytest.raises(ValueError, match="No path"):
        Viterbi(graph, EVERYWHERE).advanced(clear_scores([0, 1])).path(nodes[-1])


def test_an_arc_between_junctions_is_refused():
    graph = Graph()
    graph.junction([(graph.junction([(START, 0.0)]), 0.0)])
    with pytest.raises(ValueError, match="from a state"):
        Viterbi(graph, EVERYWHERE)
