// Reads the few forms of C that sudokit.h uses, and refuses any other.

const COMMENT = String.raw`((?:^ *//.*\n)*)`;

const findAll = (text, pattern) => [...text.matchAll(new RegExp(pattern, "gm"))];
const unwrap = (comment) => comment.replace(/^ *\/\/ ?/gm, "").trim();

function variable(declaration) {
  const parts = declaration.trim().match(/^(const )?(\w+) (\*)?(\w+)(?:\[(\d+)\])?$/);
  if (!parts) throw new Error(`cannot read the declaration "${declaration}"`);
  const [, isConst, type, isPointer, name, length] = parts;
  return { name, type, isConst: !!isConst, isPointer: !!isPointer, length: Number(length ?? 0) };
}

export function readHeader(text) {
  // SUDOKIT_LEVEL_EASY is EASY in the family LEVEL.
  const families = {};
  for (const [, family, name, value] of findAll(text, /^#define SUDOKIT_([A-Z]+)_(\w+) (.+)$/)) {
    if (!/^\d+$/.test(value)) throw new Error(`cannot read the constant ${family}_${name}`);
    (families[family] ??= {})[name] = Number(value);
  }
  const handles = findAll(text, /^typedef uint64_t (\w+);/).map(([, name]) => name);
  const structs = findAll(text, String.raw`${COMMENT}typedef struct \{([^}]*)\} (\w+);`).map(
    ([, comment, body, name]) => ({
      name,
      comment: unwrap(comment),
      fields: findAll(body, `${COMMENT}^ +([^/ ].*);`).map(([, comment, declaration]) => ({
        ...variable(declaration),
        comment: unwrap(comment),
      })),
    }),
  );
  const functions = findAll(text, /^(SudokitStatus |const char \*)sudokit_(\w+)\(([^)]*)\);/).map(
    ([, result, name, parameters]) => ({
      name,
      returnsText: result.includes("char"),
      parameters: parameters === "void" ? [] : parameters.split(",").map(variable),
    }),
  );
  const [[, version]] = findAll(text, /^#define SUDOKIT_VERSION "(.+)"$/);
  return { version, families, handles, structs, functions };
}
