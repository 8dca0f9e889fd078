/** Where a friend's link leads: the case's poster, or how everybody did once it is finished. */

/** @import { InvitationView } from "../shared/wire.js" */
import { dayName } from "../daily/calendar.js";
import { figure } from "../daily/leaderboard.js";
import { api, messageOf } from "../shared/api.js";
import { busyButton } from "../shared/busy.js";
import { notify } from "../shared/dialogs.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backdrop, backdropUrl } from "../shared/pictures.js";
import { go, redirect } from "../shared/router.js";
import { friendsStyled } from "./results.js";
import { openSending, resultsCard } from "./sending.js";

/** @param {string} code */
export async function invitationScreen(code) {
  const path = `/api/invitations/${code}`;
  const screen = h("div", { class: "message-screen friend-screen" });
  const redraw = () => api("GET", path).then(draw, (error) => notify(messageOf(error)));

  async function accept() {
    /** @type {InvitationView} */
    const invitation = await api("POST", `${path}/players`);
    if (invitation.game?.status === "over") draw(invitation);
    else go(`/play/${invitation.game?.id}`);
  }

  /** @param {InvitationView} invitation */
  function draw(invitation) {
    const { game, daily, difficulty } = invitation;
    const sentByYou = invitation.players.some(({ you, sender }) => you && sender);
    const kind = daily && `The daily for ${dayName(daily)}`;
    const billing = [sentByYou ? "You sent this" : "From a friend", kind, difficulty];
    const over = game?.status === "over";
    /** @param {string} style @param {string} label */
    const back = (style, label) => h("a", { class: style, href: `/play/${game?.id}` }, label);
    // Withdrawing ends this page, so the sender is taken to their game.
    const changed = () => api("GET", path).catch(() => redirect(`/play/${game?.id}`));
    fill(
      screen,
      backdrop(backdropUrl(invitation.backdrop)),
      h("p", { class: "label" }, billing.filter(Boolean).join(" · ")),
      h("h1", {}, invitation.title),
      over ? resultsCard(invitation, redraw, "h2") : poster(invitation),
      h(
        "p",
        { class: "row centred" },
        !game && busyButton("button primary", accept, "Take the case", icon("send")),
        game && !over && back("button primary", "Go on with it"),
        game &&
          sentByYou &&
          busyButton("button primary", () => openSending(game.id, changed), "Send it again"),
        over && back("button", "See how it ended"),
        h("a", { class: "button", href: "/" }, "Back to the fire"),
      ),
      !game && h("p", { class: "fine" }, terms(invitation)),
    );
  }

  const [invitation] = await Promise.all([api("GET", path), friendsStyled()]);
  draw(invitation);
  return screen;
}

/** @param {InvitationView} invitation */
function poster({ blurb, players, inspector }) {
  const sender = players.find((player) => player.sender);
  const seat = inspector ? "as the inspector" : "as one of the suspects";
  return [
    h("p", { class: "teaser" }, blurb),
    h(
      "p",
      { class: "to-beat" },
      h("b", {}, figure(sender?.score ?? 0)),
      `is what ${sender?.agent ? "an agent" : "your friend"} scored, ${seat}. Now it is your turn.`,
    ),
  ];
}

/** @param {InvitationView} invitation */
function terms({ daily }) {
  const played = daily
    ? "This is your own game of that night’s daily, so you get only one."
    : "If you have played it already, that game counts.";
  return `Everyone with this link will see your score, and those who finish will see your name and how you did. ${played}`;
}
