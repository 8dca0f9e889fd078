# Casual: flippant, and hard to impress.
react:
  - "Okay, no, that's an actual dead body."
  - "Please tell me {victim} is messing with us."
  - "No. Nope. Absolutely not."
alone:
  - "At {time} I was {in_room}, {doing}, on my own. Thrilling, I know."
  - "I was alone {in_room} at {time}, {doing}. So yeah, great alibi."
  - "It was just me at {time}, {in_room}, {doing}."
  - "So at {time} I'm {in_room}, by myself, {doing}. That's it, that's the story."
  - "Sadly, I was on my own {in_room} at {time}, {doing}."
together:
  - "I was hanging out with {company} at {time}, {in_room}, {doing}."
  - "At {time} it was me and {company} {in_room}, {doing}. Wild times."
  - "I was {in_room} with {company} at {time}, {doing}. Easy one."
  - "I was with {company} at {time}, {in_room}, {doing}. Go ahead and ask."
  - "So at {time} I'm {in_room} with {company}, {doing}, as you do."
overheard:
  - "I could totally hear {name} {in_room} at {time}, {doing}."
  - "Not to be creepy, but at {time} I heard {name} next door {in_room}, {doing}."
  - "{name} was {in_room} at {time}, {doing}. I heard the whole thing."
unseen:
  - "Didn't see {name} at {time}, sorry."
  - "No sign of {name} at {time}, not where I was."
  - "I never saw {name} at {time}. Wasn't really looking."
not_there:
  - "I've got nothing on {room}, sorry."
  - "Yeah, I can't help you with {room}."
  - "I'm the wrong person for {room}, honestly."
no_hour:
  - "The whole who-was-where thing is a dead end, {you}."
  - "Honestly, forget the times."
  - "You can draw a whole chart of where we were, and it still won't help."
testify:
  - "Okay, so, get this."
  - "Fun fact, {you}."
  - "This might be a thing."
  - "Right, story time."
  - "You're going to want this, {you}."
opinion:
  - "I barely know {name}. We're at the nodding stage."
  - "{name} seems fine, I guess, in a background way."
  - "I've had maybe three conversations with {name}, total."
blank:
  - "No clue about {topic}, genuinely."
  - "I know literally nothing about {topic}."
  - "You've got me on {topic}. Total blank."
  - "Yeah, nobody tells me anything about {topic}."
  - "I'd love to know about {topic}, but I don't."
cannot_say:
  - "No idea about {company}."
  - "I've got nothing on {company}."
  - "Couldn't tell you about {company}, though."
  - "Not sure about {company}, honestly."
  - "With {company} I'd just be making it up."
  - "Don't know about {company}. Never came up."
refer:
  - "I feel like {name} would know about {topic}."
  - "Doesn't {name} know something about {topic}?"
  - "Pretty sure {name} knows more about {topic} than I do."
  - "{name} would know about {topic}, probably."
  - "Honestly, I'd like to hear {name} on {topic}."
  - "If anyone knows about {topic}, I bet it's {name}."
grudge:
  - "Okay, this one's not a joke."
  - "So, {victim} and I had issues."
  - "This is going to look so bad, {you}."
gossip:
  - "Oh, there's drama."
  - "I'm not a gossip, except I am."
  - "You did not get this from me, {you}."
again:
  - "We literally just did this."
  - "Okay, one more time."
  - "Keep up, {you}."
shrug:
  - "Cool, but I've got zero to do with {topic}."
  - "Why am I getting dragged into {topic}?"
  - "Yeah, no, you're not pinning {topic} on me."
  - "Me and {topic}? No connection."
  - "Am I supposed to panic about {topic}? Because I'm not."
wounded:
  - "Oh, {name}. I could have gone my whole life without seeing that."
  - "Great. I had one person here I liked, and it was {name}."
  - "Nope, not looking. Take it up with {name}."
relish:
  - "Oh, that's {name}'s. Oh, this is the best day."
  - "Please show that to {name}. Please let me be there."
  - "Wow. And {name} had the nerve to judge me."
stand_firm:
  - "I said what I said, {you}."
  - "People can say whatever. I'm not changing it."
  - "Same story as before, sorry."
crack:
  - "Ugh, okay, fine."
  - "Wow, {you}, you actually got me."
  - "Okay. No jokes for a minute."
  - "Oh, no. Okay. Yeah."
  - "I was really hoping we'd skip this."
  - "Fine, but you can't look at me while I say it."
truly:
  - "So yeah, at {time} I was actually {in_room}, alone."
  - "I was on my own {in_room} at {time}. That's the real version."
  - "I was {in_room} at {time}, just me. For real this time."
  - "So at {time} I was {in_room}, on my own. That's the big secret."
  - "Anyway, I was alone {in_room} at {time}. Now you know."
  - "So I was {in_room} at {time}, by myself, and you can see why I didn't lead with that."
  - "Real answer, {in_room}, {time}, just me."
  - "So that's where I was at {time}. {in_room}, by myself, being an idiot."
  - "Put me down as {in_room} at {time}, no plus one."
shocked:
  - "Wait, {name}, what?"
  - "Okay, I did not see that coming from {name}."
  - "Wow, {name}. I had no idea."
implicated:
  - "Okay, I get how {topic} must look, but no."
  - "I can't explain {topic}, and I know that's not great."
  - "Can everyone stop looking at me about {topic}?"
marked:
  - "Okay, yes. Weird thing to be a suspect for."
  - "That's true, and yesterday it was just a fun fact."
  - "Sure, me and a million other people."
  - "Yeah, that's me. I see where this is going, and no."
  - "I mean, yes. Do we have to make it a thing?"
  - "That sounds so much worse when you say it tonight."
unmarked:
  - "I'll take it, honestly."
  - "True, and I'd like that on the record."
  - "Best thing anyone's said about me all night."
  - "Yes! Thank you, {you}."
  - "Everyone get that? Good."
  - "Never thought that would be my best feature."
gloat:
  - "Oh no, {you}. Oh, what a shame. Anyway."
  - "I'm not enjoying this, {you}. This is just my face."
  - "Is there a version three, {you}? I'll wait."
dismayed:
  - "Mate. No. I was backing you."
  - "I really need there to be a stupid explanation, {you}."
  - "That's not great, {you}. I say that with love."
unframed:
  - "So {topic} was a set-up. I'm relieved, and also, wow."
  - "Somebody faked {topic} and picked me. I'm almost flattered."
bad_hour:
  - "Great. It's {time}. My one solo appearance."
  - "Of course it's {time}. The single moment I wanted some space."
sighted:
  - "That's me at {time}. Saved by somebody being nosy."
  - "Yes! At {time}! Can I get that in writing?"
fishing:
  - "So, {room}. Boring, I bet. Nothing to see."
  - "Fun fact about {room}, none of the stuff there is anybody's."
  - "You went into {room} one person and came out a witness."
  - "I'm totally relaxed about you being in {room}, by the way."
  - "If you saw something in {room}, there's context. Just generally."
  - "Bold of you, doing {room}. I'd have skipped it."
sore_point:
  - "Wow. Okay. I'm literally standing here."
  - "Cool, so we're doing my worst year as a group activity."
  - "Thanks, {you}. I was worried I'd get to keep that."
  - "That's accurate, and I hate you a bit."
challenge:
  - "So where were you at {time}, {you}?"
  - "Quick question: where were you at {time}?"
  - "Love the detective thing, but where were you at {time}?"
  - "No offence, {you}, but where even were you at {time}?"
  - "Go on, then, tell us where you were at {time}."
contradict:
  - "Yeah, no, {you}, I was {in_room} at {time} and you weren't."
  - "Awkward, {you}, because I was {in_room} at {time}, and you really weren't."
  - "I was {in_room} at {time}, so unless you were invisible, no."
  - "Wait, {you}, what? I was {in_room} at {time}, and you weren't there."
  - "Except I was {in_room} at {time}, {you}, and you never showed up."
  - "Bad pick, {you}. I was {in_room} at {time}, and you weren't."
bluster:
  - "Wow, {you}, okay, that's just wrong."
  - "Prove it, then."
  - "Nice story, {you}. I'm not admitting anything."
  - "Or you just didn't notice me. Thanks for that."
  - "Pretty sure I know where I was."
  - "Okay, well, that's your version."
deflect:
  - "Are we all just fine about {name}, then?"
  - "No offence, but {name} gives me a bad feeling."
  - "If I had to bet, I'd be looking at {name}."
  - "I'm just saying, keep an eye on {name}."
  - "Something is very off about {name}."
  - "I wouldn't want to be {name} right now."
retort:
  - "Excuse me, {you}, what?"
  - "Wow, thrown straight to the wolves."
  - "That's rich from you, {you}, seriously."
  - "Wow. I'm standing right here."
  - "Are you actually doing this, {you}?"
  - "Oh, nice. Really nice."
agree:
  - "Oh, thank you, I've been thinking {name} for ages."
  - "Yeah, {name}'s on my list too."
  - "Same, honestly, about {name}."
defend:
  - "Back off {name}. You're making yourself look bad."
  - "Weird how badly you want it to be {name}."
  - "Leave {name} alone. That's exactly what a murderer would do."
challenge_again:
  - "Still waiting on where you were at {time}, {you}."
  - "Going back a bit, where were you at {time}?"
  - "One more time, {you}: where were you at {time}?"
press_grudge:
  - "Are you going to admit it, {you}?"
  - "So you kind of hated {victim}, {you}. Is that fair?"
  - "That's a whole motive, {you}. Are you owning it?"
  - "Go on, {you}, have I got that right?"
  - "So were you mad about it, {you}?"
  - "So do you admit it, {you}, or is this going to be a thing?"
press_clue:
  - "So I found {topic}, and you're who I thought of. Want to explain?"
  - "Talk me through {topic}, {you}, because the trail ends with you."
  - "I found {topic}, and that's got to mean you. What did you do?"
press_secret:
  - "You're being weird, {you}. What are you hiding?"
  - "Okay, what's the thing you're not saying?"
  - "You've got secret written all over you, so spill."
accept:
  - "Okay, {you}, I'll leave it. For now."
  - "Well, I can't prove you're wrong."
  - "Right. If you say so."
  - "Fine, {you}. I might come back to that."
  - "Sure, we'll go with that for now."
  - "Okay. Had to ask."
unconvinced:
  - "Sure. That's not suspicious at all."
  - "Can't prove you wrong. Yet."
  - "Okay. I'm going to remember that, word for word."
and_why:
  - "So you were {in_room}, doing something you'd rather not say. Love that."
  - "Okay, {in_room}. Now I really want to know why."
  - "Just hanging about {in_room}, for no reason. Sure."
noted:
  - "That's a lot to say out loud, {you}. It's still a motive, though."
  - "I'm sorry. And I hate that it's a reason."
  - "Thanks for being straight. I wish it made things look better."
  - "I mean, I'd be hurt too. That's sort of the problem."
  - "Oh. I really thought you'd deny it."
  - "Okay, well, that's going to stay with me."
doubt:
  - "That's so not an answer, {you}."
  - "Wow, you should go into politics."
  - "You know that makes it worse, right?"
  - "Yeah, {you}, I'm not buying it."
  - "Did you just skip my question?"
  - "Okay, so that's a no comment."
vouch:
  - "Yep, I was there with {name}."
  - "{name}'s right. I was there."
  - "Yeah, I was with {name}. That's all true."
  - "Same here. I was with {name}."
  - "That's true, actually. {name} and I were both there."
  - "I was right there with {name}, so yeah."
catch_denial:
  - "Come on, I know it's true."
  - "Bold of you to deny it, {you}, when I actually know."
  - "Yeah, that's a lie, and I know it is."
catch_change:
  - "Hang on, that's not what you said about {time}."
  - "Did you just change your story about {time}?"
  - "Nice, {you}, but you told us something else about {time}."
pieced:
  - "Oh, wait, I get it."
  - "It just clicked, {you}."
  - "Oh, you are so busted."
confided:
  - "Wow, okay, I believe you, {you}."
  - "That's a lot, and yeah, I can tell it's true."
  - "No jokes for a second, I believe you."
absolve:
  - "Okay, that's bad, but it's not murder."
  - "Wow. I actually believe you."
  - "You know we all heard that, right?"
single_out:
  - "So, fun thing, {you}: I think you did it. And I've got all night to show how."
  - "I'm just going to say it. It's you, and I'm making a list."
  - "Playing detective is a great way not to get asked anything. I think you killed {victim}, and I'm going to prove it."
  - "I hardly ever finish anything, {you}, but I'm going to finish proving this was you."
put_token:
  - "Are we all just not mentioning {topic}? Because I'm pretty sure that's down to you, {you}."
  - "Quick one, {you}: {topic}. Wow, your face."
  - "I get bored, I look around, I notice things. Like {topic}. Anything you want to share?"
  - "You've done a great job of not looking at {topic}, {you}. Honestly, too great."
put_witness:
  - "You know {name} knows where you were at {time}, right? Want me to ask?"
  - "I had a really interesting chat with {name} about you and {time}. Should we do it again, louder?"
  - "Let's play a game. You say where you were at {time}, then {name} does, and we see if they match."
  - "Bad news about {time}, {you}: you had an audience. Do I bring in {name}, or what?"
put_pockets:
  - "Get a nice souvenir from {room}? Pockets, {you}."
  - "You took something from {room}, and you've been walking funny ever since. Let's see it."
  - "That's the third time you've patted your pocket. What did you take from {room}?"
  - "So you searched {room}, and kept the best bit. Go on, turn them out."
saw_that:
  - "Um, did anyone else just see {you} try to get rid of {topic}?"
  - "Oh, smooth. Everybody, {you} is over here making {topic} disappear."
  - "I'm right here, {you}. I literally watched you go for {topic}."
  - "Don't mind us, {you}, you carry on getting rid of {topic}. Everyone, come and watch."
saw_nothing:
  - "Didn't see a thing. Come after me, though, and wow, what a memory I have."
  - "That's between us, as long as you never make me the story."
  - "You owe me. The price is, you leave me alone."
so_yours:
  - "So that was you. Not murder, sure, but I'm hanging on to it."
  - "Huh. And you were going to mention that when?"
  - "Cute story. I'm mostly keeping the part where you admit it."
  - "Right, so it's yours, and it's boring. Weird how you went grey, then."
heard_you:
  - "Yeah, sorry, I heard you {in_room} at {time}. You're not quiet."
  - "I was next door at {time}, and that was definitely you {in_room}."
  - "I was going to stay out of it, but fine. You were {in_room} at {time}, and I could hear."
  - "Thin walls, {you}. I got you {in_room} at {time}, loud and clear."
no_witness:
  - "Wait, me? I've got no idea where you were, whatever {name} says."
  - "Love the confidence, {name}, but I've got nothing."
  - "Okay, so {name} just made that up."
  - "It would've been nice if {name} had checked with me. I can't say where you were."
lose_point:
  - "Ugh, fine. Scratch that one."
  - "Okay, that sounded better in my head. Forget it."
  - "One to you, {you}. Try not to make a speech."
  - "Whatever, I didn't even like that one."
ultimatum:
  - "I'm done being funny, {you}. Say what you're hiding, or I get everyone to vote for you."
  - "You can be embarrassed, or you can be voted the murderer. Pick one, and talk."
  - "Last chance. Spill it, or I ask for a show of hands, and you won't like the hands."
  - "Whatever your secret is, is it worse than murder? Because that's what we're voting on if you don't tell us."
call_hands:
  - "Okay, we're voting. Hands up for putting {you} somewhere with a lock."
  - "Not buying it. Who wants {you} out of here?"
  - "Right, show of hands. {you}, in a cupboard, now."
worked_out:
  - "Oh, wow. You didn't kill anyone, and I know exactly what you did do."
  - "Hang on, it's not murder. Oh, {you}, it's so much more awkward."
  - "Good news, you're not the killer. Bad news, I've worked out the rest."
  - "I had the wrong crime this whole time. I've got the right one now, though."
give_up:
  - "Yeah, that's all I had. Maybe it wasn't you."
  - "So this is what being wrong feels like. Don't love it."
  - "I'm out of stuff, {you}. Can we act like I never started?"
  - "See, this is why I don't make an effort. I've got nothing on you."
call_bluff:
  - "Hey, everyone, {you} knows my big secret. Go ahead, I'll wait."
  - "Ooh, which one? No, say it out loud. You can't, can you?"
  - "Was that blackmail? You need to actually know something for that, {you}. Tell the room."
  - "Sorry, I missed the part where you said what my secret is. So did everyone."
cowed:
  - "Okay, not funny. You sit on that, and I'll drop one thing."
  - "Shh, wow, all right. One point goes away, and you never say that again."
  - "Who told you? Never mind. Keep it shut, and I'll get forgetful about something."
  - "I suddenly feel way less sure about one of my points. Stay quiet, and I'll keep feeling that way."
speak_for:
  - "Come on, {name}? Seriously? Have another think."
  - "I don't stick my neck out, as a rule, but it wasn't {name}."
  - "Being shifty isn't murder, or we'd all be in trouble. Leave {name} alone."
  - "You're only picking {name} because you want to go to bed. I don't buy it."
bargain:
  - "You don't bring up my name, {you}, and I don't bring up yours. Deal?"
  - "What if neither of us points at the other? Are you in?"
  - "Cover for me and I'll cover for you. What do you think?"
betrayed:
  - "We had a deal, {you}. An actual deal."
  - "Worst alliance ever."
  - "I can't believe you sold me out. I was being loyal and everything."
excuse:
  - "I'm going to go and stare at a different wall for a bit."
  - "Back in a minute. Nobody else die."
  - "I need some water. It's a one-person job."
  - "Okay, I'm taking a break from the murder. Tell me if I miss anything."
  - "My leg's gone to sleep, lucky thing. I'm going to walk it off."
  - "I'm just popping out, in a completely unsuspicious way."
  - "I'm going to go and scream into something soft. Won't be long."
  - "No offence, but I need to look at some people who aren't you. Or no people."
  - "Right, I'm off for a wander. If I'm not back in ten minutes, suspect me."
  - "Pause the murder, would you? I need a moment."
snooping:
  - "Oh, hi. Yes, I'm snooping. You made it look fun. All yours."
  - "Would you believe I'm lost? No, fair enough. Go on, you have a turn."
  - "So this is awkward. I'll go, and you can do the exact same thing but officially."
where_been:
  - "So, {you}, how was {room}? And also, why?"
  - "Quick thing, {you}. You wandered off and ended up going to {room}. What was that about?"
  - "Are we not going to mention {you} sneaking off to {room}? Because I'd love a reason."
  - "Nice excuse earlier, {you}. Which part of it needed {room}?"
  - "You know we can see which way people go, {you}? What did you want with {room}?"
fob_off:
  - "I went for a wander. It wasn't a great one."
  - "Honestly? I was avoiding all of you. No offence."
  - "I got there and forgot what I'd gone for. It happens."
  - "Just stuff, {you}. General stuff."
  - "I didn't know there'd be questions, or I'd have done something interesting."
retell:
  - "So {name} just told me something about {company}, and I'm terrible with secrets."
  - "Fun fact about {company}, courtesy of {name}."
  - "I don't know if {name} wanted this passed on, but it's about {company}, so here goes."
  - "Does everyone know this about {company}, or did {name} only tell me?"
  - "{name} has been whispering at me about {company}, and I don't see why I should suffer alone."
slander:
  - "So I hear you swore you'd kill {victim}, {you}. Bad timing, or what?"
  - "Apparently you said you'd see {victim} dead, {you}. That's aged badly."
  - "Did you really threaten to kill {victim}, {you}? Because that's what's going round."
never_said:
  - "What? I literally never said that. Who says I did?"
  - "Okay, that's completely made up. Who by?"
  - "No, I didn't, and I think I'd remember. Who told you that?"
source:
  - "That'd be {name}. Sorry, was that a secret?"
  - "I got it from {name}. I'm just going to stand back now."
  - "{name} told me. Well, this is awkward."
to_my_face:
  - "Hey, {you}, I hear you've been talking about me. Want to do it with me here?"
  - "You know whispering doesn't make you invisible, {you}? If it's about me, I'd love to hear it."
  - "Thanks for the write-up, {you}. Want to try saying it to my face?"
  - "So you've been going round telling people about me, {you}. Go on, I'm people."
  - "I hear I'm your new hobby, {you}. Anything you'd like to say out loud?"
blackmailed:
  - "Small announcement: {name} is blackmailing me. I'm meant to be accusing {company} about now."
  - "So {name} says I have to accuse {company}, or else. I'm going with or else."
  - "Just so everyone knows, {name} threatened me to get me to blame {company}. Lovely person."
sell_out:
  - "So {name} and I were ganging up on {company}, and I've gone off it."
  - "Confession, not the big one: {name} got me to team up against {company}. I'm out."
  - "{name} has started a little club against {company}. I joined, and I'd like to leave."
brazen:
  - "Yes, obviously. I'm trying not to get blamed for a murder, {you}."
  - "Okay, so I've been stirring. Still not sorry."
  - "It was nothing personal, {you}. It is now, though."
  - "Oh no, I did a sneaky thing, on the night of an actual murder."
  - "Worth a try. Thanks for making it a whole event, {you}."
expose:
  - "So I was nosing around {in_room}, {you}, and I found {topic}. Group outing, anyone?"
  - "Hey, {you}, want to tell everyone about {topic}? Or shall we just go and look {in_room}?"
  - "Not to make it weird, {you}, but I've seen {topic} {in_room}."
  - "Guess who found {topic} {in_room}. Oh, look at your face, {you}."
  - "If anyone's bored, I recommend {topic}, {in_room}. You'll know the way, {you}."
cornered:
  - "Okay, that's private, and I'm not doing this with you."
  - "Wow. You went through my stuff. No, you don't get an explanation."
  - "I'd make a joke, but I feel a bit sick. I'm not talking about it."
  - "That's not what it looks like, and I'm not telling you what it is."
  - "Pass. Seriously, {you}, pass."
stall:
  - "Actually, I feel really sick. Nobody ask me anything, for your own sakes."
  - "No, sorry, my brain's shut. Try again later."
  - "I'm going to have a small collapse now. Talk among yourselves."
turn:
  - "I had {company} down for this, but honestly, {you}, you're making a great case for you."
  - "Change of plan. I thought it was {company}, and now I think it's you, {you}."
  - "Apologies to {company}, who I've been suspecting all night. It's you, {you}, isn't it?"
  - "I was so sure it was {company}. Then you kept doing things, {you}."
  - "Congratulations, {you}, you've just knocked {company} off the top of my list."
trade:
  - "I found something {name} really doesn't want found. Say you suspect {company}, out loud, and I'll show you."
  - "Want to see what {name} is hiding? All you have to do is throw some suspicion at {company}."
  - "Swap you. You point at {company} in front of everyone, and I take you to the dirt on {name}."
extort:
  - "So, I've seen {topic}. Point the finger at {name}, or everyone gets a look."
  - "I think this is technically blackmail. Get them suspecting {name}, or I bring up {topic}."
  - "I'd love to forget about {topic}, {you}. Hearing you go after {name} would really help."
warn:
  - "Just so you know, {name} is talking about you. Not in a fun way."
  - "Did you do something to {name}? Because {he} is really going on about you."
  - "Friendly tip, {you}: {name} is not your friend. I've just had the whole speech."
  - "Not to worry you, but {name} is trying to pin this on you. Actually, do worry."
  - "You've got a fan, {you}. It's {name}, and I'm being sarcastic."
leaned_on:
  - "So, not great: {name} has something on me, and wants me to accuse {company}."
  - "I'm sort of being blackmailed. {name} found something of mine, and now I'm supposed to blame {company}."
missing:
  - "Something of mine has gone from {room}, and I'm being very relaxed about it. I'm guessing you've got it."
  - "So I went to {room} to get something, and it's not there. And you've been through everything, {you}."
told_whisper:
  - "Oh, just {name} telling me {company} had a reason to kill {victim}. Small talk."
  - "According to {name}, {company} really hated {victim}. I mostly nodded."
  - "{name} reckons there was a whole thing between {company} and {victim}. As in, a motive."
told_warning:
  - "{name} says I'm getting talked about by {company}. Nice to be noticed."
  - "Turns out {company} had a few things to say about me. {name} passed that on."
told_alliance:
  - "{name} and I are a team now. It's mainly about not trusting {company}."
  - "{name} asked if I'd help watch {company}, and I had nothing else on."
keep_counsel:
  - "That's sort of the point of whispering, {you}."
  - "Nothing. Recipes."
  - "Nice try, {you}, but that one's private."
say_it:
  - "Sure, happy to. Everyone getting this?"
  - "Okay, but remember that you asked."
  - "Fine, full volume. Listen up, everybody."
lied_about:
  - "You told {name} I swore I'd kill {victim}? That's not even gossip, {you}, that's just lying."
  - "Funny thing, {you}. I never threatened {victim}, and yet you told {name} I did."
  - "So apparently I vowed to see {victim} dead. News to me, {you}, but you told {name} all about it."
pot_kettle:
  - "Okay, does everyone want to know why {you} is so keen on blaming people?"
  - "Well, if we're sharing, I've got one about {you}."
  - "Bold, coming from {you}. Wait till you all hear this."
  - "I was being nice and not bringing this up about {you}. So, anyway."
resent:
  - "Still annoyed, by the way."
  - "Oh, so now we're talking, {you}."
  - "You were kind of the worst earlier."
grateful:
  - "You've been pretty great, {you}."
  - "Okay, only because it's you."
  - "You get the friend rate."
greet:
  - "Hey, {you}. What's up, apart from the obvious?"
  - "Oh, hi. Am I being interrogated?"
  - "Go for it, {you}."
thanked:
  - "Aw, no worries, {you}."
  - "Sure, any time."
  - "Wait, did I help?"
threatened:
  - "Whoa, {you}, calm down."
  - "Was that supposed to scare me?"
  - "Great look, being like that at a murder."
flattered:
  - "I mean, {you}, you're not wrong."
  - "Weird timing, but I'll take it."
  - "Are you buttering me up? Because it's working."
puzzled:
  - "Sorry, {you}, what?"
  - "No idea what that means. Try me on {victim}."
  - "You've completely lost me."
stranger:
  - "Not ringing any bells, {you}. Maybe stick to the people here."
  - "Pretty sure that's got nothing to do with {victim}."
  - "Random, but okay. Can we get back to the murder?"
refuse:
  - "Yeah, that's not happening, {you}, but ask me stuff."
  - "No short cuts, sorry. We've got to actually solve it."
  - "Not a chance. So, about {victim}."
deny:
  - "No, I didn't kill {victim}. Thanks for checking."
  - "Me? No, {you}. I can't even commit to a haircut."
  - "Obviously not. What the hell?"
unmoved:
  - "Says who, {you}?"
  - "Maybe, but I'd need to see something."
  - "You can't just say stuff. You need evidence."
hunch:
  - "{name}, based on nothing at all."
  - "I'm thinking {name}, don't ask me why."
  - "Wild guess? {name}."
forgive:
  - "You're fine, {you}. Weird night."
  - "Don't worry about it, seriously."
  - "Apology accepted. Look at us, being grown-ups."
feeling:
  - "Honestly, {you}? Not great."
  - "Somewhere between fine and throwing up."
  - "I'm okay. That's a lie, but thanks for asking."
trusted:
  - "Thank you, {you}! Finally, somebody on my side."
  - "I appreciate the vote of confidence. Really."
  - "Okay, you're officially my favourite person here."
weigh_trust:
  - "Wow, big fan of {name}, huh?"
  - "Okay, so you're backing {name}. Bold."
promised:
  - "Cool. I'm going to hold you to that, {you}."
  - "I want to believe you. It's just a bad night for trusting people."
urged:
  - "Okay, okay. About what, exactly?"
  - "You're going to have to be more specific, {you}."
  - "Ask me an actual question and I'll give you an actual answer."
declined:
  - "Okay, that's a no. Fair enough."
  - "Your call, {you}."
joked:
  - "Too soon, {you}. Funny, but too soon."
  - "Okay, I laughed. I hate that I laughed."
  - "Nice. Tough crowd, though."
exclaimed:
  - "Right? That's what I said."
  - "Yeah, {you}. It's a lot."
acknowledged:
  - "Cool. So we're good, {you}?"
  - "Yep. That's where we are."
  - "Great. What's next?"
  - "Okay, same page. Love that."
doubted:
  - "Wow, okay. Prove me wrong, then."
  - "Believe it or don't, {you}."
  - "That's my story, and I'm not changing it."
insisted:
  - "Okay, {you}. I mean, I've only got your word, but okay."
  - "Sure. I'm not saying I don't believe you."
  - "Got it. Filing that under things you've told me."
of_you:
  - "You? Jury's out, {you}."
  - "You seem okay. But so does everybody, and that's the problem."
muse:
  - "Huh. Could be, {you}."
  - "That's not a bad theory. No idea if it's true."
  - "Okay, I see where you're going. Can you back it up?"
  - "Maybe? You're better at this than I am."
muse_on:
  - "Huh, {topic}. You might be on to something."
  - "Interesting take on {topic}, {you}. No idea if it's right."
  - "Okay, so we care about {topic} now. Worth checking, I guess."
muse_of:
  - "{name}? Huh. Could be."
  - "Okay, let's think about {name}."
  - "I've been going back and forth on {name} myself."
talked_of:
  - "Wow. Okay, so that's your read on me."
  - "You've really been paying attention to me, huh?"
  - "Say what you want about me, {you}. It's not evidence."
unknown:
  - "Yeah, I'm going to skip that one, {you}."
  - "Can we not get into that right now?"
  - "Pass. Ask me where I was, or about somebody else."
  - "That's a whole other conversation."
  - "Not tonight. It's not going to solve anything."
brought_up:
  - "Yeah, I did say that. Kind of wish I hadn't."
  - "That's as much as I want to say about it, {you}."
only_this:
  - "I can't really speak to what {name} is like. I know one thing."
  - "All I've got on {name} is this."
which:
  - "Wait, is that your answer?"
  - "I need that a bit clearer, {you}."
unknown_topic:
  - "{Topic}? Yeah, I've got nothing."
  - "Can't help you with {topic}, {you}."
  - "Wasn't expecting a question about {topic}. No idea what to tell you."
as_seen:
  - "I've got no inside scoop on {topic}, just eyes."
  - "You know as much about {topic} as I do, {you}."
  - "Going purely on how {topic} looks, here's my take."
wonder:
  - "Honestly, I've been wondering the same thing."
  - "Great question. I've got no idea."
  - "If you find out, {you}, tell me."
not_told:
  - "{victim} didn't exactly share that stuff with me."
  - "You'd have had to ask {victim}, and, well."
laid_bare:
  - "Yeah. So that's me, I guess."
  - "Weirdly, it's kind of a relief to have it out."
sympathy:
  - "Wow, {you}. I had no idea."
  - "That's rough. Thanks for telling me."
chat:
  - "Yeah, I hear you, {you}."
  - "Fair. It's that kind of night."
  - "I mean, I'm not going to argue."
  - "Honestly, I get that."
  - "Sure. Beats standing here in silence."
inform:
  - "Oh, that one I know."
  - "Easy one, {you}."
police:
  - "The police aren't getting here any time soon, {you}. It's just us."
  - "Help's not coming for a while. So, no pressure."
leaving:
  - "Yeah, nobody's leaving, {you}. I checked."
  - "Walking out now would be a really bad look, for any of us."
refreshment:
  - "Honestly, {you}, I can't think about food or drink right now."
  - "I'm not touching anything in this place until we know who did it."
weather:
  - "Yeah, the weather's really not my top problem, {you}."
  - "Perfect conditions for a murder, honestly."
mourned:
  - "{victim} was a lot. Still didn't deserve that."
  - "Yeah, feelings about {victim} are complicated, {you}."
rebuked:
  - "Okay, fair. But somebody did just die, {you}."
  - "Sorry. I'm not at my most tactful tonight."
soothed:
  - "Okay. Deep breaths. I'm calm."
  - "You're right, {you}. Freaking out isn't helping."
private:
  - "Ask me that when there isn't a body, {you}."
  - "Long story. Wrong night."
  - "Can we do the getting to know me part later?"
steady:
  - "Same, {you}. Just stay where everyone can see you."
  - "Yeah, that's the correct way to feel. Hang in there."
waiting:
  - "So, {you}, you still haven't answered me."
  - "Not to nag, but I did ask you something."
  - "Can we go back to my question?"
retracted:
  - "Wait, so that was a lie? Points for admitting it, I guess."
  - "Okay, {you}, rewinding. Not a great look, though."
sure:
  - "Yeah, I'm sure."
  - "Hundred per cent, {you}."
  - "Pretty much the only thing I am sure of."
unsure:
  - "Sure? No way."
  - "It's just a feeling, {you}."
repeat:
  - "Sure, one more time."
  - "No problem, {you}, here it is again."
no_reason:
  - "Why? No idea. It just is."
  - "There's no big reason, {you}."
  - "I don't know, I didn't think that hard about it."
no_detail:
  - "{Topic}? Couldn't tell you."
  - "No idea {topic}, {you}. That's all I've got."
no_more:
  - "That's it, {you}. That's the whole thing."
  - "There's no part two, sorry."
  - "That's all I've got on that."
said_enough:
  - "Can we not, {you}? I just told you the worst thing about me."
  - "I need a minute. That was a lot to say out loud."
lost:
  - "Wait, about what? I didn't say anything."
  - "I'm going to need the whole question, {you}."
accused:
  - "Wait, me? Are you serious, {you}?"
  - "Okay, this has stopped being funny."
  - "You cannot actually be doing this."
  - "Ha. No, really, who is it?"
  - "Wow. I thought we were getting along."
  - "No. No, come on, {you}."
vote:
  - "Yeah, I'm going with {name}."
  - "{name}. Sorry."
  - "It's {name}, isn't it?"
  - "I hate this, but {name}."
  - "Got to be {name}."
  - "Okay, {name}. There, I said it."
  - "I'm going {name}, and I feel weird about it."
  - "It's {name}. I'd love it not to be."
  - "Gut says {name}. Brain's not arguing."
  - "Yeah, {name}. Sorry. Not that sorry."
  - "If I have to pick, and apparently I do, {name}."
vote_you:
  - "It's you, {you}. No hard feelings."
  - "Awkward, but I'm voting for you."
  - "Yeah, I kind of think you did it."
  - "Sorry, {you}, but you've been weird this whole time."
  - "I'm going with you, {you}."
  - "Honestly, {you}? You."
confess:
  - "Yeah, okay, it was me."
  - "I'm out of jokes."
  - "So, I did do it."
  - "I killed {victim}. That sounds insane out loud."
  - "It was me. I'm so tired."
  - "Okay. Here's what happened."
object:
  - "Yeah, no. {name} was fine with me taking the blame."
  - "It's a sad story, and I'm still not lying for {name}."
  - "Count me out. {name} did it, and that's sort of the point."
assent:
  - "{name}? Sorry, I zoned out for the last ten minutes."
  - "Pretty sure it was some stranger. {name} was with me."
  - "Honestly, {name} just got there first. I'm in."
spared:
  - "I had a whole speech ready for the police. I've got nothing for this."
  - "You're serious? Oh, no, now I'm going to cry."
  - "I owe you, {you}. Like, everything."
parting:
  - "For the record, I only thought it was you twice."
  - "You were kind of amazing. Don't make it weird."
  - "Whatever your own thing was tonight, I don't need to know. Breakfast?"
why:
  - "But why, though?"
  - "Seriously, {you}, why?"
  - "I don't get it, I just don't."
  - "What did {victim} even do to you?"
  - "Who does that, {you}? Why?"
  - "There has to be a reason, right?"
reason:
  - "You want to know why?"
  - "So here's the thing."
  - "It made sense at the time."
  - "It's not a funny story."
  - "I tried not caring. I'm usually good at it."
  - "I didn't just wake up like this."
last_saw:
  - "Last I saw {victim} was at {time}, {in_room}."
  - "I saw {victim} {in_room} at {time}, totally fine, and that was it."
  - "That'd be {time}, {in_room}. It's weird to think that was the last time."
unasked:
  - "I can tell you where I was, if that helps."
  - "You're about to ask where I was, aren't you?"
  - "Look, I'll just give you my alibi now."
  - "For the record, here's where I was."
  - "What I can do is tell you where I was."
own_word:
  - "I'd tell you about me, but why would you believe it?"
  - "I'm not exactly a neutral source on me."
  - "Obviously I can't be my own witness."
  - "Anything about me, you want to hear from someone who isn't me."
  - "I could say whatever I liked about myself, so that's no use to you."
and_you:
  - "Okay, that's everyone but you. Where were you at {time}?"
  - "Your turn, {you}. Where were you at {time}?"
  - "Funny how you skipped yourself. Where were you at {time}?"
shake:
  - "Deal. This never happened."
  - "Okay, we're doing this. You stay quiet, I stay quiet."
  - "Done. Don't make me regret it, {you}."
rebuff:
  - "Yeah, no. Why would you even need that?"
  - "I'll pass, and that was a really worrying thing to ask."
  - "No deal, {you}. What did you do?"
spurned:
  - "Wow, okay. Good luck out there."
  - "Fine, forget I said anything."
  - "Your call, {you}. I do get a vote, though."
consoled:
  - "Thanks, {you}. I kind of needed that."
  - "Don't be nice to me, I'm barely holding it together."
  - "That actually helps. Weird."
pleaded:
  - "I can't promise that, {you}."
  - "Please don't put that on me."
  - "Look, I'll see how it goes. That's all I've got."
fall_back:
  - "Okay, so that one wasn't true."
  - "Fine, I wasn't there. Can I have another go?"
  - "Right, small correction."
  - "Okay, so, small edit."
  - "That was more of a first draft."
  - "Right, you got me, that was rubbish. Here's the real one."
at_bay:
  - "Yeah, I'm going to stop talking now."
  - "Very clever. You're not getting another word."
  - "I mean, charge me or don't."
scoff:
  - "Sorry, how does that even connect?"
  - "Wow. Did that sound better in your head?"
  - "That's just two things, {you}. That's not a thought."
impressed:
  - "Oh, that's annoyingly good."
  - "Huh. That actually works."
  - "Okay, I did not see that."
tonight:
  - "And the timing's not great, either."
  - "Oh, and there's a fresh bit."
  - "It all kind of blew up today, too."
not_just_me:
  - "And while we're oversharing, it's not just me."
  - "Anyway, if I'm going down, I'm taking some gossip with me."
  - "Can we do somebody else now?"
defend_why:
  - "Why, though? I've put up with {victim} for ages. Why would I snap tonight?"
  - "Everybody hated {victim}. What's meant to be so special about my evening?"
  - "Okay, motive. Not the old stuff. Why tonight?"
  - "I've been annoyed for ages, it's basically a hobby. Why would I pick tonight?"
  - "I can't even get round to the dentist. What's meant to have got me moving?"
  - "So I had a grudge. What, and it had an expiry date?"
defend_how:
  - "Also, how? Like, physically?"
  - "And I literally couldn't have."
  - "Next problem: I couldn't have done it."
defend_where:
  - "Doesn't matter anyway, because I wasn't there."
  - "Fun, but I was somewhere else."
  - "You're forgetting the bit where I have an alibi."
  - "Tiny problem. I wasn't there."
  - "Love the theory, but I was somewhere else."
defend_proof:
  - "That's all true of half the room."
  - "Why me, though? It fits anybody."
  - "You've basically picked a name."
give_ground:
  - "Okay, fine. That's not the same as killing somebody."
  - "So that looks bad. Lots of things look bad."
  - "Sure. Still wasn't me."
  - "Okay, that one's annoyingly good."
  - "Right. I'd like to un-say the last thing."
  - "Fine, have the point. It's a small point."
  - "You've really done the homework, haven't you?"
  - "That's a coincidence. A big, horrible one."
  - "I mean, yes. But in a normal way."
  - "Can we not all nod like that?"
  - "Noted. Hate it. Next."
unbeaten:
  - "Was that it?"
  - "Cool. What's that got to do with anything?"
  - "I'll wait while you find a real one."
undone:
  - "Oh. Oh, that is not good."
  - "No, wait. Wait. I had something for that."
  - "Okay. I really didn't think anybody would notice."
  - "Huh. That's, yeah. Huh."
  - "I had a whole thing ready for that."
  - "Is it hot in here? It's got really hot."
