/** The toy's stripes, from the top. */
export const ROW_COLOURS = ["#f4626c", "#fb9a45", "#f8d147", "#62c97c", "#52aef0", "#a484ee"];
