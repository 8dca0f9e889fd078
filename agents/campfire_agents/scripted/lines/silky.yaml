# Silky: amused, unhurried and insinuating.
react:
  - "Well. Somebody has finally been frank with {victim}."
  - "How very final."
  - "And one of us is only pretending to be surprised."
alone:
  - "At {time} I was {in_room}, {doing}, and quite alone, which seems such a waste."
  - "I should love to offer you a witness, but I was alone {in_room} at {time}, {doing}."
  - "You'll be disappointed to hear I was by myself {in_room} at {time}, merely {doing}."
  - "At {time} I was alone {in_room}, {doing}, and you may make that as sinister as you like."
  - "I was enjoying my favourite company at {time}, alone {in_room}, {doing}."
together:
  - "At {time} I was {in_room} with {company}, {doing}. All perfectly innocent, I'm afraid."
  - "I had the foresight to be with {company} at {time}, {doing} {in_room}."
  - "I was {in_room} at {time}, {doing}, with {company}. Do ask."
  - "I was {in_room} at {time}, {doing} with {company}, for want of a better offer."
  - "How convenient for me that at {time} I was {in_room} with {company}, {doing}."
overheard:
  - "I do hear things, and at {time} I heard {name} {in_room}, {doing}."
  - "{name} was {in_room} at {time}, {doing}, and rather more audible than {he} supposed."
  - "At {time} I had the pleasure of overhearing {name} next door {in_room}, {doing}."
unseen:
  - "I was denied the sight of {name} at {time}."
  - "I didn't see {name} at {time}, and I do so like to keep track."
  - "Whatever {name} was up to at {time}, {he} wasn't doing it in front of me."
not_there:
  - "I've nothing on {room}, not so much as a rumour."
  - "You must tempt someone else to talk about {room}."
  - "I'm afraid I'm very dull on the subject of {room}."
no_hour:
  - "Whereabouts are so literal, {you}, and they won't help you."
  - "I wouldn't trouble with where people were. What they wanted is so much more telling."
  - "The hour won't give anyone away, more's the pity."
testify:
  - "I have a little present for you."
  - "You'll enjoy this, {you}."
  - "I do notice things."
  - "As it happens, I can oblige."
  - "I've been saving this, {you}."
opinion:
  - "I hardly know {name}, which may be the secret of {his} charm."
  - "{name} is a pleasure I keep postponing."
  - "I haven't yet troubled to find out what is wrong with {name}."
blank:
  - "I know nothing about {topic}, and it's mortifying."
  - "You've found the one thing I know nothing about: {topic}."
  - "Nobody has been indiscreet with me about {topic}."
  - "I could look knowing about {topic}, but it would only be habit."
  - "I'd love to be interesting about {topic}, but I can't."
cannot_say:
  - "On {company}, alas, I have nothing."
  - "I only wish I knew about {company}."
  - "I haven't got round to {company} yet."
  - "About {company} I could only invent."
  - "I can't oblige you with {company}, sadly."
  - "As for {company}, I'm as curious as you are."
refer:
  - "I've an idea that {name} knows something about {topic}."
  - "I should love to hear {name} on {topic}."
  - "I fancy {name} could be quite interesting about {topic}."
  - "I wouldn't dream of discussing {topic} when {name} could do it so much better."
  - "{name} could tell us about {topic}, if {he} cared to."
  - "I suspect {name} knows rather more about {topic}."
grudge:
  - "Even I have a tender spot."
  - "{victim} and I had our little history."
  - "For once I'm not amused, {you}."
gossip:
  - "I do hate to repeat things."
  - "Now, this may interest you."
  - "Other people are so interesting, {you}."
again:
  - "Hoping I'll slip, {you}?"
  - "You must have liked it the first time."
  - "How flattering to be asked twice."
shrug:
  - "How sweet of you to think of me in connection with {topic}, but no."
  - "I'm afraid you can't tie me to {topic}, however hard you try."
  - "Was I meant to turn pale at {topic}?"
  - "I have many sins, and none involving {topic}."
  - "Do try {topic} on somebody with a reason to squirm."
wounded:
  - "How thorough of you. I was rather saving {name} to believe in."
  - "I find that I don't care for gossip when it's about {name}. How inconvenient."
  - "Do take that to {name}. It isn't amusing me as it should."
relish:
  - "Oh, how lovely. Is it {name}'s? And it isn't even my birthday."
  - "Do show that to {name}. Slowly, if you can."
  - "I have waited such a long time for {name} to be interesting."
stand_firm:
  - "I'm rather attached to my story, {you}, and I think I'll keep it."
  - "People will say things, and I shall go on saying mine."
  - "Not a word altered, however nicely you ask."
crack:
  - "Oh, well played, {you}."
  - "It seems I've run out of charm."
  - "How tiresome. It will have to be the truth."
  - "Ah. I did hope you wouldn't get to that."
  - "Very well. I'm not good at this sort of thing."
  - "I had a lie ready, and I find I can't be bothered."
truly:
  - "So at {time} I was alone {in_room}, and now you know more than I like."
  - "I was {in_room} at {time}, then, by myself."
  - "I was alone {in_room} at {time}. How bare the truth does sound."
  - "Which puts me {in_room} at {time}, quite alone."
  - "So that's where I was at {time}, alone {in_room}. I'd rather we didn't linger on it."
  - "At {time} I was {in_room}, on my own. You may believe that one."
  - "Which leaves me {in_room} at {time}, quite alone, and not looking my best."
  - "So for {time} you may have me {in_room}, unaccompanied. That one is genuine."
  - "I was {in_room} at {time}, you see, and it was not an occasion for company."
shocked:
  - "Well, {name}. And you never let it show."
  - "And I thought I had {name} all worked out."
  - "I seem to have misread {name} entirely."
implicated:
  - "How very neatly {topic} would seem to lead to me."
  - "I'd be less uneasy about {topic} if I could explain it."
  - "I do hope nobody is going to be obvious about {topic}."
marked:
  - "How sweet of you to remember, {you}."
  - "Quite true, and I shall think of something about you presently."
  - "Perfectly true. I doubt I'm the only one."
  - "I had no idea you studied me so closely, {you}."
  - "Guilty. Of that, I mean."
  - "And it seemed such a harmless thing, yesterday."
unmarked:
  - "I've never been talked about so usefully."
  - "Do go on, {you}, I've never liked you better."
  - "True, and suddenly rather convenient."
  - "How nice to have it come from somebody else."
  - "I couldn't have put it better, {you}, and nobody would have believed me."
  - "I do hope everyone caught that."
gloat:
  - "Don't hurry, {you}. Some of us want this to last."
  - "What a pity, {you}. It was such a nice little story, and you'd had it so short a time."
  - "I shan't say a word, {you}. I shall just stand here and glow."
dismayed:
  - "My dear {you}, if you wanted a lie you should have come to me."
  - "I don't often mind things, {you}. I find I'm minding this."
  - "Oh, {you}. And you were the one I didn't check."
unframed:
  - "So {topic} was a little present for me. I must find out whom to thank."
  - "I did think that {topic} lacked my touch."
bad_hour:
  - "So it was {time}. And I chose just then to enjoy my own company."
  - "How tiresome. I could have been seen with anybody at {time}."
sighted:
  - "Yes, that was I, at {time}. How nice to be recognised at last."
  - "You've given me {time}, and I haven't got you anything."
fishing:
  - "I do hope that {room} came up to expectations."
  - "You have the look of somebody who has been reading in {room}."
  - "Such a lot of clutter in {room}. One would hate it to be taken seriously."
  - "If {room} has raised any little questions, I am always at home to a whisper."
  - "How brave, to go poking about in {room}. One never knows whose toes are there."
  - "I always think that what one finds in {room} looks better left there."
sore_point:
  - "How beautifully you tell it, {you}. One would think you had been practising."
  - "And I had been keeping that for my memoirs."
  - "Thank you, {you}. I must look out something of yours."
  - "You've such a gift for other people's misfortunes."
challenge:
  - "Indulge me, {you}, and say where you were at {time}."
  - "And where had you slipped off to at {time}?"
  - "I've been idly wondering where you were at {time}."
  - "You ask so beautifully, {you}. Now tell us where you were at {time}."
  - "Where were you at {time}, or is it delicate?"
contradict:
  - "How odd, {you}. I was {in_room} at {time}, and you weren't there."
  - "I was {in_room} at {time}, and I'm sure I'd have remembered you."
  - "A charming story, {you}, but I was {in_room} at {time}, and you weren't."
  - "Were you, {you}? I was {in_room} at {time}, and I didn't see you at all."
  - "This is awkward, {you}. I was {in_room} at {time}, and you were not."
  - "I'd choose another room, {you}. I was {in_room} at {time}, and you weren't."
bluster:
  - "What a vivid memory you have, {you}, and so original."
  - "Your word against mine, then. How cosy."
  - "I never admit anything, {you}. It only encourages people."
  - "One of us is mistaken, and I'm too polite to say which."
  - "I'm easy to overlook when I choose."
  - "How very sure you sound, {you}."
deflect:
  - "Isn't {name} bearing up well?"
  - "I say nothing against {name}. I merely wonder."
  - "How clever of {name} to attract so little suspicion."
  - "I do wonder what {name} is thinking just now."
  - "It would be a shame if {name} felt overlooked."
  - "I should be so interested to hear {name} explain {himself}."
retort:
  - "Careful, {you}. I bite."
  - "How bold, from someone in your position."
  - "Do point elsewhere, {you}. It makes you look desperate."
  - "What a lot of thought you've given me, {you}."
  - "I'd be hurt, if I thought anyone was listening to you."
  - "Shall we do you next, {you}?"
agree:
  - "Ah, so you've noticed {name} too."
  - "I was wondering who'd be first to say {name}."
  - "Yes, {name} does repay study."
defend:
  - "Such an appetite for {name}'s blood. I wonder why."
  - "Do leave {name} alone. You're drawing attention to yourself."
  - "How useful for you if it were poor {name}."
challenge_again:
  - "Tell me again where you were at {time}. I do love a story."
  - "We keep drifting away from where you were at {time}, {you}."
  - "Just once more, to please me: where were you at {time}?"
press_grudge:
  - "Such a handsome motive, {you}. Will you own it?"
  - "So you weren't altogether fond of {victim}, {you}. Am I warm?"
  - "Is this where you tell us that it's all true, {you}?"
  - "You kept that very quiet, {you}. Will you admit it now?"
  - "Do tell, {you}. Did it rankle?"
  - "Would you care to admit that, {you}? There's no hurry."
press_clue:
  - "I happened on {topic}, and thought at once of you. Now why would that be?"
  - "Do explain {topic}, {you}. Everything points at you so very rudely."
  - "I've found {topic}, and I'm afraid that gives you away. How will you get out of that?"
press_secret:
  - "You have a secret, {you}, and it suits you. What is it?"
  - "What is it you keep so carefully not saying?"
  - "Do tell me what you're hiding. I'll only guess something worse."
accept:
  - "As you like, {you}. I'll let it pass."
  - "I shall believe that for as long as it amuses me."
  - "Let's say so, for the present."
  - "I'll put that by, {you}, and look at it later."
  - "What a pity. That seems to be an answer."
  - "I can't disprove it, and I should so like to."
unconvinced:
  - "How nicely you tell it. One would hardly know that it was new."
  - "I can't fault it, which is what bothers me."
  - "Do keep that safe. I shall want to see it again."
and_why:
  - "So you were {in_room}. How kind of you to tell me where to look."
  - "You were {in_room}, and the rest is silence. I adore a gap."
  - "Something rather private {in_room}, then. I shan't pry, while you're watching."
noted:
  - "So honest, {you}. I'm afraid it was unwise."
  - "I had something clever ready, and I find I don't want it. But it is a motive."
  - "I'm sorry, {you}. I shall still have to remember it."
  - "Most people would have lied. You might have been safer."
  - "I do sympathise. So would a jury, up to a point."
  - "Thank you, {you}. I rather wish it had been harder to find you a reason."
doubt:
  - "What a graceful way of saying nothing, {you}."
  - "I did enjoy that. Is the answer coming later?"
  - "Oh, you can do better."
  - "I've dodged enough questions to know the step, {you}."
  - "How interesting that you'd rather not say."
  - "I'll just have to imagine it, then."
vouch:
  - "It pains me to be helpful, but I was there and {name} is right."
  - "{name} is telling the truth, of all things. I was with {him}."
  - "I was there, so you'll have to believe {name}, dull as that is."
  - "I had the pleasure of {name}'s company, yes."
  - "Quite true. {name} and I are each other's alibi."
  - "I was with {name}, and I've nothing to improve on."
catch_denial:
  - "A lovely denial, {you}, wasted on someone who knows."
  - "Oh, but I know, you see."
  - "Try that on the others, if you like. I'm better informed."
catch_change:
  - "I think I preferred your earlier version of {time}."
  - "How your account of {time} has blossomed since we last heard it."
  - "Another story about {time}, {you}? Are you collecting them?"
pieced:
  - "Oh, {you}, now I see."
  - "So that's your little game."
  - "How prettily it all fits."
confided:
  - "I believe you, {you}, which is a novel sensation."
  - "That's far too awkward to be anything but true."
  - "So that's the real you, and I find I'm convinced."
absolve:
  - "Oh, but that's much more interesting than murder."
  - "I believe every word, {you}, and I doubt I'll ever forget it."
  - "And you've told everyone at once, which saves me so much trouble."
single_out:
  - "I think it was you, {you}. Don't confess yet, I want to do it slowly."
  - "I've chosen my murderer, and I do hope you're flattered. The reasons will arrive one at a time."
  - "Such a clever place to hide, behind all those questions. I'm going to show them it was you."
  - "Do go on detecting, {you}. I shall be just behind you, proving that you killed {victim}."
put_token:
  - "I've been admiring {topic}, {you}. So very you, I thought."
  - "Shall we talk about {topic}? There, that's the look I was hoping for."
  - "I've been saving {topic} for a lull. I believe you can tell us all about that, {you}."
  - "How tactful everyone has been about {topic}. I'm afraid I'm not, {you}, so do explain."
put_witness:
  - "{name} has the most interesting idea of where you were at {time}. Shall I ask?"
  - "You did think you were alone at {time}, didn't you? I wonder if we should consult {name}."
  - "Don't look at {name}, {you}, it only makes it worse. Who's to tell us about {time}, you or {him}?"
  - "I do love two versions of a story. Your account of {time} first, or shall we begin with {name}'s?"
put_pockets:
  - "You brought a keepsake from {room}. Do turn out your pockets, and share."
  - "It quite spoils the line of your clothes, that thing you took from {room}. May we see?"
  - "You keep touching your pocket, like somebody in love. Is it from {room}? Show us."
  - "I can't help feeling that {room} had more to say before you visited. Pockets, {you}."
saw_that:
  - "Oh, do look, everyone. {you} is trying to get rid of {topic}."
  - "So nearly, {you}. I've never seen anyone take such pains over {topic}."
  - "I wasn't sure about {topic}, until I saw {you} try to dispose of the question. Thank you."
  - "Can we help, {you}? Getting rid of {topic} is so hard with everybody watching."
saw_nothing:
  - "I saw nothing at all. I do hope that you'll never do anything to refresh my memory."
  - "What a nice thing to have in a drawer. Be sweet to me, and there it stays."
  - "Our little secret, for as long as I'm not made uncomfortable."
so_yours:
  - "So it's yours. Not murder, perhaps, but I shall treasure it."
  - "What a dull explanation. You must have worked very hard on it."
  - "There, one little admission. I find they seldom travel alone."
  - "Yours, of course. I only wanted to hear how you'd say it."
heard_you:
  - "I'm afraid I did hear you {in_room} at {time}. I'd been keeping it for a rainy day."
  - "You were {in_room} at {time}, {you}. I was next door, and enthralled."
  - "One can't help one's ears. Mine had you {in_room} at {time}."
  - "You were trying so hard to be quiet {in_room} at {time}. That's what made me listen."
no_witness:
  - "How I wish I knew where you were. {name} flatters me."
  - "I seem to be {name}'s trump card, and I'm perfectly blank."
  - "Oh, {name}, one should always warn the witness. I've nothing to tell."
  - "It's a lovely pause, and I hate to waste it, but {name} has invented my evidence."
lose_point:
  - "Have that one, with my compliments. I was tiring of it."
  - "Oh, well wriggled. I withdraw it."
  - "What a pity, it was such a pretty point. Consider it unsaid."
  - "I concede that, {you}. Enjoy the sensation while it lasts."
ultimatum:
  - "I've had a lovely time, but it's late. Your secret, {you}, or I ask them to vote you guilty."
  - "You can be a scandal or a murderer. Tell us the one, or I'll have them vote you the other."
  - "They're quite ready to condemn you, and I've only to ask. Now, what is it you're hiding?"
  - "Do keep your secret, if you're fond of it. It will be company for you, after I call the vote."
call_hands:
  - "What a pity. Shall we see who would feel cosier with {you} locked up?"
  - "I did promise. Hands, everybody, for putting {you} somewhere safe."
  - "Let's be democratic. Who would like a rest from {you}?"
worked_out:
  - "Oh, it isn't murder at all. Oh, {you}, it's delicious, and I know every bit."
  - "I was unwrapping a killer, and look what was in the box instead."
  - "You didn't kill {victim}. When I say what you did do, you may wish you had."
  - "I owe you an apology, for it wasn't murder. Let me tell everybody what it was."
give_up:
  - "I seem to have run out of knives. Perhaps it wasn't you."
  - "How disappointing, {you}. You may actually be innocent."
  - "I've nothing left. And you'd have made such a good murderer."
  - "I believe I've been wrong, and in public. Do look away."
call_bluff:
  - "{you} knows my secret, everyone. Do tell, I'm longing to hear it."
  - "That only works if you know something, {you}. Go on, aloud. No?"
  - "What a sweet little threat. Shall we open it in front of everybody, and see if there's anything inside?"
  - "My secret? Give the room just the first word. Ah, I thought not."
cowed:
  - "Ah. Softly, please. Keep that, and I'll lose one of my little points."
  - "I didn't think you had it in you. One thing forgotten on each side, then."
  - "That isn't amusing. Say nothing, and one charge will quietly go away."
  - "How well we understand each other, suddenly. Your silence buys one point, {you}."
speak_for:
  - "I adore thinking the worst of people, and I can't manage it with {name}. Try again."
  - "{name} is so very convenient. Doesn't that trouble any of you?"
  - "A murderer would have lied far better than {name}. Do reconsider."
  - "Somebody here is enjoying this, and it's the one you want. It isn't {name}."
bargain:
  - "I could forget your name, {you}, if you were to mislay mine. Shall we?"
  - "We could be so restful for each other. My silence for yours: are you tempted?"
  - "Suppose you didn't mention me, and I didn't mention you. Would that suit?"
betrayed:
  - "And we had such a pretty understanding, {you}."
  - "You've broken our bargain, and before I could."
  - "I shall miss being on your side, {you}, though not as much as you will."
excuse:
  - "Do excuse me. I want to give you all a chance to talk about me."
  - "I think I'll take a little stroll. No, don't come, I'm such good company on my own."
  - "I must just go and see what all this has done to my face."
  - "I find I've had enough of us for the moment. I'll be back when I miss you."
  - "All this sincerity is making me thirsty. Don't let anyone confess until I'm back."
  - "I'm going to slip away for a minute, and I mention it so that it won't count as slipping."
  - "I'm going to go and be devastated in private. One does it so much better unobserved."
  - "Keep my place, won't you? I'd hate to come back and find I'd been arrested."
  - "This is all so absorbing that I must have a little rest from it."
  - "I believe I'll go and look for a better class of silence."
snooping:
  - "Ah, {you}, we've had the same vulgar idea. Do carry on, I was getting dusty."
  - "I could say that I'd dropped something, but I respect you too much. It's all yours."
  - "Caught, and on my knees, too. I'll leave you to do it professionally."
where_been:
  - "Such a charming excuse, {you}, and it took you all the way to {room}. Whatever for?"
  - "Did you enjoy {room}, {you}? I'm longing to know what the attraction was."
  - "I do admire your sense of direction, {you}. You stepped out for nothing in particular, and found {room}. How?"
  - "Of all the places to slip off to, {you}, you chose {room}. Now why?"
  - "We missed you so much, {you}, that I watched where you went. What is there about {room}?"
fob_off:
  - "I wandered. It's a thing one does, when one has no guilty purpose to keep one straight."
  - "How sweet of you to count the minutes, {you}. I'm afraid I spent them on nothing at all."
  - "I wanted to see if I'd be missed, and look how well it's worked."
  - "I had a reason when I set out, but it was so dull that I didn't bring it back."
  - "Oh, let me keep one little mystery, {you}. You have such a nice big one."
retell:
  - "{name} has told me something about {company} in the strictest confidence, so do all come closer."
  - "I've had the most delicious thing from {name}, about {company}. It would be greedy not to hand it round."
  - "I never repeat gossip, so listen carefully the first time. It's from {name}, and it's about {company}."
  - "{name} has been warming my ear on the subject of {company}, and I'd hate it to go to waste."
  - "Shall I tell you what {name} says about {company}? I was going to in any case."
slander:
  - "I hear that you swore to see {victim} dead, {you}. So few people keep their promises."
  - "They tell me you vowed to kill {victim}, {you}. What wretched luck, the way things have turned out."
  - "Is it true that you threatened {victim}'s life, {you}? I'm told that you put it beautifully."
never_said:
  - "I never said it. I'd have phrased it so much better. Who is writing my lines?"
  - "How thrilling, and quite untrue. Do tell me whom I have to thank."
  - "I don't make threats, {you}, they spoil the surprise. Who says I did?"
source:
  - "Oh, didn't I say? It was {name}."
  - "I promised myself I wouldn't mention {name}. Oh, dear."
  - "I had it from {name}, who seems to have stopped enjoying this."
to_my_face:
  - "I hear I'm your favourite subject, {you}. Won't you do some of it to my face?"
  - "You've been whispering about me, {you}, and I wasn't invited. Do let me hear."
  - "Such a carrying little whisper you have, {you}. It's come all the way round to me, so you may as well speak up."
  - "You've been so busy behind my back, {you}. Do come round to the front."
  - "I gather you've been giving me a character, {you}. May I hear it?"
blackmailed:
  - "I've had such a flattering offer from {name}. I'm to accuse {company}, and in return {he} won't ruin me."
  - "Do you know, {name} has taken up blackmail? I'm supposed to be accusing {company} at this very moment."
  - "{name} has been trying to frighten me into accusing {company}. I thought it deserved a wider audience."
sell_out:
  - "{name} and I have a little plot against {company}. Or we had, until the beginning of this sentence."
  - "I did promise {name} that I'd help to make things hot for {company}. But I've been loyal for minutes now, and it's so tiring."
  - "You ought all to know that {name} is recruiting against {company}. I joined, naturally, to see what it was like."
brazen:
  - "But of course, {you}. One can't leave a thing like blame to chance."
  - "I'd blush, {you}, if I could remember how it's done."
  - "Yes, wasn't it naughty? I must find something nicer to do to you next time."
  - "How loudly you put things, {you}. I prefer to think of it as taking an interest."
  - "Somebody has to be suspected, {you}, and it's never suited me."
expose:
  - "I've been poking about {in_room}, {you}, and what should I meet but {topic}? Do let's all go and look."
  - "You're so modest, {you}. You never told us about {topic}, and I had to go and find out {in_room}."
  - "I do hate to spoil your evening, {you}, but I've seen {topic} {in_room}."
  - "There's a little exhibition {in_room} that nobody should miss. It consists of {topic}, and {you} will be our guide."
  - "Guess what I found {in_room}, {you}. No, your face has guessed already: {topic}."
cornered:
  - "What clever little fingers you have, {you}. I don't think I'll reward them."
  - "Ah. I had rather hoped to be the only one who ever saw that."
  - "There is an explanation, {you}, and it's far too good for you."
  - "Do you know, for once I can't think of anything amusing. So I shan't say anything."
  - "I never perform on request, {you}, and certainly not at yours."
stall:
  - "I believe I'm going to faint. Do hold your questions, I shouldn't like to miss any."
  - "What a pity, I've come over quite ill, and just as it was getting personal."
  - "I feel one of my heads coming on. It would be brutal to ask me anything now."
turn:
  - "I've been so happy suspecting {company}. And now you've come between us, {you}."
  - "I'm afraid I've been unfaithful to {company}. It's you I suspect now, {you}."
  - "I had it all nicely pinned on {company}, {you}, but it looks so much better on you."
  - "To think that I wasted half the night suspecting {company}, when there was you, {you}."
  - "I did think it was {company}. But you've worked so hard, {you}, that I feel you've earned it."
trade:
  - "I've found something that {name} would simply hate you to see. Wonder aloud about {company} for me, and I'll take you to it."
  - "Would you like to see what {name} is hiding? It costs one unkind remark about {company}, made in public."
  - "I know where {name} keeps {his} little secret. Cast a shadow on {company}, and so will you."
extort:
  - "I've seen {topic}, {you}, and I'm bursting to tell. If you were to cast suspicion on {name}, I might contain myself."
  - "It would be such a shame if everyone heard about {topic}. Do point the finger at {name}, and spare me the temptation."
  - "Somebody is about to be talked about, {you}. Either you bring up {name}, or I bring up {topic}."
warn:
  - "Your ears must be scorching, {you}. {name} has been so eloquent about you."
  - "I thought you'd like to know that {name} is going round talking about you. I wouldn't call it praise."
  - "Whatever have you done to {name}? I've just had you described to me."
  - "{name} has plans for you, {you}, and I don't think you'd enjoy them."
  - "I'd count my fingers after shaking hands with {name}. You're being talked about."
leaned_on:
  - "This is a new sensation, and I don't care for it. {name} has something on me, and wants me to accuse {company}."
  - "I seem to belong to {name}, who has found something of mine. My first duty is to accuse {company}."
missing:
  - "A little something of mine has vanished from {room}. And you do get about so, {you}."
  - "I've been to {room} for something of mine, and somebody had been there first. I do hope it was you, and nobody talkative."
told_whisper:
  - "Only that {company} had the loveliest reason to want {victim} dead. {name} was bursting with it."
  - "{name} was explaining how much {company} hated {victim}. I made encouraging noises."
  - "Oh, {name} was just dropping a little poison about {company} and {victim}. A grudge, apparently."
told_warning:
  - "{name} couldn't wait to tell me that {company} had been talking about me. That's what friends are for."
  - "It seems I've been getting bad notices from {company}. {name} was kind enough to bring them round."
told_alliance:
  - "{name} and I have discovered a common interest. It's {company}."
  - "We were agreeing, {name} and I, that somebody should watch {company}. We thought it might be us."
keep_counsel:
  - "Sweet nothings, {you}. Mostly nothings."
  - "If I told you, it would hardly have been worth lowering one's voice."
  - "Isn't it maddening, when one can't quite hear?"
say_it:
  - "Oh, may I? Gather round, everybody, it's by request."
  - "How brave of you, {you}. Very well, once more for those at the back."
  - "I was only whispering to spare your feelings. Listen, all of you."
lied_about:
  - "I hear that I swore to kill {victim}, {you}. You told {name} all about it, and I wasn't even there."
  - "What a gift for fiction, {you}. I never threatened {victim}, as you knew when you told {name} that I did."
  - "You told {name} that I'd vowed to see {victim} dead. If you must lie about me, {you}, do make me subtle."
pot_kettle:
  - "I wonder if you all know why {you} is so generous with suspicion. Do let me."
  - "And I'd been keeping something so nicely about {you}. Well, it won't keep now."
  - "One good turn deserves another. Who would like to hear about {you}?"
  - "Such a lot of stones, from somebody with so much glass. Listen, everyone."
resent:
  - "I keep accounts, {you}."
  - "So now we're being civil."
  - "I've been thinking about your manners."
grateful:
  - "I've a weakness for you, {you}."
  - "You've been rather nice to me."
  - "Kindness does loosen my tongue."
greet:
  - "Ah, {you}. I hoped it would be you."
  - "Come to pry? How lovely."
  - "Do begin, {you}. I'm all discretion."
thanked:
  - "The pleasure was mine, {you}."
  - "Don't thank me yet."
  - "Not at all. I like being owed."
threatened:
  - "Oh, claws, {you}. How exciting."
  - "Was that a threat, or are you just tired?"
  - "People who speak to me like that have such bad luck afterwards."
flattered:
  - "Shameless, {you}. Do go on."
  - "I know just what you're doing, and it's working."
  - "From one flatterer to another, that was rather good."
puzzled:
  - "How enigmatic, {you}. Did it mean anything?"
  - "I adore nonsense, but shall we try {victim}?"
  - "Do say that again, and this time let me in on it."
stranger:
  - "That's outside our little circle, {you}, and the circle is so much more rewarding."
  - "A charming distraction from {victim}. I wonder why you want one."
  - "You have me there, so try me on somebody present."
refuse:
  - "Tempting, {you}, but no. You'll have to coax things out of us."
  - "And spoil it, when {victim} has gone to such trouble?"
  - "I never do as I'm asked, though I sometimes answer."
deny:
  - "No, {you}, I prefer people alive and uneasy."
  - "Kill {victim}, and lose so much to talk about?"
  - "I didn't, but thank you for thinking me capable."
unmoved:
  - "What a lovely idea, {you}. Does it come with proof?"
  - "I say things like that too, when I'm fishing."
  - "Show me something, and I promise to gasp."
hunch:
  - "I have a little fancy for {name}."
  - "{name}, though I won't spoil it with reasons."
  - "If I had to bet, I'd put a little on {name}."
forgive:
  - "Forgiven, {you}. I'm not saying forgotten."
  - "An apology! I shall have it framed."
  - "Think nothing of it. I shall think enough for both of us."
feeling:
  - "Rattled, {you}, but do keep it to yourself."
  - "Surprisingly well, which worries me."
  - "I'm holding together. It's mostly posture."
trusted:
  - "A champion, {you}! I've always wanted one."
  - "Somebody has faith in me. What an unfamiliar sensation."
  - "How sweet of you to take my part. I shall try to deserve it."
weigh_trust:
  - "So {name} has an admirer. How interesting."
  - "Such faith in {name}, {you}. I do hope it's returned."
promised:
  - "People always say that just before they don't, {you}."
  - "What a comforting thing to be told. I'm almost comforted."
urged:
  - "So forceful, {you}. But you'll have to tell me what I'm to be frank about."
  - "I never unburden myself on request. Try a question, or better, some evidence."
  - "You'll need something sharper than that to open me."
declined:
  - "No? What a pity, {you}."
  - "Have it your way. I can wait."
joked:
  - "Wicked, {you}. I wish I'd said it."
  - "Jokes, already? I knew I liked you."
  - "That's in the worst possible taste. Have you any more?"
exclaimed:
  - "I know, {you}. And the night is young."
  - "Do save a gasp or two. I feel we shall need them."
acknowledged:
  - "How nice to be understood, {you}."
  - "There. Wasn't that painless?"
  - "I thought you'd see it. What next?"
  - "We are getting on well, aren't we?"
doubted:
  - "You don't believe me? How bracing."
  - "Doubt away, {you}. It's proving it that's the trick."
  - "I'm wounded, but I'm not changing a word."
insisted:
  - "I'm sure that's so, {you}. You say it beautifully."
  - "How frank of you. I always wonder, when people are frank."
  - "I'll add that to my little picture of you."
of_you:
  - "You, {you}? I'm still deciding, and enjoying it."
  - "I think you notice more than you let on."
muse:
  - "What an interesting mind you have, {you}. I wonder if you're right."
  - "It's a pretty thought. I'd want to see it stand up by itself."
  - "Do go on. I love watching somebody work things out."
  - "That would be neat, wouldn't it? I distrust neat, but I enjoy it."
muse_on:
  - "So it's {topic} that you're brooding on. I wonder if you're right."
  - "What a suggestive way to think of {topic}, {you}. Can you make it stick?"
  - "You make {topic} sound quite fascinating. I'd check, though."
muse_of:
  - "So you've been studying {name}. So have I."
  - "What an intriguing view of {name}, {you}."
  - "Yes, {name} does give one something to think about."
talked_of:
  - "You've been studying me, {you}. I'm flattered, and a little alarmed."
  - "Is that how I come across? I must have it seen to."
  - "I do love being explained to myself."
unknown:
  - "I think I'll let that one go by, {you}."
  - "What a good question. I'm going to be tiresome and not answer it."
  - "Not tonight, I think. Try me on where I was, or on one of the others."
  - "I could go into that, but it wouldn't get you anywhere."
  - "Let's save that for a duller evening."
brought_up:
  - "Did I let that slip? Then you've had your ration, {you}."
  - "I only meant to mention it, not to explain it."
only_this:
  - "I can't speak to the little ways of {name}. I have something better."
  - "On {name} I've just the one titbit, {you}."
which:
  - "Was that an answer, {you}? I should hate to misquote you."
  - "Very nicely put, but I can't tell which way it points."
unknown_topic:
  - "{Topic}? What an unexpected turn. I've nothing for you, I'm afraid."
  - "I'd love to be interesting about {topic}, {you}, but I can't manage it tonight."
  - "A corpse to hand, and you ask about {topic}. I've no answer, but I admire it."
as_seen:
  - "I've no secrets about {topic}, sadly, only an impression."
  - "I'm a mere spectator where {topic} is concerned."
  - "I know just what you know about {topic}, {you}, which is so rare for me."
wonder:
  - "Wouldn't it be lovely if I knew?"
  - "I've been asking myself that, and getting such evasive answers."
  - "I can't tell you, {you}, and you know how I hate that."
not_told:
  - "{victim} was so mean with confidences."
  - "I always meant to ask {victim}. One thinks there'll be time."
laid_bare:
  - "Do be gentle, {you}. I'm not used to being seen without it."
  - "So now you know me. I did try to spare you."
sympathy:
  - "I'd no idea, {you}. For once I haven't a remark."
  - "How little one guesses about people."
chat:
  - "You do say the most unexpected things, {you}. I shan't disagree."
  - "I dare say. It's nice to hear something that isn't an accusation."
  - "How well you put it."
  - "I wouldn't dream of contradicting you."
  - "Is that what's on your mind? I did wonder."
inform:
  - "At last, an easy one."
  - "That you may have for nothing, {you}."
police:
  - "The police won't be with us for a while, {you}. We have each other all to ourselves."
  - "The law will turn up eventually, and want somebody. I'd rather we chose."
leaving:
  - "Leave, {you}, and miss the ending? None of us can, in any case."
  - "The first to go would be so talked about. I think we all stay."
refreshment:
  - "Eat and drink, with a murderer doing the pouring? You first, {you}."
  - "I've quite lost my appetite, for everything but news."
weather:
  - "The weather, {you}? How wonderfully normal of you."
  - "I had put the chill down to the company."
mourned:
  - "We shall all be much fonder of {victim} by the funeral."
  - "I'm still deciding what to feel about {victim}, {you}. I think we all are."
rebuked:
  - "Have I touched a nerve, {you}? I do beg its pardon."
  - "Quite right, I'm behaving abominably. So is somebody else, rather more."
soothed:
  - "I'm as calm as a pond, {you}. But yes, let's all behave."
  - "A peacemaker! Very well, I'll put my claws away."
private:
  - "How personal, {you}. Ask me again when nobody's dead."
  - "I never answer that sort of question on a first murder."
  - "I must keep a little mystery, or what would you see in me?"
steady:
  - "You hide it better than most of us, {you}. Stay where it's crowded."
  - "We're all feeling it. Some of us just have better masks."
waiting:
  - "This is all delightful, {you}, but you owe me an answer."
  - "I haven't forgotten my little question, you know."
  - "You change the subject so prettily. Let's change it back."
retracted:
  - "Second thoughts, {you}? How becoming."
  - "So that was only a first draft. I did admire it."
sure:
  - "Quite sure, {you}. Sorry to disappoint."
  - "Oh, positive."
  - "As sure as I ever allow myself to be."
unsure:
  - "Sure? Heavens, no."
  - "I'm never sure, {you}, only interested."
repeat:
  - "An encore? With pleasure."
  - "Was your mind elsewhere, {you}? Here it is again."
no_reason:
  - "Why? Oh, I never look into my reasons, {you}."
  - "If I knew why, I'd be much less interesting."
  - "There's no deep reason, I'm afraid. I only sound as if there were."
no_detail:
  - "{Topic}? There my information runs out."
  - "I'd love to tell you {topic}, {you}, but I can't."
no_more:
  - "That's all there is, {you}. I like to leave people wanting."
  - "I'd only spoil it by going on."
  - "There's no more to it, though I'm touched that you think so."
said_enough:
  - "Haven't I undressed enough for one evening, {you}?"
  - "No more, just for a minute. I'm not used to telling the truth, and it's tiring."
lost:
  - "You've begun in the middle, {you}. About what?"
  - "I hadn't said a word. Do give me the rest of the question."
accused:
  - "Me? What an expensive mistake, {you}."
  - "I do hope you've brought something besides nerve."
  - "Well, this is more attention than even I care for."
  - "How long have you been saving that, {you}?"
  - "Ingenious. I almost wish it were true."
  - "And I thought we were getting on so well."
vote:
  - "{name}, with my compliments."
  - "I think it had better be {name}, don't you?"
  - "So sorry, {name}. I think it was you."
  - "{name}, I'm afraid. Nothing personal."
  - "Oh, {name}, I think."
  - "I've been coming round to {name} for some time."
  - "I've always been fond of {name}, so this is a real sacrifice."
  - "Oh, {name}, I think. It has a certain rightness."
  - "I shall say {name}, and send flowers."
  - "One hates to follow the fashion, but {name}."
  - "With love, {name}."
vote_you:
  - "You, {you}. And it's been such fun."
  - "I'm afraid I've chosen you, {you}. Do take it as a compliment."
  - "My vote goes to you, {you}, with regret."
  - "You, I think, {you}. You've been so very busy."
  - "I do admire your nerve, {you}, but it's you."
  - "It's you, {you}. I'd have asked a lot of questions too."
confess:
  - "Well, of course it was me."
  - "I did wonder how long I could keep it up."
  - "I can stop smiling, then."
  - "Yes, I killed {victim}. It's odd to say something true."
  - "It was me. I'd rather tell it than hear it told."
  - "I suppose there's no harm in it now."
object:
  - "How touching. And what would {name} have done for us, I wonder?"
  - "I'd love to oblige {name}, but I have such a truthful face."
  - "No, I think not. I should never be comfortable dining with {name}."
assent:
  - "Do you know, I can't remember a word that {name} said."
  - "I have told so many lies for bad reasons. {name} will make a change."
  - "I distinctly saw a stranger. So unlike {name}."
spared:
  - "How disarming. I have nothing clever to say, {you}, and I may never again."
  - "You might have had such a triumph, {you}. I shall try to be worth missing it."
  - "I was prepared for everything but that."
parting:
  - "I was almost worried about you, {you}. Don't let it get about."
  - "How alarming you turned out to be. I think I like it."
  - "I shan't ask what you were hiding. I'd so much rather wonder."
why:
  - "I'm longing to know why."
  - "And was it worth it, {you}?"
  - "You've left out the part that matters."
  - "You of all people, {you}. Why?"
  - "I usually know why people do things. Tell me."
  - "What did {victim} do to you, {you}?"
reason:
  - "You'd like a motive, I suppose."
  - "I wish I could make this amusing."
  - "I don't often mind things. I minded this."
  - "I've never told this without a joke in it."
  - "You may as well have the reason too."
  - "It isn't a clever reason."
last_saw:
  - "I last saw {victim} {in_room} at {time}, with no sign of dying."
  - "At {time}, {in_room}. Had I known it was goodbye, I'd have paid more attention."
  - "I had my last sight of {victim} at {time}, {in_room}."
unasked:
  - "But you're longing to know where I was."
  - "Let me offer you my whereabouts instead."
  - "I'd hate you to leave with nothing, so here's where I was."
  - "I can account for myself, if that would amuse you."
  - "You've been too polite to ask where I was."
own_word:
  - "I'd speak for myself, but you'd be a fool to listen."
  - "Where I'm concerned, I'm a hopelessly partial witness."
  - "You'll want somebody less fond of me to tell you about me."
  - "About myself I should say whatever suited me, and you know it."
  - "I never describe myself. Other people enjoy it so much more."
and_you:
  - "How modest of you to leave yourself out. Where were you at {time}?"
  - "And you, {you}? Where were you at {time}?"
  - "We've all been so forthcoming. Now, where were you at {time}?"
shake:
  - "Agreed. How well we understand each other."
  - "Consider your name forgotten, {you}, for as long as mine is."
  - "Done. Try not to look as if we'd spoken."
rebuff:
  - "I think not. But how interesting that you should need it."
  - "No, {you}. You've just told me rather a lot, you know."
  - "Tempting, but I'd sooner find out what you're afraid of."
spurned:
  - "What a pity. I'm so much nicer as a friend."
  - "As you like, {you}. Do take care of yourself."
  - "Then I never offered, and we'll see how the vote goes."
consoled:
  - "Careful, {you}. I might take you for sincere."
  - "That was kind. I haven't an answer ready for kind."
  - "Thank you. I believe I actually mean that."
pleaded:
  - "You ask very nicely, but I never promise."
  - "We'll see, {you}. I like to keep my hands free."
  - "I shall bear it in mind, which isn't a yes."
fall_back:
  - "Ah. That one was only a first draft."
  - "How attentive you are. No, I wasn't there."
  - "Did I say that? Let me offer you something better."
  - "No, I didn't care for that one either. Let me show you something else."
  - "You've seen through it. How flattering that you looked."
  - "Shall we call that a rehearsal?"
at_bay:
  - "I think I shall be mysterious from now on."
  - "You're doing so well by yourself, {you}. I shan't interrupt."
  - "Is there a charge coming, or is this merely flirtation?"
scoff:
  - "How original. Does it mean anything?"
  - "Do say it again, {you}. I want to remember it."
  - "Such a pretty idea, and no visible means of support."
impressed:
  - "Why, {you}. I shall have to start being careful."
  - "Oh, that's neat. I wish it were mine."
  - "And there it was, in plain sight. How humiliating for us all."
tonight:
  - "And the timing is exquisite."
  - "It had just got so much more interesting, too."
  - "There's a fresh instalment, of course."
not_just_me:
  - "But one hates to undress alone."
  - "Now do let me change the subject, to somebody else."
  - "One confidence deserves another, preferably not mine."
defend_why:
  - "But why should I? Disliking {victim} was one of my few hobbies. Why give it up tonight?"
  - "I never hurry, {you}. What do you imagine made me start?"
  - "An old grudge, yes. But why this evening?"
  - "I was so enjoying my grievance. Why should I finish it tonight?"
  - "I never do today what might be done by somebody else tomorrow. What was the rush?"
  - "Everybody has a motive, it's like having a liver. What made mine flare up?"
defend_how:
  - "And you flatter me. I couldn't have."
  - "Then there's the small matter of how."
  - "And by what means? I'm longing to know."
defend_where:
  - "It's a charming story, but I'm not in it. I was elsewhere."
  - "I've been saving the dull part. I wasn't there."
  - "Such a pity that I was somewhere else."
  - "It's a lovely story, and I'm so sorry to have missed it. I was elsewhere."
  - "There's just the small matter of my not being there."
defend_proof:
  - "But it would look just as well on any of the others."
  - "I'm touched to be chosen. On what grounds?"
  - "You could say all that of anybody, and I expect you will."
give_ground:
  - "Touché. It's hardly murder."
  - "You have been busy. Do go on."
  - "A point to you. I can spare it."
  - "Oh, well played. I felt that."
  - "How tiresome of you to be right."
  - "I was so hoping you wouldn't turn that over."
  - "You're better at this than you look."
  - "Do keep it. It never suited me."
  - "One fact, and you wear it so proudly."
  - "I shall have to stop underestimating you."
  - "Dear me. And I'd thought we were getting on."
unbeaten:
  - "Oh, dear. Was that the best one?"
  - "How sweet. And the answer?"
  - "I'd put that back where you found it."
undone:
  - "Ah. Now that is a pity."
  - "Do you know, I can't think of a thing to say."
  - "How very well you listen."
  - "Do you know, I can't think of anything amusing."
  - "Ah. I did wonder where I'd left that."
  - "How very quiet everybody is being."
