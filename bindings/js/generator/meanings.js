// What the header's integers stand for, which C's types do not say. Each meaning has the `code` that
// makes it from src/types.js, and its TypeScript `type`.

/** The TypeScript name of each family of constants that is not simply named after it. */
const FAMILY_TYPES = {
  CAN: "Action",
  CELL: "CellFlag",
  CURSOR: "CursorFlag",
  ERROR: "Status",
  EVENT: "EventKind",
  EXPORT: "ExportFlag",
  FOUND: "FoundKind",
  GROUP: "GroupKind",
  HINT: "HintStage",
  MISTAKES: "MistakeMode",
  OPTION: "OptionFlag",
  PAUSE: "PauseReason",
  REWIND: "RewindTarget",
  SETTING: "SettingFlag",
  STATE: "CellState",
  TEXT: "TextForm",
};

export const typeOf = (family) => FAMILY_TYPES[family] ?? family[0] + family.slice(1).toLowerCase();

const oneOf = (family) => ({ code: `t.oneOf(${family})`, type: typeOf(family) });
const flags = (family) => ({
  code: `t.flags(${family})`,
  type: `Record<${typeOf(family)}, boolean>`,
  inputType: `Partial<Record<${typeOf(family)}, boolean>>`,
});
const boolean = { code: "t.boolean", type: "boolean" };
const ceiling = { code: "t.ceiling", type: "number" };
const digits = { code: "t.digits", type: "number[]" };
const tenths = { code: "t.tenths", type: "number" };
const day = { code: "t.day", type: "string | null" };

/** By `owner.name` or else by name alone, where the owner is a struct or a function. */
export const MEANINGS = {
  "SudokitCell.flags": flags("CELL"),
  "SudokitEvent.kind": oneOf("EVENT"),
  "SudokitFound.kind": oneOf("FOUND"),
  "SudokitInfo.daily": day,
  "SudokitOptions.daily": day,
  "SudokitOptions.flags": flags("OPTION"),
  "SudokitSettings.flags": flags("SETTING"),
  "export.flags": flags("EXPORT"),
  "move_cursor.flags": flags("CURSOR"),
  "reader_export.flags": flags("EXPORT"),
  budget: ceiling,
  can: flags("CAN"),
  candidates: digits,
  cells_by_state: { code: "t.countsBy(STATE)", type: "Record<CellState, number>" },
  center_marks: digits,
  clock_is_running: boolean,
  colors: digits,
  corner_marks: digits,
  day,
  digits,
  direction: oneOf("DIRECTION"),
  form: oneOf("TEXT"),
  format: oneOf("FORMAT"),
  group_kind: oneOf("GROUP"),
  highest_rating_tenths: tenths,
  hint_needs_candidates: boolean,
  hint_stage: { code: "t.orNull(t.oneOf(HINT))", type: 'Exclude<HintStage, "next"> | null' },
  kind: oneOf("GROUP"),
  level: oneOf("LEVEL"),
  limit: ceiling,
  lowest_rating_tenths: tenths,
  mistake_mode: oneOf("MISTAKES"),
  new_best: boolean,
  outline: flags("OUTLINE"),
  paused_by_player: boolean,
  paused_in_background: boolean,
  phase: oneOf("PHASE"),
  rating_tenths: tenths,
  reason: oneOf("PAUSE"),
  role: oneOf("ROLE"),
  rule: oneOf("RULE"),
  seed: { code: "t.big", type: "bigint", inputType: "number | bigint" },
  shape: oneOf("SHAPE"),
  solvability: oneOf("SOLVABILITY"),
  stage: oneOf("HINT"),
  state: oneOf("STATE"),
  symmetry: oneOf("SYMMETRY"),
  target: oneOf("REWIND"),
  tool: oneOf("TOOL"),
  topic: oneOf("TOPIC"),
  variants: { code: "t.someOf(VARIANT)", type: "Variant[]", inputType: "readonly Variant[]" },
  verdict: oneOf("VERDICT"),
};

/** An integer with such a name says whether something holds. */
export const meaningByPrefix = (name) => (/^(is|has)_/.test(name) ? boolean : undefined);
