"""The X-ray and the risk strip, worked out in slices so that play goes on meanwhile."""

from wildodds.stacking.moves import Stack
from wildodds.stacking.physics.pile import Pile
from wildodds.stacking.risk import Risk
from wildodds.views.surface import SLICE, Study


def xray(pile: Pile) -> Study:
    """The forces first, since they are quick, and then how far the table could tilt."""
    inside = pile.xray()
    yield {"forces": inside.snapshot()}
    for limits in inside.find_tilt_limits():
        yield {"limits": limits._asdict()} if limits else {}


def strip(risk: Risk, aim: Stack) -> Study:
    """Each position as it becomes known, nearest the aim first, with a verdict for each error."""
    yield {"errors": [[error.x, error.angle, float(chance)] for error, chance in risk.errors.items()]}
    told: set[float] = set()
    whole = False
    while not whole:
        whole = risk.work(aim, SLICE)
        known = risk.known(aim.animal, aim.angle, aim.flip)
        news = [
            {
                "x": x,
                "chance": float(chance),
                "exactly": str(chance),
                "falls": list(risk.outcomes(Stack(aim.animal, x, aim.angle, aim.flip)).values()),
            }
            for x, chance in known.items()
            if x not in told
        ]
        told.update(known)
        yield {"positions": news}
