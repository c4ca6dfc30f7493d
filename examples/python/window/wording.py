"""The engine's answers, in words for the player."""

from sudokit import Game, Info, Phase, Solvability, Verdict, format_time

SOLVABILITIES = {
    Solvability.NONE: "The givens have no solution.",
    Solvability.UNIQUE: "The givens have exactly one solution.",
    Solvability.MULTIPLE: "The givens have several solutions.",
    Solvability.CLASH: "The givens clash.",
}
VERDICTS = {
    Verdict.INCOMPLETE: "Not finished yet, and no rule is broken.",
    Verdict.BREAKS_RULE: "The red cells break a rule.",
    Verdict.SOLVED: "The board is solved.",
}


def title(info: Info) -> str:
    if info.phase in (Phase.EDITING, Phase.PREVIEWING):
        return "Manual input"
    return info.level.name.title() if info.level else "Unrated"


def situation(game: Game, is_best_time: bool) -> str:
    phase = game.info().phase
    if phase is Phase.EDITING:
        return f"Type the givens, then lock them. {SOLVABILITIES[game.solvability()]}"
    if phase is Phase.PREVIEWING:
        return "This is a solution. Restart goes back to the givens."
    if phase is Phase.REVEALED:
        return "This is the solution. Start a new game to play on."
    if phase is Phase.WON:
        praise = " A new best time!" if is_best_time else ""
        return f"Solved in {format_time(game.elapsed())}.{praise}"
    return ""


def judgement(verdict: Verdict, wrong_entries: int) -> str:
    if verdict is Verdict.INCOMPLETE and wrong_entries:
        entries = "1 entry is" if wrong_entries == 1 else f"{wrong_entries} entries are"
        return f"No rule is broken, but {entries} wrong."
    return VERDICTS[verdict]
