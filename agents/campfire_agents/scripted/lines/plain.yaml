# Plain: blunt, and works for a living.
react:
  - "That's a dead body, and no use saying otherwise."
  - "Well, somebody has gone and killed {victim}."
  - "Stand back, all of you. Staring won't help."
alone:
  - "I was on my own {in_room} at {time}, {doing}, and that's the size of it."
  - "At {time} I was {in_room}, {doing}, with nobody else around."
  - "I was alone {in_room} at {time}, {doing}. Nothing fancy."
  - "At {time} it was just me {in_room}, {doing}, and bothering no one."
  - "Like it or not, I was by myself {in_room} at {time}, {doing}."
together:
  - "I was {in_room} with {company} at {time}, {doing}, simple as that."
  - "Me and {company} were {in_room} at {time}, {doing}."
  - "At {time} I was {in_room}, {doing}, and I had {company} with me."
  - "I was {in_room} at {time} with {company}, {doing}. Go ahead and check."
  - "At {time} I was with {company} {in_room}, {doing}. No mystery about it."
overheard:
  - "I've got ears, and at {time} I heard {name} {in_room}, {doing}."
  - "I heard {name} next door {in_room} at {time}, {doing}, plain as day."
  - "You couldn't help hearing {name} at {time}, {doing} {in_room}."
unseen:
  - "I never laid eyes on {name} at {time}."
  - "I saw neither hide nor hair of {name} at {time}."
  - "I'm not {name}'s keeper, and I didn't see {him} at {time}."
not_there:
  - "No good asking me about {room}."
  - "I've nothing for you on {room}, and I won't make it up."
  - "You'll get nothing out of me about {room}."
no_hour:
  - "Who was where won't get the job done, {you}."
  - "You can count heads all you like and be no further on."
  - "Forget about the time, {you}. It's no use to you."
testify:
  - "I'll give it to you straight."
  - "Here's what I've got, {you}."
  - "Listen, because I'm saying it once."
  - "Here's what I know."
  - "You can have this for what it's worth."
opinion:
  - "I don't know {name} well enough to fall out with {him}."
  - "{name}'s barely more than a face to me."
  - "I hardly know {name}. I take people as I find them."
blank:
  - "I don't know the first thing about {topic}."
  - "You've got the wrong person for {topic}."
  - "Nobody's told me a thing about {topic}."
  - "You can ask all you like, I don't know about {topic}."
  - "I know nothing about {topic}, and I'm not one to guess."
cannot_say:
  - "Don't ask me about {company}."
  - "I'd only be guessing about {company}."
  - "I don't know about {company}, so I won't say."
  - "Can't help you with {company}."
  - "As for {company}, your guess is as good as mine."
  - "I couldn't tell you about {company}, one way or the other."
refer:
  - "{name} would know about {topic}."
  - "I reckon {name} can tell you about {topic}."
  - "You'd do better asking {name} about {topic}."
  - "You'll get more out of {name} about {topic} than out of me."
  - "Let's hear what {name} knows about {topic}."
  - "If anyone knows about {topic}, it's {name}."
grudge:
  - "I won't dress it up."
  - "I had a bone to pick with {victim}."
  - "It still sticks in my throat, {you}."
gossip:
  - "I'm not one for telling tales."
  - "You hear things, {you}."
  - "Somebody's got to say it, so I will."
again:
  - "I've told you once, {you}."
  - "Listen this time."
  - "Same question gets the same answer."
shrug:
  - "What've I got to do with {topic}?"
  - "You're not hanging {topic} on me."
  - "Don't come to me with {topic}. I've got troubles of my own."
  - "I've got nothing to do with {topic}, and that's that."
  - "You can go on about {topic} all you like. It's no business of mine."
wounded:
  - "That's {name}'s, and it's given me a turn. Ask {him}, not me."
  - "I thought better of {name}. I still do, come to that."
  - "You might have spared me that. {name} has been good to me."
relish:
  - "That's {name}'s, and serve {him} right. Go and show {him}."
  - "I knew {name} wasn't all {he} made out."
  - "Don't bring it to me. Stick it under {name}'s nose."
stand_firm:
  - "I've said my piece and I'm not budging."
  - "They can talk till they're hoarse, {you}. I stick by it."
  - "That's my story, and I haven't got a spare."
crack:
  - "Oh, all right. Have it, then."
  - "You've got me, {you}."
  - "I'm sick of carrying it around."
  - "Fine. I never was any good at lying."
  - "No use saying otherwise, is there?"
  - "All right, I'll tell it once and be done."
truly:
  - "So there you have it. I was on my own {in_room} at {time}."
  - "The plain truth is that at {time} I was {in_room}, by myself."
  - "I was alone {in_room} at {time}, and that's all of it."
  - "So that's where I was at {time}. Alone, {in_room}."
  - "I was {in_room} at {time}, on my own, and now you know why."
  - "So put me {in_room} at {time}, with nobody else there."
  - "That's me at {time}, then. {in_room}, on my own."
  - "So now you know what I was doing {in_room} at {time}, and why I'd nobody with me."
  - "I was {in_room} at {time}, alone, and that one'll bear weight."
shocked:
  - "Well, {name}. I didn't see that coming."
  - "You kept that quiet, {name}."
  - "I'd never have guessed that about {name}."
implicated:
  - "You're not hanging me on {topic}."
  - "I don't like {topic} any better than you do, and I can't explain it."
  - "Stop looking from {topic} to me."
marked:
  - "So what if it's true?"
  - "It's no crime, {you}, last I heard."
  - "True enough. It never bothered anyone before."
  - "That's right. What of it?"
  - "It's true, and it doesn't make me a killer."
  - "I never said otherwise."
unmarked:
  - "True enough, and it's finally done me some good."
  - "You heard that, all of you."
  - "That's right, and I'm glad somebody noticed."
  - "Can't argue with that, and I don't want to."
  - "First useful thing anybody's said about me."
  - "That's a fact. Remember it."
gloat:
  - "Not so clever now, {you}."
  - "I've had you down for a liar for years, {you}. Nice to have it seconded."
  - "Keep digging, {you}. I'll hold your coat."
dismayed:
  - "You fool, {you}. What did you go and lie for?"
  - "I stuck up for you, {you}."
  - "Tell it straight, {you}, and I'll still be here after."
unframed:
  - "So {topic} was rigged. That's a dirty trick to play on anybody."
  - "I said I knew nothing about {topic}. I'll take my apology now."
bad_hour:
  - "Just my luck, {time}. On my own, and can't prove it."
  - "I've nobody for {time}. I'll say it before you do."
sighted:
  - "That was me at {time}, right enough. Took you a while."
  - "There. That's {time} settled, and I'll have no more looks."
fishing:
  - "You've had a good root round {room}, then."
  - "What's in {room} is nobody's business, whoever's it is."
  - "You'll have got filthy in {room}, and for nothing."
  - "I'd not set much store by anything lying about in {room}."
  - "If you've something to say about {room}, say it quiet."
  - "You've been through {room}, and now you're looking at my boots."
sore_point:
  - "That's my business, {you}, and I'll thank you to put it down."
  - "Well. Now you all know."
  - "You've a big mouth, {you}, and it's all true."
  - "Say it to me next time, not across me."
challenge:
  - "Where were you at {time}, then, {you}?"
  - "Out with it, where were you at {time}?"
  - "Never mind the rest of us, where were you at {time}?"
  - "I've got a plain question, {you}: where were you at {time}?"
  - "Let's hear where you were at {time}, {you}."
contradict:
  - "No, you weren't, {you}. I was {in_room} at {time}, and I'd have seen you."
  - "I was {in_room} at {time} with both eyes open, and you were never there."
  - "Try that on somebody else, {you}. I was {in_room} at {time}, and you weren't."
  - "That's not true, {you}. I was {in_room} at {time}, and there was no sign of you."
  - "Hold on, {you}. I was {in_room} at {time}, and you weren't there."
  - "You weren't {in_room} at {time}, {you}. I know, because I was."
bluster:
  - "You've got it backwards, {you}."
  - "Are you calling me a liar?"
  - "Say it as loud as you like, {you}. I'm admitting nothing."
  - "I know where I was, {you}."
  - "That's your story. I've told mine."
  - "Then you weren't looking."
deflect:
  - "I'd take a good hard look at {name}, if it was up to me."
  - "I've got my eye on {name}, that's all."
  - "There's something about {name} that doesn't sit right."
  - "{name}'s getting off lightly, if you ask me."
  - "I wouldn't turn my back on {name}."
  - "If it was me asking the questions, I'd start with {name}."
retort:
  - "You've got a nerve, {you}."
  - "Point that finger somewhere else."
  - "Don't you go dumping this on me, {you}."
  - "If you're calling me a murderer, say it straight out."
  - "You watch your mouth, {you}."
  - "That's low, {you}, and you know it."
agree:
  - "I'd been thinking about {name} myself."
  - "You're not wrong to wonder about {name}."
  - "About time somebody looked at {name}."
defend:
  - "Lay off {name}, or I'll want to know what your game is."
  - "You're working very hard to hang it on {name}."
  - "Leave {name} be. It's you I'm starting to wonder about."
challenge_again:
  - "I'll keep asking, {you}. Tell me where you were at {time}."
  - "Let's have it again, {you}: where were you at {time}?"
  - "Back to {time}. Where were you?"
press_grudge:
  - "So you had it in for {victim}, {you}. Is that right?"
  - "Will you own to that, {you}, or won't you?"
  - "Is that the truth of it, {you}?"
  - "Well, {you}? Did you hold it against {victim}?"
  - "That's reason enough for most people. Do you admit it, {you}?"
  - "That's how it was, {you}. Am I right?"
press_clue:
  - "I turned up {topic}, and that means you. You'd better start talking."
  - "I've found {topic}, and the trail leads to your door. Explain, {you}."
  - "What's your story on {topic}, {you}? Because the trail stops with you."
press_secret:
  - "You're sitting on something, {you}, so what is it?"
  - "Come on, what are you keeping back?"
  - "I know a shifty look when I see one. What is it?"
accept:
  - "If you say so, {you}."
  - "That'll hold for now."
  - "All right, I'll leave it a while."
  - "Good enough, {you}, until I hear different."
  - "I can't prove otherwise, yet."
  - "Well, it's an answer."
unconvinced:
  - "I can't say different. I'll not say I believe it."
  - "That's your story. I've not done with it."
  - "Maybe so. It smells off to me."
and_why:
  - "So you were {in_room}. Up to what, is the question."
  - "Right, {in_room}. There's more to that than you're telling."
  - "You weren't {in_room} for the good of your health."
noted:
  - "That's straight of you, {you}, but it's a reason to kill all the same."
  - "Well, you didn't duck it. It's still a motive."
  - "That's a hard thing to own, and it looks bad."
  - "I'd have hated {victim} too. That's what worries me."
  - "I'm sorry for your trouble. It doesn't help you any."
  - "So you had a reason. I can't unhear it."
doubt:
  - "That won't wash, {you}."
  - "That's not what I asked, and you know it."
  - "I asked you a plain question, {you}."
  - "You call that an answer?"
  - "I wasn't born yesterday."
  - "People with nothing to hide just answer."
vouch:
  - "{name}'s right. I was there too."
  - "That's how it was. I was with {name}."
  - "I was there, and {name}'s telling it straight."
  - "I was with {name}, just like {he} says."
  - "That's true. {name} and I were both there."
  - "I'll back {name} on that. I was there."
catch_denial:
  - "Come off it, {you}. I know better."
  - "That's a lie, and not even a good one."
  - "Deny it all you want. I know what I know."
catch_change:
  - "Hold on, that's not what you said about {time} before."
  - "That's two stories about {time}, and one's got to be false."
  - "Make up your mind about {time}, {you}. That's not what you told us."
pieced:
  - "I've got your measure now, {you}."
  - "So that's your game."
  - "I can put two and two together."
confided:
  - "That's a lot to carry, {you}, and I believe you."
  - "Well, that's the truth. I know the sound of it."
  - "You've been straight with me, and I believe it."
absolve:
  - "Well, you're a fool, {you}, but you're no killer."
  - "All that wriggling, for that."
  - "Everybody's heard it now, but I believe you."
single_out:
  - "I reckon it was you, {you}, and I'll build it up brick by brick till they all see."
  - "I'll say it to your face. You killed {victim}, and I mean to show it."
  - "Whoever's busiest has most to cover, in my experience. It's you, and I'll prove it."
  - "I've never left a job half done, {you}. Tonight's job is proving it was you."
put_token:
  - "I've seen {topic}, same as you have. Only I didn't break into a sweat."
  - "Let's talk about {topic}, {you}. That's down to you, isn't it?"
  - "There's always a reason for a thing like {topic}, and I'm looking at the reason."
  - "You thought we'd all missed {topic}. Well, one of us didn't, so explain."
put_witness:
  - "{name} knows where you were at {time}. Do I ask, or will you save us the bother?"
  - "I've been asking round about you and {time}, and I got as far as {name}. Want to hear?"
  - "You can have it from your own mouth or from {name}'s. Where were you really at {time}?"
  - "Somebody's got ears, {you}, and it's {name}. Shall we go into {time}?"
put_pockets:
  - "You had something out of {room}. Pockets, and the linings too."
  - "I know how people stand when they've pinched something. What did you take from {room}?"
  - "You went into {room} with empty pockets. Let's see if they still are."
  - "Hand it over, {you}, whatever you lifted from {room}. Or do I come and get it?"
saw_that:
  - "Here, you lot! {you} just tried to get rid of {topic}."
  - "Funny time to start tidying, {you}. I saw what you were doing with {topic}."
  - "Caught in the act. That's {you}, trying to be shot of {topic}."
  - "Leave {topic} be, {you}. And the rest of you, mark who wanted that gone."
saw_nothing:
  - "I saw nothing. You leave me be, and it'll stay that way."
  - "That's one good turn. Show me up, and I'll have it back."
  - "I'll keep my mouth shut while you keep yours off me."
so_yours:
  - "So it's yours. That's not murder, but it goes on the slate."
  - "Like pulling teeth, that was. I'll remember how long it took."
  - "Owned up, then. To as much as you had to."
  - "I thought that was you. I'll not forget I had to ask."
heard_you:
  - "It's true enough. I heard you {in_room} at {time}."
  - "I was next door at {time}, and I'm not deaf. You were {in_room}."
  - "I'll not lie for you, {you}. That was you I heard {in_room} at {time}."
  - "You make more noise than you think. You were making it {in_room}, at {time}."
no_witness:
  - "I don't know where you were, and {name} knows I don't."
  - "Leave me out of it, {name}. I've nothing to tell."
  - "{name} is selling what isn't in the shop. I can't say where you were."
  - "That's news to me. I'll not make something up to suit {name}."
lose_point:
  - "All right, that one won't hold. I'll give you that and no more."
  - "One bent nail. Don't go thinking the roof's off."
  - "Fair's fair, I take that back. It sticks in my throat, mind."
  - "Have that one, then, and much good may it do you."
ultimatum:
  - "That's enough, {you}. Say what you're hiding, or I ask this lot to vote you guilty."
  - "You've had all the rope you're getting. Out with it, or we vote on you."
  - "Whatever it is, it's cheaper than murder. Tell us, or I'll see they vote you did it."
  - "I'm going to ask for hands against you, {you}. The only thing that'll stop me is the truth."
call_hands:
  - "Right, I said I would. Hands up for locking {you} in."
  - "That's no answer. Who wants {you} shut away?"
  - "We'll settle it fair. All for putting {you} behind a door?"
worked_out:
  - "Well, I'll be blowed. It's not murder, but I know what you've been at."
  - "I was fishing for a killer, and look what's come up instead."
  - "You never killed {victim}. I've worked out what you did do, though."
  - "Right tree, wrong cat. You're no murderer, {you}, but I've got you."
give_up:
  - "That's my lot, and it's not enough. Could be I had you wrong."
  - "I've scraped the barrel, {you}, and there's nothing on you in it."
  - "A night's work, and nothing to show. I'll leave you alone."
  - "When I'm wrong I say so. I might be saying so."
call_bluff:
  - "{you} reckons to know my secret. Come on, then, let's all have it."
  - "Don't mutter at me. Say what you know out loud, or admit it's nothing."
  - "Put your cards down, {you}, where everyone can see. There, not so much as a pair."
  - "I know an empty bucket when it's rattled. Tell them my secret, if you've got it."
cowed:
  - "Keep it down. You hold your tongue, and I'll let one thing go."
  - "So that's how it is. One off your slate, and mine stays shut."
  - "That'd finish me, and you know it. I'll drop one point, if you drop that."
  - "You fight dirty. All right, one thing forgotten, and not a word to anyone."
speak_for:
  - "It wasn't {name}. Use your heads, the lot of you."
  - "I've known some bad ones, and {name} isn't one. Think again."
  - "You want somebody to blame, and {name} is nearest. That's all this is."
  - "I'll not put my hand up against {name}, and you should keep yours down."
bargain:
  - "You keep your mouth shut about me, {you}, and I'll do the same for you. Deal?"
  - "I won't name you as long as you don't name me. What do you say?"
  - "You leave me out of it, and I'll leave you out. Will you shake on it?"
betrayed:
  - "We had a deal, {you}, and I kept my end."
  - "You sold me out, and cheap too."
  - "More fool me for taking your word."
excuse:
  - "I need to stretch my legs. I can manage it without help."
  - "I'm going for a drink of water. Nobody needs to hold my hand."
  - "I can't stand about like this. I'll be back in five minutes."
  - "I'm stepping out, and if you have to ask why, you weren't brought up right."
  - "I'm off to wash my face. Carry on without me."
  - "I've had a bellyful of talk. I'm going where there isn't any."
  - "I'm going to cool off before I say something. Don't wait for me."
  - "My back's seizing up. I'll walk it loose and come back."
  - "I'm no use to anybody stood here. I'll not be long."
  - "I want five minutes to myself, and I'm taking them."
snooping:
  - "Yes, I'm having a look round. You're not the only one with eyes. Go on, your turn."
  - "I'm searching the place, {you}, what does it look like? You can finish, since you're so keen."
  - "No use saying I was tidying. Have it to yourself, then."
where_been:
  - "You went to {room} when you left us, {you}. What for?"
  - "I watched you go, {you}, and you made straight for {room}. What were you after?"
  - "That was no stroll, {you}. What did you want with {room}?"
  - "There's been a murder, and you go off to {room} on your own. Let's hear why, {you}."
  - "I know an excuse when I hear one, {you}. What's so special about {room}?"
fob_off:
  - "I went for a walk, and that's where the walk went."
  - "I needed five minutes' peace. I see I'm paying for it now."
  - "I went out, I came back, and I didn't know I had to sign for it."
  - "That's my business, and there wasn't much of it."
  - "I wasn't looking where I was going. I've a lot on my mind, same as you."
retell:
  - "{name} has been in my ear about {company}. If it's worth saying, it's worth saying out loud."
  - "I don't like whispering, so here's what {name} told me about {company}."
  - "You may as well all have this. It's about {company}, and I got it from {name}."
  - "{name} handed me something about {company}, and I'm not carrying it round all night."
  - "I'll tell you what {name} is saying about {company}, and you can judge for yourselves."
slander:
  - "I hear you swore you'd see {victim} dead, {you}. Well, now you have."
  - "Word is you threatened to kill {victim}, {you}. Did you?"
  - "I'll ask you straight, {you}. I'm told you said you'd kill {victim}."
never_said:
  - "That's a flat lie. Who told you that?"
  - "I never said it, drunk or sober. Give me the name."
  - "Somebody's made that up out of nothing, and I want to know who."
source:
  - "It was {name} told me. Take it up with {him}."
  - "I got it from {name}, and I'm not covering for {him}."
  - "{name} told me, bold as you like."
to_my_face:
  - "You've been running me down behind my back, {you}. Here's my front. Try that."
  - "If you've something to say about me, {you}, say it so I can hear."
  - "I know what you've been spreading about me, {you}. Let's hear it while I'm looking at you."
  - "You've had plenty to say about me in corners, {you}. Out with it."
  - "You've been throwing muck at me on the quiet, {you}. Try it where I can see your hands."
blackmailed:
  - "Listen, all of you. {name} says I've to accuse {company} or else, and I don't work that way."
  - "{name} has been leaning on me to put this on {company}. That's blackmail, where I come from."
  - "I'll not be pushed. {name} threatened me, to make me accuse {company}, and now you all know."
sell_out:
  - "{name} wanted me to gang up on {company}, and I said I would. It's been sticking in my throat ever since."
  - "I'm backing out. {name} and I had it fixed to go after {company}, and it's a dirty way to carry on."
  - "You should know {name} is picking sides against {company}. I was picked, and I'm not playing."
brazen:
  - "I'll not deny it. I'm looking after my own neck, {you}, same as everybody."
  - "I'm not sorry, {you}, so don't stand there waiting."
  - "Somebody's going down for this, and it won't be me for want of speaking up."
  - "All right, it's out. You've made no friend by it, {you}."
  - "It wasn't pretty, {you}, but no more is being blamed for a murder."
expose:
  - "I had a look {in_room}, {you}, and I found {topic}. Come and see, the lot of you."
  - "I'll not dress it up, {you}. I found {topic} {in_room}, and I want to hear what you've got to say."
  - "You've not been straight with us, {you}. I've seen {topic} {in_room}."
  - "Anybody who trusts {you} should go and look at {topic}, {in_room}."
  - "I turned up {topic} {in_room}, {you}, and I can see you know what I'm talking about."
cornered:
  - "That's mine, and it's private, and you can whistle for the rest."
  - "You'd no call to go digging, {you}. You'll get nothing out of me."
  - "I don't owe you an explanation, {you}, and you're not getting one."
  - "Had a good look, have you? Then that's all you're having."
  - "Leave it, {you}. I mean it. I'm not talking to you about that."
stall:
  - "I've come over bad. Leave me be for a bit, all of you."
  - "My head's splitting, and I'm answering nothing until it stops."
  - "I need to get off my feet. Go and ask somebody else your questions."
turn:
  - "I had {company} down for it. Now I think it's you, {you}."
  - "I'll own it when I'm wrong. I thought it was {company}, {you}, and I should have been looking at you."
  - "I've been watching {company} all this time, and I reckon I had the wrong one. It's you, {you}."
  - "My money was on {company}. I'm moving it to you, {you}."
  - "I'd have said {company}, before. But the more I see of you, {you}, the less I like it."
trade:
  - "I've found something {name} is hiding. You tell the others you don't trust {company}, and I'll show you where."
  - "Here's a swap. Point the finger at {company}, and I'll take you to what I found on {name}."
  - "I've got something on {name}, and it's not free. Speak up against {company}, and you can see it."
extort:
  - "I've seen {topic}, {you}. Point the finger at {name}, or I tell the lot of them."
  - "I know about {topic}. You get them looking at {name}, or I'll get them looking at you."
  - "It's simple enough. Speak up against {name}, or everybody hears about {topic}."
warn:
  - "Watch your back, {you}. {name} has been talking about you."
  - "{name} is running you down on the quiet. I'd want to be told, so I'm telling you."
  - "You've no friend in {name}. I've just had an earful about you."
  - "{name} is out to get you, {you}. Don't say nobody told you."
  - "Keep an eye on {name}. Your name's being dragged in, and that's who is dragging it."
leaned_on:
  - "I'm in a hole. {name} has got something on me, and says I've to accuse {company}."
  - "{name} found something of mine, and now I'm to put this on {company} or be shown up. I don't like it."
missing:
  - "Something of mine has gone from {room}, and it didn't walk. I reckon you've got it."
  - "I went to {room} for something of mine, and it's not there. You've been doing a lot of looking, {you}."
told_whisper:
  - "{name} says {company} had it in for {victim}. That's the long and short of it."
  - "{name} was telling me {company} had reason to want {victim} dead. I didn't ask."
  - "It was {name} going on about a grudge between {company} and {victim}. Take it or leave it."
told_warning:
  - "{name} tipped me off that {company} had been talking about me."
  - "Seems I've been run down by {company}. {name} thought I should know."
told_alliance:
  - "{name} and I are keeping an eye on {company}. There's no law against it."
  - "{name} asked if I'd stand with {him} against {company}, and I said I would."
keep_counsel:
  - "That's between the two of us, and you make three."
  - "Mind your own business, {you}. You've plenty of it."
  - "It wasn't said to you, and it's not going to be."
say_it:
  - "Right, I will. Listen, the lot of you."
  - "You want it out loud, you can have it out loud."
  - "Suits me. Here it is, for everybody."
lied_about:
  - "You told {name} I swore I'd kill {victim}. That's a lie, {you}, and you knew it when you said it."
  - "I never threatened {victim} in my life, {you}. So why did you tell {name} I did?"
  - "You've been telling {name} that I said I'd see {victim} dead. You made that up, {you}."
pot_kettle:
  - "I'll tell you all why {you} wants you looking the other way."
  - "Two can play at that. Here's one about {you}."
  - "I'd have kept this to myself, but {you} has asked for it."
  - "Before anybody listens to {you}, they'd better hear this."
resent:
  - "I haven't forgotten how you treated me."
  - "You've got some nerve asking, {you}."
  - "Don't think we're square."
grateful:
  - "You've played fair by me, {you}."
  - "One good turn deserves another."
  - "You've been decent, so I will be."
greet:
  - "What do you want, {you}?"
  - "Go on, then. Ask."
  - "I'm listening, {you}."
thanked:
  - "No need to make a fuss, {you}."
  - "Don't mention it."
  - "You asked, I answered. That's all."
threatened:
  - "Try it, {you}, and see how you get on."
  - "I've had worse than that, from better than you."
  - "Shout all you like. It won't change anything."
flattered:
  - "Save it, {you}."
  - "Nice words don't get you far with me."
  - "Never mind that. What are you after?"
puzzled:
  - "What are you talking about, {you}?"
  - "Say it plain or don't say it."
  - "I can't make head nor tail of that, so ask me about {victim}."
stranger:
  - "That's a new one on me, {you}, so stick to what's here."
  - "What's that got to do with {victim}?"
  - "We've got enough trouble here without looking for more."
refuse:
  - "I can't do that, {you}, but I'll answer a question."
  - "No short cuts. You'll have to work for it."
  - "Can't be done, so let's get on with who killed {victim}."
deny:
  - "No, I did not, and that's the end of it."
  - "I didn't lay a finger on {victim}."
  - "I've enough to do without murdering people, {you}."
unmoved:
  - "Talk's cheap, {you}. Show me something."
  - "Says you."
  - "I'll believe it when I see it."
hunch:
  - "My money's on {name}."
  - "{name}, and don't ask me why."
  - "My gut says {name}."
forgive:
  - "All right, {you}. We'll say no more about it."
  - "No bones broken."
  - "It takes something to say sorry. That'll do for me."
feeling:
  - "I've had better nights, {you}."
  - "I'm still on my feet. That'll have to do."
  - "A bit sick, if you must know. It'll pass."
trusted:
  - "Thanks, {you}. I'll not forget who stuck up for me."
  - "Glad somebody's got the sense to believe me."
  - "That's fair of you. I don't get much of that."
weigh_trust:
  - "You think a lot of {name}. We'll see."
  - "Stick up for {name} if you like. I'll wait."
promised:
  - "I'll go by what you do, {you}."
  - "Right. Mind you stick to it."
urged:
  - "Don't push, {you}. Ask me something straight."
  - "Say what you want to know, and I'll tell you or I won't."
  - "If you've got something on me, show it."
declined:
  - "Suit yourself, {you}."
  - "No it is, then."
joked:
  - "Very funny, {you}."
  - "There's a time for jokes, and I doubt this is it."
  - "Nearly got a smile out of me there."
exclaimed:
  - "You're telling me, {you}."
  - "I could put it stronger than that."
acknowledged:
  - "Right, then."
  - "That's that, {you}. Anything else?"
  - "Good. Saves me saying it twice."
  - "Well, now you know."
doubted:
  - "Call me a liar if you like, {you}. Then prove it."
  - "I've said what I've said."
  - "Take it or leave it."
insisted:
  - "Maybe so, {you}. I've only your word for it."
  - "If you say so. I'm not calling you a liar."
  - "You'd know that better than me."
of_you:
  - "I've not made my mind up about you."
  - "You're nosy, {you}. Might be no bad thing tonight."
muse:
  - "Could be, {you}. Could be not."
  - "There might be something in that. You'd have to prove it."
  - "I've heard worse ideas tonight."
  - "That's one way of looking at it. See if it holds."
muse_on:
  - "Could be you're right about {topic}. I'd check before I leaned on it."
  - "You've got {topic} on the brain, {you}. Might be something in it."
  - "That's one way to look at {topic}. Doesn't make it so."
muse_of:
  - "You could be right about {name}."
  - "I've not made my mind up about {name}."
  - "Well, take {name}, then."
talked_of:
  - "That's what you make of me, is it?"
  - "You've had a good look at me, {you}, I'll give you that."
  - "Say what you like about me. It doesn't make me a killer."
unknown:
  - "I'm not going into that now, {you}."
  - "I've nothing to say about that."
  - "Leave that be. Ask me where I was, if you want something useful."
  - "That can wait for another day."
  - "I'll not get into that. It won't find who did it."
brought_up:
  - "I said it, and that's as much as you're getting."
  - "I shouldn't have brought that up, {you}. Leave it."
only_this:
  - "I can't speak to what {name} is like. I do know this."
  - "There's only the one thing I know about {name}."
which:
  - "Is that your answer or isn't it?"
  - "Say it straight, {you}, so there's no mistake."
unknown_topic:
  - "{Topic}? I've nothing to tell you there."
  - "It's no good asking me about {topic}, {you}."
  - "I've not got much to say about {topic}, and less tonight."
as_seen:
  - "I know no more about {topic} than you do, but I've got eyes."
  - "I can only tell you how {topic} looks to me."
  - "You've seen {topic}, same as I have."
wonder:
  - "I don't know, and I'll not make out that I do."
  - "I've been wondering that myself."
  - "Your guess is as good as mine there."
not_told:
  - "{victim} never told me, and it's too late to ask."
  - "You'd have needed to get that from {victim}."
laid_bare:
  - "Well, it's out, and I'll have to live with it."
  - "You can't say anything about it that I've not said to myself."
sympathy:
  - "I never knew that, {you}. That's hard."
  - "Well, you've had your share, and no mistake."
chat:
  - "I'll not argue, {you}."
  - "You could be right there."
  - "Well, it's that sort of night."
  - "Fair enough. Better said than bottled up."
  - "I dare say. There's worse things to have on your mind."
inform:
  - "That's simple enough."
  - "No secret there, {you}."
police:
  - "We'll not see the police for a good while, {you}. It's down to us."
  - "The law will come when it can. Best have it sorted by then."
leaving:
  - "Nobody's going anywhere till this is sorted."
  - "We're stuck here, {you}, the lot of us."
refreshment:
  - "I've no stomach for anything, {you}."
  - "We can think about eating and drinking when this is done."
weather:
  - "Weather's the least of our troubles, {you}."
  - "Hot or cold, we've got to put up with it."
mourned:
  - "{victim} was no saint, but that's no way to go."
  - "We'll each feel it our own way, {you}. {victim} wasn't easy."
rebuked:
  - "Like it or not, {you}, things have got to be said."
  - "I'm not here to spare anybody's feelings."
soothed:
  - "All right, {you}. I'll keep my hair on."
  - "Fair enough. Shouting won't find who did it."
private:
  - "That's my own business, {you}, no offence."
  - "I'll tell you about that another time."
  - "I'm not one for talking about myself, least of all tonight."
steady:
  - "We're all feeling it, {you}. Stick with the rest of us."
  - "You'll get through. Take a minute if you need one."
waiting:
  - "You've still not answered me, {you}."
  - "Never mind all that. I asked you something."
  - "I'm waiting, and I can wait all night."
retracted:
  - "So it was a lie. At least you've said so, {you}."
  - "Taking it back, are you? That'll not be forgotten."
sure:
  - "Course I'm sure."
  - "I said so, didn't I, {you}?"
  - "Sure as I'm standing here."
unsure:
  - "No, I'm not, and I never said I was."
  - "I'd not hang anybody on it, {you}."
repeat:
  - "I'll say it again, so listen."
  - "One more time, then, {you}."
no_reason:
  - "There's no why about it, {you}. That's just how it is."
  - "I've no reason to give you. I say what I think."
  - "Don't ask me why. It just is."
no_detail:
  - "Couldn't tell you {topic}."
  - "{Topic}, I can't say, {you}. You've had what I've got."
no_more:
  - "That's the lot, {you}."
  - "I've said it. There's no more to it."
  - "I meant what I said, and that's all I meant."
said_enough:
  - "I've told you the worst, {you}. Leave it there for now."
  - "That took enough out of me. I can't go into any more."
lost:
  - "About what, {you}? I never spoke."
  - "You'll have to give me the whole question."
accused:
  - "Me? Have you lost your mind, {you}?"
  - "That's right, pin it on me and we can all go home."
  - "You'd better have something solid behind that."
  - "You're wrong, {you}, and that's all there is to it."
  - "Well, at least you said it to my face."
  - "So that's what you think of me."
vote:
  - "{name}, and that's all I have to say."
  - "Put me down for {name}."
  - "I think it's {name}, and I'll say it to {his} face."
  - "{name}. No sense dressing it up."
  - "It comes down to {name}, for me."
  - "I don't like it, but {name}."
  - "I say {name}, and I'll say it in court."
  - "It's {name}. I've known for an hour."
  - "No use being nice about it. {name}."
  - "I don't like it, but it's {name}."
  - "I'd put my wages on {name}."
vote_you:
  - "It's you, {you}, and I won't mumble it."
  - "I think you did it, {you}."
  - "I'm voting for you, {you}. No sense going round about it."
  - "You, {you}. It doesn't add up any other way."
  - "I say it's you, {you}."
  - "I don't trust you, {you}, so it's you."
confess:
  - "All right, I did it."
  - "It was me. No use saying it wasn't."
  - "I'll own what I've done."
  - "I killed {victim}, and that's the truth of it."
  - "I'm done lying. It was me."
  - "Here's how it went."
object:
  - "No. Right's right, and {name} knows it."
  - "I'm sorry for {name}, but I'll not swear black's white."
  - "{name} sat there and let us sweat. I'll not cover for that."
assent:
  - "I'd have done it myself, given the nerve. {name} is safe with me."
  - "{name} has paid enough already. I saw nothing."
  - "Least said. {name} was with me, if they ask."
spared:
  - "I don't deserve it, and I'll not make a speech. Thank you, {you}."
  - "Well. I'd best do something decent with it, then."
  - "I'll know what I did, every day. But thank you."
parting:
  - "You did right by your lights, {you}. Now get something hot inside you."
  - "I knew it wasn't you. You haven't the face for it."
  - "Come on. It'll all look smaller after a sleep."
why:
  - "What in the world for?"
  - "Why, {you}? Just tell us that."
  - "What did you have to go and do it for?"
  - "What good did you think it would do?"
  - "There had to be some other way, {you}. Why that?"
  - "That's how. I want to know why."
reason:
  - "I'll tell you why."
  - "It's simple enough."
  - "I had my reasons, and here they are."
  - "I'm not making excuses."
  - "A person can only take so much."
  - "You may as well have the rest."
last_saw:
  - "Last I saw of {victim} was at {time}, {in_room}."
  - "I saw {victim} {in_room} at {time}, alive and kicking. Not after."
  - "At {time}, {in_room}. That's the last I saw of {victim}."
unasked:
  - "You'll want to know where I was, so here it is."
  - "I can tell you where I was, and save you asking."
  - "While you're here, you may as well have where I was."
  - "I'll tell you where I was, though."
  - "Here's where I was, before you ask."
own_word:
  - "No use me speaking for myself."
  - "When it comes to me, you won't take my word."
  - "I'd speak for myself, but what would it prove?"
  - "Anything about me, get it from the others."
  - "I could tell you anything about myself, and you'd be none the wiser."
and_you:
  - "That's all of us. Now where were you at {time}?"
  - "Fair's fair, {you}. Where were you at {time}?"
  - "You missed one. Where were you at {time}?"
shake:
  - "It's a deal. See you keep your end."
  - "That's that, then. You leave me out, I leave you out."
  - "Done. I don't go back on my word, {you}."
rebuff:
  - "No. What do you need a deal for?"
  - "I don't do business that way, {you}."
  - "No, and I thought better of you a minute ago."
spurned:
  - "Suit yourself. You're on your own."
  - "Then forget I said it."
  - "All right, {you}. Don't come to me later."
consoled:
  - "That's decent of you, {you}."
  - "I'll be all right. Thanks, though."
  - "Well, that's more than I get from most."
pleaded:
  - "I'm not promising anything."
  - "It's no good begging, {you}. I'll do what I think is right."
  - "Don't put that on me."
fall_back:
  - "All right, that was a lie."
  - "You've got me there. I wasn't where I said."
  - "Fair enough. I'll tell it again."
  - "All right, that was a tale. Try this."
  - "I'll tell it again, and better."
  - "Scrub that, then."
at_bay:
  - "I've said all I'm going to."
  - "You'll get no more out of me."
  - "If you've something to charge me with, get on with it."
scoff:
  - "That doesn't add up, and you know it."
  - "You've put two and two together and made a hat."
  - "Talk sense, {you}."
impressed:
  - "You're right, and all."
  - "That's sharp. I'd never have seen it."
  - "Well, there's no arguing with that."
tonight:
  - "And it'd come to the boil, too."
  - "There's more, and it's fresh."
  - "It wasn't going to wait, either."
not_just_me:
  - "And I'm not the only one with washing out."
  - "While we're at it, here's another."
  - "That's mine. Now here's somebody else's."
defend_why:
  - "What for? I've put up with {victim} this long. Why tonight?"
  - "I'd a grudge, same as everybody. What was the rush?"
  - "You tell me what was different about tonight."
  - "I've put up with it this long. What's so special about today?"
  - "If I did for everybody who'd wronged me I'd get no work done. Why this one, and why now?"
  - "A grudge keeps. What makes you think mine went off?"
defend_how:
  - "And I couldn't have done it, neither."
  - "And how did I manage it? Tell me that."
  - "It couldn't be done, any road."
defend_where:
  - "It's no odds, because I wasn't there."
  - "You've still to get round where I was."
  - "I was somewhere else, and that's the end of it."
  - "I'd have had to be there, and I wasn't."
  - "You can't hang somebody who was in another room."
defend_proof:
  - "That'd fit any one of us."
  - "Why me, more than them?"
  - "You've not ruled the others out."
give_ground:
  - "That's right enough. It doesn't make me a killer."
  - "I'll give you that one."
  - "So it is. What of it?"
  - "Fair enough. I'll not argue with what's so."
  - "You've done some digging, I'll say that."
  - "That's a nail. It's not a coffin."
  - "All right, I was wrong there."
  - "I'd have kept that quiet, and so would you."
  - "Go on, then. What else?"
  - "That's bad luck, is what that is."
  - "You needn't look so pleased."
unbeaten:
  - "That's no answer."
  - "What's that got to do with the price of fish?"
  - "You'll have to do better than that."
undone:
  - "Well. That's that, then."
  - "I never thought of that."
  - "Give us a minute."
  - "I've nothing. You've had the lot."
  - "Give me a minute, will you?"
