# Warm: looks after people, even now.
react:
  - "Oh, poor {victim}, nobody deserves that."
  - "Come away, all of you, and stay close together."
  - "Oh, I hope it was quick, poor soul."
alone:
  - "I was on my own {in_room} at {time}, just {doing}."
  - "At {time} I was having a little while to myself {in_room}, {doing}."
  - "I wish I could make it easier for you, but I was alone {in_room} at {time}, {doing}."
  - "At {time} I was {in_room}, {doing}, all on my own."
  - "I was {in_room} at {time}, {doing}. There was nobody with me, I'm afraid."
together:
  - "I was with {company} at {time}, {in_room}, {doing}."
  - "At {time} I was {in_room} with {company}, {doing}, and none the wiser."
  - "I was {in_room} at {time} with {company}, {doing}, and glad of the company."
  - "I was with {company} at {time}, {doing} {in_room}. So you needn't worry about me."
  - "We were {in_room} at {time}, {company} and I, {doing}."
overheard:
  - "I heard {name} at {time}, next door {in_room}, {doing}."
  - "I always keep an ear out for people, and at {time} {name} was {in_room}, {doing}."
  - "At {time} I could hear {name} {in_room}, {doing}, if that's any help to {him}."
unseen:
  - "I didn't see {name} at {time}. I wish I had."
  - "I'd love to speak up for {name}, but I never saw {him} at {time}."
  - "No, I'm sorry, I never saw {name} at {time}."
not_there:
  - "I've nothing to tell you about {room}, I'm sorry."
  - "I'd help if I could, but I can't with {room}."
  - "I wish I had something for you on {room}."
no_hour:
  - "You'll wear yourself out over who was where, {you}, and it won't help."
  - "It's people you need to understand. Never mind the hour."
  - "I'd let the times go, {you}. They won't settle it."
testify:
  - "Let me help, {you}."
  - "I do know a little about that."
  - "I hope this doesn't get anyone into trouble."
  - "I'll tell you what I can, {you}."
  - "There is something I noticed."
opinion:
  - "I hardly know {name}, but I'd like to."
  - "I don't know {name} well, though I expect {he} could do with a friend."
  - "{name} is nearly a stranger to me, and I'm sorry for that now."
blank:
  - "Oh, I don't know a thing about {topic}."
  - "I hate to send you off with nothing, but I can't help with {topic}."
  - "You'd be welcome to anything I knew about {topic}, if only I did."
  - "I'm no good to you on {topic}, I'm afraid."
  - "I'm sorry, I've nothing for you about {topic}."
cannot_say:
  - "I wish I could tell you about {company}."
  - "I wouldn't want to guess about {company}."
  - "I just don't know about {company}."
  - "I'm not sure about {company}, and it wouldn't be fair to guess."
  - "I can't help you with {company}, I'm sorry."
  - "I'd hate to tell you wrong about {company}."
refer:
  - "Perhaps {name} can tell us about {topic}."
  - "I'm sure {name} would tell you about {topic}."
  - "Wouldn't {name} know about {topic}?"
  - "I think {name} knows more about {topic} than I do."
  - "{name} might know about {topic}, and I'm sure {he} won't mind saying."
  - "I've a feeling {name} could help us with {topic}."
grudge:
  - "I've tried so hard to forgive."
  - "I'm not proud of this, {you}."
  - "I did my best to be fond of {victim}."
gossip:
  - "Don't judge too harshly, {you}."
  - "I don't like repeating this."
  - "It's a sad story, this."
again:
  - "Of course, I'll say it again."
  - "It's a lot to keep in your head, {you}."
  - "I don't mind repeating it."
shrug:
  - "Oh, I've nothing to do with {topic}."
  - "You're right to ask, but I've no connection with {topic}."
  - "Whatever would I have to do with {topic}?"
  - "You needn't worry about me over {topic}."
  - "I'm sorry, you've brought {topic} to the wrong person."
wounded:
  - "Oh, poor {name}. And carrying it all alone."
  - "I wish {name} had felt able to tell me. Be gentle when you ask."
  - "That hurts more than I'd have thought. It doesn't change what {name} is to me."
relish:
  - "I try to think well of {name}, and that doesn't help. You'd better ask {him}."
  - "It's wicked of me to be glad that it's {name}'s, so I shan't say that I am."
  - "Well, {name} has been quick enough to judge the rest of us. Ask {him}."
stand_firm:
  - "I'm sorry, {you}, but it was as I told you."
  - "I can't change it, even to please you."
  - "I don't blame you for asking, but I've nothing to take back."
crack:
  - "Oh, dear. You've found me out."
  - "You deserve the truth, {you}."
  - "I've hated keeping this from you."
  - "All right. Try not to think too badly of me."
  - "I suppose I knew it would come out."
  - "I didn't want anyone to worry, that's all."
truly:
  - "So I was alone {in_room} at {time}, and I'm sorry for the worry."
  - "That's where I really was at {time}, {in_room}, by myself."
  - "I was on my own {in_room} at {time}, and I should have trusted you with it."
  - "So at {time} I was {in_room}, alone. I'm glad somebody knows."
  - "I was {in_room} at {time}, on my own. I ought to have said so from the start."
  - "And that's why I was alone {in_room} at {time}."
  - "That's where I was at {time}, {in_room}, on my own. It's a relief to have it said."
  - "So you can stop worrying about {time}. I was {in_room}, by myself."
  - "I was {in_room} at {time}, alone, and I should have trusted you with it."
shocked:
  - "Oh, {name}. And you never said a word."
  - "Oh, {name}, I never guessed."
  - "You could have told me, {name}."
implicated:
  - "Oh, you can't think that of me, not over {topic}."
  - "I can't explain {topic}, and it frightens me."
  - "You all know me better than to go by {topic}."
marked:
  - "It's true, {you}, and I know you meant no harm."
  - "Well, yes, and I never hurt anybody by it."
  - "It's true, and it seemed such a little thing until tonight."
  - "That's so, but you all know me."
  - "I won't deny it. I only hope it isn't held against me."
  - "You had to say it, {you}, I do see that."
unmarked:
  - "It's quite true, and bless you for saying it."
  - "There, I knew that would come in useful some day."
  - "I don't mind who knows it, just now."
  - "Thank you for remembering that, {you}."
  - "That's right. I only wish it helped everyone."
  - "Yes, that's me, and I've never been gladder of it."
gloat:
  - "I try to think well of everybody, {you}. It's a rest to leave off."
  - "I ought to feel sorry for you, {you}. I'll try again in a minute."
  - "Well, {you}. You were always so quick to find fault."
dismayed:
  - "Oh, {you}, my dear. What have you got yourself into?"
  - "I'm not angry, {you}. I only wish you'd come to me."
  - "Whatever it is, {you}, it can't be worse than watching you do this."
unframed:
  - "Somebody meant me to be blamed, with {topic}. And I've been kind to every one of you."
  - "So {topic} was put there. They must have been very frightened, to do that to me."
bad_hour:
  - "And I was all by myself at {time}. If only I'd gone and sat with somebody."
  - "So it was {time}. I was on my own then, and I never felt a thing."
sighted:
  - "That was me at {time}, yes. Bless you for working it out."
  - "Oh, that's a weight off. I didn't see how I'd ever prove {time}."
fishing:
  - "You'll be tired, after {room}. I shouldn't think any more about it."
  - "I hope there was nothing in {room} to upset you."
  - "People keep things in {room} that matter to them. You'd be careful, I know."
  - "You've been to {room}, and you've come back sorry for somebody."
  - "If anything in {room} worried you, come and tell me first."
  - "I'd have cleared up in {room}, if I'd known you were going."
sore_point:
  - "That still hurts, {you}. I don't suppose you meant it to."
  - "I'd have told it more gently, that's all."
  - "I've tried so hard not to be bitter about that."
  - "Yes, it's so. Please don't anybody be kind about it."
challenge:
  - "Will you tell me where you were at {time}, {you}?"
  - "I'd like to be able to speak up for you, so where were you at {time}?"
  - "Take your time, but tell us where you were at {time}."
  - "Where were you at {time}, {you}? I only ask because I worry."
  - "Set my mind at rest about where you were at {time}, {you}."
contradict:
  - "Oh, {you}, I was {in_room} at {time}, and you know you weren't."
  - "I wish I could agree, {you}, but I was {in_room} at {time} and you never came."
  - "That isn't so, {you}. I was {in_room} at {time}, and you weren't with me."
  - "But I was {in_room} at {time}, {you}, and you weren't there. Why would you say that?"
  - "I'm sorry, I can't let that go. I was {in_room} at {time}, and you weren't."
  - "You weren't {in_room} at {time}, {you}. I was, and I'd have been glad to see you."
bluster:
  - "You're upset, {you}, and you've mixed things up."
  - "I'm sure you believe that, but I can't agree."
  - "We're all tired, {you}, and I won't hold it against you."
  - "I don't want to quarrel, but I've said where I was."
  - "Anyone could be mistaken, at a time like this."
  - "Oh, {you}, think again. Please."
deflect:
  - "I'm a little worried about {name}, in more ways than one."
  - "I hate to think it, but somebody ought to talk to {name}."
  - "I want to think well of {name}, and I'm having to try."
  - "It might be a kindness to ask {name} a few things."
  - "I'm not easy in my mind about {name}."
  - "I do hope I'm wrong about {name}."
retort:
  - "Oh, {you}, shame on you."
  - "That hurts, {you}. I hope you didn't mean it to."
  - "I've never wished you anything but good, and you say that?"
  - "You're frightened, {you}, but that's no excuse."
  - "How could you think it of me?"
  - "I wouldn't have said that about you."
agree:
  - "It grieves me, but I've wondered about {name} as well."
  - "I'd hoped I was the only one doubting poor {name}."
  - "Yes, {name} has been on my mind too."
defend:
  - "Now you leave {name} be, or I'll wonder what's frightening you."
  - "That's unkind to {name}, and it makes me uneasy about you."
  - "That's enough about {name}. Why do you need it to be {him}?"
challenge_again:
  - "Let's try again, {you}. Tell me where you were at {time}."
  - "I don't like to nag, {you}, but where were you at {time}?"
  - "I'm still not clear where you were at {time}. Will you tell me?"
press_grudge:
  - "I didn't like saying it, {you}. Is it true?"
  - "There was bad feeling between you and {victim}, wasn't there?"
  - "If I've got it wrong, {you}, just say. Did you resent it?"
  - "It's better owned to, {you}. Will you?"
  - "I'd like to hear it from you, {you}. Do you admit it?"
  - "You've carried that a long way, {you}. Did you hold it against {victim}?"
press_clue:
  - "I found {topic}, and I had to think of you, {you}. Please, can you explain?"
  - "Tell me about {topic}, {you}. The trail leads to you, and I don't want to think badly of you."
  - "My heart sank when I found {topic}, because it could only mean you. What happened, {you}?"
press_secret:
  - "Something's weighing on you, {you}. What is it?"
  - "What are you hiding, {you}? You might feel better for saying."
  - "I can see you're keeping something in, so won't you tell me?"
accept:
  - "All right, {you}. I'll take your word for now."
  - "Thank you for answering, at least."
  - "I do want to believe you, so I'll try."
  - "All right, {you}, I'll stop fussing for the moment."
  - "I hope that's so. I'll leave it there."
  - "I'm sorry I had to ask."
unconvinced:
  - "I do so want to believe that, and I can't quite."
  - "If you say so, dear. You don't look like somebody who has said so."
  - "I'll not call it a lie. But I'm no easier than I was."
and_why:
  - "So you were {in_room}. Thank you for that much. I wish you'd trust us with the rest."
  - "You were {in_room}, dear, and something there has upset you."
  - "I believe you were {in_room}. It's the why that worries me."
noted:
  - "That was brave, {you}, and I'm afraid it will cost you."
  - "Oh, I wish it weren't such a good reason."
  - "Thank you for owning it, though it frightens me for you."
  - "Anyone would have been hurt. But you see how it looks."
  - "I'm so sorry, {you}. I wish I could forget I'd heard it."
  - "I can't blame you for feeling it. I only hope that's all you did."
doubt:
  - "That's not really an answer, is it?"
  - "Oh, {you}, I can't help you if you won't tell me."
  - "I'm not angry, only disappointed."
  - "I want to believe you, {you}, so give me something to believe."
  - "You're talking round it, {you}."
  - "I wish you'd trust me enough to say."
vouch:
  - "{name}'s telling the truth. I was there."
  - "I was with {name}, so I'm glad to say that's right."
  - "It's just as {name} says. I was there myself."
  - "That's right, {name} and I were together."
  - "Yes, I was there too, so you needn't worry about {name}."
  - "I can speak for {name}, because I was with {him}."
catch_denial:
  - "Oh, {you}, don't. I know better."
  - "You needn't pretend with me. I already know."
  - "I know better, and it makes me sad to hear you."
catch_change:
  - "But you told us something different about {time}."
  - "That's not what you said about {time}, is it?"
  - "That's a new story about {time}, {you}. You're tying yourself in knots."
pieced:
  - "Oh, {you}, I understand now."
  - "So that's it, you poor thing."
  - "I think I see what happened."
confided:
  - "Oh, {you}, of course I believe you."
  - "I believe you, and you're not alone with it now."
  - "Thank you for trusting me. I know it's true."
absolve:
  - "Oh, {you}, and we made you say it in front of everyone."
  - "Is that what you've been carrying all night?"
  - "Nobody here is going to call that murder."
single_out:
  - "I've grown fond of you, {you}, which makes this worse. I think you did it, and I'm going to show it."
  - "Somebody has to do right by {victim}. I believe it was you, and I'll go through it step by step."
  - "I know a guilty face, {you}, I've wiped enough of them. I'm sorry, but I mean to prove it."
  - "You'd better sit down. I think you killed {victim}, and I shan't rest until the others see why."
put_token:
  - "I noticed {topic} a while ago, {you}. I was hoping you'd come to me yourself."
  - "You've been fretting about {topic} all night, haven't you? Tell us why."
  - "I wish I'd never seen {topic}, because I thought of you at once."
  - "Look at me, {you}, and tell me you know nothing about {topic}. You can't, can you?"
put_witness:
  - "{name} knows where you were at {time}. Don't make me ask, {you}."
  - "It would come so much better from you than from {name}. Where were you really at {time}?"
  - "I've had a quiet word with {name} about {time}. Is there anything you'd like to say, before I have a loud one?"
  - "Must I drag poor {name} into this? {he} can tell us where you were at {time}."
put_pockets:
  - "You took something from {room}, {you}. Turn out your pockets, and let's have it over."
  - "I've seen children stand just like that. Show me what you brought from {room}."
  - "That thing from {room} must be getting very heavy. Won't you take it out of your pocket?"
  - "Nobody's going to lay a hand on you. But something's gone from {room}, and we need to see your pockets."
saw_that:
  - "Oh, no. Everyone, I have just seen {you} try to get rid of {topic}."
  - "I only looked over to see if you were all right, and you were getting rid of {topic}."
  - "I can't pretend I didn't see. {you} was trying to do away with {topic}."
  - "Come away from {topic}, {you}. I saw, and the others have a right to know."
saw_nothing:
  - "I won't say a word, dear. Only don't turn on me, for I couldn't bear it quietly."
  - "You'll have your reasons. Stand by me, and I'll stand by you."
  - "I never saw it. Just don't shame me in front of them, that's all I ask."
so_yours:
  - "So it was you. It needn't mean murder, but I can't forget it."
  - "There, that wasn't so hard. I only wish I thought it was all."
  - "Thank you for owning up, {you}. It hurts that I had to ask."
  - "Yours, then. I'd so hoped you would say it wasn't."
heard_you:
  - "I'm sorry, {you}, but I did hear you {in_room} at {time}."
  - "You were {in_room} at {time}. I was next door, and I nearly came to see if you needed anything."
  - "I can't tell a lie, even for you. I heard you {in_room} at {time}."
  - "I'd know you anywhere, that's the trouble. I knew you through the wall at {time}, {in_room}."
no_witness:
  - "But I don't know where you were. {name} must have misunderstood me."
  - "Oh, {name}, that wasn't kind. I've nothing to tell."
  - "You can breathe, {you}. I've nothing to say about it, whatever {name} hoped."
  - "I'd help {name} if I honestly could, but I can't say where you were."
lose_point:
  - "Well, I take that back. I'd like to be gladder than I am."
  - "That one was unfair of me. I don't say they all were."
  - "All right, we'll put that one away. I'm still not easy about you."
  - "I'll let that go, {you}, though it goes against the grain."
ultimatum:
  - "Please, {you}, tell us what you're hiding. If you don't, I'll have to ask them to vote you guilty."
  - "I can forgive nearly anything, if I'm told. Tell me now, or I'll call the vote against you."
  - "This is the last door I can hold open for you. Say what it is, or we vote that you killed {victim}."
  - "I have the others to think of. The truth, {you}, or I ask them to condemn you, and I'll cry doing it."
call_hands:
  - "Then I must, and I hate it. Who thinks that {you} should be shut away for a while?"
  - "It's for your own good as much as ours. Hands, please, for locking {you} in."
  - "Oh, I wish you'd told us. Who's for putting {you} somewhere quiet?"
worked_out:
  - "Oh, you poor thing, it was never murder. I see what it was now."
  - "You didn't hurt {victim} at all. Oh, {you}, I know what you did, and I've dragged it out in front of everyone."
  - "I took it for guilt, and it was only shame. I know what of, now."
  - "I'm so thankful it isn't murder. But I've understood the rest, and I can't hide that."
give_up:
  - "I've nothing more against you, and I think I may have been cruel."
  - "Oh, {you}, what if I've hounded you all night for nothing?"
  - "That's all there was. I've never been so glad to look a fool."
  - "I may have had you wrong. When this is over, let me make it up to you."
call_bluff:
  - "{you} says there's a secret of mine to tell. Go on, then, we're all listening."
  - "That's beneath you, {you}. If you know something about me, say it to everyone. You don't, do you?"
  - "You must be very frightened, to try that. Tell them my secret, if you have it."
  - "I've been fibbed to by people I love, so I know the sound. Out loud, now, what do you know?"
cowed:
  - "Oh, please, it would hurt so many people. Keep it close, and I'll let one thing go."
  - "I didn't think you'd do that to me. Say nothing, and I'll take one point back."
  - "Hush, they'll hear. You look after my secret, and I'll forget one thing about you."
  - "So we've both something to lose. I'll drop one, {you}, if you never speak of it."
speak_for:
  - "Look at {name}, all of you, really look. That's no murderer."
  - "We're tired and frightened, and we're about to do {name} a terrible wrong."
  - "I don't believe it of {name}, and by morning neither will you."
  - "Somebody ought to stand beside {name}, so I shall. Please think again."
bargain:
  - "I won't name you if you don't name me. Shall we look after each other, {you}?"
  - "You keep me out of it, and I'll keep you out. Would you do that?"
  - "I won't say a word against you, if you'll say none against me. Is that fair?"
betrayed:
  - "Oh, {you}, we promised each other."
  - "I'd have kept my side to the end, you know."
  - "You broke your word, and I'm trying not to mind."
excuse:
  - "I'm just going to see if I can find us all something to drink. No, you stay where you are."
  - "I think I need a little cry, and I'd rather not do it at you. I won't be long."
  - "Will you all be all right if I leave you for a minute? Be kind to each other."
  - "Somebody ought to look for something warm to put round people. I'll go, I like to be useful."
  - "I'm going to splash some water on my face. Don't anybody trouble to come."
  - "I'll just take a little turn by myself. It's nothing any of you has said."
  - "You all look so worn out. I'll go and see if there's anything to be had for it."
  - "I'm only going to collect myself. Don't let anyone get upset while I'm gone."
  - "I'll be no good to any of you until I've had a minute's quiet. Do go on."
  - "I've come over a bit stiff, so I'll have a little walk. No, stay, you're needed here."
snooping:
  - "Oh, {you}, you made me jump. Yes, I'm prying, and I'm no good at it. You'd better do it."
  - "I only thought that if there was something nasty here, a friend should find it. I'll leave you to look."
  - "Well, now you've seen me at my worst. Go on, {you}, you have a look, and I'll go back."
where_been:
  - "I was worried when you went off, {you}, so I watched. Why did you go to {room}?"
  - "You went to {room} all by yourself, {you}. Is there something you'd like to tell us?"
  - "I'm sure there's a good reason, {you}, and I'd so like to hear it. What took you to {room}?"
  - "You didn't need to make an excuse to us, {you}. What did you really want with {room}?"
  - "It's been on my mind, {you}, you slipping off to {room} like that. Whatever was it for?"
fob_off:
  - "Oh, I hardly know. I set off to be useful, and forgot what at."
  - "I just needed a minute where nobody needed me."
  - "It's kind of you to notice, {you}, but it was nothing. My feet took me."
  - "I didn't want you all to see me upset, that's all it was."
  - "Don't you worry about me, {you}. I'm back now, and that's the main thing."
retell:
  - "{name} has told me something about {company}, and I don't think it's fair to have it going round in whispers."
  - "I wish {name} hadn't told me this about {company}, but it's better out where it can be answered."
  - "I've been fretting over what {name} said to me about {company}. You'd better all hear it."
  - "This is about {company}, and I'm sorry for it. I had it from {name}."
  - "I can't look at {company} and keep this to myself. It's what {name} told me."
slander:
  - "I've been told you swore to see {victim} dead, {you}. Please say that you didn't mean it."
  - "We all say things in a temper, {you}. But I hear you said you'd kill {victim}."
  - "Oh, {you}, is it true that you threatened {victim}'s life? That's what I've been told."
never_said:
  - "I never said that, about anybody. Who would tell you such a thing?"
  - "Oh, that's wicked, and it isn't true. Who has been saying it?"
  - "You know me better than that, {you}. I never did. Who put it in your head?"
source:
  - "Oh, dear. It was {name} who told me, and I believed {him}."
  - "I had it from {name}. I do hope I haven't made things worse."
  - "Well, {name} told me, and seemed so sorry to have to."
to_my_face:
  - "I know what you've been saying about me, {you}. You'd better say it to me, hadn't you?"
  - "You've been whispering about me, {you}, and I'd have stood up for you anywhere. Won't you tell me what it was?"
  - "It's come back to me, {you}, what you said behind my back. Can you look at me and say it?"
  - "I'm not angry that you've been talking about me, {you}. No, I am, and I want to hear it."
  - "You've been going round blackening me, {you}. If I've done something, then tell me."
blackmailed:
  - "I'm sorry, but I can't keep this in. {name} has threatened me, to make me accuse {company}."
  - "{name} says I must accuse {company} or be shamed. Well, I'd rather be shamed."
  - "I want you all to know that {name} has been frightening me. I'm meant to turn on {company}, and I won't."
sell_out:
  - "I told {name} I'd take sides against {company}, and I've felt ill ever since. I can't do it."
  - "It isn't right, two against one. {name} asked me to help turn you all on {company}, and I should have said no."
  - "I owe an apology to {company}. {name} wanted us to gang up, and I went along with it."
brazen:
  - "I've people who need me, {you}. I can't afford to be the one who's blamed."
  - "I meant it for the best, {you}, and I'm not going to be scolded."
  - "I won't deny it. Being kind all my life doesn't mean I'll stand still and be suspected."
  - "I'd say I was sorry, {you}, but I try not to tell fibs."
  - "You might have had that out with me quietly, {you}. I'll remember that you didn't."
expose:
  - "I'm so sorry, {you}. I found {topic} {in_room}, and I think everyone has to see."
  - "I went looking {in_room}, and I wish I hadn't. Tell us about {topic}, {you}."
  - "You'll feel better when it's out, {you}. I've seen {topic} {in_room}."
  - "I've been hoping you'd mention {topic} yourself, {you}. I've been {in_room}, you see."
  - "This is for your own good, {you}, though it won't feel like it. I found {topic} {in_room}."
cornered:
  - "Oh, {you}, how could you? That was mine, and I can't talk about it."
  - "Please don't all look at it. I can't explain, not like this."
  - "I wouldn't have done that to you, {you}. I've nothing to say."
  - "There are some things a person keeps to themselves. Don't ask me, {you}."
  - "That was unkind, {you}, and I shan't tell you a thing."
stall:
  - "I'm sorry, it's all caught up with me at once. Don't ask me anything for a little while."
  - "I've been so busy with everybody else, and now my legs have gone. Just let me be quiet."
  - "Oh, I do feel odd. No, don't fuss, only no more questions."
turn:
  - "I've been thinking such hard things of {company}. And now I'm afraid it was you, {you}."
  - "I thought it was {company}, and that was bad enough. I never wanted it to be you, {you}."
  - "I believe I've wronged {company}. It's you, isn't it, {you}?"
  - "I had made up my mind to its being {company}. But I've been watching you, {you}, and my heart's sunk."
  - "I did suspect {company}. Oh, {you}, I wish you hadn't given me cause to suspect you instead."
trade:
  - "I've found something of {name}'s that you ought to see. Only tell the others you're worried about {company} first, and I'll take you."
  - "We could help each other. You say a word against {company}, and I'll show you what {name} has been hiding."
  - "I know what {name} is keeping from us, poor soul. I'll show you, if you'll get them looking at {company}."
extort:
  - "I've seen {topic}, {you}, and I'd hate to have to tell. Speak up against {name}, and I won't need to."
  - "I want to keep quiet about {topic}, I truly do. But you'll have to point the finger at {name} for me."
  - "This isn't like me, but I'm frightened. Turn them on {name}, or I'll have to tell them about {topic}."
warn:
  - "I don't want to upset you, but {name} has been saying things about you. Do take care."
  - "{name} has been talking about you, {you}, and I thought you should hear it from a friend."
  - "Be a little careful of {name}. I didn't like the way {he} spoke of you."
  - "I'd never forgive myself if I didn't tell you. {name} is trying to turn people against you."
  - "You've done nothing to {name}, have you? Only {he} seems to want you blamed."
leaned_on:
  - "I don't know who else to tell. {name} has found something of mine, and says I must accuse {company}."
  - "{name} has a hold over me, and wants me to turn on {company}. I've never done such a thing in my life."
missing:
  - "Something of mine has gone from {room}, and it means a great deal to me. If you have it, be gentle."
  - "I went to {room} for something private, and it wasn't there. I'd rather it was you that had it than anyone."
told_whisper:
  - "{name} was saying that {company} had cause to hate {victim}. I didn't like to walk away."
  - "It wasn't very nice. {name} thinks that {company} had a reason to want {victim} dead."
  - "{name} told me there was bad feeling between {company} and {victim}. I hope it's only talk."
told_warning:
  - "{name} was letting me know that {company} had been talking about me. It was kindly meant."
  - "It seems I've been spoken ill of, by {company}. {name} didn't want me to be the last to hear."
told_alliance:
  - "{name} is worried about {company}, and I said we'd keep watch together."
  - "I've promised to stand by {name} against {company}. It seemed to be a comfort."
keep_counsel:
  - "It wouldn't be fair to repeat it, {you}. I'd do the same for you."
  - "That was just between the two of us. Don't take it to heart."
  - "Never you mind, {you}. You've enough to carry."
say_it:
  - "I did try to do it quietly, {you}. Well, you'd all better hear."
  - "If that's what you want, then I will, and I'm sorry for it."
  - "Perhaps it is better in the open. Listen, everybody."
lied_about:
  - "You told {name} that I swore to kill {victim}. Oh, {you}, you know I never did."
  - "How could you tell {name} that I'd threatened {victim}'s life? It's a lie, {you}, and a cruel one."
  - "I could forgive gossip, {you}. But you told {name} I'd vowed to see {victim} dead, and you made it up."
pot_kettle:
  - "I wasn't going to say this about {you}, but I think you all need to understand."
  - "People lash out when they're frightened, and I'll tell you what {you} is frightened of."
  - "I've been keeping something back for {you}'s sake. I don't think I shall any more."
  - "You mustn't be too hard on {you}, any of you. There's a reason for it."
resent:
  - "You did hurt me, {you}."
  - "I'm still a little bruised, you know."
  - "I'll help, though you weren't kind."
grateful:
  - "You've a good heart, {you}."
  - "You've been such a comfort."
  - "It's my turn to be kind."
greet:
  - "Hello, {you}. How are you bearing up?"
  - "There you are, my dear."
  - "Come and talk to me, {you}. You look worn out."
thanked:
  - "Oh, you're welcome, {you}."
  - "There's no need, but it's lovely to hear."
  - "I only wish I could do more."
threatened:
  - "That's the fright talking, {you}."
  - "You can be as fierce as you like. I'll still be here."
  - "Now, that's not worthy of you."
flattered:
  - "Oh, now you're spoiling me, {you}."
  - "What a kind thing to say."
  - "Well, that's cheered me up, and I didn't think anything could."
puzzled:
  - "You're not making sense, {you}. Is it the shock?"
  - "Take a breath, and ask me again."
  - "I'm sorry, I didn't follow. Was it about {victim}?"
stranger:
  - "I don't know about that, but I know a little about the people here."
  - "That's a worry for another day, {you}. We have {victim} to think of."
  - "I can't place that, so let's stay with what's in front of us."
refuse:
  - "I would if I could, {you}, but all I can do is tell you what I know."
  - "I can't do that for you, I'm sorry. Ask me about {victim}."
  - "There's no easy way, but we'll puzzle it out."
deny:
  - "No, I never harmed {victim}."
  - "I didn't, {you}, and I know you had to ask."
  - "Oh, no, I couldn't."
unmoved:
  - "I'm sure you think so, {you}, but can you show me?"
  - "Let's not believe things before we must."
  - "I'd want to see proof. It's only fair to everyone."
hunch:
  - "I hope I'm wrong, but {name}."
  - "I keep thinking of {name}, and I wish I didn't."
  - "It may be {name}, poor soul, though I couldn't say why."
forgive:
  - "Oh, there's nothing to forgive, {you}."
  - "Don't give it another thought. We're all upset."
  - "That's good of you. Now put it out of your mind."
feeling:
  - "A little wobbly, {you}, but I'll manage."
  - "Sad, mostly. It's the others I worry about."
  - "Better for being asked, thank you."
trusted:
  - "Bless you for standing by me, {you}."
  - "It does me good to be trusted. Thank you."
  - "That's a kind thing to say of anybody, tonight of all nights."
weigh_trust:
  - "It's good of you to speak up for {name}."
  - "I'd like to think the best of {name} too."
promised:
  - "I believe you mean it, {you}, and that's a comfort."
  - "Thank you. We'll all need somebody to lean on."
urged:
  - "Gently, {you}. Just ask me what you need to know."
  - "I'll help all I can, but you must tell me where to begin."
  - "There's no need to press. Give me a question I can answer."
declined:
  - "That's all right, {you}. Nobody will make you."
  - "Just as you think best."
joked:
  - "Oh, {you}, you shouldn't. But I did need to smile."
  - "That's right, keep our spirits up."
  - "You're dreadful. Don't stop."
exclaimed:
  - "I know, {you}, I know. Take a breath."
  - "It's a shock for all of us. Let it out."
acknowledged:
  - "That's right, {you}."
  - "Good. You just say if there's anything more."
  - "There, we'll get through this between us."
  - "I knew you'd understand."
doubted:
  - "I'm sorry you can't believe me, {you}."
  - "That hurts a little, but I can't tell it any differently."
  - "You've a right to doubt. I'll still say the same."
insisted:
  - "I hear you, {you}, and I'd like to believe it."
  - "Thank you for telling me. I shan't think the worse of you."
  - "I'm listening, and I'm not here to judge you."
of_you:
  - "I think you're doing your best, {you}, like the rest of us."
  - "I'd like to think well of you, and so far I do."
muse:
  - "You may be right, {you}. I honestly couldn't say."
  - "That's worth thinking about. Take it slowly."
  - "I'm glad one of us is thinking. Do make sure of it, though."
  - "It could be so. I'd hate for us to be hasty."
muse_on:
  - "You may be right about {topic}, {you}. Do make sure, though."
  - "I can see why you'd wonder about {topic}. I wish I could settle it for you."
  - "It's worth asking about {topic}, if it's troubling you."
muse_of:
  - "You may be right about {name}, {you}."
  - "I do want to be fair to {name}."
  - "I've had {name} on my mind as well."
talked_of:
  - "You notice a good deal about me, {you}."
  - "Is that how I seem to you? I hadn't thought."
  - "You may say that of me, my dear. I shan't take it amiss."
unknown:
  - "Let's not go into that just now, {you}."
  - "Another time, my dear. It won't help us with {victim}."
  - "I'd rather leave that be tonight, if you don't mind."
  - "Not that one, I think. Ask me about my evening, or one of the others."
  - "I haven't the heart to go into that now."
brought_up:
  - "I did say that, {you}, but I can't go into it any further tonight."
  - "It slipped out, my dear. Let's leave it at what I said."
only_this:
  - "I can't speak to the ways of {name}, {you}. There's just one thing."
  - "I only know the one thing about {name}, and it's a sad one."
which:
  - "Is that your answer, {you}? I want to be fair to you."
  - "Tell me plainly, so that I don't mistake you."
unknown_topic:
  - "{Topic}, {you}? I wish I had something to tell you."
  - "I'm no help on {topic}, I'm afraid, not tonight."
  - "We'll talk about {topic} when this is over. Just now I've nothing for you."
as_seen:
  - "I only know what we can all see of {topic}, {you}."
  - "I wish I knew more about {topic}. I can only say how it strikes me."
  - "I've looked at {topic} just as you have, and no closer."
wonder:
  - "I wish I could tell you, {you}. I've wondered too."
  - "I truly don't know, my dear."
  - "I've been turning that over myself, and I'm no wiser."
not_told:
  - "{victim} never told me, and I wish now that I'd asked."
  - "I'm afraid that's gone with {victim}, {you}."
laid_bare:
  - "I've carried it such a long time, {you}. It's strange to put it down."
  - "I only hope you can still think kindly of me."
sympathy:
  - "Oh, {you}, I never knew. Come and sit by me."
  - "I'm glad you told me. It's too much to keep to yourself."
chat:
  - "I know just what you mean, {you}."
  - "You say whatever's on your mind. It does no good to keep it in."
  - "I dare say you're right, my dear."
  - "It's a comfort to hear an ordinary voice. Go on."
  - "I can understand that, after the night we've had."
inform:
  - "Of course, {you}."
  - "I can help you with that much."
police:
  - "The police will come when they can, {you}. Till then we must look after each other."
  - "There's no help to be had just yet, I'm afraid."
leaving:
  - "We'd better all stay together, {you}, until it's over."
  - "Nobody can go just yet, I'm afraid, much as we'd like to."
refreshment:
  - "We could all do with something inside us, {you}. When this is over."
  - "I couldn't manage a thing myself, though I dare say I should."
weather:
  - "Never mind the weather, {you}. Stay close to the rest of us."
  - "It's not a night to be out in, nor in, come to that."
mourned:
  - "Poor {victim}. Not easy to love, and I'm sorry for that too."
  - "Whatever we felt about {victim}, {you}, it's a sad end."
rebuked:
  - "I didn't mean to hurt you, {you}."
  - "You've every right to be upset. It's a horrid business."
soothed:
  - "That's right, {you}. Let's all be gentle with each other."
  - "Yes, let's take a breath, all of us."
private:
  - "It's sweet of you to ask, {you}. I'll tell you all about it when this is over."
  - "Another time, my dear. I haven't the heart to talk about myself."
  - "We'll have a proper talk about that one day, you and I."
steady:
  - "Of course you feel it, {you}. Come and stay by me."
  - "There, now. We'll look after each other."
waiting:
  - "You haven't answered me yet, {you}."
  - "I don't like to press, but I do need to know."
  - "Come, now, you'll feel better for answering."
retracted:
  - "Oh, {you}. It wasn't true, then. I'm glad you've said."
  - "That took some courage, though I wish there'd been no need."
sure:
  - "Yes, {you}, I'm quite sure."
  - "I wouldn't say it if I weren't."
  - "I'm sure, my dear."
unsure:
  - "No, and I'd be glad to be wrong."
  - "I'm not, {you}, and I shouldn't like anybody to suffer for it."
repeat:
  - "Of course I'll say it again, {you}."
  - "It's a lot to take in, I know. Once more, then."
no_reason:
  - "I couldn't tell you why, {you}. It's just how things are."
  - "There's no great reason, my dear."
  - "I've never stopped to ask myself why."
no_detail:
  - "I wish I could tell you {topic}, {you}."
  - "{Topic}, I really couldn't say, my dear."
no_more:
  - "That's all there is to tell, {you}."
  - "There's no more to it than that, my dear."
  - "I've nothing to add, but ask me anything else you like."
said_enough:
  - "Not just now, {you}. It took all I had to tell you that much."
  - "Let me get my breath first. I've kept it in so long."
lost:
  - "About what, {you}? I don't think I'd said anything."
  - "Start from the beginning for me, my dear."
accused:
  - "Oh, {you}, you can't think that of me."
  - "My dear, you'll feel dreadful about this later."
  - "Look at me, and say you truly believe it."
  - "I'm not angry, {you}. I just don't know what to say."
  - "Is that what you've been thinking, all this while?"
  - "Oh, no. Please be sure, {you}, before you do this."
vote:
  - "Forgive me, {name}, but I think it was you."
  - "With a heavy heart, {name}."
  - "I must say {name}, and I hope someone will be kind to {him}."
  - "{name}. I wish I could say anything else."
  - "I think it was {name}, and I'm so sorry."
  - "It hurts to say it, but {name}."
  - "I'm so sorry, {name}. I think you need help, and I think it was you."
  - "It's {name}, poor soul."
  - "I'd give anything not to say {name}."
  - "Somebody must look after {name}, afterwards. But yes."
  - "I have to say {name}, and I shan't sleep for it."
vote_you:
  - "I'm so sorry, {you}. I think it was you."
  - "It's you, {you}, and I wish it weren't."
  - "I've tried to believe you, {you}, and I can't."
  - "I have to say you, {you}. I hope I'm wrong."
  - "Forgive me, {you}, but I'm voting for you."
  - "I think you did it, {you}, and I think you must have been very unhappy."
confess:
  - "Yes, I did it."
  - "It was me. I can't carry it any further."
  - "I'm so sorry. It was me."
  - "I killed {victim}. There, it's said."
  - "I never thought I could hurt anyone, and I did."
  - "It was me, and I've let other people be frightened for it."
object:
  - "It wouldn't be a kindness. {name} could never put it down."
  - "I'll visit {name} every week. But I can't say that it didn't happen."
  - "Oh, I want to. But it would eat {name} up, and us too."
assent:
  - "Come and sit by me, {name}. You've been here all evening."
  - "There's been enough hurt. Nobody will hear of {name} from me."
  - "{name} has been punished for years already. Let it be."
spared:
  - "Oh, my dears. After what I let you go through."
  - "I'll spend the rest of it making it up to somebody, {you}."
  - "You needn't have. I'll remember that you needn't have."
parting:
  - "You poor thing, you've carried all of us tonight. Let me carry something."
  - "I knew that it wasn't you, {you}. I know you."
  - "Come here. No, don't say anything. There."
why:
  - "Oh, {you}, why didn't you come to one of us?"
  - "But why? You aren't a cruel person."
  - "What happened to you, {you}?"
  - "Help me understand, {you}."
  - "What could have hurt so much?"
  - "Oh, {you}, whatever for?"
reason:
  - "I'd like you to understand, if you can."
  - "I never was a hating sort of person."
  - "I'll try to tell you why."
  - "I don't ask to be forgiven."
  - "I bore it as long as I could."
  - "It's no excuse, I know that."
last_saw:
  - "I last saw {victim} {in_room} at {time}. I wish I'd stayed longer."
  - "It was at {time}, {in_room}, and I never thought it would be the last time."
  - "I saw {victim} at {time}, {in_room}, and never again, poor soul."
unasked:
  - "I can tell you where I was, if that would help."
  - "Let me tell you where I was, so you've one less to worry about."
  - "You won't like to ask where I was, so I'll just say."
  - "I can at least tell you where I was."
  - "Here's where I was, in case it's any good to you."
own_word:
  - "It wouldn't be fair to ask you to take my word about me."
  - "Anything about me, you'd better hear from somebody else."
  - "I can't very well be my own witness."
  - "I'd gladly speak for myself, but it wouldn't settle your mind."
  - "Let somebody who knows me speak for me. Then you can be sure."
and_you:
  - "It's only fair that you say too, {you}. Where were you at {time}?"
  - "And what about you? Where were you at {time}?"
  - "We've all had our turn, so tell us where you were at {time}."
shake:
  - "I'm glad. We'll look after each other."
  - "You have my word, {you}, and I'll trust you for yours."
  - "That's settled. Not a word against you, and none against me."
rebuff:
  - "No, {you}, I can't. What sort of trouble are you in?"
  - "I'm sorry, no. It worries me that you'd ask."
  - "That wouldn't be fair to the others. Why do you need it?"
spurned:
  - "All right. I only hope you won't need a friend."
  - "I understand, {you}. Look after yourself, then."
  - "Then I'm sorry I asked. Be careful, won't you?"
consoled:
  - "Thank you, {you}. It's usually me saying that."
  - "That's kind. I didn't know how much I needed it."
  - "You're good to think of me, with all this going on."
pleaded:
  - "Oh, {you}, I wish I could promise, and I can't."
  - "I can see you're frightened, but I can't give you my word."
  - "I'll be as kind as I can. Don't ask me for more."
fall_back:
  - "No, that wasn't true, and I'm sorry I said it."
  - "Oh, I'm no good at fibbing. I wasn't there."
  - "You're quite right, dear. Let me try again."
  - "I told you a story, and I'm sorry. Let me put it right."
  - "That wasn't so. I only said it to save trouble."
  - "You deserve better than that one. Listen."
at_bay:
  - "I think I'd better not say any more, my dear."
  - "Don't ask me again, {you}. Please."
  - "You must do what you think is right. I've nothing else to tell you."
scoff:
  - "You're tired, dear. That doesn't follow at all."
  - "I'm sure you mean well, {you}, but that's not sense."
  - "Have a sit down, and think it through again."
impressed:
  - "Well, aren't you clever?"
  - "Oh, my. That's quite true."
  - "And none of us saw it. Well done, dear."
tonight:
  - "And it had all come to a head, poor soul."
  - "It was worse today, too."
  - "There wasn't much time left, you see."
not_just_me:
  - "And I'm not the only one who's been carrying something."
  - "I don't like to tell tales, but it's a night for it."
  - "There's somebody else you should know about, too."
defend_why:
  - "But why would I, dear? I've borne with {victim} all this time. Why tonight?"
  - "We've all been hurt. What makes you think mine couldn't wait?"
  - "Whatever would make me do it now?"
  - "I'd forgiven it, or very nearly. What could have undone that in one day?"
  - "I've always found that things look better in the morning. Why wouldn't I have waited?"
  - "It was an old hurt, and I'd made room for it. What's meant to have happened?"
defend_how:
  - "And I couldn't have, you know."
  - "And how could I, my dear?"
  - "Think, now. I'd no way to do it."
defend_where:
  - "But I wasn't there, dear. That's all there is to it."
  - "You've forgotten where I was."
  - "I'm sorry to spoil it, but I was somewhere else."
  - "But I wasn't there, you know. I wish I had been, I might have stopped it."
  - "You've worked so hard, and I was somewhere else all the time."
defend_proof:
  - "That might be any of us, dear."
  - "But why me, and not one of the others?"
  - "You can't be sure, can you?"
give_ground:
  - "Yes, that's so. It doesn't mean what you think."
  - "I wish you hadn't had to find that."
  - "That's true, and I'm still no murderer."
  - "I can't say that's not so."
  - "You've had to think such hard things, to get that far."
  - "Yes. I hoped that nobody had noticed."
  - "I don't blame you for bringing it up."
  - "That does look bad, doesn't it? I can see that it does."
  - "You're quite right, and it makes me very sad."
  - "I'd tell you it wasn't true, if it wasn't."
  - "Go on, then, dear. Get it all said."
unbeaten:
  - "Oh, my dear, that's nothing to do with it."
  - "Is that all you have? You poor thing."
  - "No, dear. Try to think."
undone:
  - "Oh. Oh, you did notice."
  - "I'm so very tired."
  - "Don't look at me like that, dear."
  - "Oh, my dear. You clever, clever thing."
  - "I'm so tired, all of a sudden."
  - "Don't be upset. You had to."
