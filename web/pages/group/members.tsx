// What one member can do about another: challenge them, or as a host promote or remove them.
import { groupPageText as text } from "#text/group/page";
import { LANGUAGE } from "#text/language";
import { isStillThere, mayRemove } from "../../../shared/group/removal.ts";
import type { GroupView } from "../../../shared/group/view-types.ts";
import { Button } from "../../ui/button.tsx";
import { BIN, KEY, PERSON } from "../../ui/more-icons.ts";
import { notify } from "../../ui/notice.tsx";
import { MenuLine } from "../../ui/sheet.tsx";
import { carryOut, type GroupContext } from "./context.ts";
import { nameOf } from "./names.ts";
import { Picker } from "./picker.tsx";
import { notesOn, seatIn } from "./wording.ts";

function actionsOn({ actions, members, you, yours, plays, traits }: GroupView, member: number) {
  const other = members[member];
  if (!other || you === null) return [];
  const { left, host } = other;
  const applies = {
    challenge: !left && (plays || member !== 0),
    make_host: !left && !host,
    remove: isStillThere(other, traits.lasts) && mayRemove(you, member, other),
  };
  const types = ["challenge", "make_host", "remove"] as const;
  return yours.includes(member) ? [] : types.filter((type) => applies[type] && actions.includes(type));
}

export const hasActionsOn = (group: GroupView, member: number) => actionsOn(group, member).length > 0;

export function Members({ group, open }: GroupContext) {
  const choices = [...group.members.keys()]
    .filter((member) => hasActionsOn(group, member))
    .map((member) => ({
      key: member,
      name: nameOf(group, member),
      note: notesOn(group, member),
      onPick: () => open({ type: "member", member }),
    }));
  const hasLeft = ({ key }: { key: number }) => Number(group.members[key]?.left ?? false);
  choices.sort((one, other) => hasLeft(one) - hasLeft(other) || one.name.localeCompare(other.name, LANGUAGE));
  return <Picker icon={PERSON} choices={choices} />;
}

export function MemberActions({ member, ...context }: GroupContext & { member: number }) {
  const { group, open } = context;
  const actions = actionsOn(group, member);
  const { rating, played = 0 } = group.standings.find((row) => row.member === member) ?? {};
  const running = group.games.find(
    (game) => !game.result && game.members.includes(member) && seatIn(group, game) !== null,
  );

  async function challenge() {
    if (await carryOut(context, { type: "challenge", member })) notify(text.challengeSent);
  }

  return (
    <>
      {rating !== undefined && <p class="muted">{text.rated({ rating: String(Math.round(rating)), games: played })}</p>}
      {running && <Button href={`/g/${running.id}`}>{text.toYourGame}</Button>}
      {actions.includes("challenge") && !running && (
        <Button look="primary" onClick={challenge}>
          {text.challenge}
        </Button>
      )}
      <div class="menu">
        {actions.includes("make_host") && (
          <MenuLine icon={KEY} onClick={() => open({ type: "make_host", member })}>
            {text.makeHost}
          </MenuLine>
        )}
        {actions.includes("remove") && (
          <MenuLine icon={BIN} onClick={() => open({ type: "remove", member })}>
            {text.remove}
          </MenuLine>
        )}
      </div>
    </>
  );
}
