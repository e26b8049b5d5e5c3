export { app as default } from "./app.ts";
export { GameObject } from "./game/game-object.ts";
export { PlayerObject } from "./player/player-object.ts";
