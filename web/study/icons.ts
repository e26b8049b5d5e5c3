export const GRAPH = "M4 4v16h16M8 15l4-5 3 3 5-7";
export const PLAY = "M8 5v14l11-7z";
export const REDO = "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3";
export const FILE = "M6 3h8l5 5v13H6zm8 0v5h5";
