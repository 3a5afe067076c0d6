"""The only part that talks to a model: the store, recordings, endpoints and local models."""

from fgconf.sampling.sampler import NO_RETRY, Plan, Sampler

__all__ = ["NO_RETRY", "Plan", "Sampler"]
