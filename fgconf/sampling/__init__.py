"""The only part that talks to a model: the store, recordings, endpoints and local models."""

from fgconf.sampling.sampler import Plan, Sampler

__all__ = ["Plan", "Sampler"]
