"""The game of play.c, through the Python package."""

from sudokit import Game, HintStage, Level, MistakeMode, Settings, Tool, Variant


def show(label, game):
    info = game.info()
    print(f"{label}: {''.join(str(cell.digit) for cell in game.view())}")
    counts = f"undo {info.undo_steps}, redo {info.redo_steps}, mistakes {info.mistakes}"
    print(f"{counts}, {round(game.elapsed() * 1000)} ms")
    print(game.save().hex())


def play(**options):
    game = Game(level=Level.EASY, host_clock=True, **options)
    game.settings = Settings(mistake_mode=MistakeMode.SOLUTION, mistake_limit=5, clean_notes=True)
    show("new", game)

    empty = [cell.position for cell in game.view() if not cell.digit]
    game.advance_clock(1.5)
    game.edit(Tool.CENTER, 3, empty[:2])
    game.edit(Tool.CORNER, 9, empty[:3])
    game.edit(Tool.COLOR, 32, empty[:4])
    game.checkpoint()
    game[empty[4]] = 1
    game[empty[4]] = 2
    game.undo()
    game.pause()
    game.advance_clock(60)
    game.resume()
    show("saved", game)

    game = Game.load(game.save())
    game.redo()
    show("loaded", game)

    game.rewind()
    game.fill_notes()
    for _ in range(3):
        game.advance_clock(0.25)
        print(game.hint(HintStage.EXPLANATION)[0].text)
        game.apply_hint()
    show("hinted", game)


play(seed=7)
play(seed=0xFEDCBA9876543211, variants=Variant.JIGSAW | Variant.KILLER)
