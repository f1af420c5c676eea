"""Wild Odds: two family games as Jupyter widgets that teach probability.

import wildodds as wo
wo.play(wo.WildLife())
"""

import lazy_loader

# The names are in __init__.pyi, where an editor finds them too. Each loads when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
