// The header's names, as JavaScript spells them.

export const camel = (name) =>
  name.toLowerCase().replace(/_(.)/g, (_, first) => first.toUpperCase());

/** The DOM has an Event of its own. */
export const typeName = (struct) => struct.replace("Sudokit", "").replace(/^Event$/, "GameEvent");
