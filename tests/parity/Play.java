import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudokit.*;

/** The game of play.c, through the Java binding. */
final class Play {
    private static final LocalDate DAY = LocalDate.of(2027, 2, 14);

    private Play() {}

    public static void main(String[] arguments) {
        play(7, Set.of());
        play(0xfedcba9876543211L, Set.of(Variant.JIGSAW, Variant.KILLER));
        learn();
        edit();
    }

    private static String digits(List<Cell> view) {
        return view.stream().map(cell -> String.valueOf(cell.getDigit())).collect(Collectors.joining());
    }

    private static int[] emptyCells(Game game) {
        return IntStream.range(0, 81).filter(cell -> game.getCell(cell / 9, cell % 9) == 0).toArray();
    }

    private static byte[] show(String label, Game game) {
        Info info = game.getInfo();
        byte[] saved = game.save();
        System.out.println(label + ": " + digits(game.view()));
        System.out.printf(
                "undo %s, redo %s, mistakes %s, %s ms%n",
                info.getUndoSteps(), info.getRedoSteps(), info.getMistakes(), game.getElapsed().toMillis());
        System.out.println(HexFormat.of().formatHex(saved));
        return saved;
    }

    private static byte[] begin(long seed, Set<Variant> variants) {
        Options options = new Options().setLevel(Level.EASY).setSeed(seed).setDaily(DAY).setVariants(variants);
        try (Game game = new Game(options.setHostClock(true))) {
            game.setSettings(
                    new Settings().setMistakeMode(MistakeMode.SOLUTION).setMistakeLimit(5).setCleanNotes(true));
            show("new", game);

            int[] empty = emptyCells(game);
            game.advanceClock(Duration.ofMillis(1500));
            game.edit(Tool.CENTER, 3, Arrays.copyOf(empty, 2));
            game.edit(Tool.CORNER, 9, Arrays.copyOf(empty, 3));
            game.edit(Tool.COLOR, 32, Arrays.copyOf(empty, 4));
            game.checkpoint();
            game.setCell(empty[4] / 9, empty[4] % 9, 1);
            game.setCell(empty[4] / 9, empty[4] % 9, 2);
            game.undo();
            game.pause(PauseReason.PLAYER);
            game.advanceClock(Duration.ofMinutes(1));
            game.resume(PauseReason.PLAYER);
            return show("saved", game);
        }
    }

    private static void takeHelp(Game game) {
        int[] empty = emptyCells(game);
        int row = empty[0] / 9;
        int column = empty[0] % 9;
        int last = empty[empty.length - 1];
        game.updateNotes();
        game.setSettings(
                new Settings().setMistakeMode(MistakeMode.SOLUTION).setMistakeLimit(1).setAutoCandidates(true));
        game.revealCell(row, column);
        game.setCell(row, column, game.getCell(row, column) % 9 + 1);
        game.secondChance();
        System.out.println(game.checkEntry(row, column) == EntryCheck.WRONG ? "wrong" : "not wrong");
        game.undo();

        game.advanceClock(Duration.ofSeconds(9));
        try (Steps steps = game.availableSteps()) {
            System.out.println(steps.hintText(steps.list().size() - 1));
            game.applyStep(steps, 0);
        }
        game.hintForCell(last / 9, last % 9, HintStage.EXPLANATION);
        System.out.println(game.hintText(0));

        game.edit(Tool.CENTER, 5, empty);
        game.selectDigit(5);
        System.out.println(game.exportLink("https://example.com/", ExportFlag.ENTRIES, ExportFlag.NOTES));
        game.fillLoneMarks();
        show("helped", game);
    }

    private static void finish(Game game) {
        game.fillNotes();
        boolean onlySingles = game.onlySinglesLeft();
        game.fillSingles();
        if (!onlySingles) {
            game.giveUp();
        }
        show("finished", game);
    }

    private static void lookBack(Game game) {
        try (Review review = game.review()) {
            for (int entry = 0; entry < review.entries().size(); entry++) {
                System.out.println(review.hintText(entry));
            }
            Stall stall = review.stalls().get(0);
            int move = stall.getFromMove();
            System.out.printf(
                    "stuck for %s ms at move %s of %s: %s%n",
                    stall.getTime().toMillis(), move, game.history().size(), digits(game.viewAt(move)));
            try (Steps wayOn = review.steps(ReviewQuestion.WAY_ON, move); Steps whole = game.walkthrough()) {
                System.out.println(wayOn.hintText(0));
                System.out.println(digits(whole.view(10)));
            }
        }
    }

    private static void keepRecord(Game game) {
        try (Statistics phone = new Statistics(); Statistics laptop = new Statistics()) {
            phone.record(game, Instant.ofEpochMilli(1802563200123L));
            laptop.merge(phone);
            System.out.printf(
                    "%s days, %s skills: %s%n",
                    laptop.calendar(DAY, DAY).size(), laptop.skills().size(), HexFormat.of().formatHex(laptop.save()));
        }
    }

    private static void play(long seed, Set<Variant> variants) {
        try (Game game = Game.load(begin(seed, variants))) {
            game.redo();
            show("loaded", game);

            game.rewind(RewindTarget.CHECKPOINT);
            game.fillNotes();
            for (int hint = 0; hint < 3; hint++) {
                game.advanceClock(Duration.ofMillis(250));
                game.hint(HintStage.EXPLANATION);
                System.out.println(game.hintText(0));
                game.applyHint();
            }
            show("hinted", game);

            takeHelp(game);
            finish(game);
            lookBack(game);
            keepRecord(game);
        }
    }

    private static void learn() {
        try (Game game = new Game(new Options().setTechnique("x-wing").setSeed(0L).setHostClock(true))) {
            System.out.println(Library.lesson(game.practice().getTechnique()));
            show("practice", game);
        }
    }

    private static void edit() {
        Options options = new Options().setVariants(Set.of(Variant.KILLER)).setSeed(0L).setHostClock(true);
        try (Game game = new Game(options.setManualInput(true))) {
            game.addConstraint(GroupKind.CAGE, 3, new int[] {0, 1});
            game.setCell(0, 0, 1);
            System.out.println(game.examine(Examination.AMBIGUOUS_CELLS).length + " cells are open");
            game.removeConstraint(GroupKind.CAGE, new int[] {0});
            show("edited", game);
        }
    }
}
