/** What stands for a game and a variant in the address of one of Microsoft's numbered deals. */
export const MICROSOFT = { game: "freecell", variant: "microsoft" };
