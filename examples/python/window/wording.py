"""The engine's answers, in words for the player."""

from sudokit import (
    Difficulty,
    Game,
    HintStage,
    Info,
    Phase,
    Solvability,
    Verdict,
    format_time,
    level_name,
)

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
ASK_FOR_MORE = {None: "Hint", HintStage.LOCATION: "Tell Me More", HintStage.TECHNIQUE: "Explain"}
LINK_LEGEND = (
    "Solid arrow: if this is false, that is true.\nDashed: if this is true, that is false."
)
SEARCHING = "Looking for a hint. Any move stops the search."


def title(info: Info) -> str:
    if info.phase in (Phase.EDITING, Phase.PREVIEWING):
        return "Manual input"
    return level_name(info.level).title() if info.level else "Unrated"


def rating(difficulty: Difficulty) -> str:
    minutes = max(1, round(difficulty.seconds / 60))
    return f"Rated {difficulty.se:.1f}, typically {minutes} min"


def help_used(info: Info) -> str:
    applied = f" ({info.hints_applied} applied)" if info.hints_applied else ""
    return f"Hints used: {info.hints_used}{applied}"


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
