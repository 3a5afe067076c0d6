"""The base of all settings that users type: checked at once, with a readable error."""

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from fgconf.core.errors import InputError

SEED = 42  # the paper's: for folds, resamples and draws of rows


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False
    )

    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            # Names only: a key pasted into the wrong place must not be echoed.
            problems = [
                f"{'.'.join(map(str, problem['loc']))}: "
                + (
                    f"unknown setting (known: {', '.join(type(self).model_fields)})"
                    if problem["type"] == "extra_forbidden"
                    else problem["msg"].removeprefix("Value error, ")
                )
                for problem in error.errors()
            ]
            raise InputError("; ".join(problems).removeprefix(": ")) from None
