"""When two phrases are the same: by spelling, as names and values, and as relations."""

from fgconf.normalization.spelling import fold, normalize

__all__ = ["fold", "normalize"]
