/** Something that the maker asked for and cannot have. Unlike other errors, it is no sign of a bug. */
export class Refusal extends Error {}
