// Generated from sudokit.h by `make abi`. Do not edit.

/** Some fields of a struct. The rest keep their defaults. */
export type Input<T> = {
  [K in keyof T]?: T[K] extends bigint ? number | bigint : Readonly<T[K]>;
};

export const VERSION: string;

/** Why a call failed. */
export type Status = "nullPointer" | "badHandle" | "badRow" | "badColumn" | "badDigit" | "badArgument" | "bufferTooSmall" | "given" | "badText" | "clash" | "noSolution" | "multipleSolutions" | "invalidInput" | "wrongPhase" | "paused" | "endOfHistory" | "emptyList" | "badData" | "newerData" | "tooManyHandles" | "internal" | "outOfBudget" | "cancelled" | "noHint" | "impossible" | "badLayout" | "unsupported";
export const ERROR: Record<Status, number>;

/** How hard a puzzle is. */
export type Level = "none" | "easy" | "medium" | "hard" | "expert" | "extreme";
export const LEVEL: Record<Level, number>;

/** The top of a scale that starts at 1. */
export type Highest = "grade";
export const HIGHEST: Record<Highest, number>;

/** The options that are on or off. */
export type OptionFlag = "seeded" | "manualInput" | "shuffle" | "hostClock" | "minimal" | "drawsClues";
export const OPTION: Record<OptionFlag, number>;

/** The rules beyond rows, columns and boxes. */
export type Variant = "diagonal" | "windoku" | "jigsaw" | "killer" | "extraHouses" | "clues" | "thermometer" | "arrow" | "whisper" | "renban" | "palindrome" | "between" | "regionSum" | "entropic" | "modular" | "zipper" | "kropki" | "xv" | "greaterThan" | "antiKnight" | "antiKing" | "nonConsecutive" | "oddEven" | "minMax" | "quadruple" | "clone" | "littleKiller" | "sandwich" | "xSum" | "skyscraper";
export const VARIANT: Record<Variant, number>;

/** What leaves the pattern of a puzzle's givens the same. */
export type Symmetry = "none" | "halfTurn" | "quarterTurn" | "mirror" | "diagonal";
export const SYMMETRY: Record<Symmetry, number>;

/** How to draw a cell's content. */
export type CellFlag = "given" | "revealed" | "selected" | "peer" | "sameDigit" | "breaksRule" | "wrong" | "unjudged" | "sameMark" | "checkedRight" | "checkedWrong";
export const CELL: Record<CellFlag, number>;

/** The lines and shading that the layout gives a cell. */
export type Outline = "boxTop" | "boxRight" | "boxBottom" | "boxLeft" | "cageTop" | "cageRight" | "cageBottom" | "cageLeft" | "cageTopLeft" | "cageTopRight" | "cageBottomRight" | "cageBottomLeft" | "fallingDiagonal" | "risingDiagonal" | "shaded" | "caged" | "noRegion";
export const OUTLINE: Record<Outline, number>;

/** Where a game stands. */
export type Phase = "playing" | "won" | "revealed" | "editing" | "previewing" | "lost";
export const PHASE: Record<Phase, number>;

/** What the phase, the pause and the history allow now. */
export type Action = "enterDigits" | "takeNotes" | "undo" | "redo" | "checkpoint" | "rewindToCheckpoint" | "rewindToMistake" | "hint" | "validate" | "restart" | "solve" | "giveUp" | "lockGivens" | "revealCell" | "checkEntries" | "fillDigits" | "secondChance" | "editLayout";
export const CAN: Record<Action, number>;

/** What an edit changes: digits, marks, colours, or the top one of those. */
export type Tool = "digit" | "center" | "corner" | "color" | "erase";
export const TOOL: Record<Tool, number>;

/** How far a rewind goes back. */
export type RewindTarget = "checkpoint" | "mistake";
export const REWIND: Record<RewindTarget, number>;

/** Where to move the cursor. */
export type Direction = "up" | "down" | "left" | "right";
export const DIRECTION: Record<Direction, number>;

/** How the cursor moves. */
export type CursorFlag = "stopAtGivens" | "wrap";
export const CURSOR: Record<CursorFlag, number>;

/** What has happened. */
export type EventKind = "none" | "overflow" | "cellChanged" | "groupCompleted" | "digitCompleted" | "mistake" | "won" | "lost" | "layoutChanged" | "clueCompleted";
export const EVENT: Record<EventKind, number>;

/** Why the clock is held. A pause by the player also refuses moves. */
export type PauseReason = "player" | "background";
export const PAUSE: Record<PauseReason, number>;

/** The board or a group, judged by the rules. */
export type Verdict = "incomplete" | "breaksRule" | "solved";
export const VERDICT: Record<Verdict, number>;

/** How many solutions the givens have, or that they clash. */
export type Solvability = "none" | "unique" | "multiple" | "clash";
export const SOLVABILITY: Record<Solvability, number>;

/** How much of a hint is given away. */
export type HintStage = "next" | "location" | "technique" | "explanation";
export const HINT: Record<HintStage, number>;

/** What a highlight is on. */
export type Shape = "group" | "cell" | "candidate" | "strongLink" | "weakLink" | "clue";
export const SHAPE: Record<Shape, number>;

/** The part that a highlight plays in a hint. Give each a colour. */
export type Role = "base" | "cover" | "extra" | "on" | "off" | "elimination" | "placement" | "mistake";
export const ROLE: Record<Role, number>;

/** What a check says of a cell. */
export type EntryCheck = "noEntry" | "right" | "wrong" | "unjudged";
export const CHECK: Record<EntryCheck, number>;

/** Whether an item of the history is a new move, an undo or a redo. */
export type MoveKind = "made" | "undone" | "redone";
export const MOVE: Record<MoveKind, number>;

/** What made a move. */
export type MoveSource = "unknown" | "player" | "hint" | "reveal" | "singles" | "loneMarks" | "solution" | "import" | "practice";
export const SOURCE: Record<MoveSource, number>;

/** What a move changed. */
export type Changed = "digits" | "notes" | "layout";
export const CHANGED: Record<Changed, number>;

/** Which entries are shown and counted as mistakes. */
export type MistakeMode = "rules" | "solution" | "never";
export const MISTAKES: Record<MistakeMode, number>;

/** The settings that are on or off. */
export type SettingFlag = "cleanNotes" | "winOnValidate" | "showWhenPaused" | "autoCandidates";
export const SETTING: Record<SettingFlag, number>;

/** Whether a text is in English, in the chosen language, or in a form to translate. */
export type TextForm = "english" | "message" | "translated";
export const TEXT: Record<TextForm, number>;

/** What a game can describe. */
export type Topic = "rules" | "status" | "title" | "source" | "timing";
export const TOPIC: Record<Topic, number>;

/** A kind of house, or a cage. */
export type GroupKind = "any" | "row" | "column" | "box" | "diagonal" | "window" | "extraHouse" | "cage";
export const GROUP: Record<GroupKind, number>;

/** How the cells of a kind of clue lie. */
export type ClueForm = "board" | "line" | "pair" | "corner" | "rowOrColumn" | "diagonal" | "cells";
export const FORM: Record<ClueForm, number>;

/** The shape of a figure, and what its points and its size mean. */
export type FigureKind = "line" | "circle" | "rectangle" | "triangle" | "text";
export const FIGURE: Record<FigureKind, number>;

/** When to draw a figure. */
export type Layer = "background" | "underGrid" | "overGrid";
export const LAYER: Record<Layer, number>;

/** How a theme may change the colour of a figure. */
export type Paint = "ink" | "paper" | "tint" | "exact";
export const PAINT: Record<Paint, number>;

/** Which cells a setter asks for. */
export type Examination = "ambiguousCells" | "redundantGivens";
export const EXAMINE: Record<Examination, number>;

/** A cell is in exactly one of these. */
export type CellState = "empty" | "valid" | "invalidInput" | "collision" | "noCandidates" | "singleValue" | "uniqueValue";
export const STATE: Record<CellState, number>;

/** What a conflict breaks. */
export type Rule = "noRepeat" | "sum" | "clue";
export const RULE: Record<Rule, number>;

/** What a move in a practice game came to. */
export type Attempt = "none" | "found" | "other" | "wrong" | "helped";
export const ATTEMPT: Record<Attempt, number>;

/** How a digit came to go in, as a review sees it. */
export type Judgement = "deduced" | "guess" | "mistake" | "helped" | "choice" | "unjudged";
export const ENTRY: Record<Judgement, number>;

/** What a review can answer with steps. */
export type ReviewQuestion = "reason" | "wayOn" | "available";
export const QUESTION: Record<ReviewQuestion, number>;

/** A way to write a puzzle. JSON and SVG can hold every rule. */
export type Format = "grid" | "line" | "bordered" | "pencilmarks" | "json" | "csv" | "sdk" | "opensudoku" | "hodoku" | "svg" | "sdm" | "code" | "link" | "sudokupad" | "sudokuexchange";
export const FORMAT: Record<Format, number>;

/** What to write beside the givens. */
export type ExportFlag = "entries" | "notes" | "hint";
export const EXPORT: Record<ExportFlag, number>;

/** What a reader has come to. */
export type FoundKind = "end" | "puzzle" | "unreadable";
export const FOUND: Record<FoundKind, number>;

/** How far the player has got with a daily puzzle. */
export type DailyState = "started" | "lost" | "won";
export const DAILY: Record<DailyState, number>;

/** How a game starts. Equal options with a seed always give the same puzzle. */
export interface Options extends Record<OptionFlag, boolean> {
  /** The Level to generate, or to draw from a list. The default is medium, or easy at size 4. If you instead ask for a grade, ratings, givens, a technique or a minimal puzzle, the default is any level. */
  level: Level;
  /** The length of a side, from 4 to 25. The default is 9, or the size of the layout or the text. A prime size has no boxes, so it must be a jigsaw. */
  size: number;
  variants: Variant[];
  /** The day whose daily puzzle this is, as in "2027-01-31". */
  daily: string | null;
  /** With the same options, it starts the same game again. */
  seed: bigint;
  /** A seed has an endless series of puzzles. This picks one of them, counting from 0. */
  index: number;
  /** Your own rules, or 0 for none. They and the variants are added to any puzzle: generated, supplied or typed in. */
  layout: bigint;
  /** The lowest rating to generate, such as 4.2. */
  lowestRating: number;
  /** The highest rating to generate, such as 4.2. */
  highestRating: number;
  /** The fewest givens to generate. If this and `most_givens` are both 0, the grade or the level decides. */
  fewestGivens: number;
  /** The most givens to generate. 0 means no upper limit. */
  mostGivens: number;
  symmetry: Symmetry;
  /** Which version of the generator to use. The default is always version 1, so that seeds keep their puzzles. A version that this library lacks is "impossible". */
  generatorVersion: number;
  /** The id of a technique, such as "x-wing", to generate a practice puzzle that needs it and nothing harder. "" asks for an ordinary puzzle. */
  technique: string;
  /** The most work, in counted units of roughly a microsecond, or Infinity. About a minute's by default. */
  budget: number;
  /** The grade to generate, or to draw from a list, from 1 to 10. 0 means any. A generated puzzle of a grade never needs trial and error. */
  grade: number;
  /** More variants, by their ids from `namedVariants` with commas between, as in "arrow,kropki". The generator lays their clues; a puzzle that you supply must have its own. A rule for the whole board, such as "anti-knight", is added to any puzzle. */
  namedVariants: string;
}
export const SudokitOptions: { keys: string[] };

/** All that it takes to draw a cell. Info has the symbols of the digits. */
export interface Cell extends Record<CellFlag, boolean> {
  /** The digit in the cell, or 0 if there is none. */
  digit: number;
  /** A CellState, whatever the mistake mode. */
  state: CellState;
  /** The digits that could go in without breaking a rule, as from `candidates`. */
  candidates: number[];
  /** The digit that must go in, if the state is a single or unique value. Otherwise it is 0. */
  forcedDigit: number;
  /** The player's centre marks. They are hidden while the cell is filled, and come back when it is erased. With automatic candidates, they are the candidates that are not struck out. */
  centerMarks: number[];
  /** The player's corner marks, which are hidden in the same way. */
  cornerMarks: number[];
  /** Numbers from 1 to 32. */
  colors: number[];
  outline: Record<Outline, boolean>;
  /** The sum to write in the cell's top left corner, or 0 for none. */
  cageSum: number;
  /** The number of the cell's box or region. */
  boxNumber: number;
  /** The number of the cell's cage. Use it only if "caged" is set. */
  cageNumber: number;
  /** Those of its centre and corner marks that are not candidates. There are none if the mistake mode hides mistakes. */
  impossibleMarks: number[];
}
export const SudokitCell: { keys: string[] };

/** All that a frame needs beside the cells. */
export interface Info {
  /** The length of a side, and the highest digit. */
  size: number;
  /** The Variant constants in play. */
  variants: Variant[];
  /** The puzzle's Level. It has none while it is being typed in, if it has several solutions, or if rating it would take more than a moment. */
  level: Level;
  /** With the same options, it starts the same game again. */
  seed: bigint;
  /** Rises whenever there is something new to save, though not as time passes. Save when it differs from what it was at the last save. */
  revision: number;
  /** The day whose daily puzzle this is, as in "2027-01-31". */
  daily: string | null;
  phase: Phase;
  can: Record<Action, boolean>;
  cursorRow: number;
  cursorColumn: number;
  /** How many moves can be undone. */
  undoSteps: number;
  /** How many moves can be redone. */
  redoSteps: number;
  /** How many checkpoints lie at or before this point of the history. */
  checkpoints: number;
  /** How many moves were mistakes. Undo takes none back. */
  mistakes: number;
  /** How many more mistakes would lose the game. It is 0 if the game is lost, or has no limit. */
  mistakesLeft: number;
  /** Whether the player has paused the game. */
  pausedByPlayer: boolean;
  /** Whether the game is paused because your app is in the background. */
  pausedInBackground: boolean;
  /** Whether the clock runs: the game is neither paused nor over. */
  clockIsRunning: boolean;
  /** Whether the game was started with "hostClock", which a save keeps. */
  hasHostClock: boolean;
  /** Whether the view shows an empty board, because the player has paused. */
  isHidden: boolean;
  /** Whether a win sets a time in the statistics: only the first, unaided sight of a real puzzle does. "timing" says why not. */
  isTimed: boolean;
  /** The stage of the hint that is shown, if any. */
  hintStage: Exclude<HintStage, "next"> | null;
  /** How many pages the shown hint has at that stage. */
  hintPages: number;
  /** Whether the shown hint reasons from candidates. If so, draw each cell's centre marks, or its candidates if it has none. */
  hintNeedsCandidates: boolean;
  /** How many hints were asked for in this game. The stages of one hint count once. */
  hintsUsed: number;
  /** How many of those went as far as the explanation. */
  hintsExplained: number;
  /** How many of those were applied. */
  hintsApplied: number;
  /** How many more times each digit must go in. Digit d is at index d - 1. */
  remaining: number[];
  /** The character that shows each digit, with digit d at index d - 1. */
  symbols: string;
  /** The digit from `selectDigit`, or 0 while there is a cursor. */
  selectedDigit: number;
  /** That digit, or else the one under the cursor. It is 0 if there is none, or the board is hidden. */
  highlightedDigit: number;
  /** How many checks of a cell or of the board told the player something new. */
  checksUsed: number;
  /** How many cells were revealed. */
  revealsUsed: number;
  /** How many times singles or lone marks were filled. */
  fillsUsed: number;
  /** How many second chances were taken. */
  secondChances: number;
  /** The puzzle's grade, from 1 to 10. It is 0 in the same cases in which there is no level. */
  grade: number;
}
export const SudokitInfo: { keys: string[] };

/** Counts over the whole board. */
export interface Progress {
  /** How many cells are in each CellState. */
  cellsByState: Record<CellState, number>;
  /** A house is complete when it holds every digit. */
  completeRows: number;
  completeColumns: number;
  completeBoxes: number;
  /** The share of cells that are filled, rightly or not, from 0 to 1. */
  filledShare: number;
}
export const SudokitProgress: { keys: string[] };

/** Something to sound or animate. Fields that its kind does not use are 0. */
export interface GameEvent {
  kind: EventKind;
  cell: number;
  digit: number;
  groupKind: GroupKind;
  groupNumber: number;
  /** A MoveKind: whether the event came from a new move, an undo or a redo. A rewind and Restart undo moves. What is no move, such as giving up, counts as a new move of the player's. */
  moveKind: MoveKind;
  /** A MoveSource: what first made that move. To keep a score, count only the events of a new move of the player's. */
  source: MoveSource;
  /** The number of a clue, as `clues` lists them. */
  clue: number;
}
export const SudokitEvent: { keys: string[] };

/** What a long call may do. */
export interface Limits {
  /** The most work, in counted units of roughly a microsecond, or Infinity. About a minute's by default. */
  budget: number;
}
export const SudokitLimits: { keys: string[] };

/** Something to draw. Fields that its shape does not use are 0. */
export interface Highlight {
  shape: Shape;
  /** A Role, to which you give a colour. */
  role: Role;
  groupKind: GroupKind;
  groupNumber: number;
  cell: number;
  digit: number;
  toCell: number;
  toDigit: number;
  clue: number;
}
export const SudokitHighlight: { keys: string[] };

/** One item of the history. */
export interface Move {
  /** The time on the game's clock when it happened. Use it only if `has_time` is set. */
  milliseconds: number;
  /** It is 0 for a move from a save of version 1.0, which kept no times. */
  hasTime: boolean;
  kind: MoveKind;
  /** For an undo or a redo it is that of the original move. */
  source: MoveSource;
  /** The number of the move that was undone or redone. For a new move it is its own number. */
  original: number;
  /** Whether that original move is in force now. */
  isInForce: boolean;
  changed: Record<Changed, boolean>;
  /** How many cells it was made on: those whose digit changed or, if none did, those whose notes did. */
  cellCount: number;
  /** The first of those cells. Use it only if `cell_count` is above 0. */
  cell: number;
  /** The digit in that cell before the move, or 0 for none. */
  digitBefore: number;
  /** The digit in that cell after the move, or 0 for none. */
  digitAfter: number;
}
export const SudokitMove: { keys: string[] };

/** How the player likes to play. The defaults are all 0. A save keeps a game's settings. */
export interface Settings extends Record<SettingFlag, boolean> {
  /** "rules" by default. */
  mistakeMode: MistakeMode;
  /** This many mistakes lose the game. 0 means no limit. One move is never more than one mistake. */
  mistakeLimit: number;
}
export const SudokitSettings: { keys: string[] };

/** A kind of group or of clue, to put on some cells or to take off them. Set `kind` or `clue_kind`. */
export interface Constraint {
  /** A GroupKind: "cage", BOX for a jigsaw region, EXTRA_HOUSE, "diagonal" or "window". For a clue it is 0. */
  kind: GroupKind;
  /** The sum of a cage, the value of a clue, or 0 for none. A clue with none takes the usual value of its kind. */
  value: number;
  /** Whether a `value` of 0 is meant as a value, which a sandwich may have. */
  hasValue: boolean;
  /** The id of a kind of clue, such as "thermometer", as `clueKinds` lists them. For a group it is "". */
  clueKind: string;
}
export const SudokitConstraint: { keys: string[] };

/** A variant that the generator can make. */
export interface NamedVariant {
  /** What `named_variants` in Options takes, such as "kropki". It never changes. */
  id: string;
  /** What players call it, in the language of `setLanguage`. */
  name: string;
  /** The Variant constants that it counts as. */
  variants: Variant[];
}
export const SudokitNamedVariant: { keys: string[] };

/** A kind of clue, with all that an editor needs to offer it. */
export interface ClueKind {
  /** Such as "anti-knight". It never changes. */
  id: string;
  /** What players call it, in the language of `setLanguage`. */
  name: string;
  /** Its rule in that language, for its usual value. */
  sentence: string;
  /** The ClueForm in which its cells lie. */
  form: ClueForm;
  /** Whether its clues have a value, such as a sum. */
  takesValue: boolean;
  /** The value of a clue that is given none. It is 0 if the kind has no value, or must be given one. */
  usualValue: number;
  /** Whether its clues list digits. */
  takesDigits: boolean;
}
export const SudokitClueKind: { keys: string[] };

/** One clue of a puzzle. */
export interface Clue {
  /** The id of its kind, such as "thermometer". */
  clueKind: string;
  /** Whether its kind has a value. */
  hasValue: boolean;
  /** That value, such as a sum, or else 0. */
  value: number;
  /** How many cells `clueCells` lists. */
  cellCount: number;
  /** How many digits `clueDigits` lists. */
  digitCount: number;
  /** The Verdict on the cells that it bears on, by its own rule alone. */
  verdict: Verdict;
}
export const SudokitClue: { keys: string[] };

/** One shape in one colour. Lengths are in cells. From the board's top left corner, x runs to the right and y runs down. */
export interface Figure {
  /** No later version will add a kind. */
  kind: FigureKind;
  layer: Layer;
  /** A Paint: how a theme may change its colour. */
  paint: Paint;
  /** Its colour on a white board, as 0xRRGGBB. */
  color: number;
  /** The number of its clue. */
  clue: number;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  x3: number;
  y3: number;
  /** A line's width, a circle's radius or a font's size. */
  size: number;
  /** The width of a circle's outline, or 0. */
  stroke: number;
  /** A few digits, capitals and spaces, or "". */
  text: string;
}
export const SudokitFigure: { keys: string[] };

/** The room that the figures need beyond each side of the board, in cells. */
export interface Margins {
  top: number;
  right: number;
  bottom: number;
  left: number;
}
export const SudokitMargins: { keys: string[] };

/** One way in which a cell's digit breaks a rule. */
export interface Conflict {
  rule: Rule;
  /** The GroupKind of the broken house or cage. For a clue it is 0. */
  groupKind: GroupKind;
  groupNumber: number;
  /** The other cell that holds the digit, or that breaks the clue together with this one. If there is no one such cell, as for a sum, it is the cell that you asked about. */
  cell: number;
  /** The number of the broken clue, as `clues` lists them. For any other rule it is 0. */
  clue: number;
}
export const SudokitConflict: { keys: string[] };

/** A house or a cage. `groupCells` lists its cells. */
export interface Group {
  kind: GroupKind;
  number: number;
  cellCount: number;
  /** What its digits must add up to. */
  sum: number;
  /** The Verdict on its cells, by its own rule alone. */
  verdict: Verdict;
}
export const SudokitGroup: { keys: string[] };

/** A named kind of reasoning. */
export interface Technique {
  /** Such as "x-wing". It never changes. */
  id: string;
  /** What players call it, in the language of `setLanguage`. */
  name: string;
  /** Its place among all techniques, from 0 for the simplest. A later version may change it. */
  order: number;
  /** Whether `technique` in Options takes it. */
  hasPractice: boolean;
  /** It occurs only in a puzzle that has one of these Variant constants. It is 0 if any puzzle may have it. */
  variants: Variant[];
  /** What to put in `named_variants` of Options to practise it. It is "" if a classic puzzle will do. */
  practiceVariant: string;
}
export const SudokitTechnique: { keys: string[] };

/** One step of a list. The `hint` calls read its page. */
export interface Step {
  /** The id of its technique, or "" for a step that mends a mistake. */
  technique: string;
  /** The cell that it fills, or else the first that it changes. */
  cell: number;
  /** The digit that it places, or 0. */
  digit: number;
  /** How many candidates it removes. The highlights of its page have them. */
  eliminations: number;
  /** Whether its technique has more steps than were listed, or too many to search for. */
  hasMore: boolean;
}
export const SudokitStep: { keys: string[] };

/** How the player is doing in a practice game. */
export interface Practice {
  /** The id of the technique to find. It is "" if this is no practice game, and the rest is 0. */
  technique: string;
  /** A Attempt, for the latest move in force that entered a digit or removed a mark. */
  attempt: Attempt;
  /** Whether any move in force was "found". */
  isFound: boolean;
  /** If the latest move found a mark to remove, how many more the same step removes. */
  marksLeft: number;
}
export const SudokitPractice: { keys: string[] };

/** One digit that went in. */
export interface ReviewEntry {
  /** The time since the entry before it, or since the start. It is 0 if the moves have no times. */
  milliseconds: number;
  /** The id of the simplest technique that proved it. If none did, it is the one that the player could have used to go on. It is "" for a fill or a choice, or if the search was too long. */
  technique: string;
  /** The number of its move in `history`. */
  moveNumber: number;
  cell: number;
  digit: number;
  judgement: Judgement;
  /** Whether a wrong entry was on the board elsewhere. The reasoning leaves those out. */
  isAfterMistake: boolean;
  /** How many steps its "reason" has. */
  reasonSteps: number;
}
export const SudokitReviewEntry: { keys: string[] };

/** A time in which no cell got its right digit for the first time. */
export interface Stall {
  /** How long it lasted. */
  milliseconds: number;
  /** How many items the history had when it began. Pass it to `viewAt` and `reviewSteps`. */
  fromMove: number;
  /** The number of the move that ended it. If the game ended first, it is the number after the player's last move. */
  toMove: number;
}
export const SudokitStall: { keys: string[] };

/** How hard a puzzle is. */
export interface Difficulty {
  /** On the scale of Sudoku Explainer 1.2.1, such as 4.2. */
  rating: number;
  /** The Level of that rating. */
  level: Level;
  /** How long a typical player takes. */
  seconds: number;
  /** How hard it feels, from 1 to 10. */
  grade: number;
}
export const SudokitDifficulty: { keys: string[] };

/** What a reader has come to. */
export interface Found {
  kind: FoundKind;
  /** The line on which the puzzle starts or the fault lies, from 1; 0 at the end. */
  line: number;
  /** The side of the puzzle's board, or 0. */
  size: number;
  /** How many givens it has. */
  givens: number;
}
export const SudokitFound: { keys: string[] };

/** A player's results in some of their games. */
export interface Results {
  /** Games started, finished or not. */
  played: number;
  /** Games won, at the first try or after a loss. */
  won: number;
  /** Games lost by mistakes or given up. */
  lost: number;
  /** Games ended by Show Solution. */
  revealed: number;
  /** Wins since the last loss or reveal. Manual input neither adds to a streak nor ends it. */
  streak: number;
  bestStreak: number;
  /** How many wins have set a time. If none has, the best and average times are 0. */
  timed: number;
  bestMilliseconds: number;
  averageMilliseconds: number;
}
export const SudokitResults: { keys: string[] };

/** A kind of puzzle: a size and its variants. Times are compared only within one kind. */
export interface Kind {
  size: number;
  variants: Variant[];
}
export const SudokitKind: { keys: string[] };

/** A player's record of daily puzzles, on some day. A puzzle counts for its own day whenever it is won, even at a second try. It cannot be won once its solution has been shown. */
export interface Daily {
  /** Whether a puzzle of that day is won. */
  isWon: boolean;
  /** How many days in a row are won, up to that day. If that day is not won yet, the streak runs up to the day before. */
  streak: number;
  bestStreak: number;
  /** How many days are won in all. */
  daysWon: number;
}
export const SudokitDaily: { keys: string[] };

/** How far the player has got with one daily puzzle. */
export interface DailyResult {
  /** The day whose puzzle it is, whenever it was played. */
  day: string | null;
  /** The side of its board. It is 0 for a day won under release 1.0, which kept neither the kind nor the level. */
  size: number;
  variants: Variant[];
  /** A Level, which is "none" if the puzzle has none, or was asked for by grade. */
  level: Level;
  state: DailyState;
  /** The grade that it was asked for by, or 0. Each level and each grade has its own daily puzzle. */
  grade: number;
}
export const SudokitDailyResult: { keys: string[] };

/** How the player has fared with one technique, in their finished games and their practice. */
export interface Skill {
  /** The mean time of a found entry, or 0 if none has a time. */
  averageMilliseconds: number;
  /** The id of the technique. */
  technique: string;
  /** The player's own entries for which it was the simplest proof. */
  found: number;
  /** The entries for which they took help instead. */
  helped: number;
  /** How often it was the way on, and they guessed, erred or gave up. */
  missed: number;
  /** How much they need to practise it, from 0 to 100: about the share of its chances that they did not take by themselves. Recent games weigh most. */
  needPercent: number;
}
export const SudokitSkill: { keys: string[] };

export interface Calls {
  lastError(): string;
  lastMessage(): string;
  create(options: Input<Options>): bigint;
  createFromText(text: string | Uint8Array, options: Input<Options>): bigint;
  save(game: bigint): Uint8Array<ArrayBuffer>;
  load(bytes: Uint8Array): bigint;
  loadWith(bytes: Uint8Array, options: Input<Options>): bigint;
  destroy(game: bigint): void;
  view(game: bigint): Cell[];
  info(game: bigint): Info;
  progress(game: bigint): Progress;
  setCell(game: bigint, row: number, column: number, digit: number): void;
  clearCell(game: bigint, row: number, column: number): void;
  typeCell(game: bigint, row: number, column: number, text: string | Uint8Array): void;
  edit(game: bigint, tool: Tool, value: number, cells: Iterable<number> | undefined): void;
  fillNotes(game: bigint): void;
  updateNotes(game: bigint): void;
  undo(game: bigint): void;
  redo(game: bigint): void;
  checkpoint(game: bigint): void;
  rewind(game: bigint, target: RewindTarget): void;
  select(game: bigint, row: number, column: number): void;
  selectDigit(game: bigint, digit: number): void;
  moveCursor(game: bigint, direction: Direction, flags: Partial<Record<CursorFlag, boolean>>): void;
  pollEvent(game: bigint): GameEvent;
  elapsed(game: bigint): number;
  pause(game: bigint, reason: PauseReason): void;
  resume(game: bigint, reason: PauseReason): void;
  advanceClock(game: bigint, milliseconds: number): void;
  formatTime(milliseconds: number): string;
  cancelCreate(): bigint;
  cancelRequest(cancel: bigint): void;
  cancelDestroy(cancel: bigint): void;
  validate(game: bigint): Verdict;
  solve(game: bigint): void;
  solveWithin(game: bigint, limits: Input<Limits>): void;
  giveUp(game: bigint): void;
  restart(game: bigint): void;
  solvability(game: bigint, limits: Input<Limits>): Solvability;
  lockGivens(game: bigint, limits: Input<Limits>): void;
  hint(game: bigint, stage: HintStage, limits: Input<Limits>): void;
  hintForCell(game: bigint, row: number, column: number, stage: HintStage, limits: Input<Limits>): void;
  hintText(game: bigint, page: number, form: TextForm): string;
  hintTechnique(game: bigint, page: number, form: TextForm): string;
  hintHighlights(game: bigint, page: number): Highlight[];
  applyHint(game: bigint): void;
  revealCell(game: bigint, row: number, column: number): void;
  checkEntry(game: bigint, row: number, column: number): EntryCheck;
  fillSingles(game: bigint): void;
  fillLoneMarks(game: bigint): void;
  onlySinglesLeft(game: bigint): boolean;
  secondChance(game: bigint): void;
  history(game: bigint): Move[];
  viewAt(game: bigint, moves: number): Cell[];
  getSettings(game: bigint): Settings;
  setSettings(game: bigint, settings: Input<Settings>): void;
  setLanguage(bytes: Uint8Array): void;
  describe(game: bigint, topic: Topic, form: TextForm): string;
  describeCell(game: bigint, row: number, column: number, form: TextForm): string;
  kindName(size: number, variants: readonly Variant[]): string;
  layoutCreate(size: number, boxHeight: number): bigint;
  layoutAdd(layout: bigint, kind: GroupKind, value: number, cells: Iterable<number>): void;
  layoutAddConstraint(layout: bigint, constraint: Input<Constraint>, cells: Iterable<number> | undefined, digits: Iterable<number> | undefined): void;
  layoutDestroy(layout: bigint): void;
  namedVariants(): NamedVariant[];
  clueKinds(size: number): ClueKind[];
  clues(game: bigint): Clue[];
  clueCells(game: bigint, clue: number): number[];
  clueDigits(game: bigint, clue: number): number[];
  describeClue(game: bigint, clue: number, form: TextForm): string;
  figures(game: bigint): Figure[];
  margins(game: bigint): Margins;
  addConstraint(game: bigint, constraint: Input<Constraint>, cells: Iterable<number> | undefined, digits: Iterable<number> | undefined): void;
  removeConstraint(game: bigint, constraint: Input<Constraint>, cells: Iterable<number> | undefined): void;
  examine(game: bigint, examination: Examination, limits: Input<Limits>): number[];
  getCell(game: bigint, row: number, column: number): number;
  candidates(game: bigint, row: number, column: number): number[];
  cellState(game: bigint, row: number, column: number): CellState;
  conflicts(game: bigint, row: number, column: number): Conflict[];
  wrongEntries(game: bigint): number[];
  checkEntries(game: bigint): number[];
  peers(game: bigint, row: number, column: number, kind: GroupKind): number[];
  groups(game: bigint, kind: GroupKind): Group[];
  groupCells(game: bigint, kind: GroupKind, number: number): number[];
  techniques(): Technique[];
  lesson(technique: string | Uint8Array, form: TextForm): string;
  availableSteps(game: bigint, technique: string | Uint8Array, limits: Input<Limits>): bigint;
  walkthrough(game: bigint, limits: Input<Limits>): bigint;
  stepsList(steps: bigint): Step[];
  stepsView(steps: bigint, step: number): Cell[];
  applyStep(game: bigint, steps: bigint, step: number): void;
  stepsDestroy(steps: bigint): void;
  practice(game: bigint, limits: Input<Limits>): Practice;
  review(game: bigint, limits: Input<Limits>): bigint;
  reviewEntries(review: bigint): ReviewEntry[];
  reviewStalls(review: bigint): Stall[];
  reviewSteps(review: bigint, question: ReviewQuestion, number: number, limits: Input<Limits>): bigint;
  reviewDestroy(review: bigint): void;
  rate(game: bigint, limits: Input<Limits>): [Difficulty, string];
  levelName(level: Level): string;
  export(game: bigint, format: Format, flags: Partial<Record<ExportFlag, boolean>>): string;
  exportLink(game: bigint, address: string | Uint8Array, flags: Partial<Record<ExportFlag, boolean>>): string;
  readerCreate(text: string | Uint8Array): bigint;
  readerNext(reader: bigint): Found;
  readerDescribe(reader: bigint, topic: Topic, form: TextForm): string;
  readerExport(reader: bigint, format: Format, flags: Partial<Record<ExportFlag, boolean>>): string;
  createFromReader(reader: bigint, options: Input<Options>): bigint;
  readerDestroy(reader: bigint): void;
  statisticsCreate(): bigint;
  statisticsRecord(statistics: bigint, game: bigint): boolean;
  statisticsRecordAt(statistics: bigint, game: bigint, unixMilliseconds: number): boolean;
  statisticsMerge(into: bigint, from: bigint): void;
  statisticsResults(statistics: bigint, size: number, variants: readonly Variant[], level: Level): Results;
  statisticsGradeResults(statistics: bigint, size: number, variants: readonly Variant[], grade: number): Results;
  statisticsKinds(statistics: bigint): Kind[];
  statisticsDaily(statistics: bigint, day: string | null): Daily;
  statisticsCalendar(statistics: bigint, firstDay: string | null, lastDay: string | null): DailyResult[];
  statisticsSkills(statistics: bigint): Skill[];
  statisticsSave(statistics: bigint): Uint8Array<ArrayBuffer>;
  statisticsLoad(bytes: Uint8Array): bigint;
  statisticsDestroy(statistics: bigint): void;
  listCreate(): bigint;
  listAdd(list: bigint, level: Level, text: string | Uint8Array, options: Input<Options>): void;
  createFromList(list: bigint, options: Input<Options>): bigint;
  listDestroy(list: bigint): void;
  generate(options: Input<Options>, count: number): Uint8Array<ArrayBuffer>;
  readerGenerate(options: Input<Options>, count: number): bigint;
  dailySeed(day: string | null, salt: string | Uint8Array): bigint;
  classicSolve(givens: number, limit: number, solution: number): number;
  classicSolveBatch(givens: number, puzzles: number, limit: number, threads: number, solutions: number, counts: number): void;
  classicSolveWithin(givens: number, puzzles: number, limit: number, threads: number, limits: Input<Limits>, solutions: number, counts: number): void;
  version(): string;
  kernel(): string;
}

export const CALLS: Record<keyof Calls, [string, import("./parameters.js").Parameter[] | null]>;
