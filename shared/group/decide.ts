import { accept, refuse, type Checked } from "../base/refusal.ts";
import { refuseField } from "../base/schema.ts";
import type { BySeat, Seat } from "../rules/rules.ts";
import { formatOf } from "./formats/index.ts";
import { resultOf, scoredResultOf, statusOf, type Group, type Pairing } from "./group.ts";
import { GROUP_LIMITS } from "./limits.ts";
import { changeMember, isHost, isPresent, markMembers, memberAt, placesOf, playersOf } from "./members.ts";
import { beginRound, changeGame, close, pair } from "./progress.ts";
import { grantersFor, recoveriesBefore } from "./recovery-requests.ts";
import { grantRecovery, placesLostBy, reclaimPlaces, refuseRecovery } from "./recovery.ts";
import { isStillThere, mayRemove } from "./removal.ts";
import { depart, dropInvitations, invitationOf, join, memberOf, remove } from "./roles.ts";
import { GROUP_ACTIONS, type GroupAction } from "./view-types.ts";

export type GroupCommand = GroupAction | { type: "join"; name?: string | undefined; bot?: boolean | undefined };

type Decision = Checked<
  null,
  "group_full" | "group_closed" | "not_host" | "not_seated" | "not_allowed" | "bad_request"
>;

const DONE = accept(null);
const NOT_MEMBER = refuse("not_seated", "not_member");

function leave(group: Group, player: string, now: number): Decision {
  const places = placesOf(group, player);
  if (places.length === 0 && !invitationOf(group, player)) return NOT_MEMBER;
  dropInvitations(group, player);
  for (const member of places) depart(group, member, now);
  return DONE;
}

function rename(group: Group, you: number, name: string): Decision {
  const member = memberAt(group, you);
  if (member.removed) return refuse("not_allowed", "removed_by_host");
  if (member.name !== name) changeMember(group, you, { name });
  return DONE;
}

function rejoin(group: Group, player: string, now: number): Decision {
  if (formatOf(group).traits.lasts) return join(group, player, "", now);
  const places = placesOf(group, player).filter((member) => isPresent(group, member));
  if (places.length === 0) return refuse("not_allowed", "left_group");
  if (statusOf(group) === "over") return refuse("not_allowed", "group_over");
  if (places.some((member) => memberAt(group, member).away)) markMembers(group, places, { away: false });
  return DONE;
}

const presentPlayers = (group: Group) => playersOf(group).filter((member) => isPresent(group, member));

/** Two members take the first move by turns, and the challenger begins. */
function seatsFor(group: Group, you: number, other: number): BySeat<number> {
  const last = group
    .games(formatOf(group).gamesShown)
    .findLast((game) => [you, other].every((each) => game.members.includes(each)) && !wasCalledOff(game));
  return last?.members[0] === you ? [other, you] : [you, other];
}

const wasCalledOff = (game: Pairing) => resultOf(game) !== null && !scoredResultOf(game);

function challenge(group: Group, you: number, other: number): Decision {
  if (!formatOf(group).traits.lasts) return refuse("not_allowed", "no_challenges");
  if (group.head.closed) return refuse("group_closed", "club_closed");
  const players = presentPlayers(group);
  if (!isPresent(group, other)) return refuse("not_allowed", "member_gone");
  if (!players.includes(you) || !players.includes(other)) return refuse("not_allowed", "only_organises");
  if (memberAt(group, you).player === memberAt(group, other).player) return refuse("not_allowed", "own_place");
  const own = group.unfinishedGames().filter(({ members }) => members.includes(you));
  if (own.some(({ members, report }) => members.includes(other) && (report?.waiting ?? true))) return DONE;
  // Others' challenges do not count, or they could use up the allowance.
  const made = own.filter(({ members, kept = 0 }) => members[kept] !== you);
  const most = GROUP_LIMITS.openChallenges;
  if (made.length >= most) return refuse("not_allowed", "too_many_club_games", { most });
  const seats = seatsFor(group, you, other);
  pair(group, [seats], seats[0] === other ? 0 : 1);
  return DONE;
}

function start(group: Group): Decision {
  if (!formatOf(group).traits.starts) return refuse("not_allowed", "nothing_to_start");
  if (group.head.begun) return DONE;
  if (group.head.closed) return refuse("group_closed", "group_closed");
  if (playersOf(group).length < 2) return refuse("not_allowed", "too_few_players");
  beginRound(group);
  return DONE;
}

function makeHost(group: Group, member: number): Decision {
  if (!isPresent(group, member) || memberAt(group, member).removed) return refuse("not_allowed", "member_gone");
  if (!memberAt(group, member).host) changeMember(group, member, { host: true });
  return DONE;
}

/** Setting a game's own result again takes a correction back. Rounds that are already paired stay as they are. */
function setResult(group: Group, id: string, winner: Seat | null): Decision {
  const game = group.game(id);
  if (!game) return refuseField("game", "not_in_group");
  if (!scoredResultOf(game)) return refuse("not_allowed", "no_result_yet");
  changeGame(group, game, { ...game, correction: winner === game.report?.result?.winner ? undefined : { winner } });
  return DONE;
}

/** Call it inside `change`. Every command can be repeated: a second one changes nothing. */
export function decide(group: Group, player: string, command: GroupCommand, now: number): Decision {
  const { type } = command;
  if (type === "join") return join(group, player, command.name ?? "", now, command.bot);
  if (type === "leave") return leave(group, player, now);
  if (type === "reclaim_seat") return reclaimPlaces(group, player);
  if (type === "refuse_recovery") return refuseRecovery(group, player, command.id);

  const you = memberOf(group, player);
  const isForMembers = type === "rename" || type === "rejoin" || type === "challenge";
  if (!isForMembers && !isHost(group, player)) return refuse("not_host", "not_host");
  if (you === null) return NOT_MEMBER;
  if ("member" in command && command.member >= group.roster.members.length) {
    return refuseField("member", "no_such_member");
  }
  switch (type) {
    case "rename":
      return rename(group, you, command.name);
    case "rejoin":
      return rejoin(group, player, now);
    case "challenge":
      return challenge(group, you, command.member);
    case "start":
      return start(group);
    case "close":
      close(group);
      return DONE;
    case "remove":
      if (!mayRemove(you, command.member, memberAt(group, command.member)))
        return refuse("not_allowed", "host_not_removable");
      remove(group, command.member, now);
      return DONE;
    case "make_host":
      return makeHost(group, command.member);
    case "set_result":
      return setResult(group, command.game, command.winner);
    case "grant_recovery":
      return grantRecovery(group, player, command.id);
  }
}

/** The actions that would change something. */
export function openActions(group: Group, player: string): GroupAction["type"][] {
  const { head, roster } = group;
  const { starts, lasts } = formatOf(group).traits;
  const you = memberOf(group, player);
  const runs = statusOf(group) !== "over";
  const isIn = you !== null && isPresent(group, you) && runs;
  const hosts = you !== null && isHost(group, player);
  const asked = recoveriesBefore(group, player);
  const isOpen: Record<GroupAction["type"], () => unknown> = {
    leave: () => isIn || (you === null && invitationOf(group, player)),
    start: () => hosts && starts && !head.begun && runs && playersOf(group).length >= 2,
    close: () => hosts && !head.closed,
    remove: () =>
      hosts &&
      roster.members.some((each, n) => isStillThere({ ...each, left: each.went }, lasts) && mayRemove(you, n, each)),
    rename: () => you !== null && !memberAt(group, you).removed,
    rejoin: () =>
      isIn
        ? placesOf(group, player).some((member) => memberAt(group, member).away)
        : lasts && you !== null && !head.closed,
    challenge: () =>
      isIn && lasts && !head.closed && presentPlayers(group).length > 1 && playersOf(group).includes(you),
    make_host: () => hosts && runs && roster.members.some(({ host, went }) => !host && !went),
    set_result: () => hosts && head.games > head.unfinished,
    grant_recovery: () => asked.some(({ member }) => grantersFor(group, member).includes(player)),
    refuse_recovery: () => asked.length > 0 || head.recoveries.some((recovery) => recovery.player === player),
    reclaim_seat: () => runs && placesLostBy(group, player).length > 0,
  };
  return GROUP_ACTIONS.filter((type) => isOpen[type]());
}
