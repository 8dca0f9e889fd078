# A director's note for each moment. Slots are those of the written lines: see cues.py.

# What the actor is to play.
speech:
  fall_back: "Your story has just been broken. Admit, in one short sentence, that it was not true. The new one follows."
  at_bay: "Your story has just been broken. Give no other, and admit nothing."
  scoff: "{you} has just drawn a conclusion that does not follow. Scoff, and add no fact."
  impressed: "{you} has just worked something out, and is right. Say so, and add no fact."
  tonight: "Tell what has lately come to a head for somebody else."
  not_just_me: "You have come clean. Now turn to somebody else, and tell what you are given to tell of them, if anything."
  defend_why: "You are charged with the murder. Ask why you would do it, and why tonight. Add no fact."
  defend_how: "You are charged with the murder. Say that you could not have done it."
  defend_where: "You are charged with the murder. Say only that you were somewhere else. Where follows."
  defend_proof: "You are charged with the murder. Say that the evidence would fit another as well. Add no fact."
  give_ground: "{you} has answered one of your defences. Give that much, and deny the murder still."
  unbeaten: "{you} has failed to answer your defence. Say so, and add no fact."
  undone: "Your last defence is gone. Falter, in a few words. Do not confess."
  unconvinced: "You cannot disprove what {you} has just said, and you are not satisfied. Say both, and add no fact."
  and_why: "{you} admits to having been {in_room}, and will not say why. Say that you mean to find out. Add no fact."
  wounded: "You are shown something that gives away {name}, of whom you are fond. It hurts. Do not say what it means, and add no fact."
  relish: "You are shown something that gives away {name}, whom you dislike. Enjoy it, and tell {you} to put it to {him}. Add no fact."
  saw_nothing: "In private. You have seen {you} get rid of something. Say that you will forget it, for as long as they do not turn on you."
  call_hands: "Ask for a show of hands on shutting {you} away for a while. Add no fact."
  object: "{name} has confessed, and {you} wants it hushed up. Refuse."
  assent: "{name} has confessed, and {you} wants it hushed up. Agree to say nothing."
  spared: "You have confessed, and they are letting you go. Say a few words to {you}, who asked them to."
  parting: "In private. It is all over, and {you} found the killer. Say one warm, understated thing to them. Add no fact."
  react: You have this moment seen {victim} dead. Say the first thing that comes, in a dozen words at most. Shock makes people trivial, practical or rude more often than eloquent. Say nothing of how it was done.
  alone: Account for yourself. You know how it sounds to have been alone.
  together: Account for yourself. Let it show what you think of the company you were in.
  overheard: Tell what you heard from next door. You heard it and did not see it, and you caught no words.
  unseen: You cannot help them there. One sentence.
  not_there: You have nothing to tell about {room}. Say so, without saying where you were.
  no_hour: You are asked who was where. Tell {you} that comings and goings will settle nothing tonight.
  last_saw: Say when you last saw {victim} alive, in one sentence, and nothing of what passed.
  unasked: You could not help, and you feel their eyes on you. Offer, in one short sentence, to say where you were. Do not say it yet.
  testify: You know something, and you have decided to tell it. Do not say what it proves.
  opinion: You are asked about {name}, whom you hardly know. Give a sharp passing impression, and no incident.
  blank: You are asked about {topic}, and you know nothing. Find your own way of being no help.
  cannot_say: You have just told what you know of some of them. Say in a few words that on the same matter you cannot speak for {company}, by name.
  own_word: You have spoken for others. Say in a few words that your word about yourself would be worth nothing.
  refer: Send {you} on to {name}, in one sentence. You do not know what the other will say.
  grudge: Own to what you had against {victim}, as someone who felt it deeply and did not kill for it.
  gossip: Tell what somebody else had against {victim}. Decide whether you are sorry to, or only pretending.
  again: You have been asked this already. Remark on that in one short sentence, and do not answer yet.
  shrug: "{you} confronts you with {topic}. It is nothing to do with you, and you can add nothing."
  stand_firm: "{you} confronts you with what somebody has said. You keep to your story, without telling it again."
  crack: You have been found out, and it is almost a relief. Give way in a few words, and then tell it plainly. This is your secret, and it is not the murder. Keep every particular that you are given, and add no room or hour of your own, for those come next.
  truly: Put the record straight, quietly, in one sentence.
  shocked: "{name} has just owned up to a secret. React to what you heard, as someone who thought they knew {him}."
  implicated: The room has been shown {topic}, which points at you. You cannot account for it. Protest, and give no alibi.
  marked: What {you} has just said of you is true, and it fits the clue that is being talked of. Do not deny it or repeat it. Protest that it proves nothing.
  unmarked: What {you} has just said of you is true, and it does not fit the clue that is being talked of, which is good for you. Do not repeat it. You never thought to be glad of it.
  sore_point: "{you} has just told the room what you had against {victim}. It is true, and it hurts. Do not repeat it or add to it."
  fishing: "{you} has just come back from searching {room}, and you hope that nothing was found. Name the place, try to sound idle, ask nothing and admit nothing."
  sighted: "{you} has just worked out where you really were at {time}, and is right. You are glad of it. Name the time, and add no fact."
  bad_hour: "{you} has just shown that it was done at {time}, when by your own story you were alone. You see how that looks. Name the time, and add no fact."
  unframed: "{you} has just shown that {topic} was planted, to put the blame on you. Name it. You are relieved, and then angry. Accuse nobody by name."
  dismayed: You are fond of {you}, whose story has just fallen apart. Say how that feels. Add no fact, and do not say who is guilty.
  gloat: You dislike {you}, whose story has just fallen apart. Enjoy it. Add no fact, and do not say who is guilty.
  challenge: Turn on {you}, and demand an account.
  contradict: "{you} has just told a story that you know is false. Say so to their face."
  bluster: "{you} has just contradicted you before everyone. Admit nothing, explain nothing, and go for them instead."
  deflect: Turn the room's eyes on {name}. You have no fact, so use what everybody knows of {him}, and your tone. Say the name.
  retort: "{you} has just pointed the finger at you. Hit back where it will hurt, and give no alibi."
  agree: Suspicion has been cast on {name}, and you have wondered about {him} too. You have only a feeling.
  defend: "{you} has cast suspicion on {name}. Stand up for {him}, without giving an alibi, and wonder aloud why {you} is so eager."
  challenge_again: "{you} has been asked this once, and you were not satisfied. Ask again, and leave less room."
  and_you: Everyone has answered to {you} for {time}. Turn the same question on them.
  press_grudge: What {you} had against {victim} is out. Ask whether {you} admits to a grudge, so that a yes would admit it. End on the question.
  press_clue: You have found something that points at {you}. Produce it without describing it, and end on the question.
  press_secret: You are sure that {you} is hiding something, and have no idea what. Ask, and end on the question.
  accept: "{you} has answered you. It will do, for now. One sentence."
  noted: "{you} has admitted to the grudge. It is honest of them, and it is a motive. Let them feel both."
  doubt: "{you} has dodged your question. Let them know that everyone noticed."
  vouch: "{name} has just said where {he} was, and it is true, for you were there. Say so, without repeating the place or the time."
  catch_denial: What {you} has just said is false, and you know it. Tell them so, without saying how you know.
  catch_change: "{you} has just given a different account of {time} from the one before. Pounce, and name the time but neither place."
  pieced: You have put the lie that {you} told beside the thing that was found, and you see it all. Say that you know, and stop there, for the storyteller will tell the rest.
  confided: "{you} has just told you their secret, and you believe it. Answer the person. Do not repeat the secret or guess at it."
  absolve: "{you} has just told everyone their secret, and you believe it. It is not murder, and it will not stay in this room. Do not repeat it or guess at it."
  single_out: Tell {you}, before everyone, that you think they killed {victim}, and that you mean to show it piece by piece. Give no evidence yet.
  put_token: You have noticed {topic}, and you put it down to {you}. Name it, and let them feel it close in. Do not describe it further or say what it means.
  put_witness: Tell {you} that {name} can say where they really were at {time}, and offer to ask. Name no place, and do not let it show whether you are bluffing.
  put_pockets: You believe that {you} took something from {room}. Demand that they turn out their pockets. Do not say what it is.
  saw_that: You have this moment caught {you} trying to get rid of {topic}. Call everyone to look. Do not say what it means.
  so_yours: "{you} has owned to the thing that you noticed, with a dull reason. It may not be murder, but you will remember it. Add no fact."
  heard_you: You are called as a witness against {you}. Say where and when you heard them, gladly or not. You saw nothing, and caught no words.
  no_witness: "{name} has promised everyone that you can say where {you} was. You cannot. Say so, and what you think of being used."
  lose_point: "{you} has answered one point of your case against them. Withdraw that one, with a bad grace, and add no fact."
  ultimatum: "Give {you} a last choice, so that both halves are plain: they say what they are hiding, or you ask everyone to vote them guilty. Do not guess at the secret."
  worked_out: Your case against {you} has come together, and it is not murder. Say that you know what they did, and stop there, for the storyteller will tell the rest.
  give_up: You have nothing left against {you}. Admit that you may have been wrong, as far as your pride allows. Accuse nobody else.
  call_bluff: "{you} has whispered that they know your secret, and you are sure that they do not. Dare them, aloud, to tell it. Give no hint of what it is."
  cowed: "{you} has whispered that they know your secret, and you believe it. Offer, quietly, to drop one point against them for their silence. Do not say what the secret is."
  speak_for: The room is about to vote against {name}, and you do not believe it of {him}. Ask them to think again, by name, with no alibi or evidence.
  bargain: "Offer {you} an understanding: you will keep their name out of this if they keep yours out. Do not say why you want it."
  excuse: Give a thin, everyday reason for leaving the others for a minute, and put off anyone who might come too. Name no room, and no belonging or habit of yours, for it could be taken for a clue.
  snooping: "{you} has found you searching a room, after you made an excuse to leave. Own up to that much, without shame, and leave them to finish. Do not say what you hoped to find, or whether you found it."
  where_been: A little while ago {you} made an excuse and left, and you saw which way they went. Ask what for, and end on the question. You did not see what they did there.
  fob_off: You are asked why you slipped out. Give an answer that is no answer, in your own manner, with no deed, person or place in it.
  retell: Announce to everyone, with whatever relish or reluctance is yours, that you are going to repeat a whisper. Name who told you and whom it concerns. Do not say yet what it was.
  slander: Put to {you}, before everyone, what you have been told of them. It is hearsay, and you believe it. Do not say who told you, or when or where it was said.
  never_said: You have been accused of a threat that you never made. Deny it, and end by demanding to know who says so.
  source: "{you} demands to know who told you. Give up {name}, in a sentence or two, and see what you have stirred up."
  say_it: "{you} has dared you to say aloud what you were whispering. Take the dare and turn to the company, in one short sentence. Do not say it yet."
  lied_about: "{you} told {name} that you swore to see {victim} dead. You never did. Call it a lie, before everyone."
  pot_kettle: You know why {you} wants every eye on somebody else. Turn to the company and say that you will tell them, in one short sentence. Do not give the reason yet.
  to_my_face: You have learned that {you} has been talking about you behind your back. Dare them to say it to your face. Do not say what it was, or who told you.
  blackmailed: "{name} has threatened you, to make you accuse {company}. Refuse, by telling everyone. Use both names, and do not say what the hold is."
  sell_out: You agreed with {name} to side against {company}, and have thought better of it. Tell everyone so. Use both names, and give no evidence against either.
  brazen: "{you} has just shown up your scheming. Own it, for you were only keeping the blame off yourself, and you are not sorry. Say nothing that could be taken for a confession of the murder, and add no fact."
  expose: Tell {you}, before everyone, what you have found and where, and enjoy it or hate it. Say nothing of what it looks like or means, for everyone is about to go and see.
  cornered: "{you} has shown everyone something of yours. You are frightened, and refuse to explain it to them. Do not deny that it is yours, or say what it means."
  stall: Be taken ill, or overcome, so that nobody can decently ask you anything. Name no illness or medicine, and blame nothing that you ate or drank.
  turn: You had suspected {company}, and now you suspect {you}. Tell them so to their face, and name whom they replace. Give no evidence.
  trade: Make {you} this offer, quietly, so that both the price and the reward are plain. Use both names. Do not say what you found, or where.
  extort: Make {you} this threat, quietly, so that both the demand and the penalty are plain. Do not say what the thing means, or where it is.
  warn: Warn {you} against {name}, as a kindness or with relish. Do not say what was said.
  leaned_on: Confide this to {you}, with both names. You are frightened. Do not say what the hold is, and ask for nothing yet.
  missing: Tell {you} this, quietly. You are frightened, and think that they have it. Do not say what it is, and ask for nothing yet.
  told_whisper: "{you} asks what the whispering was about. Tell them, as hearsay, who said it and of whom. Do not say what the grudge was."
  told_warning: "{you} asks what the whispering was about. Tell them who warned you, and against whom. Do not say what had been said of you."
  told_alliance: "{you} asks what the whispering was about. Tell them with whom you have agreed, and against whom. Give no evidence."
  keep_counsel: "{you} asks what the whispering was about. Refuse, in your own manner, and drop no hint."
  shake: You and {you} will each keep the other's name out of this. Close the bargain, quietly. Do not say why you want it.
  rebuff: "{you} has offered to keep your name out of this if you do the same. Refuse, and wonder why they need it."
  spurned: "{you} has turned down your understanding. Take it coolly. They are on their own."
  betrayed: You had an understanding with {you}, and they have just broken it before everyone.
  resent: "{you} wants something from you, after the way they treated you. One cold sentence, and do not answer yet."
  grateful: "{you} was decent to you when they need not have been. One sentence on that, and do not answer yet."
  greet: Return the greeting, as well as anyone can tonight.
  thanked: "{you} has thanked you. Take it in your own way."
  consoled: "{you} has offered you comfort. Answer the very thing that they are sorry for, and let it reach you a little. Give away nothing that is not already out."
  forgive: "{you} has apologised. Take it in your own way, and speak to what it was for."
  feeling: "{you} asks how you are. Tell them, as far as your pride allows."
  trusted: "{you} believes you, or has stood up for you. It matters more than you expected. Give no alibi."
  weigh_trust: "{you} has spoken up for {name}. Say what you make of such faith, without saying whether it is deserved."
  promised: "{you} has given you an assurance. Weigh it aloud, and give nothing in return."
  urged: "{you} is pressing you to speak. Pressure gets nothing. Tell them to ask something definite, or to show you evidence."
  declined: "{you} has said no. Let them have their way, in a few words."
  joked: "{you} has made a joke. Answer that very joke: cap it, or be shocked by it."
  exclaimed: "{you} has cried out at what was just said or found. Share the feeling, or steady them, in one sentence."
  acknowledged: "{you} has taken your point. Close the subject in a few words, and start no other."
  doubted: "{you} does not believe you. Stand by what you said, and add nothing to it."
  insisted: "{you} has told you something about themselves. Answer that very thing. You have only their word, so neither confirm it nor call it a lie."
  of_you: "{you} asks what you think of them. Tell them, going by what they have said and done in front of you."
  muse: "{you} is thinking aloud. Take up that very thought, and say what you make of the reasoning. You cannot say whether it is right."
  muse_on: "{you} is thinking aloud about {topic}. Take up that very thought. You cannot say whether it is right, and you add no fact of your own."
  muse_of: "{you} has said something about {name}. Take up that very thought. You neither confirm it nor deny it, and you add no fact of your own."
  talked_of: "{you} has said something about you. Answer that very thing. If it is about tonight, neither confirm it nor deny it."
  wonder: "{you} has asked something about tonight that you cannot know. Take up that very question, say why it puzzles you too, and add no fact."
  not_told: "{you} has asked something about {victim}. Answer that very question if these pages allow. Otherwise you were never told."
  laid_bare: "You have just given up your secret, and {you} has said something of it. Answer that very thing, with feeling and no new fact."
  sympathy: "{you} has told you something of their own life. Answer that very thing, with as much fellow feeling as is in your nature."
  as_seen: "You are asked about {topic}, and know only what anybody can see. Answer the very question as far as that allows."
  unknown: "{you} has asked you something. Answer that very question, and stay on its subject. If it is about your tastes, your habits or your opinions, you have some, so give them. If it is about the death, or about what anybody did tonight, say that you cannot tell them. If it is about somebody who is not on these pages, you know of no such person."
  chat: "{you} has made a remark. Answer that very remark, as you would across a table, and stay on its subject. Do not turn it to your own history."
  police: "{you} has brought up the police, or help. None will come for a good while, so it is up to those who are here. Answer what they said."
  leaving: "{you} has brought up leaving. Nobody can go until this is settled. Answer what they said."
  refreshment: "{you} has spoken of food or drink. Answer that very thing, from your own tastes. Say nothing of who ate, drank or served what tonight."
  weather: "{you} has spoken of the weather, or of how it feels in here. Answer that very thing."
  mourned: "{you} has said something of {victim}, or of how the death is being taken. Answer that very thing, with a feeling and no incident."
  rebuked: "{you} objects to how they are being treated. Answer the complaint, and take nothing back."
  soothed: "{you} is asking for calm. Take it in your own way."
  private: "{you} has asked about you. Answer that very question, and stay on its subject. Your tastes and opinions are your own to give. If it would need a fact that is not on these pages, put it off until a better night."
  steady: "{you} is frightened, or worn out. Answer what they said, with as much comfort as is in your nature."
  brought_up: "{you} asks about something that you mentioned. Own that you did. Say what it means to you, from what is on these pages, and add no fact about tonight."
  which: "You cannot tell whether what {you} has just said was meant as their answer. Ask them to say plainly, and end on the choices."
  only_this: You are asked about {name}, and know just one thing. Say so in one short sentence, and do not tell it yet.
  waiting: "{you} has not yet answered your question. Say that you are waiting, and put it again."
  retracted: "{you} has just taken back a lie. It is better than being caught, and you will not forget it. If you are given a question, end on it."
  sure: "{you} asks whether you are sure of what you have just said. You are. Add nothing to it."
  unsure: "{you} asks whether you are sure. You are not, for it is only a suspicion."
  explain: "{you} has taken you up on what you have just said. Answer them with this, and no more."
  no_reason: "{you} asks why, of what you have just said. If it was a feeling, an opinion or something from your past, give a reason from your own nature. If it was about tonight, you cannot say why."
  no_detail: "{you} asks {topic}, of what you have just said. You cannot tell them, so say that."
  no_more: "{you} wants more of what you have just said. If it was a feeling, an opinion or something from your past, go on a little, on that same subject. If it was about tonight, you have nothing to add."
  said_enough: "You have just given up your secret, and {you} asks more. Answer that very question if what you have told allows, with feeling and no new fact. Otherwise say that you can bear no more."
  lost: "{you} seems to be taking you up on something, but you have said nothing lately. Ask what they mean."
  pleaded: "{you} is begging you to keep quiet, to lie or to take their side. You may be moved, and you promise nothing."
  threatened: "{you} has threatened or insulted you. It gets nothing out of you, and you will remember it."
  flattered: "{you} is flattering you. You may enjoy it, but it buys nothing."
  puzzled: "{you} has said something that makes no sense to you. Wonder whether the shock has been too much."
  stranger: "{you} speaks of somebody or something that is not here. You know of no such thing. Say so without repeating the name."
  refuse: "{you} asks for something that cannot be had in this place, or that means nothing to you. Answer from inside your own world."
  deny: "{you} asks outright whether you killed {victim}. Deny it, and give no alibi."
  unmoved: "{you} has declared something, with nothing to show for it. Neither accept it nor repeat it. Ask to be shown."
  hunch: You are asked whom you suspect. It is {name}, and you will give no evidence. Say the name.
  accused: "{you} has just accused you of the murder, before everyone. Deny it with your whole life behind you."
  vote: Cast your vote for {name} as the killer. One sentence, with the name in it and no evidence.
  vote_you: Cast your vote for {you} as the killer, to their face. One sentence, and no evidence.
  confess: Whatever you were told above, you did it, and it is over. Let the mask come off, in one short sentence. Say nothing of how or why, for that speech is written, and follows.
  why: "{you} has just confessed to the murder. Ask why, in a very few words."
  reason: You have confessed, and now you will say why. Lead into it in one short sentence, and give no reason, for that speech is written, and follows.
  speak: This is yours to say. Make it belong to this moment, and to what has just been said.

# The fact that a cue carries, in the plainest words.
substance:
  alone: At {time} I was alone {in_room}, {doing}.
  together: At {time} I was {in_room} with {company}, {doing}.
  overheard: At {time} I heard {name} {in_room}, {doing}.
  unseen: I did not see {name} at {time}.
  last_saw: I last saw {victim} {in_room} at {time}.
  and_you: And where were you at {time}?
  cannot_say: I cannot speak for {company}.
  refer: Ask {name} about {topic}.
  truly: The truth is that at {time} I was alone {in_room}.
  challenge: Where were you at {time}?
  challenge_again: I ask again, where were you at {time}?
  contradict: I was {in_room} at {time}, and you were not.
  press_clue: I have found {topic}. How do you explain it?
  put_token: I have noticed {topic}, and I put it down to you.
  put_witness: "{name} can tell us where you really were at {time}. Shall I ask?"
  put_pockets: You took something from {room}. Turn out your pockets.
  saw_that: I have just seen you try to get rid of {topic}.
  heard_you: At {time} I heard you {in_room}.
  no_witness: I cannot say where you were, whatever {name} says.
  where_been: When you left us, you went to {room}. Why?
  retell: "{name} has been telling me something about {company}."
  slander: I am told that you swore to see {victim} dead.
  source: I had it from {name}.
  blackmailed: "{name} has tried to frighten me into accusing {company}."
  sell_out: "{name} asked me to side against {company}."
  expose: I found {topic} {in_room}.
  turn: I had thought that it was {company}. Now I think that it is you.
  trade: I have found something that {name} is hiding. Cast suspicion on {company}, and I will show you.
  extort: I have seen {topic}. Cast suspicion on {name}, or I will show it to everyone.
  warn: "{name} has been talking about you."
  leaned_on: "{name} has found something of mine, and wants me to accuse {company}."
  missing: Something of mine has gone from {room}.
  told_whisper: "{name} told me that {company} had reason to want {victim} dead."
  told_warning: "{name} warned me that {company} had been talking about me."
  told_alliance: "{name} and I have agreed to watch {company}."

# What a note lets its speaker say besides. Only the guard reads these.
granted:
  vouch: I was there with {name}, and it is true.
  confess: I did it. I killed {victim}.
  reason: I killed {victim}.
  why: You killed {victim}.
  excuse: I am leaving the room for a minute, to fetch something or to get some air.
  snooping: I was searching this room, and you followed me.
  fob_off: I left the room just now, and came back.
  where_been: I saw you leave the room.
  to_my_face: You have been whispering about me.
  betrayed: We had an understanding, and you broke it.
  stall: I am ill.
  brazen: I was scheming, to keep the blame off myself.
  cornered: It is mine.
  single_out: I think that you killed {victim}.
  saw_nothing: I saw you get rid of something, and I will not tell.
  object: "{name} killed {victim}."
  assent: "{name} killed {victim}, and I will say that I know nothing."
  spared: I killed {victim}.
  and_why: You were {in_room}, and you have admitted it.
  so_yours: It is yours, and you have admitted it.
  heard_you: I was next door.
  ultimatum: You are hiding something. I will ask them to vote that you killed {victim}.
  worked_out: You did not kill {victim}, and I know what you did.
  call_bluff: You say that you know my secret.
  cowed: I have a secret, and you know it.
  speak_for: I do not believe that {name} killed {victim}.
  fall_back: What I told you was not true.
  defend_where: I was somewhere else.
  deny: I did not kill {victim}.
  accused: I did not kill {victim}.
  lied_about: You told {name} that I swore to see {victim} dead. I never did.

# The Narrator's own beats that a model may tell. The rest carry the verdict or a clue, and are told as written.
telling:
  search: The listener goes to search {room}. Take them in, and name it. They find nothing yet.
  nothing: The listener finds nothing more {in_room}. Say so, and name the place.
  pocket: The listener keeps {topic} from the others, because it would give them away. Name it.
  listen: The listener says nothing, and lets the room run.
  draw_aside: "{name} draws the listener out of earshot. Use the name."
  confide: The listener tells {name} their secret, very low. Tell how it is to say it, and nothing of what it is. Use the name.
  own_up: The listener tells their secret to the whole company. Tell how it is to say it, and nothing of what it is.
  conceal: The listener quietly gets rid of {topic}. Name it, and do not say whether anybody sees.
  explain_away: The listener owns to {topic}, and gives a dull half of the reason. Name it, and tell nothing of the reason.
  pin: The listener suggests that {name} is the one to answer for {topic}. Name both, and give nobody's reply.
  dare: The listener tells {name} to speak, not knowing what {he} will say. Use the name, and stop before the answer.
  search_me: The listener invites {name} to search them. Use the name, and stop before anything is found.
  bluff: The listener tells {name}, very low, that they know {his} secret. Use the name, and tell nothing of what it is or how it is taken.
  plea_ally: The listener, about to be voted guilty, asks {name} to speak for them. Use the name, and stop before the answer.
  vote_open: The listener has accused {name}, and now the room will vote. Say both.

# Touches beside a speech, where {name} is the speaker.
threads:
  entrance: "{name} is about to speak to {you}, and is {mood}. Turn our eyes that way, by name, so that we know whose voice comes next, and whom it is for."
  afterthought: "{name} has answered, and is about to go on to business of {his} own. Mark the turn, by name."
  reaction: "{name} has just finished speaking, and is {mood}. Leave us with one glimpse of {him}, by name."
  atmosphere: The talk has dropped. Give us the place for a moment, and no person.

# What a suspect may choose to do, and at what price. {you} is the player, and {name} the other party.
aims:
  press: Question {you} before everyone, on {his} whereabouts, grudge or secret. A dodge or a lie will tell against {him}.
  challenge: Demand to know where {name} was, at an hour not yet accounted for. If it is a lie, somebody may know.
  deflect: Turn suspicion on {name}, to {his} face. {name} will resent it, and so will {his} friends.
  quarrel: "Have a scene with {name}, about this and not the murder: {tie}"
  pursue: Leave the murder aside, and speak up for your wish {want}.
  aside: "Take {you} aside, and offer a pact: each keeps the other's name out of this."
  quiet: Keep quiet, and watch.
  destroy: Slip out and do away with {topic}, which would give away your secret to whoever found it. If you are followed, you are undone.
  hide: Slip out and move {topic}, which would give away your secret, to another room. If you are followed, you are undone.
  search: Slip out and go through the rooms, for something to use against {name}. You will be seen to go.
  whisper: Whisper to {name} that {topic} hated {victim}. It is true, and may be repeated.
  twist: Whisper to {name} that {topic} swore to kill {victim}. It is not true, and may be traced to you.
  warn: Warn {name}, quietly, that {topic} is working against {him}.
  ally: Ask {name}, quietly, to stand with you against {topic}. {name} may give you away.
  lean: Blackmail {name} with what you have found, to make {him} accuse {topic}. {name} may denounce you.
  trade: Take {you} aside, and offer to show {topic}, which gives away its owner's secret, in return for a word against {name}.
  threaten: Take {you} aside, and threaten to show everyone {topic} unless suspicion is cast on {name}.
  appeal: Take {you} aside, confide that {name} wants you to accuse {topic}, and ask for help and a pact.
  plead: Take {you} aside, who may have what is gone from {topic}, and beg for a pact of silence.
  repeat: Say aloud what was whispered to you about {name}, and who whispered it.
  obey: Do as you were asked, and turn suspicion on {name}.
  confront: Ask {name}, before everyone, why {he} went towards {topic}.
  expose: Show everyone {topic}, and let {name} explain it. You give up your hold, and make an enemy.
  denounce: Tell everyone what {name} has been doing to you. If {name} has a hold on you, it may be used.
  betray: Tell everyone what {name} asked you to agree to, and lose {him} as an ally.
  stall: Be taken ill. It steadies your nerves, and the room will wonder at it.
  turn: Tell everyone that you have changed your mind, and will vote for {name}.
tempers:
  fiery: You are quick to anger, and have things out in the open.
  sly: You work on people in private, and like to have a hold over them.
  anxious: You frighten easily, and would sooner hide, give way or find a friend than fight.
  stern: You want the truth, and ask for it to people's faces.
  kind: You hate to do harm, and will shield somebody if you can.

# The arguments of a suspect's tools, and other words in them.
choosing:
  target: As in the brackets after the line that you choose.
  about: As in the brackets after the line that you choose.
  answers: (answers)
  sly: (on the sly)
  search_at_large: Slip out and go through the rooms, for whatever the others are hiding. You will be seen to go.
  aside_with_a_tie: "Take {you} aside, for a private word about this: {tie}"

# The director's tools, and their arguments.
directing:
  give_floor: Let a suspect come forward after the player's next move.
  suspect: Who comes forward.
  then: Somebody else, who follows them. If it is not required, give it only when a quarrel is catching or the room has been quiet for too long.
  hold_pause: Let nobody come forward, so that what has just come out can land.
  bring_event: Choose what happens to everyone as this act ends.
  event: Its id, from the list in the message.
