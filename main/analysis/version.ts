/**
 * Stamped on all that is derived from recordings and then stored. Raise it with any change to what
 * a recording reads as, and every such row is rebuilt. Rows of the first release count as 0.
 */
export const analysisVersion = 1;
