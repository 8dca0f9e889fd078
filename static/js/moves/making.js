/** The one way by which a move leaves the page, so that nothing final goes unconfirmed. */

/** @import { Sitting } from "../sitting.js" */
/** @import { Action, View } from "../wire.js" */
import { ApiError, messageOf } from "../api.js";
import { closeSheets, confirm, notify } from "../sheet.js";
import { mark } from "../sound/marks.js";
import { called } from "../words.js";

/**
 * @param {Sitting} sitting
 * @param {Action} action
 * @param {string | null} [warning] The server's own reason to confirm first.
 * @returns {Promise<boolean>} Whether it was played. Words that could mean several moves reject.
 */
export async function make(sitting, action, warning = null) {
  mark("key", { kind: action.kind }, window.event?.timeStamp);
  const check = stakes(sitting.view, action, warning) ?? unheardQuestion(sitting, action);
  if (check && !(await confirm(check))) return false;
  closeSheets();
  try {
    return await sitting.act(action);
  } catch (error) {
    if (error instanceof ApiError && error.code === "unsure") throw error;
    notify(messageOf(error));
    return false;
  }
}

/** @param {View} view @param {Action} action @param {string | null} warning */
function stakes(view, action, warning) {
  const secret = { title: "Give up your secret?", no: "Keep it" };
  if (action.kind === "accuse") {
    const name = called(view, action.suspect);
    const text = "You can accuse only once. The room will vote, and the game will end.";
    return { title: `Accuse ${name}?`, text, yes: `Accuse ${name}` };
  }
  if (action.kind === "confide" && view.you?.known_to.length === 0) {
    const name = called(view, action.to);
    const text = `It will clear you with ${name}, who will tell you what they have held back. But once told, your secret is lost for good.`;
    return { ...secret, text, yes: `Tell ${name}` };
  }
  if (action.kind === "reply" && action.stance === "truth" && view.question?.touches_secret) {
    const text = "The truth is your secret, and the whole room will hear it.";
    return { ...secret, text, yes: "Tell the truth" };
  }
  return warning ? { title: "Are you sure?", text: warning, yes: "Do it" } : null;
}

/**
 * Moving on is evading, which would be unfair to somebody who cut in before the question.
 * @param {Sitting} sitting
 * @param {Action} action
 */
function unheardQuestion(sitting, action) {
  const { view, telling } = sitting;
  const free = ["say", "reply", "hint"].includes(action.kind);
  if (!telling || !view.question || free) return null;
  sitting.skip();
  const title = `${called(view, view.question.asker)} has a question for you`;
  const text = `${view.question.text} To move on is to evade it.`;
  return { title, text, yes: "Move on", no: "Answer first" };
}
