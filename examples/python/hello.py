"""Starts a game, makes a move and then gives up."""

import sudokit

with sudokit.Game(level=sudokit.Level.EASY) as game:
    print(game)

    row, column = game.info().cursor  # It starts on the first empty cell.
    candidates = game.candidates(row, column)
    game[row, column] = min(candidates)
    print(f"Played {game[row, column]} out of {candidates}: {game.validate().name}")

    try:
        game.set_cell(row, column, 10)
    except sudokit.SudokitError as error:
        print(f"Refused: {error}")

    game.solve()
    print(game)
    print(f"Gave up after {sudokit.format_time(game.elapsed())}")
