from wildodds.stacking.tabletop import Tabletop as Table  # noqa: F401
