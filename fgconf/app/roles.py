"""The other models of a run, from the options of `ask`, `check` and `audit`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fgconf.core.model import LOCAL_PREFIX, Model
from fgconf.datasets.spreadsheets import say
from fgconf.errors import InputError
from fgconf.scoring.methods import Method
from fgconf.steps.recheck import Recheck, Witness
from fgconf.steps.support import DEFAULT_CHECKER, Checker

WITNESS_KEY = "WITNESS_API_KEY"
_OF_THE_WITNESS = "witness_"
_OF_ONE_MODEL = ("input_price", "output_price", "reasoning_effort", "thinking")
_CLASSIFIER = re.compile(r"cross-encoder/|(?<![a-z])[a-z]?nli(?![a-z])|berta|zeroshot", re.I)


def split(settings: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The answerer's settings, and the witness's, such as `witness_base_url`."""
    own = {k: v for k, v in settings.items() if not k.startswith(_OF_THE_WITNESS)}
    rest = {k.removeprefix(_OF_THE_WITNESS): v for k, v in settings.items() if k not in own}
    return own, {name: value for name, value in rest.items() if value is not None}


def witness(
    name: str | None, model: str | None, base_url: str | None, settings: Mapping[str, Any]
) -> Witness:
    """It shares the answerer's settings only on the same endpoint: a key goes to no other host."""
    shared, own = split(settings)
    if (name := name or model) is None:
        raise InputError("To recheck given replies, name a --witness.")
    answerer = Model(name=model or name, base_url=base_url, **shared)
    if model and name != model:
        shared = {field: value for field, value in shared.items() if field not in _OF_ONE_MODEL}
    if own.get("base_url", answerer.url).rstrip("/") != answerer.url:
        shared = {"api_key_env": WITNESS_KEY}
    elif model and name.startswith(LOCAL_PREFIX) != answerer.is_local:
        shared = {k: v for k, v in shared.items() if k in ("precision", "device", "api_key_env")}
    return Witness(Model(**{"name": name, "base_url": base_url, **shared, **own}))


def recheck(
    method: Method,
    names: tuple[str | None, str | None],
    model: str | None,
    base_url: str | None,
    settings: Mapping[str, Any],
) -> Recheck | None:
    """`names` are those of the witness and the checker."""
    shared, own = split(settings)
    if method.witness == "no":
        if any(names) or own:
            raise InputError(f"{method.title} asks no witness or checker. Use --method recheck.")
        return None
    asked = witness(names[0], model, base_url, settings)
    return Recheck(asked, checker(names[1], model, base_url, shared))


def checker(
    name: str | None, model: str | None, base_url: str | None, settings: dict[str, Any]
) -> Checker:
    """A forgotten `local:` must not send the user's passages to a service."""
    name = name or DEFAULT_CHECKER
    chosen = Model(name=name, base_url=base_url, **settings)
    if not chosen.is_local and name != model:
        is_folder = (Path(name) / "config.json").is_file()
        if is_folder or _CLASSIFIER.search(name):
            say([f"The checker is taken to be {LOCAL_PREFIX}{name}, and runs on this machine."])
            return checker(LOCAL_PREFIX + name, model, base_url, settings)
        if "/" in name and base_url is None:
            raise InputError(
                f"Where is the checker {name}? Write {LOCAL_PREFIX}{name} for an NLI classifier "
                "on this machine, or give the --base-url that your passages may be sent to."
            )
    if chosen.is_local:  # the other settings are a chat model's, and would change its stored keys
        return Checker(Model(name=name, precision=chosen.precision, device=chosen.device))
    return Checker(chosen)
