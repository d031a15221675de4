"""The tags that say by which of shashki's house rules a game was played.

PDN has no GameType for either. To other programs a game under the federation's draws is ordinary
shashki, so it keeps out of the Variant tag, at which they might refuse it.
"""

import re
from collections.abc import Mapping

from dvorik_engines.shashki.rules.state import Rules

VARIANT, DRAW_RULES = "Variant", "DrawRules"
_PODDAVKI_WORDS = {"poddavki", "поддавки", "giveaway", "antidraughts", "losing", "suicide"}


def tags_for(rules: Rules) -> dict[str, str]:
    if rules.poddavki:
        return {VARIANT: "Poddavki"}
    return {DRAW_RULES: "Federation"} if rules.federation_draws else {}


def rules_in(tags: Mapping[str, str]) -> Rules:
    if _PODDAVKI_WORDS & set(re.findall(r"\w+", tags.get(VARIANT, "").lower())):
        return Rules(poddavki=True)
    return Rules(federation_draws=tags.get(DRAW_RULES, "").strip().lower() == "federation")
