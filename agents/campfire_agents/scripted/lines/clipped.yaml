# Clipped: few words and exact ones, but still in sentences.
react:
  - "Dead. No question."
  - "Nobody touch {victim}."
  - "Keep your heads, all of you."
alone:
  - "I was {in_room} at {time}, {doing}. Alone."
  - "At {time} I was {in_room}, {doing}. Nobody with me."
  - "I was alone {in_room} at {time}, {doing}. No witnesses."
  - "For the record, I was {in_room} at {time}, by myself, {doing}."
  - "At {time} I was {in_room}, {doing}, on my own. I can't prove it."
together:
  - "At {time} I was {in_room} with {company}, {doing}. That's all."
  - "I was {in_room} at {time}, {doing}, with {company} present."
  - "I was with {company} at {time}, {in_room}, {doing}. Easily checked."
  - "With {company}, {in_room}. At {time} we were {doing}."
  - "I was {in_room} with {company} at {time}, {doing}. Ask."
overheard:
  - "I heard {name} at {time}, next door {in_room}, {doing}. Quite clearly."
  - "{name} was {in_room} at {time}, {doing}. I heard it, I didn't see it."
  - "At {time} I heard {name} {in_room}, {doing}. I'm sure of that."
unseen:
  - "I didn't see {name} at {time}. That's all I can say."
  - "No. I saw nothing of {name} at {time}."
  - "I can't place {name} at {time}. Never saw {him}."
not_there:
  - "I've nothing to report on {room}."
  - "I can tell you nothing about {room}."
  - "Can't help you with {room}."
no_hour:
  - "Timings won't decide this, {you}."
  - "Who was where is the wrong question."
  - "Our movements prove nothing. Try something else."
testify:
  - "I can give you facts."
  - "Note this, {you}."
  - "Here's what I have."
  - "This may be relevant."
  - "I'll be brief, {you}."
opinion:
  - "I barely know {name}. No opinion."
  - "{name} seems competent. I don't know {him} well."
  - "I haven't seen enough of {name} to judge."
blank:
  - "I have no information on {topic}."
  - "I know nothing about {topic}. Next question."
  - "I don't know about {topic}, and I don't speculate."
  - "I can't help with {topic}."
  - "On {topic} I'd only be guessing."
cannot_say:
  - "I have nothing on {company}."
  - "Can't speak for {company}."
  - "I don't know about {company}."
  - "I won't guess about {company}."
  - "That doesn't cover {company}."
  - "As for {company}, no idea."
refer:
  - "{name} should know about {topic}."
  - "{name} could tell you about {topic}."
  - "{name} may know about {topic}."
  - "I believe {name} can tell you about {topic}."
  - "{name} is better placed to talk about {topic}."
  - "{name} knows more about {topic} than I do."
grudge:
  - "I'll declare an interest."
  - "This is personal. I'll say it once."
  - "There was friction with {victim}."
gossip:
  - "You'd better know this."
  - "I dislike passing this on, {you}."
  - "You need some background."
again:
  - "We've covered that, {you}."
  - "Once more, then."
  - "Same answer."
shrug:
  - "I have no connection with {topic}."
  - "I'm not responsible for {topic}."
  - "I fail to see what I have to do with {topic}."
  - "You won't tie me to {topic}."
  - "Wrong person. Try {topic} on someone else."
wounded:
  - "That is {name}'s. I would prefer not to have seen it."
  - "Put it away. {name} can tell me, or not."
  - "I thought I knew {name}. Evidently in part."
relish:
  - "{name}'s. I am not surprised, only pleased."
  - "Wrong person. Show {name}, and do not be kind."
  - "So that is what {name} keeps quiet. Use it."
stand_firm:
  - "I stand by it, {you}."
  - "I've nothing to change."
  - "If the stories differ, check the other one."
crack:
  - "All right. No point going on with it."
  - "I owe you a correction, {you}."
  - "Very well. The facts."
  - "Yes. I should have told you."
  - "I'll say this once, and I'd rather not be interrupted."
  - "You have me. Fair enough."
truly:
  - "So, at {time} I was {in_room}. Alone."
  - "I was alone {in_room} at {time}. That's the correct version."
  - "Put me {in_room} at {time}, on my own."
  - "That's where I was at {time}. Alone, {in_room}."
  - "I was {in_room} at {time}, by myself. That's all of it."
  - "At {time}, then, I was alone {in_room}. Now you know."
  - "True position at {time}: {in_room}, alone."
  - "Amend your notes. At {time}, {in_room}, by myself."
  - "That puts me {in_room} at {time}. Nobody with me."
shocked:
  - "I didn't expect that of {name}."
  - "It seems I didn't know {name} at all."
  - "Well, {name}. That's news."
implicated:
  - "I see what you're making of {topic}. You're wrong."
  - "I can't explain {topic}, and I won't pretend to."
  - "Don't read too much into {topic}."
marked:
  - "True, and beside the point."
  - "That's a fact. It isn't proof."
  - "I don't dispute it, {you}."
  - "Correct. What of it?"
  - "Yes. I know how it looks."
  - "I'd have told you that myself."
unmarked:
  - "Correct. Make a note."
  - "That's accurate."
  - "Thank you, {you}. Quite right."
  - "True. I hope that's been heard."
  - "Yes. Draw your own conclusions."
  - "Good. That saves me saying it."
gloat:
  - "Thought so."
  - "That's one story gone, {you}. I'm keeping count."
  - "Not so steady now, {you}."
dismayed:
  - "That was badly done, {you}. I'd thought better."
  - "I took your word, {you}. I don't often."
  - "Stop there, {you}. You're making it worse."
unframed:
  - "So {topic} was planted. I'd like five minutes with whoever did it."
  - "That disposes of {topic}. It doesn't dispose of who chose me."
bad_hour:
  - "So it's {time}. I was alone. Unfortunate."
  - "No witness for {time}. I'm aware of it."
sighted:
  - "Confirmed. That was me, at {time}."
  - "Correct for {time}. I'm obliged to you."
fishing:
  - "You took your time over {room}."
  - "Nothing of consequence in {room}, I should think."
  - "So you've seen {room}. I see."
  - "Anything from {room} is best raised privately."
  - "I'd have left {room} till last. Or out."
  - "You were thorough in {room}. I could hear it."
sore_point:
  - "Correct, {you}. Also private."
  - "That will do. They have the idea."
  - "I don't dispute it. I object to the audience."
  - "You've said it. Don't say it twice."
challenge:
  - "Where were you at {time}, {you}? Exactly."
  - "Tell me where you were at {time}."
  - "One question: where were you at {time}?"
  - "I need to know where you were at {time}, {you}."
  - "Account for yourself at {time}, please."
contradict:
  - "No, {you}. I was {in_room} at {time}, and you were not."
  - "I was {in_room} at {time}. You weren't."
  - "Two facts, {you}: I was {in_room} at {time}, and you weren't."
  - "That's wrong, {you}. I was {in_room} at {time}, and I'd have seen you."
  - "You weren't {in_room} at {time}, {you}. I was there."
  - "Stop there, {you}. I was {in_room} at {time}, and you never came in."
bluster:
  - "You're wrong, {you}."
  - "That's one person's word."
  - "I dispute that."
  - "I've said where I was."
  - "Check your memory, {you}."
  - "I've nothing to add."
deflect:
  - "I'd take a closer look at {name}."
  - "I haven't ruled out {name}."
  - "I'd check {name}, then check again."
  - "I'm not satisfied about {name}."
  - "{name} has questions to answer."
  - "Watch {name}. That's my advice."
retort:
  - "That's out of line, {you}."
  - "Prove that or withdraw it."
  - "Wrong target, {you}."
  - "Be careful, {you}."
  - "That's an insinuation. Bring facts."
  - "I resent that."
agree:
  - "I agree about {name}."
  - "I'd noticed {name} already."
  - "I had the same doubt about {name}."
defend:
  - "Ease off {name}, or I start looking at you."
  - "You're very keen to blame {name}. I wonder why."
  - "Leave {name} alone. It looks like a diversion."
challenge_again:
  - "I'll repeat the question: where were you at {time}?"
  - "Again, {you}. Where exactly were you at {time}?"
  - "I still need to know where you were at {time}."
press_grudge:
  - "That's a motive, {you}. Agreed?"
  - "You had a grievance, {you}. Do you admit it?"
  - "Is that correct, {you}?"
  - "Have I stated it fairly, {you}?"
  - "Plain question, {you}. Did you resent it?"
  - "Those are the facts, {you}. Do you accept them?"
press_clue:
  - "I found {topic}. The trail leads to you, {you}. Explain."
  - "Explain {topic}, {you}. The trail ends with you."
  - "I've seen {topic}. You are implicated, and nobody else. Well, {you}?"
press_secret:
  - "You're holding something back, {you}. What?"
  - "There's a gap in your story. What goes in it?"
  - "What haven't you told us?"
accept:
  - "That'll do for the present, {you}."
  - "I'll accept that, for now."
  - "I can't disprove it."
  - "No more questions for the moment, {you}."
  - "All right. I may check."
  - "That's your answer, then."
unconvinced:
  - "Unverified. I shall go on looking."
  - "Not disproved. Not believed."
  - "Convenient. Noted as such."
and_why:
  - "So, {in_room}. Purpose not stated. I shall supply it."
  - "You were {in_room}. That is where. I want why."
  - "Half an answer. The rest is {in_room}."
noted:
  - "That was hard to say. It's still a motive."
  - "That's frank, {you}. I'm sorry it's also damaging."
  - "Honest. I wish it helped you."
  - "I respect that. I can't ignore it."
  - "I'm sorry. I still have to count it."
  - "Thank you, {you}. You see what it gives you: a reason."
doubt:
  - "That's not an answer, {you}."
  - "You've told me nothing."
  - "Not good enough."
  - "I asked a simple question, {you}."
  - "You avoided that. I noticed."
  - "I'll take that as a refusal."
vouch:
  - "Correct. I was there with {name}."
  - "{name} has it right. I was present."
  - "I can confirm that. I was with {name}."
  - "{name} and I were together, yes."
  - "I was there. It's as {name} says."
  - "True. I was with {name} at the time."
catch_denial:
  - "False, {you}, and I know it."
  - "That's not what I know to be true."
  - "I have the facts, {you}. Don't bother."
catch_change:
  - "You told us something else about {time}."
  - "That's two accounts of {time}, {you}. One is false."
  - "Your story about {time} has shifted."
pieced:
  - "It adds up, {you}."
  - "I've reached a conclusion."
  - "Only one explanation fits."
confided:
  - "Understood, {you}. I believe you."
  - "That fits. It took nerve to say."
  - "I believe that. And I'm, well, sorry."
absolve:
  - "Not good. But not murder."
  - "That fits. You should have said."
  - "We all heard that. I believe it."
single_out:
  - "It was you, {you}. I can't prove it yet. I will."
  - "I have one suspect, and you are it. Expect evidence."
  - "Fair warning, {you}. I think you killed {victim}, and I'm thorough."
  - "Carry on with your questions. I'll be building the case against you."
put_token:
  - "I noticed {topic}. Your doing, I think."
  - "Explain {topic}, {you}. Take your time. Not too much."
  - "Everyone else overlooked {topic}. You looked twice."
  - "One detail bothers me: {topic}. I see that you're bothered too."
put_witness:
  - "{name} can place you at {time}. Shall I ask?"
  - "I have a witness for {time}, {you}. You speak, or {name} does."
  - "Your real whereabouts at {time}, please. Otherwise I call on {name}."
  - "You overlooked something at {time}. You overlooked {name}. Do I continue?"
put_pockets:
  - "You removed something from {room}. Pockets, please."
  - "Hands where I can see them, {you}. Now, what did you take from {room}?"
  - "You left {room} heavier than you went in. Show us."
  - "Something from {room} is on your person. Produce it, or be searched."
saw_that:
  - "Stop. Everyone, {you} just tried to get rid of {topic}."
  - "Too slow, {you}. I saw you go for {topic}."
  - "Note this, all of you. {you} wanted {topic} gone."
  - "That was an attempt to dispose of {topic}. A poor one, {you}."
saw_nothing:
  - "Seen, and forgotten. Turn on me and I remember."
  - "I say nothing of that. You say nothing against me."
  - "One favour. Expose me, and it is withdrawn."
so_yours:
  - "Yours, then. Not proof of murder. Not forgotten, either."
  - "An admission. I had to ask for it."
  - "That's half an answer, {you}. I'll keep it."
  - "So I was right about whose. Why can wait."
heard_you:
  - "Correct. At {time} you were {in_room}. I heard you."
  - "I was next door at {time}. You were audible, {in_room}."
  - "I know your step, {you}. I heard it {in_room} at {time}."
  - "One wall between us at {time}. You were {in_room}."
no_witness:
  - "I can't place you. {name} is mistaken."
  - "Nothing to report, whatever {name} says."
  - "I'm no witness to that. Ask me first next time, {name}."
  - "{name} is guessing. I don't know where you were."
lose_point:
  - "Withdrawn. That point only."
  - "Conceded. Don't smile."
  - "An error. I don't make two."
  - "Strike that one. I dislike it, but strike it."
ultimatum:
  - "Time's up, {you}. Your secret, or I call for a vote against you."
  - "Talk now, or be voted guilty. There's no third choice."
  - "You're hiding something. Name it, or I ask them to call it murder."
  - "I ask once more, then I ask them to condemn you. What are you hiding?"
call_hands:
  - "Insufficient. Hands, for confining {you}."
  - "I warned you. Those for locking {you} up?"
  - "We vote. {you} to be shut away. Hands."
worked_out:
  - "Not murder. Something else, and I know what."
  - "Right person, wrong offence. I have it now."
  - "I've rechecked, {you}. You're no killer. You're not innocent, either."
  - "The pieces fit. They don't make a murder. You know what they make."
give_up:
  - "I have nothing further. Possibly I was wrong."
  - "My case doesn't stand. I won't prop it up."
  - "No points left, {you}. You may breathe."
  - "I reasoned badly, it seems. I'll leave you be."
call_bluff:
  - "{you} claims to know my secret. State it. We're waiting."
  - "Details, {you}. Aloud. No? Then you have none."
  - "That was a threat, everyone. An empty one. Ask {you} to fill it."
  - "You know my secret? One word of it, then. Any word."
cowed:
  - "Quietly. Your silence, for one point dropped."
  - "Understood. I lose one item, and you lose your memory."
  - "Enough. Don't finish that sentence, and I'll withdraw something."
  - "Well aimed. Keep it to yourself, and I'll drop one charge. One."
speak_for:
  - "Not {name}. Think again."
  - "You have suspicion against {name}, and no proof. I won't vote on that."
  - "I've watched {name} all night. That isn't a killer."
  - "Condemn {name}, and the murderer walks out with us. Reconsider."
bargain:
  - "I don't name you, {you}, and you don't name me. Agreed?"
  - "An offer: my silence for yours. Yes or no?"
  - "Cover me, {you}, and I'll cover you. Will you?"
betrayed:
  - "We had terms, {you}. You broke them."
  - "That ends our agreement."
  - "I relied on you. My mistake."
excuse:
  - "I'm stepping out. Five minutes. No escort."
  - "I need to think, and I can't do it here."
  - "Excuse me. A personal matter."
  - "I want water. I'll fetch it myself."
  - "I've been still too long. Back shortly."
  - "Carry on. I'll be gone briefly."
  - "I'm taking a short walk. Alone."
  - "Too much noise. I'll be elsewhere."
  - "I need a break. Note the time, if you like."
  - "Leaving. Not far, and not for long."
snooping:
  - "I'm searching. So are you, evidently. Take over."
  - "You're quieter than I allowed for, {you}. It's all yours."
  - "Yes, it's what it looks like. You finish."
where_been:
  - "You left us and went to {room}, {you}. Why?"
  - "I noted your direction, {you}. What did you want with {room}?"
  - "Your excuse didn't require {room}, {you}. What did?"
  - "One question, {you}. You slipped off to {room}. To do what?"
  - "You went to {room} alone, {you}, tonight of all nights. Give me a reason."
fob_off:
  - "I walked. I turned round. I walked back."
  - "A private matter. It's dealt with."
  - "I wanted quiet. There wasn't any."
  - "No reason worth your time, {you}."
  - "I took the long way. That's permitted."
retell:
  - "{name} told me something about {company}. You should all have it."
  - "A report on {company}. My source is {name}."
  - "I don't keep other people's whispers. This is {name}, on {company}."
  - "New information, from {name}. It concerns {company}."
  - "{name} said this quietly, about {company}. I'll say it aloud."
slander:
  - "I'm told you swore to kill {victim}, {you}. Comment?"
  - "You threatened {victim}'s life, {you}. So I hear."
  - "You said you'd see {victim} dead, {you}. That's my information."
never_said:
  - "False. Who told you?"
  - "I never said it. Name your source."
  - "That's invented. By whom?"
source:
  - "My source was {name}."
  - "{name} told me. Ask {him} why."
  - "It came from {name}. Directly."
to_my_face:
  - "You've been discussing me, {you}. I'm here. Continue."
  - "You talked behind my back, {you}. Now repeat it."
  - "If you have a charge against me, {you}, make it aloud."
  - "You've been whispering about me, {you}. Speak up."
  - "I hear you have views on me, {you}. Let's have them."
blackmailed:
  - "For the record: {name} threatened me. I was to accuse {company}. I decline."
  - "{name} is blackmailing me. The demand is that I accuse {company}."
  - "I've had orders from {name}: accuse {company}, or be exposed. That's my answer."
sell_out:
  - "{name} proposed that we combine against {company}. I agreed. I was wrong."
  - "There's a pact against {company}. It was {name}'s idea, and I'm leaving it."
  - "{name} recruited me against {company}. Consider this my notice."
brazen:
  - "Correct. I'd do it again."
  - "It was a tactic, {you}. I have others."
  - "I protect myself, {you}. No apology."
  - "I don't deny it. And now I know what you are, {you}."
  - "Somebody will be blamed. I prefer it to be somebody else."
expose:
  - "I found {topic} {in_room}. Your turn, {you}."
  - "I searched {in_room}, {you}. Result: {topic}."
  - "Everyone should see {topic}, {in_room}. Then {you} should explain."
  - "You left something out, {you}. I've seen {topic} {in_room}."
  - "I looked {in_room} and found {topic}. You don't seem surprised, {you}."
cornered:
  - "That's private. It stays private."
  - "No comment, {you}. Not to you."
  - "You found it. That doesn't entitle you to the rest."
  - "I have an explanation. You're not getting it."
  - "That was not yours to look at, {you}. We're done."
stall:
  - "I'm unwell. No questions."
  - "I need a minute. Possibly ten. Ask somebody else."
  - "Stop. My head. I can't answer anything now."
turn:
  - "I thought it was {company}. Correction: you, {you}."
  - "I've been watching {company}. Wrong person. It's you, {you}."
  - "My first choice was {company}. You've overtaken, {you}."
  - "I've revised my view. Not {company}. You, {you}."
  - "I suspected {company}, {you}, until I had a proper look at you."
trade:
  - "I've found something on {name}. Cast suspicion on {company}, and I'll show you."
  - "A trade. You speak against {company}. I take you to what {name} is hiding."
  - "{name} has a secret, and I know where. The price: point at {company}, publicly."
extort:
  - "I've seen {topic}. Point at {name}, or everyone hears."
  - "Two options, {you}. You cast suspicion on {name}, or I produce {topic}."
  - "I know about {topic}. Speak against {name}, and I'll forget."
warn:
  - "{name} is talking about you. Be ready."
  - "A warning, {you}. {name} is working against you."
  - "Your name came up. {name} raised it, and not kindly."
  - "Watch {name}. You're the target."
  - "{name} wants you suspected. I thought you should know."
leaned_on:
  - "I have a problem. {name} has something on me, and wants me to accuse {company}."
  - "{name} is blackmailing me. I accuse {company}, or I'm exposed. I dislike both."
missing:
  - "Something of mine is gone from {room}. I assume you have it."
  - "I checked {room}. Something of mine is missing, and you've been searching."
told_whisper:
  - "{name} says {company} had a motive to kill {victim}. Unverified."
  - "Hearsay, from {name}: bad blood between {company} and {victim}."
  - "{name} told me that {company} hated {victim}. I listened."
told_warning:
  - "A warning from {name}. I'm being talked about, by {company}."
  - "{name} said that {company} had been discussing me. Useful to know."
told_alliance:
  - "{name} and I are watching {company}. Jointly."
  - "An arrangement with {name}. We both distrust {company}."
keep_counsel:
  - "That was private. Next question."
  - "Not for you, {you}."
  - "You weren't meant to hear. That still applies."
say_it:
  - "Very well. Aloud, and for everyone."
  - "As you wish. All of you, listen."
  - "Gladly. It will save me repeating it."
lied_about:
  - "You told {name} I swore to kill {victim}. That's a lie, {you}."
  - "I never threatened {victim}. You told {name} I did, {you}. Why?"
  - "According to you, {you}, I vowed to see {victim} dead. You told {name} so. You invented it."
pot_kettle:
  - "The rest of you should know {you}'s interest in this."
  - "Then here's something about {you}."
  - "There's a reason {you} wants you looking elsewhere."
  - "My turn. This concerns {you}."
resent:
  - "I haven't forgotten earlier."
  - "I'll answer, {you}. I don't have to like it."
  - "I have a good memory, by the way."
grateful:
  - "You've been fair, {you}."
  - "You've earned an answer."
  - "For you, yes."
greet:
  - "Go ahead, {you}."
  - "Ask your questions."
  - "Yes, {you}?"
thanked:
  - "No need, {you}."
  - "Not at all."
  - "Glad to be of use."
threatened:
  - "That won't work, {you}."
  - "I don't respond to that."
  - "Control yourself, then go on."
flattered:
  - "Beside the point, {you}. But thank you."
  - "Kind. Let's get on."
  - "I never know what to do with compliments."
puzzled:
  - "I didn't follow, {you}. Try again."
  - "That made no sense to me."
  - "One clear question, please, preferably about {victim}."
stranger:
  - "I don't know what that is, {you}. Keep to the people here."
  - "That has no bearing on {victim} that I can see."
  - "Not relevant. Ask something else."
refuse:
  - "Can't be done, {you}. Work with what's here."
  - "No. Questions I'll answer."
  - "That's not possible. Back to {victim}."
deny:
  - "No. I didn't kill {victim}."
  - "I did not, {you}."
  - "No, and you may quote me."
unmoved:
  - "Evidence, {you}?"
  - "That's a theory until you show me something."
  - "I can't check that, so I can't use it."
hunch:
  - "{name}. I'm not certain."
  - "For now, {name}."
  - "I've no proof, but {name}."
forgive:
  - "Accepted, {you}."
  - "No apology needed. Carry on."
  - "It's done with."
feeling:
  - "Steady enough, {you}. Thank you."
  - "I'll do. Ask me tomorrow."
  - "Not good. Functioning."
trusted:
  - "Thank you, {you}. I value your confidence."
  - "Good to be believed."
  - "You took my side. I'll remember it."
weigh_trust:
  - "You trust {name}. Noted."
  - "You may be right about {name}. I'd want proof."
promised:
  - "I'll rely on that when I've seen it."
  - "Understood, {you}. Keep to it."
urged:
  - "Be specific, {you}."
  - "Give me a question, or show me evidence."
  - "Pressure won't do it. Name a time or a subject."
declined:
  - "Your decision, {you}."
  - "That's a no. Understood."
joked:
  - "Amusing. Badly timed."
  - "A joke, {you}. I did notice."
  - "I'll laugh later."
exclaimed:
  - "Quite. Steady, {you}."
  - "My reaction too."
acknowledged:
  - "Good. Next, {you}?"
  - "That's clear, then."
  - "Right. Anything further?"
  - "Then let's move on."
doubted:
  - "Then disprove it, {you}."
  - "I stand by what I said."
  - "Your doubt isn't evidence."
insisted:
  - "Noted, {you}. Unconfirmed."
  - "That's your word. I'll keep it in mind."
  - "Possibly so. I can't check it."
of_you:
  - "Of you? Undecided."
  - "You're thorough, {you}. Beyond that I can't say."
muse:
  - "Plausible, {you}. Not proved."
  - "Possible. Test it."
  - "A fair thought. I can't confirm it."
  - "Worth keeping in mind. Don't build on it yet."
muse_on:
  - "On {topic}, possibly. Verify it."
  - "You may be right about {topic}, {you}. Not proved."
  - "That's one reading of {topic}. There may be others."
muse_of:
  - "Possibly, as to {name}."
  - "Worth considering {name}, certainly."
  - "I'm keeping an open mind on {name}."
talked_of:
  - "That's your view of me. Noted."
  - "You've been observing me, {you}. Fair enough."
  - "Say that of me if you like. It proves nothing."
unknown:
  - "Not now, {you}."
  - "I'll pass on that. Ask me about a time, or a person."
  - "Nothing I want to say on that."
  - "That can wait."
  - "I'd rather keep to the death."
brought_up:
  - "I mentioned it. I won't expand."
  - "That's as much as I'll say about it, {you}."
only_this:
  - "Can't speak to the habits of {name}. One thing, though."
  - "On {name}, I have only this."
which:
  - "Is that your answer? Be clear."
  - "I need it plainly, {you}."
unknown_topic:
  - "{Topic}? Nothing to tell."
  - "I can't help you on {topic}, {you}."
  - "Nothing useful to say about {topic}."
as_seen:
  - "No private knowledge of {topic}. Only what I can see."
  - "You've seen as much of {topic} as I have."
  - "On {topic}, I can go by appearances. No more."
wonder:
  - "Don't know. I've wondered."
  - "Good question. No answer yet."
  - "Anything I said would be a guess, {you}."
not_told:
  - "{victim} never said, and I didn't ask."
  - "I wasn't in the confidence of {victim}."
laid_bare:
  - "It's out now. I shan't make excuses."
  - "Thought it would feel worse, said aloud. It's bad enough."
sympathy:
  - "Didn't know that, {you}. Sorry."
  - "That can't have been easy."
chat:
  - "I dare say, {you}."
  - "Point taken."
  - "Understandable, in the circumstances."
  - "I won't dispute it."
  - "Perhaps so. It's an odd night."
inform:
  - "That's known."
  - "Simple enough, {you}."
police:
  - "No police yet, {you}. We're on our own."
  - "Help will take time. Use it."
leaving:
  - "Nobody leaves. Not until it's settled."
  - "We all stay, {you}."
refreshment:
  - "Food and drink later, {you}."
  - "Nothing for me. Clear heads tonight."
weather:
  - "Conditions are what they are, {you}."
  - "Can't help the weather. We can help the rest."
mourned:
  - "{victim} was difficult. It's still murder."
  - "Feelings about {victim} can wait, {you}."
rebuked:
  - "No offence meant, {you}. It's necessary."
  - "Objection noted."
soothed:
  - "Agreed. Level heads."
  - "Quite right, {you}. Let's be orderly."
private:
  - "Personal, {you}. Another time."
  - "I'd rather not go into it tonight."
  - "Ask me when this is over."
steady:
  - "Natural enough, {you}. Breathe slowly."
  - "Stay with the group. You'll be all right."
waiting:
  - "My question stands, {you}."
  - "You haven't answered."
  - "Back to the point."
retracted:
  - "Withdrawn, then. It counts against you, {you}."
  - "So that was false. Better corrected than not."
sure:
  - "Certain."
  - "Yes, {you}. No doubt."
  - "Positive."
unsure:
  - "No. It's a suspicion."
  - "Not certain, {you}."
repeat:
  - "I'll repeat it."
  - "Again, {you}."
no_reason:
  - "No particular reason, {you}."
  - "That's how it is. I can't tell you why."
  - "I've no explanation to add."
no_detail:
  - "Can't say {topic}."
  - "{Topic}? I don't have that, {you}."
no_more:
  - "Nothing to add, {you}."
  - "That's all of it."
  - "No more on that. Ask something else."
said_enough:
  - "You have the substance, {you}. I can't do details yet."
  - "No more for the moment. That was hard enough."
lost:
  - "About what? I hadn't spoken."
  - "Full question, please, {you}."
accused:
  - "That's a serious charge, {you}. And a wrong one."
  - "Check your reasoning."
  - "I reject that completely."
  - "I see. You'd better be sure."
  - "No. You've made a mistake."
  - "Then prove it, {you}."
vote:
  - "I vote for {name}."
  - "{name}. I've thought it through."
  - "On balance, {name}."
  - "It has to be {name}."
  - "{name}. I take no pleasure in it."
  - "My answer is {name}."
  - "On the evidence, {name}."
  - "I make it {name}."
  - "No doubt in my mind. {name}."
  - "Reluctantly, {name}."
  - "I've heard enough. {name}."
vote_you:
  - "You, {you}."
  - "On what I've heard, {you}, it's you."
  - "I'm voting for you, {you}. Nothing personal."
  - "I think you did it, {you}. That's my vote."
  - "It has to be you, {you}."
  - "You, {you}. I'd rather say it to your face."
confess:
  - "I killed {victim}."
  - "It was me. I'll keep this short."
  - "I did it. Here are the facts."
  - "Yes. I'm responsible."
  - "No point denying it."
  - "I'll tell it in order."
object:
  - "No. {name} did it. That is what I shall say."
  - "I do not sign false statements, for {name} or anybody."
  - "Reasons are for the judge. {name} can give them there."
assent:
  - "Agreed. I have nothing to report of {name}."
  - "{name} was with me. I shall be believed."
  - "I heard no confession from {name}. My hearing is poor."
spared:
  - "I did not ask for that. Thank you."
  - "Irregular. I shall not forget it, {you}."
  - "I had not planned for tomorrow. I shall have to."
parting:
  - "Well done, {you}. I shall not say it again."
  - "You are shaking. Stand by me until it stops."
  - "I never doubted you. That is nearly true."
why:
  - "Your reason, {you}."
  - "Why, {you}?"
  - "That's how. Now why?"
  - "What for?"
  - "You've left out the reason."
  - "I'd like to understand it, {you}."
reason:
  - "The reason, then."
  - "It's quickly told."
  - "You're owed a reason."
  - "I don't offer this as an excuse."
  - "I had cause."
  - "I've not said this aloud before."
last_saw:
  - "I last saw {victim} at {time}, {in_room}."
  - "At {time}, {in_room}. {victim} was alive and well."
  - "I saw {victim} {in_room} at {time}, and not again."
unasked:
  - "You'll want my movements."
  - "I can tell you where I was."
  - "I'll save you a question."
  - "My whereabouts, for the record."
  - "Here's something you can use."
own_word:
  - "On myself, get a second source."
  - "My word on myself isn't evidence."
  - "I can't be my own witness."
  - "What I say about me, you can't check. Ask the others."
  - "Where I'm concerned, ask someone impartial."
and_you:
  - "That leaves you. Where were you at {time}?"
  - "One account is missing, {you}. Where were you at {time}?"
  - "Now yours. Where were you at {time}?"
shake:
  - "Agreed. Keep your side and I'll keep mine."
  - "Done. We won't discuss it again."
  - "Settled. Neither of us names the other."
rebuff:
  - "No. And I'd like to know why you need it."
  - "I don't make deals, {you}."
  - "No. Asking was a mistake."
spurned:
  - "Understood. You're on your own."
  - "Then the offer's withdrawn."
  - "Your decision, {you}. I think it's a poor one."
consoled:
  - "Thank you. I'll be all right."
  - "Yes, well. That's good of you."
  - "I appreciate it, {you}. Let's not dwell."
pleaded:
  - "I make no promises."
  - "I'll go by the facts, {you}."
  - "Don't ask that of me."
fall_back:
  - "That report was false. Here is another."
  - "Correction. I was not there."
  - "Withdrawn. I'll say it again, properly."
  - "Correction."
  - "That account was wrong. Here is another."
  - "Strike that. I'll restate."
at_bay:
  - "No further comment."
  - "I have said all I intend to."
  - "Charge me, or leave it."
scoff:
  - "Does not follow."
  - "That is two facts and a guess."
  - "Think again, {you}. Quietly, this time."
impressed:
  - "Sound. I missed it."
  - "Yes. That holds."
  - "Well observed."
tonight:
  - "There is a recent development."
  - "It had become urgent."
  - "One more fact, and a new one."
not_just_me:
  - "I am not the only one with something to report."
  - "Now somebody else's turn."
  - "While I am being frank, there is this."
defend_why:
  - "Motive. Mine is old. Why tonight?"
  - "I have borne {victim} a long time. Say what changed."
  - "A grudge is not a reason. Why now?"
  - "An old quarrel. What made it urgent?"
  - "I'd waited years. Why stop waiting?"
  - "You have a grudge and no date on it. Why tonight?"
defend_how:
  - "Second point. I could not have done it."
  - "Next, the means. I had none."
  - "And it was beyond me."
defend_where:
  - "Last point. I was elsewhere."
  - "All irrelevant. I was not there."
  - "You still have to put me in the room."
  - "One difficulty. I was elsewhere."
  - "It needs me on the spot. I wasn't."
defend_proof:
  - "That fits others as well."
  - "You have not excluded the rest."
  - "Why me and not another?"
give_ground:
  - "Granted. It is not proof."
  - "One to you. Continue."
  - "True, and insufficient."
  - "Conceded. Next."
  - "Accurate. Not conclusive."
  - "I withdraw that. Nothing else."
  - "You've checked. Good. Check the rest."
  - "A fair hit. I'm still standing."
  - "That narrows it. It doesn't close it."
  - "I overlooked that. It happens."
  - "Yes. And?"
unbeaten:
  - "Irrelevant."
  - "That does not meet the point."
  - "Not an answer."
undone:
  - "I see. Yes."
  - "That was careless of me."
  - "I have no reply prepared."
  - "I have no answer prepared."
  - "Ah. That."
  - "That's well found. Damn."
