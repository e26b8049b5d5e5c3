import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../shared/api/wire.ts";
import { LIMITS } from "../../shared/game/limits.ts";
import { gameText } from "../../shared/text/game.ts";
import { request } from "../api/api.ts";
import { nameStore } from "../storage/device.ts";
import { StudyButton } from "../study/launch.tsx";
import { Button } from "../ui/button.tsx";
import { submitTo } from "../ui/submit.ts";
import { reported } from "./act.ts";
import type { GameContext } from "./context.ts";

export function JoinForm({ table }: GameContext) {
  const [name, setName] = useState(nameStore.read("last") ?? "");
  const [joining, setJoining] = useState(false);
  // Safari clears what scripts stored after a week away, but the server still knows the name.
  useEffect(() => {
    if (nameStore.read("last") !== null) return;
    void request<Me>("/api/me").then((me) => me.ok && setName((typed) => typed || me.value.name));
  }, []);

  async function join() {
    if (joining || !table.join) return;
    setJoining(true);
    nameStore.write("last", name);
    await reported(table.join(name));
    setJoining(false);
  }

  return (
    <form onSubmit={submitTo(join)}>
      <input
        class="field"
        value={name}
        maxLength={LIMITS.nameLength}
        autocomplete="given-name"
        placeholder={gameText.name}
        aria-label={gameText.name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button look="primary" submit disabled={joining}>
        {gameText.join}
      </Button>
    </form>
  );
}

/** A player whose link opened in another browser arrives here as a stranger. */
export function Spectating(game: GameContext) {
  const { view } = game;
  const [watching, setWatching] = useState(view.seats.includes(null));
  return watching ? (
    <>
      <Button key="own" href="/">
        {gameText.ownGame}
      </Button>
      <StudyButton {...game}>
        <p>{gameText.watching}</p>
      </StudyButton>
    </>
  ) : (
    <>
      <p>{gameText.recognise}</p>
      <div class="row">
        <Button href={`/back-in?game=${view.id}`}>{gameText.thatsMe}</Button>
        <Button onClick={() => setWatching(true)}>{gameText.watch}</Button>
      </div>
    </>
  );
}
