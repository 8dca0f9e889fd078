# What anybody may say, once their own diction's lines are spent. {name} is the point's target.
# A point's reason, from reasons.yaml, follows its line.
accuse:
  - "I think you're Mafia, {name}."
  - "It's you I keep coming back to, {name}."
  - "I have a question mark against you, {name}."
  - "I don't trust you, {name}, and here is why."
  - "I'd like a word with you, {name}."
counter:
  - "And what about you, {name}?"
  - "I could say more of you, {name}."
press:
  - "I'm not persuaded, {name}."
  - "That doesn't answer it, {name}."
suspect:
  - "I suspect {name}."
  - "For me it's {name}."
  - "The one I'd watch is {name}."
  - "If we voted now, I'd point at {name}."
  - "{name} is the one I can't clear."
deflect:
  - "Look at {name}."
  - "I'd sooner we asked about {name}."
  - "The one we should be asking is {name}."
  - "It's {name} who worries me."
agree:
  - "I think it's {name} as well."
  - "I'm of the same mind about {name}."
swayed:
  - "I've changed my mind about {name}, and not for the better."
  - "I spoke up for {name}, and I've thought again."
prosecute:
  - "I pointed at {who} because {why}."
  - "I want {who} out because {why}."
  - "My case against {who} is that {why}."
  - "Before you vote on {who}, remember that {why}."
prosecute_again:
  - "On top of that, {why}."
  - "And don't forget that {why}."
  - "Besides which, {why}."
explain:
  - "What I have against {who} is that {why}."
  - "I suspect {who} because {why}."
  - "My reason for naming {who} is that {why}."
dissent:
  - "I wouldn't be so sure of {name}."
  - "You think better of {name} than I do."
  - "I can't agree about {name}."
defend:
  - "I don't think it's {name}."
  - "Somebody should speak for {name}."
trust:
  - "I trust {name}."
  - "I'd put {name} with the town."
  - "I'm easy about {name}."
reassure:
  - "For what it's worth, {name}, I don't think it's you."
  - "You're not the one I'm worried about, {name}."
  - "I have you down as one of us, {name}."
  - "I'm not looking at you, {name}."
relent:
  - "I'll take your word for now, {name}."
  - "Perhaps I had you wrong, {name}."
believe:
  - "I believe {name}."
  - "I'll take {name} at {his} word."
doubt:
  - "I don't believe you, {name}."
  - "Which makes you a liar, {name}."
claim_cop:
  - "I am the Cop."
claim_again:
  - "I've told you: I'm {part}."
  - "I said I was {part}, and I am."
claim_villager:
  - "I'm a villager."
claim_doctor:
  - "I'm the Doctor. Lose me, and nobody is safe at night."
  - "I didn't want to say it, but I am the Doctor."
claim_mafia:
  - "I'm Mafia."
contest:
  - "That's a lie, {name}. I'm {part}."
unclaim:
  - "I take it back. That isn't my part."
found_mafia:
  - "I investigated {name}, and {he} is Mafia."
  - "I looked into {name} in the night. Mafia."
  - "I asked about {name}, and the answer was Mafia."
found_town:
  - "I investigated {name}: not Mafia."
  - "I looked into {name}, and found nothing wrong."
  - "{name} came back innocent."
  - "I spent a night on {name}, and {he} was clean."
deny:
  - "It isn't me, {name}."
  - "You have the wrong one, {name}."
weary:
  - "I've answered that, {name}."
likewise:
  - "You did exactly the same, {name}."
  - "You can hardly talk, {name}. So did you."
  - "If that makes me Mafia, {name}, it makes two of us."
credit:
  - "Look at what I've done."
  - "Judge me by the record."
plead:
  - "I'm one of you. Spare me."
correct:
  - "That isn't what happened, {name}."
  - "Get your facts straight, {name}."
  - "No, {name}, think back."
ask_suspect:
  - "Whom do you suspect, {name}?"
  - "Who is it, {name}, in your view?"
ask_all:
  - "Who do you all think it is?"
  - "Let's have some names. Whom do you suspect?"
ask_opinion:
  - "What do you make of {about}, {name}?"
  - "You've said nothing about {about}, {name}. Guilty or not?"
  - "Where do you stand on {about}, {name}?"
  - "I'd like your view of {about}, {name}."
ask_why:
  - "On what grounds?"
  - "What have I actually done?"
  - "Give me one reason."
ask_vote:
  - "Why did you vote as you did on {about}, {name}?"
  - "{name}, explain your vote on {about}."
ask_part:
  - "What's your part, {name}?"
  - "Tell us what you are, {name}."
ask_results:
  - "Then tell us, {name}: whom have you investigated, and what did you find?"
  - "A Cop has results, {name}. Let's hear them."
ask_night:
  - "What did you do last night, {name}?"
ask_trust:
  - "Let's start at the other end. Whom do you trust, {name}?"
  - "{name}, if you had to leave one of us on guard tonight, who would it be?"
ask_answer:
  - "What do you say to that, {name}?"
unsure:
  - "I can't decide about {name}."
  - "I could go either way on {name}."
  - "I haven't heard enough from {name} to say."
torn:
  - "{name} and {about} can't both be telling the truth, so one of them is very likely Mafia."
  - "One part, and two people claiming it. It's {name} or {about}, and we had better choose right."
withhold:
  - "I'd rather not say, {name}."
alibi:
  - "I had my eyes shut like everybody else, {name}. It's what people say by day that gives them away."
  - "Asleep, {name}, and so will everybody tell you. Watch the votes."
concede:
  - "I've nothing solid on {who}, I admit. I only said it because {why}."
  - "No, I can't prove a thing against {who}. It's only that {why}, and I wanted to see how {he} would take it."
  - "It's thin. I named {who} because {why}, and somebody had to start."
never_said:
  - "I hadn't said a word for or against {who} until now."
  - "You're thinking of somebody else. I hadn't spoken of {who}."
voted_guilty:
  - "I voted {who} guilty because {why}."
  - "Yes, I voted against {who}. My reason was that {why}."
  - "It was guilty from me on {who}, because {why}."
voted_spare:
  - "I voted to spare {who} because {why}."
  - "Yes, I voted to keep {who}, because {why}."
no_vote:
  - "I cast no vote on {who}, one way or the other."
  - "I never voted on {who}."
noted:
  - "I hear you, {name}."
  - "That may be, {name}."
  - "I'll bear it in mind, {name}."
  - "We'll see, {name}."
undecided:
  - "I haven't made up my mind about you, {name}."
  - "You could be either, {name}. I'm still listening."
anyone_would:
  - "So would anybody say, {name}."
  - "We're all innocent to hear us tell it, {name}."
  - "The Mafia would say the same, {name}."
thank:
  - "Thank you, {name}."
mourn:
  - "Poor {name}."
  - "We'll miss {name}."
good_riddance:
  - "{name} was Mafia, and is gone. It's who stood by {him} that matters now."
  - "We know what {name} was. Look at who voted which way."
regret:
  - "I was wrong about {name}."
skip:
  - "I say we cast out nobody today."
no_skip:
  - "If we cast out nobody, {name}, the only ones who get a turn are the Mafia."
  - "They won't take the night off, {name}, so we can't take the day."
greet:
  - "Good evening."
joke:
  - "Somebody has to laugh."
insult:
  - "What a pack of fools."
bristle:
  - "That won't help, {name}."
chat:
  - "Well, here we all are."
puzzled:
  - "I don't follow you, {name}. Who is it that you suspect?"
  - "You've lost me, {name}. Is there a name in that?"
  - "Say that again more plainly, {name}. Whom are you for, or against?"
stunned:
  - "Did {name} just say that aloud?"
  - "Well, that saves us some trouble."
pile_on:
  - "It's {name} for me too."
  - "I'm with those who say {name}."
  - "Add me to the list against {name}."
  - "I can't get past it either: {name}."
cop_should_speak:
  - "I say the Cop should speak up, {name}. Otherwise we're only guessing."
  - "I'd have the Cop come out, {name}. A result is no good to us once they're dead."
cop_should_hide:
  - "The Cop should lie low until they've caught somebody, {name}. Whoever claims is dead by morning."
  - "Not yet, {name}. Only the Mafia are in a hurry to know who the Cop is."
retract:
  - "So I take it back, and I'll leave {who} be."
  - "That isn't enough to hang {who} on. I withdraw it."
  - "I'll drop it, and let {who} alone for now."
smalltalk:
  - "Ask me when this is over, {name}."
  - "If we're both here tomorrow, {name}, I'd be glad to talk about it."
  - "I can't think about that with killers at the fire, {name}."
ask_history:
  - "What is there between you and {about}, {name}?"
ask_believe:
  - "Do you believe me, {name}?"
ask_join:
  - "Will you vote against {about}, {name}?"
ask_claimed:
  - "Why did you claim when you did, {name}, and not sooner or later?"
  - "Something bothers me about your claim, {name}. Why just then?"
ask_strategy:
  - "Should the Cop speak up, {name}?"
guilty_after_all:
  - "I spoke up for {him}, but I can't get past this: {why}. Guilty."
  - "I've changed my mind, because {why}. Guilty."
spare_after_all:
  - "I did suspect {him}. I'm voting to spare, because {why}."
  - "I've thought again, because {why}. Spare {him}."
granted:
  - "It's true, and I had forgotten it."
  - "I can't argue with the record."
farewell:
  - "You've made a mistake."
guilty:
  - "Guilty."
  - "I say guilty."
  - "Out, I'm afraid."
  - "Cast {him} out."
spare:
  - "Spare {him}."
  - "I vote to spare."
  - "Let {him} stay."
  - "Not on this evidence."
abstain:
  - "I can't decide. I abstain."
  - "Leave me out of this one. I abstain."
kill:
  - "I say {name}."
kill_agree:
  - "{name} it is."
  - "Agreed: {name}."
  - "Yes, {name}. Nobody will look at us."
kill_instead:
  - "No, not {about}. {name} is the greater danger to us."
  - "Leave {about} for now. I'd take {name}."
kill_claimant:
  - "{name} has claimed a part, and we can't leave that standing."
kill_enemy:
  - "{name} is on to one of us."
  - "{name} has been looking our way."
kill_trusted:
  - "We'll never get them to vote {name} out, so it has to be this way."
  - "{name} is too well liked to be voted out."
meet:
  - "So it's us, {name}."
plan_bluff:
  - "If either of us is cornered, we claim to be the Cop."
  - "Should it go badly for me, I shall say I'm the Cop. Be ready to believe me."
plan_quiet:
  - "No false claims from either of us. We keep our heads down, and let them hang each other."
  - "Whatever happens, neither of us claims the badge. It only ends one way."
agreed:
  - "Agreed."
  - "So be it. Now look sleepy."
why_reported:
  - "What I said of {who} by day was a guess, like yours. What I've reported, I know."
no_proof:
  - "It isn't proof against {who}, I know. But it's something that {he} did, and that's more than we have on most."
  - "No, that doesn't prove it of {who}. Bring me a better case and I'll drop mine."
prosecute_thinly:
  - "I have no proof against {who}. I pointed because {why}, and I wasn't the only one."
  - "It's thin, and I'll say so: I named {who} because {why}. But we must try somebody."
suggest:
  - "What about {name}?"
moving_on:
  - "Leave {name} for a moment."
  - "While you're all looking at {name}, I've been looking elsewhere."
  - "We can come back to {name}."
  - "I've listened to all that about {name}, and I have another name."
ask_why_them:
  - "Before we move on, {name}: what has {about} actually done?"
  - "I'm not finished with what you said about {about}, {name}. Have you anything more than that?"
  - "Go back a moment, {name}. Why {about}, out of all of us?"
ask_guilt:
  - "Are you Mafia, {name}?"
ask_motive:
  - "Why that victim, {name}?"
ask_plan:
  - "What should we do, {name}?"
ask_stand:
  - "Where do you stand, {name}?"
lead:
  - "Then borrow my guess, {name}, until you have your own."
  - "None of us is sure, {name}, but we have to start somewhere."
  - "That's honest, {name}. Here is something to go on."
motive:
  - "{name} had named {about}. Either that's why, or we're meant to think so."
  - "Think whom {name} was after: {about}."
no_motive:
  - "I can't see that {name}'s death points at any of you. That may be why they chose {him}."
no_victim:
  - "The Mafia haven't killed anybody yet, {name}. All we have is what people say."
plan_vote:
  - "We settle on one name and put them on trial, {name}. Scattered votes only help the Mafia."
plan_talk:
  - "We make everybody commit to a name, {name}, and see tomorrow who was lying. I'll start."
ask_doubts:
  - "What would change your mind, {name}?"
open_mind:
  - "A Cop's word would do it, {name}, or a vote that no mafioso would cast."
  - "Show me somebody who looks worse, {name}, and I'll listen."
caution:
  - "Let's not be hasty."
theory:
  - "The Mafia always give themselves away."
no_time:
  - "I'd like to be surer too, {name}, but every night we wait costs one of us."
  - "We may well get it wrong, {name}. But a vote shows who stands where, and waiting shows nothing."
no_theory:
  - "That may be how it goes, {name}, but the Mafia know it as well as you do. I'd sooner have a name."
  - "It's a fair rule, {name}, but we can't put a rule on trial."
not_mafia:
  - "No, {name}, I am not Mafia."
  - "No, {name}. What did you expect me to say?"
unsure_but:
  - "I'm not ready to call {name} Mafia, but I'll grant you this."
  - "It isn't enough for my vote, but one thing does tell against {name}."
  - "I wouldn't vote against {name} yet, though I have one doubt."
deny_none:
  - "I am not Mafia."
  - "Whoever it is, it isn't me."
unsure_none:
  - "I have no name yet that I'd stand behind."
  - "I don't know yet, and I won't pretend to."
accuse_still:
  - "It's still you for me, {name}."
  - "I haven't moved, {name}. I think it's you."
suspect_still:
  - "I've said {name}, and I still say {name}."
  - "It's still {name} for me."
  - "I haven't moved from {name}."
explain_again:
  - "It isn't all I have on {who}, either: {why}."
  - "And there's more against {who}: {why}."
stood:
  - "I named {who} because {why}."
  - "I went for {who} because {why}."
  - "What put me on to {who} was that {why}."
  - "I had a reason for naming {who}: {why}."
backed:
  - "I spoke up for {who} because {why}."
  - "I stood by {who} because {why}."
  - "I took {who} for honest because {why}."
pointed:
  - "I pointed at {who} because {why}."
  - "My finger went to {who} because {why}."
followed:
  - "I came to {who} after {about}, yes, but I got there because {why}."
  - "I wasn't first to name {who}, I grant you. My own reason was that {why}."
switched:
  - "I did start with {about}. I moved to {who} because {why}."
  - "Yes, I went from {about} to {who}. It's because {why}, and that weighed more with me."
  - "I named {about} first, and then {who} looked worse: {why}."
both:
  - "I haven't let go of {about}. I've added {who}, because {why}."
  - "I still suspect {about}, and I suspect {who} as well, because {why}."
softened:
  - "I did suspect {who}. I changed my mind because {why}."
  - "Yes, I let {who} off, because {why}."
hardened:
  - "I did speak up for {who}. I turned because {why}."
  - "I trusted {who} at first, yes. What changed is that {why}."
steady:
  - "I haven't switched. I've named {who} and nobody else, because {why}."
  - "There's been no change. I named {who} because {why}, and I've said no other name."
no_side:
  - "I haven't named anybody yet, {name}, so I'll do it now."
  - "I've not accused a soul so far, {name}. Since you ask, I will."
plainly:
  - "I meant that I suspect {who}, because {why}. No more than that."
  - "In plain words, I think it may be {who}, because {why}."
plainly_for:
  - "I meant that I don't think it's {who}, because {why}."
  - "In plain words, I'd keep {who}, because {why}."
plainly_me:
  - "I meant that I'm not Mafia, {name}, and that nothing said so far shows that I am."
  - "Plainly, {name}: I'm of the town, and the charge is wrong."
claimed_contest:
  - "I'd have stayed hidden, {name}. But somebody else claimed my part, and if I'd kept quiet you would all have believed it."
claimed_tried:
  - "Because I was on trial, {name}. Until then I was more use hidden, and after it I'd have been no use at all."
claimed_reported:
  - "Because I'd just been called Mafia by somebody posing as me, {name}. I meant to stay hidden another night, and that ended it."
claimed_rescue:
  - "Because you were about to cast out somebody I know to be innocent, {name}. I couldn't sit and watch that."
claimed_caught:
  - "Because I'd found one of them, {name}. If I'd waited and been killed in the night, it would have died with me."
claimed_unforced:
  - "Because we can't afford a wrong vote, {name}, and everybody I've cleared is one fewer to get wrong. It's no use to you once I'm dead."
no_claim:
  - "You're asking the wrong person, {name}. I've claimed no badge."
  - "I never said that I was the Cop, {name}."
why_checked:
  - "I spent a night on {who} because {why}."
  - "I chose {who} to investigate because {why}."
checked_dead:
  - "I looked into {name} before I knew that {he} would be killed. The Mafia go for whoever seems honest, and so did I."
  - "It's rotten luck that {name} died after I'd looked. If I were inventing, I'd have invented something more useful."
unchecked:
  - "I haven't investigated {who}. I get one name a night, and it went elsewhere."
  - "I've not looked into {who} yet. There's only one a night."
unchecked_none:
  - "I've nothing to report yet."
history_feud:
  - "We've been at daggers drawn for years, {who} and I. It has nothing to do with the cards, and I try to allow for it."
history_rivalry:
  - "I've always been up against {who}: we want the same things, and there's only enough for one. I try to allow for it."
history_debt:
  - "There's a debt between {who} and me, and we remember it differently. It's nothing to do with tonight."
history_love:
  - "I love {who}, if you must know. So take what I say of {him} with some salt."
history_loyalty:
  - "I've stood by {who} through worse nights than this, and been stood by. It makes me slow to suspect."
history_kin:
  - "With {who} it's family. I'd know a lie from {him}, or I hope that I would."
history_none:
  - "There's no history between {who} and me. It's only what I've seen at this fire."
credit_none:
  - "I can't prove it, {name}, any more than you can. Watch how I vote."
  - "You have only my word, {name}, and that's all I have of yours."
pledge:
  - "Yes. I'll point at {name} with you."
  - "You have my vote on {name}."
  - "I'm with you. When we point, mine goes to {name}."
refuse:
  - "No, I won't vote {name} with you."
  - "Not {name}. You'll have to do that without me."
  - "I'm not following you on to {name}."
will_hang:
  - "As it stands I'd vote {who} guilty, because {why}."
  - "I won't lie: I mean to vote against {who}, because {why}."
will_spare:
  - "I'll vote to spare {who}, because {why}."
  - "My hand won't go up against {who}, because {why}."
owing:
  - "You did stand up for me, {name}, and I haven't forgotten it."
partner:
  - "If it's {about}, I'd look next at {who}, because {why}."
  - "With {about} for one, I make the other {who}, because {why}."
partner_guess:
  - "If it's {about}, my guess for the other is {who}. It's no more than a guess until we've seen a card turned."
partner_none:
  - "There's only one of them left to find. If it's {about}, we're done."
fallback:
  - "I'm not certain of {about}, only surer than of anybody else. If I'm wrong I'll own it, and look at {who}."
  - "If {about} should turn out honest, I'll have cost us a day, and my next name is {who}."
not_followed:
  - "I'm not sure what you're asking, {name}, so here is my part in it."
  - "I may be missing your point, {name}. I'll tell you where I stand."
motive_claim:
  - "That's no mystery. {name} had claimed a part, and they couldn't leave that standing."
wager:
  - "If {name} is innocent, cast me out tomorrow."
bet_taken:
  - "Your neck against mine, {name}? Then they'll be trying you tomorrow."
  - "I hope you've all heard that bet, because {name} is going to lose it."
bet_noted:
  - "We all heard that, {name}. If {about} should be innocent, you're next."
  - "I'll hold you to that, {name}. The Mafia don't often bet their own necks, so it counts for something."
advise:
  - "Somebody should visit {about} tonight."
advice_good_cop:
  - "If there's a Cop listening, {name}, I'd second that. A look at {about} would be a night well spent."
  - "A check on {about} would settle a good deal, {name}. The Cop needn't answer, only do it."
advice_good_doctor:
  - "If the Doctor is listening, {name}, guarding {about} would be no bad thing. Only don't say so aloud."
advice_poor:
  - "I'd not waste a night on {about}, {name}."
  - "That would be a night thrown away, {name}. There are better people to visit than {about}."
advice_heard:
  - "I'll bear {about} in mind tonight, {name}, but I won't tell the Mafia where I'm going."
  - "If I live, {name}, I may well pick {about}."
advice_idle_cop:
  - "Our Cop is dead, {name}. We have only our wits now."
advice_idle_doctor:
  - "Our Doctor is dead, {name}. Nobody is safe tonight."
no_doctor:
  - "There's no Doctor in this game, {name}. Whoever they pick tonight, they get."
stakes:
  - "Count heads: {living} of us, and {mafia} Mafia. If we get today wrong, there's no tomorrow."
  - "We are {living}, with {mafia} Mafia among us, so one more mistake loses it."
  - "There are {living} of us left. Cast out the wrong one today, and the Mafia have it."
stakes_early:
  - "We can be wrong once, but not much more."
counted:
  - "That's the size of it, {name}: {living} of us, {mafia} Mafia, and no second try."
  - "You've counted right, {name}. With {living} left, a wrong vote today ends it."
counted_early:
  - "It isn't quite that bad yet, {name}. With {living} of us and {mafia} Mafia, we can survive one mistake."
narrow:
  - "Going by what came from {about}, we can leave out {cleared}. From where I sit, that leaves {left}."
  - "Take away {cleared}, on the word of {about}, and I'm left with {left}."
granting:
  - "It's true, {hailed}, that {why}. But that alone won't make me vote against {who}."
  - "I grant you, {hailed}, that {why}. I still don't think it's {who}."
  - "Yes, {hailed}, {why}. But I've seen honest players do the same as {who}."
welcome:
  - "Good. I'm for {name} as well."
  - "Then we agree about {name}. Point with me when the time comes."
tell:
  - "Are you listening, {name}?"
hint:
  - "And then there's {name}."
sorry:
  - "I'm sorry."
no_harm:
  - "No harm done, {name}."
  - "All right, {name}. It's forgotten."
ask_side:
  - "Is that an accusation, {name}?"
  - "Are you saying that it's me, {name}?"
ask_side_them:
  - "Are you accusing {about}, {name}?"
  - "Do you mean that you suspect {about}, {name}?"
ask_switch:
  - "What made you change your mind, {name}?"
ask_checked:
  - "You say that you looked into {about}, {name}, who is conveniently dead. Why {about}?"
ask_partner:
  - "Say that we're right about {about}, {name}. Who is the other one?"
  - "{name}, there's more than one of them. If it's {about}, who is the partner?"
ask_fallback:
  - "You're very set on {about}, {name}. And if you're wrong?"
  - "This is going too smoothly for my liking. What if it isn't {about}, {name}?"
ask_either:
  - "Which of them is it, {name}?"
ask_rather:
  - "Whom do you believe, {name}?"
ask_mercy:
  - "Will you spare me, {name}?"
ask_intend:
  - "How will you vote, {name}?"
ask_proof:
  - "Is that all you have, {name}?"
ask_meant:
  - "What do you mean, {name}?"
ask_switch_to:
  - "You spent yesterday on {earlier}, {name}, and then pointed at {about}. What changed?"
  - "{name}, you accused {earlier} yesterday, and your finger went to {about}. Why?"
accuse_too:
  - "And the one I suspect is you, {name}."
  - "As it happens, {name}, my guess is you."
  - "If you want my suspect, {name}, it's you."
gloat:
  - "You made it very easy."
unmasked:
  - "One more night, and we'd have had you."
ask_all_strategy:
  - "Before anybody is named: should the Cop tell us what they know, or keep quiet?"
  - "One of us is the Cop. Do we want to hear from them today, or not?"
besides:
  - "And I'd add that {why}."
  - "There's also the fact that {why}."
  - "What's more, {why}."
pair_likely:
  - "It could be {who} and {about}. After all, {why}."
  - "I've wondered about {who} and {about} myself, since {why}."
pair_unlikely:
  - "I doubt that it's {who} and {about} together, because {why}. Partners don't often do that."
pair_unknown:
  - "I've seen nothing pass between {name} and {about}, for good or ill. It could be either, but I can't pair them yet."
ask_pair:
  - "Could they be partners, {name}?"
agreed_on:
  - "Agreed. And I'll lean on {about} when I get the chance."
  - "So be it. We make tomorrow a bad day for {about}."
no_proof_for:
  - "No, it isn't evidence. I'm going on trust with {who}, and if the votes say otherwise I'll turn."
  - "You're right, I can't prove it of {who}. I only haven't seen {him} do anything that the Mafia would."
good_point:
  - "That's a fair point for {who}, {hailed}: {why}."
  - "I hadn't put that together, {hailed}. It does tell for {who} that {why}."
