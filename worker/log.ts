/** The only fields that a log line can hold. There is no place here for a token, a move, a name or a message. */
interface Fields {
  game?: string;
  kind?: string;
  route?: string;
  status?: number;
  code?: string;
  host?: string;
  attempt?: number;
}

/** Enough to tell games apart, and too little to open one. */
const GAME_ID_PREFIX = 6;

function line(level: string, event: string, fields: Fields) {
  return { level, event, ...fields, game: fields.game?.slice(0, GAME_ID_PREFIX) };
}

export function logEvent(event: string, fields: Fields = {}): void {
  console.log(JSON.stringify(line("info", event, fields)));
}

export function logError(event: string, error: unknown, fields: Fields = {}): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(JSON.stringify({ ...line("error", event, fields), cause }));
}
