/** On the home screen: the cases that the player has sent, and who is ahead in each. */

/** @import { InvitationView } from "../shared/wire.js" */
import { poster } from "../home/cases.js";
import { api } from "../shared/api.js";
import { backdropUrl } from "../shared/pictures.js";
import { headline } from "./results.js";

const MOST_SHOWN = 6;

export async function sentCards() {
  /** @type {{invitations: InvitationView[]}} */
  const { invitations } = await api("GET", "/api/invitations");
  return invitations
    .slice(0, MOST_SHOWN)
    .map((sent) =>
      poster(`/friend/${sent.code}`, backdropUrl(sent.backdrop, false), headline(sent), sent.title),
    );
}
