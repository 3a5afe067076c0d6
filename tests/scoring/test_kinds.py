"""None of these sentences is among those that the weights were fitted on."""

import pytest

from fgconf.parsing.claims import split
from fgconf.scoring.kinds import kind_of

KINDS = {
    "aside": [
        "Thanks for getting in touch!",
        "Let me know if you'd like another example.",
        "### Delivery options",
        "Here is how to book a room:",
        "ほかにもご不明な点があれば、お気軽にお問い合わせください。",
    ],
    "refusal": [
        "The provided passages do not contain any information about fees.",
        "I'm sorry, but I can't answer that.",
        "提供された資料には、料金に関する記載がありません。",
    ],
    "fact": [
        "17.",
        "- Canned replies",
        "Sorry, the shop is closed on Mondays.",
        "I don't know the date, but it opened in Rome.",
        "No worries, we'll send you a second one for nothing!",
        "Penguins cannot fly.",
        "18歳未満は入場できません。",
    ],
}


@pytest.mark.parametrize(("text", "kind"), [(t, kind) for kind in KINDS for t in KINDS[kind]])
def test_a_sentences_kind(text, kind):
    assert [kind_of(claim) for claim in split(text)] == [kind]
