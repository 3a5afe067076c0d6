"""One look for every figure. Each series keeps its colour and marker (Okabe–Ito), by name."""

import zlib
from typing import Any

import matplotlib as mpl
import matplotlib_fontja  # noqa: F401  (registers IPAexGothic, for Japanese text)

BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
SKY, PINK, GREY, BLACK = "#56B4E9", "#CC79A7", "#888888", "#000000"
_LOOKS = {
    "label_prob": (BLUE, "o"),
    "token_prob": (RED, "s"),
    "verb_1s": (GREEN, "^"),
    "verb_1s_cot": (PINK, "v"),
    "ling_1s": (SKY, "D"),
    "chain": (GREY, "P"),
    "auto": (BLACK, "*"),
    "auto_text": (ORANGE, "X"),
    "consistency": (GREY, "<"),
    "sequence_prob": (PINK, ">"),
    "normalized_prob": (SKY, "p"),
    "recheck": ("#332288", "h"),
    # What a score is made from.
    "evidence": (ORANGE, "o"),
    "answer": (BLUE, "s"),
    # The four kinds of answer. As in a displayed Reply, blue is trust and orange is doubt.
    "sound": (BLUE, "o"),
    "spurious": (ORANGE, "s"),
    "wrong answer, right evidence": (GREEN, "^"),
    "both wrong": (GREY, "x"),
    # Calibration.
    "raw": (GREY, "o"),
    "temperature": (SKY, "s"),
    "platt": (GREEN, "^"),
    "isotonic": (PINK, "D"),
}
# For any other name: Paul Tol's muted colours, and a thin diamond or stars of 4 or 6 points.
_OTHER_COLORS = ("#882255", "#999933", "#AA4499", "#661100", "#CC6677")
_OTHER_MARKERS = ("d", (4, 1, 0), (4, 1, 45), (6, 1, 0))

mpl.rcParams.update(
    {
        "font.family": ["DejaVu Sans", "IPAexGothic"],
        "font.size": 9,
        "text.parse_math": False,  # a $ in a model's text is a dollar sign
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlesize": 10,
        "axes.titlelocation": "left",
        "legend.frameon": False,
        "legend.fontsize": 8,
        "lines.markersize": 5,
        "figure.constrained_layout.use": True,
        "savefig.dpi": 140,
        "pdf.fonttype": 42,  # TrueType: publishers refuse the default, Type 3
    }
)


def look(name: str) -> dict[str, Any]:
    """Keyword arguments for `plot`. A series that is not listed gets its look from its name."""
    number = zlib.crc32((name := name.removeprefix("answer_")).encode())
    color, marker = _LOOKS.get(name) or [
        choices[number % len(choices)] for choices in (_OTHER_COLORS, _OTHER_MARKERS)
    ]
    return {"color": color, "marker": marker}
