import { lazy } from "../ui/lazy.tsx";
import type { GameContext } from "./context.ts";

export const Menu = lazy<GameContext>(() => import("./menu/menu.tsx"));
export const ChatSheet = lazy<GameContext>(() => import("./menu/chat-sheet.tsx"));
export const RulesSheet = lazy<GameContext>(() => import("./menu/rules-sheet.tsx"));
export const LinkSheet = lazy<GameContext>(() => import("./menu/link-sheet.tsx"));
