// Generated from sudokit.h by `make abi`. Do not edit.

import * as p from "./parameters.js";
import * as t from "./types.js";

export const VERSION = "1.1.0";

export const ERROR = {
  nullPointer: 1,
  badHandle: 2,
  badRow: 3,
  badColumn: 4,
  badDigit: 5,
  badArgument: 6,
  bufferTooSmall: 7,
  given: 8,
  badText: 9,
  clash: 10,
  noSolution: 11,
  multipleSolutions: 12,
  invalidInput: 13,
  wrongPhase: 14,
  paused: 15,
  endOfHistory: 16,
  emptyList: 17,
  badData: 18,
  newerData: 19,
  tooManyHandles: 20,
  internal: 21,
  outOfBudget: 22,
  cancelled: 23,
  noHint: 24,
  impossible: 25,
  badLayout: 26,
  unsupported: 27,
};

export const LEVEL = {
  none: 0,
  easy: 1,
  medium: 2,
  hard: 3,
  expert: 4,
  extreme: 5,
};

export const HIGHEST = {
  grade: 10,
};

export const OPTION = {
  seeded: 1,
  manualInput: 2,
  shuffle: 4,
  hostClock: 8,
  minimal: 16,
  drawsClues: 32,
};

export const VARIANT = {
  diagonal: 1,
  windoku: 2,
  jigsaw: 4,
  killer: 8,
  extraHouses: 16,
  clues: 32,
  thermometer: 64,
  arrow: 128,
  whisper: 256,
  renban: 512,
  palindrome: 1024,
  between: 2048,
  regionSum: 4096,
  entropic: 8192,
  modular: 16384,
  zipper: 32768,
  kropki: 65536,
  xv: 131072,
  greaterThan: 262144,
  antiKnight: 524288,
  antiKing: 1048576,
  nonConsecutive: 2097152,
  oddEven: 4194304,
  minMax: 8388608,
  quadruple: 16777216,
  clone: 33554432,
  littleKiller: 67108864,
  sandwich: 134217728,
  xSum: 268435456,
  skyscraper: 536870912,
};

export const SYMMETRY = {
  none: 0,
  halfTurn: 1,
  quarterTurn: 2,
  mirror: 3,
  diagonal: 4,
};

export const CELL = {
  given: 1,
  revealed: 2,
  selected: 4,
  peer: 8,
  sameDigit: 16,
  breaksRule: 32,
  wrong: 64,
  unjudged: 128,
  sameMark: 256,
  checkedRight: 512,
  checkedWrong: 1024,
};

export const OUTLINE = {
  boxTop: 1,
  boxRight: 2,
  boxBottom: 4,
  boxLeft: 8,
  cageTop: 16,
  cageRight: 32,
  cageBottom: 64,
  cageLeft: 128,
  cageTopLeft: 256,
  cageTopRight: 512,
  cageBottomRight: 1024,
  cageBottomLeft: 2048,
  fallingDiagonal: 4096,
  risingDiagonal: 8192,
  shaded: 16384,
  caged: 32768,
  noRegion: 65536,
};

export const PHASE = {
  playing: 0,
  won: 1,
  revealed: 2,
  editing: 3,
  previewing: 4,
  lost: 5,
};

export const CAN = {
  enterDigits: 1,
  takeNotes: 2,
  undo: 4,
  redo: 8,
  checkpoint: 16,
  rewindToCheckpoint: 32,
  rewindToMistake: 64,
  hint: 128,
  validate: 256,
  restart: 512,
  solve: 1024,
  giveUp: 2048,
  lockGivens: 4096,
  revealCell: 8192,
  checkEntries: 16384,
  fillDigits: 32768,
  secondChance: 65536,
  editLayout: 131072,
};

export const TOOL = {
  digit: 0,
  center: 1,
  corner: 2,
  color: 3,
  erase: 4,
};

export const REWIND = {
  checkpoint: 0,
  mistake: 1,
};

export const DIRECTION = {
  up: 0,
  down: 1,
  left: 2,
  right: 3,
};

export const CURSOR = {
  stopAtGivens: 1,
  wrap: 2,
};

export const EVENT = {
  none: 0,
  overflow: 1,
  cellChanged: 2,
  groupCompleted: 3,
  digitCompleted: 4,
  mistake: 5,
  won: 6,
  lost: 7,
  layoutChanged: 8,
  clueCompleted: 9,
};

export const PAUSE = {
  player: 0,
  background: 1,
};

export const VERDICT = {
  incomplete: 0,
  breaksRule: 1,
  solved: 2,
};

export const SOLVABILITY = {
  none: 0,
  unique: 1,
  multiple: 2,
  clash: 3,
};

export const HINT = {
  next: 0,
  location: 1,
  technique: 2,
  explanation: 3,
};

export const SHAPE = {
  group: 0,
  cell: 1,
  candidate: 2,
  strongLink: 3,
  weakLink: 4,
  clue: 5,
};

export const ROLE = {
  base: 0,
  cover: 1,
  extra: 2,
  on: 3,
  off: 4,
  elimination: 5,
  placement: 6,
  mistake: 7,
};

export const CHECK = {
  noEntry: 0,
  right: 1,
  wrong: 2,
  unjudged: 3,
};

export const MOVE = {
  made: 0,
  undone: 1,
  redone: 2,
};

export const SOURCE = {
  unknown: 0,
  player: 1,
  hint: 2,
  reveal: 3,
  singles: 4,
  loneMarks: 5,
  solution: 6,
  import: 7,
  practice: 8,
};

export const CHANGED = {
  digits: 1,
  notes: 2,
  layout: 4,
};

export const MISTAKES = {
  rules: 0,
  solution: 1,
  never: 2,
};

export const SETTING = {
  cleanNotes: 1,
  winOnValidate: 2,
  showWhenPaused: 4,
  autoCandidates: 8,
};

export const TEXT = {
  english: 0,
  message: 1,
  translated: 2,
};

export const TOPIC = {
  rules: 0,
  status: 1,
  title: 2,
  source: 3,
  timing: 4,
};

export const GROUP = {
  any: 0,
  row: 1,
  column: 2,
  box: 3,
  diagonal: 4,
  window: 5,
  extraHouse: 6,
  cage: 7,
};

export const FORM = {
  board: 0,
  line: 1,
  pair: 2,
  corner: 3,
  rowOrColumn: 4,
  diagonal: 5,
  cells: 6,
};

export const FIGURE = {
  line: 0,
  circle: 1,
  rectangle: 2,
  triangle: 3,
  text: 4,
};

export const LAYER = {
  background: 0,
  underGrid: 1,
  overGrid: 2,
};

export const PAINT = {
  ink: 0,
  paper: 1,
  tint: 2,
  exact: 3,
};

export const EXAMINE = {
  ambiguousCells: 0,
  redundantGivens: 1,
};

export const STATE = {
  empty: 0,
  valid: 1,
  invalidInput: 2,
  collision: 3,
  noCandidates: 4,
  singleValue: 5,
  uniqueValue: 6,
};

export const RULE = {
  noRepeat: 0,
  sum: 1,
  clue: 2,
};

export const ATTEMPT = {
  none: 0,
  found: 1,
  other: 2,
  wrong: 3,
  helped: 4,
};

export const ENTRY = {
  deduced: 0,
  guess: 1,
  mistake: 2,
  helped: 3,
  choice: 4,
  unjudged: 5,
};

export const QUESTION = {
  reason: 0,
  wayOn: 1,
  available: 2,
};

export const FORMAT = {
  grid: 0,
  line: 1,
  bordered: 2,
  pencilmarks: 3,
  json: 4,
  csv: 5,
  sdk: 6,
  opensudoku: 7,
  hodoku: 8,
  svg: 9,
  sdm: 10,
  code: 11,
  link: 12,
  sudokupad: 13,
  sudokuexchange: 14,
};

export const EXPORT = {
  entries: 1,
  notes: 2,
  hint: 4,
};

export const FOUND = {
  end: 0,
  puzzle: 1,
  unreadable: 2,
};

export const DAILY = {
  started: 1,
  lost: 2,
  won: 3,
};

export const SudokitOptions = t.struct({ size: 448, grows: true }, {
  level: [4, t.oneOf(LEVEL)],
  size: [8, t.u32],
  variants: [12, t.someOf(VARIANT)],
  flags: [16, t.flags(OPTION)],
  daily: [20, t.day],
  seed: [24, t.big],
  index: [32, t.u64],
  layout: [40, t.big],
  lowestRating: [48, t.tenths],
  highestRating: [52, t.tenths],
  fewestGivens: [56, t.u32],
  mostGivens: [60, t.u32],
  symmetry: [64, t.oneOf(SYMMETRY)],
  generatorVersion: [68, t.u32],
  technique: [72, t.chars(32)],
  budget: [104, t.ceiling],
  grade: [120, t.u32],
  namedVariants: [128, t.chars(320)],
});

export const SudokitCell = t.struct({ size: 52, grows: false }, {
  digit: [0, t.u32],
  state: [4, t.oneOf(STATE)],
  candidates: [8, t.digits],
  forcedDigit: [12, t.u32],
  flags: [16, t.flags(CELL)],
  centerMarks: [20, t.digits],
  cornerMarks: [24, t.digits],
  colors: [28, t.digits],
  outline: [32, t.flags(OUTLINE)],
  cageSum: [36, t.u32],
  boxNumber: [40, t.u32],
  cageNumber: [44, t.u32],
  impossibleMarks: [48, t.digits],
});

export const SudokitInfo = t.struct({ size: 280, grows: true }, {
  size: [4, t.u32],
  variants: [8, t.someOf(VARIANT)],
  level: [12, t.oneOf(LEVEL)],
  seed: [16, t.big],
  revision: [24, t.u64],
  daily: [32, t.day],
  phase: [36, t.oneOf(PHASE)],
  can: [40, t.flags(CAN)],
  cursorRow: [44, t.u32],
  cursorColumn: [48, t.u32],
  undoSteps: [52, t.u32],
  redoSteps: [56, t.u32],
  checkpoints: [60, t.u32],
  mistakes: [64, t.u32],
  mistakesLeft: [68, t.u32],
  pausedByPlayer: [72, t.boolean],
  pausedInBackground: [76, t.boolean],
  clockIsRunning: [80, t.boolean],
  hasHostClock: [84, t.boolean],
  isHidden: [88, t.boolean],
  isTimed: [92, t.boolean],
  hintStage: [96, t.orNull(t.oneOf(HINT))],
  hintPages: [100, t.u32],
  hintNeedsCandidates: [104, t.boolean],
  hintsUsed: [108, t.u32],
  hintsExplained: [112, t.u32],
  hintsApplied: [116, t.u32],
  remaining: [120, t.array(t.u32, 25)],
  symbols: [220, t.chars(28)],
  selectedDigit: [248, t.u32],
  highlightedDigit: [252, t.u32],
  checksUsed: [256, t.u32],
  revealsUsed: [260, t.u32],
  fillsUsed: [264, t.u32],
  secondChances: [268, t.u32],
  grade: [272, t.u32],
});

export const SudokitProgress = t.struct({ size: 48, grows: true }, {
  cellsByState: [4, t.countsBy(STATE)],
  completeRows: [32, t.u32],
  completeColumns: [36, t.u32],
  completeBoxes: [40, t.u32],
  filledShare: [44, t.float],
});

export const SudokitEvent = t.struct({ size: 36, grows: true }, {
  kind: [4, t.oneOf(EVENT)],
  cell: [8, t.u32],
  digit: [12, t.u32],
  groupKind: [16, t.oneOf(GROUP)],
  groupNumber: [20, t.u32],
  moveKind: [24, t.oneOf(MOVE)],
  source: [28, t.oneOf(SOURCE)],
  clue: [32, t.u32],
});

export const SudokitLimits = t.struct({ size: 24, grows: true }, {
  budget: [8, t.ceiling],
});

export const SudokitHighlight = t.struct({ size: 36, grows: false }, {
  shape: [0, t.oneOf(SHAPE)],
  role: [4, t.oneOf(ROLE)],
  groupKind: [8, t.oneOf(GROUP)],
  groupNumber: [12, t.u32],
  cell: [16, t.u32],
  digit: [20, t.u32],
  toCell: [24, t.u32],
  toDigit: [28, t.u32],
  clue: [32, t.u32],
});

export const SudokitMove = t.struct({ size: 48, grows: false }, {
  milliseconds: [0, t.u64],
  hasTime: [8, t.boolean],
  kind: [12, t.oneOf(MOVE)],
  source: [16, t.oneOf(SOURCE)],
  original: [20, t.u32],
  isInForce: [24, t.boolean],
  changed: [28, t.flags(CHANGED)],
  cellCount: [32, t.u32],
  cell: [36, t.u32],
  digitBefore: [40, t.u32],
  digitAfter: [44, t.u32],
});

export const SudokitSettings = t.struct({ size: 16, grows: true }, {
  mistakeMode: [4, t.oneOf(MISTAKES)],
  mistakeLimit: [8, t.u32],
  flags: [12, t.flags(SETTING)],
});

export const SudokitConstraint = t.struct({ size: 48, grows: true }, {
  kind: [4, t.oneOf(GROUP)],
  value: [8, t.u32],
  hasValue: [12, t.boolean],
  clueKind: [16, t.chars(32)],
});

export const SudokitNamedVariant = t.struct({ size: 164, grows: false }, {
  id: [0, t.chars(32)],
  name: [32, t.chars(128)],
  variants: [160, t.someOf(VARIANT)],
});

export const SudokitClueKind = t.struct({ size: 944, grows: false }, {
  id: [0, t.chars(32)],
  name: [32, t.chars(128)],
  sentence: [160, t.chars(768)],
  form: [928, t.oneOf(FORM)],
  takesValue: [932, t.boolean],
  usualValue: [936, t.u32],
  takesDigits: [940, t.boolean],
});

export const SudokitClue = t.struct({ size: 52, grows: false }, {
  clueKind: [0, t.chars(32)],
  hasValue: [32, t.boolean],
  value: [36, t.u32],
  cellCount: [40, t.u32],
  digitCount: [44, t.u32],
  verdict: [48, t.oneOf(VERDICT)],
});

export const SudokitFigure = t.struct({ size: 64, grows: false }, {
  kind: [0, t.oneOf(FIGURE)],
  layer: [4, t.oneOf(LAYER)],
  paint: [8, t.oneOf(PAINT)],
  color: [12, t.u32],
  clue: [16, t.u32],
  x1: [20, t.float],
  y1: [24, t.float],
  x2: [28, t.float],
  y2: [32, t.float],
  x3: [36, t.float],
  y3: [40, t.float],
  size: [44, t.float],
  stroke: [48, t.float],
  text: [52, t.chars(12)],
});

export const SudokitMargins = t.struct({ size: 20, grows: true }, {
  top: [4, t.float],
  right: [8, t.float],
  bottom: [12, t.float],
  left: [16, t.float],
});

export const SudokitConflict = t.struct({ size: 20, grows: false }, {
  rule: [0, t.oneOf(RULE)],
  groupKind: [4, t.oneOf(GROUP)],
  groupNumber: [8, t.u32],
  cell: [12, t.u32],
  clue: [16, t.u32],
});

export const SudokitGroup = t.struct({ size: 20, grows: false }, {
  kind: [0, t.oneOf(GROUP)],
  number: [4, t.u32],
  cellCount: [8, t.u32],
  sum: [12, t.u32],
  verdict: [16, t.oneOf(VERDICT)],
});

export const SudokitTechnique = t.struct({ size: 204, grows: false }, {
  id: [0, t.chars(32)],
  name: [32, t.chars(128)],
  order: [160, t.u32],
  hasPractice: [164, t.boolean],
  variants: [168, t.someOf(VARIANT)],
  practiceVariant: [172, t.chars(32)],
});

export const SudokitStep = t.struct({ size: 48, grows: false }, {
  technique: [0, t.chars(32)],
  cell: [32, t.u32],
  digit: [36, t.u32],
  eliminations: [40, t.u32],
  hasMore: [44, t.boolean],
});

export const SudokitPractice = t.struct({ size: 48, grows: true }, {
  technique: [4, t.chars(32)],
  attempt: [36, t.oneOf(ATTEMPT)],
  isFound: [40, t.boolean],
  marksLeft: [44, t.u32],
});

export const SudokitReviewEntry = t.struct({ size: 64, grows: false }, {
  milliseconds: [0, t.u64],
  technique: [8, t.chars(32)],
  moveNumber: [40, t.u32],
  cell: [44, t.u32],
  digit: [48, t.u32],
  judgement: [52, t.oneOf(ENTRY)],
  isAfterMistake: [56, t.boolean],
  reasonSteps: [60, t.u32],
});

export const SudokitStall = t.struct({ size: 16, grows: false }, {
  milliseconds: [0, t.u64],
  fromMove: [8, t.u32],
  toMove: [12, t.u32],
});

export const SudokitDifficulty = t.struct({ size: 20, grows: true }, {
  rating: [4, t.tenths],
  level: [8, t.oneOf(LEVEL)],
  seconds: [12, t.u32],
  grade: [16, t.u32],
});

export const SudokitFound = t.struct({ size: 20, grows: true }, {
  kind: [4, t.oneOf(FOUND)],
  line: [8, t.u32],
  size: [12, t.u32],
  givens: [16, t.u32],
});

export const SudokitResults = t.struct({ size: 80, grows: true }, {
  played: [8, t.u64],
  won: [16, t.u64],
  lost: [24, t.u64],
  revealed: [32, t.u64],
  streak: [40, t.u64],
  bestStreak: [48, t.u64],
  timed: [56, t.u64],
  bestMilliseconds: [64, t.u64],
  averageMilliseconds: [72, t.u64],
});

export const SudokitKind = t.struct({ size: 8, grows: false }, {
  size: [0, t.u32],
  variants: [4, t.someOf(VARIANT)],
});

export const SudokitDaily = t.struct({ size: 20, grows: true }, {
  isWon: [4, t.boolean],
  streak: [8, t.u32],
  bestStreak: [12, t.u32],
  daysWon: [16, t.u32],
});

export const SudokitDailyResult = t.struct({ size: 24, grows: false }, {
  day: [0, t.day],
  size: [4, t.u32],
  variants: [8, t.someOf(VARIANT)],
  level: [12, t.oneOf(LEVEL)],
  state: [16, t.oneOf(DAILY)],
  grade: [20, t.u32],
});

export const SudokitSkill = t.struct({ size: 56, grows: false }, {
  averageMilliseconds: [0, t.u64],
  technique: [8, t.chars(32)],
  found: [40, t.u32],
  helped: [44, t.u32],
  missed: [48, t.u32],
  needPercent: [52, t.u32],
});

export const CALLS = {
  lastError: ["sudokit_last_error", null],
  lastMessage: ["sudokit_last_message", null],
  create: ["sudokit_create", [p.structIn("options", SudokitOptions, "sudokit_options_init"), p.out(t.big)]],
  createFromText: ["sudokit_create_from_text", [p.textIn("text"), p.structIn("options", SudokitOptions, "sudokit_options_init"), p.out(t.big)]],
  save: ["sudokit_save", [p.value("game", t.big), p.bytesOut]],
  load: ["sudokit_load", [p.bytesIn("bytes"), p.out(t.big)]],
  loadWith: ["sudokit_load_with", [p.bytesIn("bytes"), p.structIn("options", SudokitOptions, "sudokit_options_init"), p.out(t.big)]],
  destroy: ["sudokit_destroy", [p.value("game", t.big)]],
  view: ["sudokit_view", [p.value("game", t.big), p.listOut(SudokitCell, true)]],
  info: ["sudokit_info", [p.value("game", t.big), p.out(SudokitInfo)]],
  progress: ["sudokit_progress", [p.value("game", t.big), p.out(SudokitProgress)]],
  setCell: ["sudokit_set_cell", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.value("digit", t.u32)]],
  clearCell: ["sudokit_clear_cell", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32)]],
  typeCell: ["sudokit_type_cell", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.textIn("text")]],
  edit: ["sudokit_edit", [p.value("game", t.big), p.value("tool", t.oneOf(TOOL)), p.value("value", t.u32), p.listIn("cells", t.u32, true)]],
  fillNotes: ["sudokit_fill_notes", [p.value("game", t.big)]],
  updateNotes: ["sudokit_update_notes", [p.value("game", t.big)]],
  undo: ["sudokit_undo", [p.value("game", t.big)]],
  redo: ["sudokit_redo", [p.value("game", t.big)]],
  checkpoint: ["sudokit_checkpoint", [p.value("game", t.big)]],
  rewind: ["sudokit_rewind", [p.value("game", t.big), p.value("target", t.oneOf(REWIND))]],
  select: ["sudokit_select", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32)]],
  selectDigit: ["sudokit_select_digit", [p.value("game", t.big), p.value("digit", t.u32)]],
  moveCursor: ["sudokit_move_cursor", [p.value("game", t.big), p.value("direction", t.oneOf(DIRECTION)), p.value("flags", t.flags(CURSOR))]],
  pollEvent: ["sudokit_poll_event", [p.value("game", t.big), p.out(SudokitEvent)]],
  elapsed: ["sudokit_elapsed", [p.value("game", t.big), p.out(t.u64)]],
  pause: ["sudokit_pause", [p.value("game", t.big), p.value("reason", t.oneOf(PAUSE))]],
  resume: ["sudokit_resume", [p.value("game", t.big), p.value("reason", t.oneOf(PAUSE))]],
  advanceClock: ["sudokit_advance_clock", [p.value("game", t.big), p.value("milliseconds", t.u64)]],
  formatTime: ["sudokit_format_time", [p.value("milliseconds", t.u64), p.textOut]],
  cancelCreate: ["sudokit_cancel_create", [p.out(t.big)]],
  cancelRequest: ["sudokit_cancel_request", [p.value("cancel", t.big)]],
  cancelDestroy: ["sudokit_cancel_destroy", [p.value("cancel", t.big)]],
  validate: ["sudokit_validate", [p.value("game", t.big), p.out(t.oneOf(VERDICT))]],
  solve: ["sudokit_solve", [p.value("game", t.big)]],
  solveWithin: ["sudokit_solve_within", [p.value("game", t.big), p.structIn("limits", SudokitLimits, "sudokit_limits_init")]],
  giveUp: ["sudokit_give_up", [p.value("game", t.big)]],
  restart: ["sudokit_restart", [p.value("game", t.big)]],
  solvability: ["sudokit_solvability", [p.value("game", t.big), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.out(t.oneOf(SOLVABILITY))]],
  lockGivens: ["sudokit_lock_givens", [p.value("game", t.big), p.structIn("limits", SudokitLimits, "sudokit_limits_init")]],
  hint: ["sudokit_hint", [p.value("game", t.big), p.value("stage", t.oneOf(HINT)), p.structIn("limits", SudokitLimits, "sudokit_limits_init")]],
  hintForCell: ["sudokit_hint_for_cell", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.value("stage", t.oneOf(HINT)), p.structIn("limits", SudokitLimits, "sudokit_limits_init")]],
  hintText: ["sudokit_hint_text", [p.value("game", t.big), p.value("page", t.u32), p.value("form", t.oneOf(TEXT)), p.textOut]],
  hintTechnique: ["sudokit_hint_technique", [p.value("game", t.big), p.value("page", t.u32), p.value("form", t.oneOf(TEXT)), p.textOut]],
  hintHighlights: ["sudokit_hint_highlights", [p.value("game", t.big), p.value("page", t.u32), p.listOut(SudokitHighlight, true)]],
  applyHint: ["sudokit_apply_hint", [p.value("game", t.big)]],
  revealCell: ["sudokit_reveal_cell", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32)]],
  checkEntry: ["sudokit_check_entry", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.out(t.oneOf(CHECK))]],
  fillSingles: ["sudokit_fill_singles", [p.value("game", t.big)]],
  fillLoneMarks: ["sudokit_fill_lone_marks", [p.value("game", t.big)]],
  onlySinglesLeft: ["sudokit_only_singles_left", [p.value("game", t.big), p.out(t.boolean)]],
  secondChance: ["sudokit_second_chance", [p.value("game", t.big)]],
  history: ["sudokit_history", [p.value("game", t.big), p.listOut(SudokitMove, true)]],
  viewAt: ["sudokit_view_at", [p.value("game", t.big), p.value("moves", t.u32), p.listOut(SudokitCell, true)]],
  getSettings: ["sudokit_get_settings", [p.value("game", t.big), p.out(SudokitSettings)]],
  setSettings: ["sudokit_set_settings", [p.value("game", t.big), p.structIn("settings", SudokitSettings, "sudokit_settings_init")]],
  setLanguage: ["sudokit_set_language", [p.bytesIn("bytes")]],
  describe: ["sudokit_describe", [p.value("game", t.big), p.value("topic", t.oneOf(TOPIC)), p.value("form", t.oneOf(TEXT)), p.textOut]],
  describeCell: ["sudokit_describe_cell", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.value("form", t.oneOf(TEXT)), p.textOut]],
  kindName: ["sudokit_kind_name", [p.value("size", t.u32), p.value("variants", t.someOf(VARIANT)), p.textOut]],
  layoutCreate: ["sudokit_layout_create", [p.value("size", t.u32), p.value("boxHeight", t.u32), p.out(t.big)]],
  layoutAdd: ["sudokit_layout_add", [p.value("layout", t.big), p.value("kind", t.oneOf(GROUP)), p.value("value", t.u32), p.listIn("cells", t.u32, false)]],
  layoutAddConstraint: ["sudokit_layout_add_constraint", [p.value("layout", t.big), p.structIn("constraint", SudokitConstraint, "sudokit_constraint_init"), p.listIn("cells", t.u32, true), p.listIn("digits", t.u32, true)]],
  layoutDestroy: ["sudokit_layout_destroy", [p.value("layout", t.big)]],
  namedVariants: ["sudokit_named_variants", [p.listOut(SudokitNamedVariant, true)]],
  clueKinds: ["sudokit_clue_kinds", [p.value("size", t.u32), p.listOut(SudokitClueKind, true)]],
  clues: ["sudokit_clues", [p.value("game", t.big), p.listOut(SudokitClue, true)]],
  clueCells: ["sudokit_clue_cells", [p.value("game", t.big), p.value("clue", t.u32), p.listOut(t.u32, false)]],
  clueDigits: ["sudokit_clue_digits", [p.value("game", t.big), p.value("clue", t.u32), p.listOut(t.u32, false)]],
  describeClue: ["sudokit_describe_clue", [p.value("game", t.big), p.value("clue", t.u32), p.value("form", t.oneOf(TEXT)), p.textOut]],
  figures: ["sudokit_figures", [p.value("game", t.big), p.listOut(SudokitFigure, true)]],
  margins: ["sudokit_margins", [p.value("game", t.big), p.out(SudokitMargins)]],
  addConstraint: ["sudokit_add_constraint", [p.value("game", t.big), p.structIn("constraint", SudokitConstraint, "sudokit_constraint_init"), p.listIn("cells", t.u32, true), p.listIn("digits", t.u32, true)]],
  removeConstraint: ["sudokit_remove_constraint", [p.value("game", t.big), p.structIn("constraint", SudokitConstraint, "sudokit_constraint_init"), p.listIn("cells", t.u32, true)]],
  examine: ["sudokit_examine", [p.value("game", t.big), p.value("examination", t.oneOf(EXAMINE)), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.listOut(t.u32, false)]],
  getCell: ["sudokit_get_cell", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.out(t.u32)]],
  candidates: ["sudokit_candidates", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.out(t.digits)]],
  cellState: ["sudokit_cell_state", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.out(t.oneOf(STATE))]],
  conflicts: ["sudokit_conflicts", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.listOut(SudokitConflict, true)]],
  wrongEntries: ["sudokit_wrong_entries", [p.value("game", t.big), p.listOut(t.u32, false)]],
  checkEntries: ["sudokit_check_entries", [p.value("game", t.big), p.listOut(t.u32, false)]],
  peers: ["sudokit_peers", [p.value("game", t.big), p.value("row", t.u32), p.value("column", t.u32), p.value("kind", t.oneOf(GROUP)), p.listOut(t.u32, false)]],
  groups: ["sudokit_groups", [p.value("game", t.big), p.value("kind", t.oneOf(GROUP)), p.listOut(SudokitGroup, true)]],
  groupCells: ["sudokit_group_cells", [p.value("game", t.big), p.value("kind", t.oneOf(GROUP)), p.value("number", t.u32), p.listOut(t.u32, false)]],
  techniques: ["sudokit_techniques", [p.listOut(SudokitTechnique, true)]],
  lesson: ["sudokit_lesson", [p.textIn("technique"), p.value("form", t.oneOf(TEXT)), p.textOut]],
  availableSteps: ["sudokit_available_steps", [p.value("game", t.big), p.textIn("technique"), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.out(t.big)]],
  walkthrough: ["sudokit_walkthrough", [p.value("game", t.big), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.out(t.big)]],
  stepsList: ["sudokit_steps_list", [p.value("steps", t.big), p.listOut(SudokitStep, true)]],
  stepsView: ["sudokit_steps_view", [p.value("steps", t.big), p.value("step", t.u32), p.listOut(SudokitCell, true)]],
  applyStep: ["sudokit_apply_step", [p.value("game", t.big), p.value("steps", t.big), p.value("step", t.u32)]],
  stepsDestroy: ["sudokit_steps_destroy", [p.value("steps", t.big)]],
  practice: ["sudokit_practice", [p.value("game", t.big), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.out(SudokitPractice)]],
  review: ["sudokit_review", [p.value("game", t.big), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.out(t.big)]],
  reviewEntries: ["sudokit_review_entries", [p.value("review", t.big), p.listOut(SudokitReviewEntry, true)]],
  reviewStalls: ["sudokit_review_stalls", [p.value("review", t.big), p.listOut(SudokitStall, true)]],
  reviewSteps: ["sudokit_review_steps", [p.value("review", t.big), p.value("question", t.oneOf(QUESTION)), p.value("number", t.u32), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.out(t.big)]],
  reviewDestroy: ["sudokit_review_destroy", [p.value("review", t.big)]],
  rate: ["sudokit_rate", [p.value("game", t.big), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.out(SudokitDifficulty), p.textOut]],
  levelName: ["sudokit_level_name", [p.value("level", t.oneOf(LEVEL)), p.textOut]],
  export: ["sudokit_export", [p.value("game", t.big), p.value("format", t.oneOf(FORMAT)), p.value("flags", t.flags(EXPORT)), p.textOut]],
  exportLink: ["sudokit_export_link", [p.value("game", t.big), p.textIn("address"), p.value("flags", t.flags(EXPORT)), p.textOut]],
  readerCreate: ["sudokit_reader_create", [p.textIn("text"), p.out(t.big)]],
  readerNext: ["sudokit_reader_next", [p.value("reader", t.big), p.out(SudokitFound)]],
  readerDescribe: ["sudokit_reader_describe", [p.value("reader", t.big), p.value("topic", t.oneOf(TOPIC)), p.value("form", t.oneOf(TEXT)), p.textOut]],
  readerExport: ["sudokit_reader_export", [p.value("reader", t.big), p.value("format", t.oneOf(FORMAT)), p.value("flags", t.flags(EXPORT)), p.textOut]],
  createFromReader: ["sudokit_create_from_reader", [p.value("reader", t.big), p.structIn("options", SudokitOptions, "sudokit_options_init"), p.out(t.big)]],
  readerDestroy: ["sudokit_reader_destroy", [p.value("reader", t.big)]],
  statisticsCreate: ["sudokit_statistics_create", [p.out(t.big)]],
  statisticsRecord: ["sudokit_statistics_record", [p.value("statistics", t.big), p.value("game", t.big), p.out(t.boolean)]],
  statisticsRecordAt: ["sudokit_statistics_record_at", [p.value("statistics", t.big), p.value("game", t.big), p.value("unixMilliseconds", t.u64), p.out(t.boolean)]],
  statisticsMerge: ["sudokit_statistics_merge", [p.value("into", t.big), p.value("from", t.big)]],
  statisticsResults: ["sudokit_statistics_results", [p.value("statistics", t.big), p.value("size", t.u32), p.value("variants", t.someOf(VARIANT)), p.value("level", t.oneOf(LEVEL)), p.out(SudokitResults)]],
  statisticsGradeResults: ["sudokit_statistics_grade_results", [p.value("statistics", t.big), p.value("size", t.u32), p.value("variants", t.someOf(VARIANT)), p.value("grade", t.u32), p.out(SudokitResults)]],
  statisticsKinds: ["sudokit_statistics_kinds", [p.value("statistics", t.big), p.listOut(SudokitKind, true)]],
  statisticsDaily: ["sudokit_statistics_daily", [p.value("statistics", t.big), p.value("day", t.day), p.out(SudokitDaily)]],
  statisticsCalendar: ["sudokit_statistics_calendar", [p.value("statistics", t.big), p.value("firstDay", t.day), p.value("lastDay", t.day), p.listOut(SudokitDailyResult, true)]],
  statisticsSkills: ["sudokit_statistics_skills", [p.value("statistics", t.big), p.listOut(SudokitSkill, true)]],
  statisticsSave: ["sudokit_statistics_save", [p.value("statistics", t.big), p.bytesOut]],
  statisticsLoad: ["sudokit_statistics_load", [p.bytesIn("bytes"), p.out(t.big)]],
  statisticsDestroy: ["sudokit_statistics_destroy", [p.value("statistics", t.big)]],
  listCreate: ["sudokit_list_create", [p.out(t.big)]],
  listAdd: ["sudokit_list_add", [p.value("list", t.big), p.value("level", t.oneOf(LEVEL)), p.textIn("text"), p.structIn("options", SudokitOptions, "sudokit_options_init")]],
  createFromList: ["sudokit_create_from_list", [p.value("list", t.big), p.structIn("options", SudokitOptions, "sudokit_options_init"), p.out(t.big)]],
  listDestroy: ["sudokit_list_destroy", [p.value("list", t.big)]],
  generate: ["sudokit_generate", [p.structIn("options", SudokitOptions, "sudokit_options_init"), p.value("count", t.u32), p.bytesOut]],
  readerGenerate: ["sudokit_reader_generate", [p.structIn("options", SudokitOptions, "sudokit_options_init"), p.value("count", t.u32), p.out(t.big)]],
  dailySeed: ["sudokit_daily_seed", [p.value("day", t.day), p.textIn("salt"), p.out(t.big)]],
  classicSolve: ["sudokit_classic_solve", [p.value("givens", t.u32), p.value("limit", t.ceiling), p.value("solution", t.u32), p.out(t.u64)]],
  classicSolveBatch: ["sudokit_classic_solve_batch", [p.value("givens", t.u32), p.value("puzzles", t.u32), p.value("limit", t.ceiling), p.value("threads", t.u32), p.value("solutions", t.u32), p.value("counts", t.u32)]],
  classicSolveWithin: ["sudokit_classic_solve_within", [p.value("givens", t.u32), p.value("puzzles", t.u32), p.value("limit", t.ceiling), p.value("threads", t.u32), p.structIn("limits", SudokitLimits, "sudokit_limits_init"), p.value("solutions", t.u32), p.value("counts", t.u32)]],
  version: ["sudokit_version", null],
  kernel: ["sudokit_kernel", null],
};
