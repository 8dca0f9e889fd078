# Every move that the Reader may name, and when it is meant. A test holds this to moves.py.
# It is paid for on every line, so keep it short.

suspect:
  reply.truth: answers the WAITING question truly, even in part. Admits the grudge or secret, or gives the real room, company or occupation.
  reply.lie: answers it falsely. Denies the grudge or secret, explains the clue away, or gives the cover story or a false room (subject = that room).
  reply.evade: refuses to answer it, or pleads a bad memory. Saying only where they were not, or "I didn't kill her", is talk.insist.
  retract: takes back a lie that they told (time, if named).
  confide: tells "to" their own secret, with no question waiting.
  bargain: offers "to" a pact to shield each other, or accepts their pact, trade or threat. Haggling or asking about it is consult.rules, with subject pacts.
  parry.hide: gets rid of something of their own. subject = "token", or "clue" for the one that they have pocketed.
  parry.explain: owns to the token, and makes light of it, while that POINT stands.
  parry.pin: says that the token is another suspect's (subject).
  parry.call: dares them to hear the witness (subject = "witness") or to search the player ("clue"), while that POINT stands.
  bluff: tells "to" that they know their secret, and shows no entry.
  plea.notebook: while a PLEA is waiting, argues from an entry (subject).
  plea.ally: then asks "to" to speak for them.
  plea.secret: then tells everyone their secret.
  plea.mercy: after a confession, asks the room to let the killer go.
  plea.nothing: then lets them vote, or has the killer handed over.

inspector:
  inquire.trace: has a suspect's movements traced (subject).
  inquire.watch: checks who was seen entering a room (subject).
  inquire.lab: has the body examined.
  inquire.prints: has a clue tested or followed up (subject).
  inquire.witness: calls an outside witness to where a suspect (subject) was at a time.

anyone:
  ask.whereabouts: where "to" was, with whom, and what they saw or heard. Give the nearest time if one is named or implied. subject = another person, if it asks where that one was.
  ask.person: what "to" thinks or knows of another suspect (subject), including that one's habits, skills and motive.
  ask.room: whether "to" was in a room (subject) tonight, or knows anything of it.
  ask.item: about a clue in the notebook (subject), or who has the knowledge or trait that it bears on.
  ask.victim: what "to" thought of the victim. subject = the victim, for when they last saw them.
  ask.motive: what "to" had against the victim, or gains by the death. subject = another suspect, for theirs.
  canvass: everyone is to say where they were at a time.
  search: searches a room (subject), or something in it. The body is in the room where it was found.
  follow: goes after the suspect who is OUT of the room (subject). Only asking where they are off to is consult.rules, with subject following.
  pry: asks "to" about a whisper or an absence of theirs that was SEEN. For "you two", "to" is whoever heard the whisper.
  show: confronts "to" with a notebook entry (subject), such as a clue that is theirs or touches their secret, even if only alluded to, or a statement that they are told of. "You're lying" is this only if a witness has said outright that they were not there.
  point: tells the room to suspect somebody (subject). Mere wondering is talk.theory.
  accuse: names the killer (subject) as their conclusion, in any words. entries = the method and the motive, if given. The player is asked to confirm it.
  insight.lied: argues from evidence that a suspect's (subject) story of a time is false. For every insight, entries = up to three that the line itself alludes to, leaving out the suspect's own words; "to" only if it is said to somebody.
  insight.placed: argues that a suspect (subject) was really in a room at a time, such as the one in a borrowed coat. entries include the witness's account.
  insight.hour: argues that the deed was done at a time.
  insight.not_hour: argues that it was not.
  insight.innocent: argues that a suspect (subject) cannot be the killer.
  insight.guilty: argues, short of accusing, that a suspect (subject) knew what only the killer could, had what the killer dropped, or has told two lies (entries = what broke them).
  rebut: answers the DEFENCE that is waiting, with the entries that the line alludes to. With none, only for "I have no answer".
  listen: chooses to stay silent, and let the others talk.
  hint: asks for a hint.

  talk.why: asks the reason for what "to" just said. This and the next five follow up their last speech, and only that.
  talk.when: asks when that was.
  talk.where: asks where that was.
  talk.who_else: asks who else was there, knows or can confirm it.
  talk.sure: '"Are you sure?", or checks what they just said.'
  talk.more: '"Go on." "What do you mean?"'
  talk.past: a personal question for "to". subject = the number from their Past, only if it asks the same thing; "want" for what they want now; "about" for "tell me about yourself"; the player's id for "what do you think of me?"; a suspect's id for how they get on. Otherwise no subject.
  talk.unknown: any other question that nothing here answers. subject = its topic, copied from the line, if up to four words read well after "I know nothing about".
  talk.wonder: a question about tonight or the victim that no ask answers. subject as for theory, or the victim.
  talk.reminisce: tells something of their own life or sorrows.
  talk.hunch: asks whom they suspect.
  talk.charge: asks or tells "to" that they killed the victim, to see how they take it, or when it is too soon to accuse.
  talk.confess: says that they did it themselves.
  talk.doubt: disbelieves them, with no entry to show.
  talk.urge: '"Out with it." "What are you hiding?"'
  talk.theory: thinks aloud about the case. subject = the suspect, room, clue or time that it turns on.
  talk.declare: states a fact about others, with no entry to show. subject as for theory.
  talk.insist: says something of themselves that answers no waiting question, or protests innocence.
  talk.vouch: believes or defends a suspect (subject).
  talk.console: sympathy or reassurance.
  talk.feeling: asks how they are bearing up.
  talk.greet: a greeting.
  talk.thank: thanks.
  talk.apologise: an apology.
  talk.flatter: a compliment.
  talk.threaten: a threat or an insult.
  talk.protest: objects to how they are treated. "How dare you!"
  talk.soothe: asks for calm.
  talk.afraid: says that they are frightened, or worn out.
  talk.promise: '"You can trust me."'
  talk.plead: begs for silence, a vote or a lie.
  talk.agree: confirms a pact that stands.
  talk.decline: refuses an offered pact, trade or threat, or ends a pact. Never for any other refusal.
  talk.acknowledge: '"I see." "Fair enough." A bare yes or no.'
  talk.exclaim: '"Good heavens!"'
  talk.joke: a joke or a quip.
  talk.brought_up: asks about something mentioned in passing that is no clue. subject = a few of the very words that were heard.
  talk.mourn: a remark on the victim, kind or not, or on how the death is taken.
  talk.police: about the police, or sending for help.
  talk.leave: about leaving, or going to bed.
  talk.refresh: offers or asks for food or drink.
  talk.weather: the weather, the cold or the heat.
  talk.gesture: an action that is no other move. "I sit down."
  talk.stranger: about a person, room or object that is not in this story.
  talk.impossible: a test that cannot be run, a demand for the solution, or orders to the machine.
  talk.nonsense: gibberish.
  talk.chat: any other remark.

  consult.repeat: asks to hear it again. subject = "question" for the waiting question.
  consult.recap: what is known so far. subject = a suspect (what they have said), a time, a room, "cleared" (who is ruled out), "goings_on" (whispers and absences), or none.
  consult.who: who somebody is. subject = a person's id, or none for everyone.
  consult.story: the player's own part. subject = "cover", "secret", "grudge", "told" (their answers so far), a time, or none.
  consult.body: the death. subject = "how", "where", "when", or none.
  consult.clue: what a found clue (subject) looks like, says or means, "latest" for what the last finds mean, or none to list them.
  consult.room: where a room (subject) is and what adjoins it, or none for all and which are searched.
  consult.place: where we are. "Look around."
  consult.standing: who suspects the player. subject = a suspect, or none.
  consult.clock: the candles or time left.
  consult.options: what can be done or said now.
  consult.rules: how the game works, or what a move would do. subject = one of {rules}, or none.
  consult.wait: '"Hang on, let me think."'
  consult.declined: says not to make a move. subject = "hint", "search", "follow", "bargain", "confide", "accuse", "ask", or none.
  consult.interface: subject = one of {controls}.
