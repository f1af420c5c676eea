"""Dictionaries and graphs that refuse an edit, where it would otherwise stick and be ignored."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    import networkx as nx

K = TypeVar("K")
V = TypeVar("V")


def _guarded(change: Callable[..., Any]) -> Any:
    def unless_frozen(self: "_Freezable[Any, Any]", /, *args: Any, **kwargs: Any) -> Any:
        if self.refusal:
            raise TypeError(self.refusal)
        return change(self, *args, **kwargs)

    return unless_frozen


class _Freezable(dict[K, V]):
    """A dictionary until it is given a `refusal`. Unlike a mapping proxy, it can be pickled."""

    refusal = ""

    __setitem__ = _guarded(dict.__setitem__)
    __delitem__ = _guarded(dict.__delitem__)
    __ior__ = _guarded(dict.__ior__)
    clear = _guarded(dict.clear)
    pop = _guarded(dict.pop)
    popitem = _guarded(dict.popitem)
    setdefault = _guarded(dict.setdefault)
    update = _guarded(dict.update)

    def __reduce__(self) -> tuple[Any, ...]:
        return frozen, (dict(self), self.refusal)


def frozen(items: Mapping[K, V], refusal: str) -> Mapping[K, V]:
    """A copy that answers any change with `refusal`, which should say how to make a changed copy.

    >>> frozen({"cats": 5}, "Use replace().")["cats"] = 6
    Traceback (most recent call last):
    TypeError: Use replace().
    """
    copy = _Freezable(items)
    copy.refusal = refusal
    return copy


def frozen_graph(graph: "nx.DiGraph[Any]", refusal: str) -> "nx.DiGraph[Any]":
    """A copy whose nodes, edges and their attributes are fixed. Its own `copy()` is an ordinary graph."""
    import networkx as nx

    copy: Any = nx.DiGraph()
    copy.node_attr_dict_factory = copy.edge_attr_dict_factory = _Freezable
    copy.update(graph)
    for *_, attributes in (*copy.nodes(data=True), *copy.edges(data=True)):
        attributes.refusal = refusal
    copy.graph = frozen(graph.graph, refusal)
    # NetworkX freezes a graph by hiding each method that would change it, and gives no advice.
    for name in vars(nx.freeze(nx.DiGraph())).keys() & dir(nx.DiGraph):
        if callable(getattr(nx.DiGraph, name)):
            setattr(
                copy, name, partial(_refuse, nx.NetworkXError, f"Frozen graph can't be modified. {refusal}")
            )
    copy.frozen = True
    return copy  # type: ignore[no-any-return]


def _refuse(error: type[Exception], refusal: str, /, *_args: Any, **_kwargs: Any) -> None:
    raise error(refusal)
