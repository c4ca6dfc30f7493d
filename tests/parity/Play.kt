// The game of play.c, through the Java binding from Kotlin.

import sudokit.Cell
import sudokit.EntryCheck
import sudokit.Examination
import sudokit.ExportFlag
import sudokit.Game
import sudokit.GroupKind
import sudokit.HintStage
import sudokit.Level
import sudokit.Library
import sudokit.MistakeMode
import sudokit.Options
import sudokit.PauseReason
import sudokit.ReviewQuestion
import sudokit.RewindTarget
import sudokit.Settings
import sudokit.Statistics
import sudokit.Tool
import sudokit.Variant
import java.time.Duration
import java.time.Instant
import java.time.LocalDate

private val day = LocalDate.of(2027, 2, 14)

private fun List<Cell>.digits() = joinToString("") { "${it.digit}" }

private fun Game.emptyCells() = (0..<81).filter { getCell(it / 9, it % 9) == 0 }.toIntArray()

private fun Game.show(label: String): ByteArray {
    println("$label: ${view().digits()}")
    println("undo ${info.undoSteps}, redo ${info.redoSteps}, mistakes ${info.mistakes}, ${elapsed.toMillis()} ms")
    return save().also { println(it.toHexString()) }
}

private fun start(choose: Options.() -> Unit) = Game(Options().apply { hostClock = true }.apply(choose))

private fun Game.begin(): ByteArray {
    settings =
        Settings().apply {
            mistakeMode = MistakeMode.SOLUTION
            mistakeLimit = 5
            cleanNotes = true
        }
    show("new")

    val empty = emptyCells()
    advanceClock(Duration.ofMillis(1500))
    edit(Tool.CENTER, 3, empty.copyOf(2))
    edit(Tool.CORNER, 9, empty.copyOf(3))
    edit(Tool.COLOR, 32, empty.copyOf(4))
    checkpoint()
    setCell(empty[4] / 9, empty[4] % 9, 1)
    setCell(empty[4] / 9, empty[4] % 9, 2)
    undo()
    pause(PauseReason.PLAYER)
    advanceClock(Duration.ofMinutes(1))
    resume(PauseReason.PLAYER)
    return show("saved")
}

private fun Game.takeHints() {
    redo()
    show("loaded")

    rewind(RewindTarget.CHECKPOINT)
    fillNotes()
    repeat(3) {
        advanceClock(Duration.ofMillis(250))
        hint(HintStage.EXPLANATION)
        println(hintText(0))
        applyHint()
    }
    show("hinted")
}

private fun Game.takeHelp() {
    val empty = emptyCells()
    val row = empty.first() / 9
    val column = empty.first() % 9
    updateNotes()
    settings =
        settings.apply {
            mistakeLimit = 1
            cleanNotes = false
            autoCandidates = true
        }
    revealCell(row, column)
    setCell(row, column, getCell(row, column) % 9 + 1)
    secondChance()
    println(if (checkEntry(row, column) == EntryCheck.WRONG) "wrong" else "not wrong")
    undo()

    advanceClock(Duration.ofSeconds(9))
    availableSteps().use { steps ->
        println(steps.hintText(steps.list().lastIndex))
        applyStep(steps, 0)
    }
    hintForCell(empty.last() / 9, empty.last() % 9, HintStage.EXPLANATION)
    println(hintText(0))

    edit(Tool.CENTER, 5, empty)
    selectDigit(5)
    println(exportLink("https://example.com/", ExportFlag.ENTRIES, ExportFlag.NOTES))
    fillLoneMarks()
    show("helped")
}

private fun Game.finish() {
    fillNotes()
    val onlySingles = onlySinglesLeft()
    fillSingles()
    if (!onlySingles) giveUp()
    show("finished")
}

private fun Game.lookBack() {
    review().use { review ->
        review.entries().indices.forEach { println(review.hintText(it)) }
        val stall = review.stalls().first()
        val place = "move ${stall.fromMove} of ${history().size}"
        println("stuck for ${stall.time.toMillis()} ms at $place: ${viewAt(stall.fromMove).digits()}")
        review.steps(ReviewQuestion.WAY_ON, stall.fromMove).use { println(it.hintText(0)) }
    }
    walkthrough().use { println(it.view(10).digits()) }
}

private fun record(game: Game) {
    Statistics().use { laptop ->
        Statistics().use { phone ->
            phone.record(game, Instant.ofEpochMilli(1802563200123))
            laptop.merge(phone)
        }
        println("${laptop.calendar(day, day).size} days, ${laptop.skills().size} skills: ${laptop.save().toHexString()}")
    }
}

private fun play(
    number: ULong,
    vararg rules: Variant,
) {
    val saved =
        start {
            level = Level.EASY
            seed = number.toLong()
            daily = day
            variants = rules.toSet()
        }.use { it.begin() }
    Game.load(saved).use { game ->
        game.takeHints()
        game.takeHelp()
        game.finish()
        game.lookBack()
        record(game)
    }
}

private fun learn() {
    start {
        technique = "x-wing"
        seed = 0
    }.use { game ->
        println(game.practice()?.let { Library.lesson(it.technique) })
        game.show("practice")
    }
}

private fun edit() {
    start {
        variants = setOf(Variant.KILLER)
        seed = 0
        manualInput = true
    }.use { game ->
        game.addConstraint(GroupKind.CAGE, 3, intArrayOf(0, 1))
        game.setCell(0, 0, 1)
        println("${game.examine(Examination.AMBIGUOUS_CELLS).size} cells are open")
        game.removeConstraint(GroupKind.CAGE, intArrayOf(0))
        game.show("edited")
    }
}

fun main() {
    play(7u)
    play(0xfedcba9876543211u, Variant.JIGSAW, Variant.KILLER)
    learn()
    edit()
}
