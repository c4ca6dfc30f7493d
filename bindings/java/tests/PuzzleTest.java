import static org.junit.Assert.*;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import org.junit.Test;
import sudokit.*;

/** Options, rules, reading, and the calls that need no game. */
public final class PuzzleTest {
    @Test
    public void optionsGiveBackWhatWasSet() {
        Options options = new Options();
        assertNull(options.getSeed());
        options.setSeed(0L).setShuffle(true).setLowestRating(4.2f).setBudget(Long.MAX_VALUE);
        options.setTechnique("swordfish").setTechnique("x-wing").setShuffle(false);
        assertEquals(Long.valueOf(0), options.getSeed());
        assertFalse(options.getShuffle());
        assertEquals(4.2, options.getLowestRating(), 0);
        assertEquals(Long.MAX_VALUE, options.getBudget());
        assertEquals("x-wing", options.getTechnique());
        assertEquals(new Options(), new Options().setSeed(7L).setSeed(null));
    }

    @Test
    public void answerLongerThanTheFirstBufferComesWhole() {
        try (Game game = new Game(new Options().setSize(25).setManualInput(true))) {
            game.setCell(24, 24, 25);
            assertEquals(25, game.view().get(624).getDigit());
        }
    }

    @Test
    public void cluesAreKeptAndDrawn() {
        Options options = new Options().setDrawsClues(true).setManualInput(true);
        try (Layout layout = new Layout(6, 3)) {
            layout.addClue("thermometer", new int[] {2, 1, 0});
            layout.addClue("quadruple", new int[] {14, 15, 20, 21}, null, 3, 4);
            try (Game made = new Game(options.setLayout(layout));
                    Game game = Game.load(made.save(), new Options().setDrawsClues(true))) {
                assertArrayEquals(new int[] {0, 1, 6, 7, 12, 13}, game.groupCells(GroupKind.BOX, 0));
                assertArrayEquals(new int[] {2, 1, 0}, game.clueCells(0));
                assertArrayEquals(new int[] {3, 4}, game.clueDigits(1));
                assertTrue(game.describeClue(0).startsWith("Thermometer"));
                assertTrue(game.figures().stream().anyMatch(it -> it.getKind() == FigureKind.CIRCLE));
                game.removeClue("thermometer", new int[] {1});
                game.addClue("sandwich", new int[] {30, 31, 32, 33, 34, 35}, 0);
                game.addClue("anti-king", new int[0]);
                assertEquals(
                        Set.of("quadruple", "sandwich", "anti-king"),
                        Set.of(game.clues().stream().map(Clue::getClueKind).toArray()));
            }
        }
    }

    @Test
    public void manualInputIsPreviewedAndLocked() {
        try (Game game = Game.fromText(GameTest.PUZZLE, new Options().setManualInput(true))) {
            assertEquals(Solvability.UNIQUE, game.solvability());
            game.solve(new Limits());
            assertEquals(Phase.PREVIEWING, game.getInfo().getPhase());
            game.restart();
            game.lockGivens();
            game.solve();
            assertEquals(Phase.REVEALED, game.getInfo().getPhase());
        }
    }

    @Test
    public void readerKeepsTextBeyondAscii() {
        String title = "数独 é 😀";
        String json = "{\"puzzle\": \"" + GameTest.PUZZLE + "\", \"title\": \"" + title + "\"}";
        try (Reader text = new Reader(json); Reader file = new Reader(json.getBytes(StandardCharsets.UTF_16))) {
            for (Reader reader : Arrays.asList(text, file)) {
                assertEquals(30, reader.next().getGivens());
                assertEquals(title, reader.describe(Topic.TITLE));
                try (Game game = Game.fromReader(reader)) {
                    assertEquals(title, game.describe(Topic.TITLE));
                    assertEquals(GameTest.PUZZLE, game.export(Format.LINE).substring(0, 81));
                }
                assertNull(reader.next());
            }
        }
    }

    @Test
    public void bankIsTheSameAsBytesAndAsAReader() {
        Options options = new Options().setLevel(Level.EASY).setSeed(7L);
        byte[] grids = Library.generate(2, options);
        byte[] solutions = new byte[grids.length];
        assertArrayEquals(new long[] {1, 1}, ClassicSolver.solveBatch(grids, 2, 1, solutions));
        byte[] solution = new byte[81];
        assertEquals(1, ClassicSolver.solve(Arrays.copyOf(grids, 81), Long.MAX_VALUE, solution));
        assertArrayEquals(Arrays.copyOf(solutions, 81), solution);
        try (Reader reader = Reader.generate(1, options); PuzzleList list = new PuzzleList()) {
            reader.next();
            list.add(Level.HARD, reader.export(Format.LINE));
            try (Game game = Game.fromList(list, new Options().setLevel(Level.HARD))) {
                game.solve();
                assertEquals(solution[80], game.getCell(8, 8));
            }
        }
    }

    @Test
    public void libraryListsAndNames() {
        assertTrue(Library.version().matches("\\d+\\.\\d+\\.\\d+"));
        assertTrue(Library.kernel().matches("avx.*|neon|portable"));
        assertEquals("25:01:01", Library.formatTime(Duration.ofSeconds(90_061)));
        Library.setLanguage("language-code = es\nlevel-easy = fácil".getBytes(StandardCharsets.UTF_8));
        assertEquals("fácil", Library.levelName(Level.EASY));
        Library.setLanguage(null);
        assertEquals("easy", Library.levelName(Level.EASY));
        assertEquals("6x6 killer", Library.kindName(6, Set.of(Variant.KILLER)));
        assertTrue(Library.techniques().stream().anyMatch(it -> it.getId().equals("x-wing")));
        assertTrue(Library.namedVariants().stream().anyMatch(it -> it.getId().equals("kropki")));
        assertTrue(Library.clueKinds(9).stream().anyMatch(ClueKind::getTakesDigits));
    }
}
