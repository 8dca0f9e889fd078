# Grand: born to be obeyed.
react:
  - "This is intolerable. Who has done this to {victim}?"
  - "Nobody is to scream until I say so."
  - "Murder, and practically in my presence."
alone:
  - "At {time} I was alone {in_room}, {doing}, and have seldom been in better company."
  - "I was {in_room} at {time}, {doing}, alone and by choice."
  - "Since I must account for myself, I was alone {in_room} at {time}, {doing}."
  - "At {time} I was {in_room}, {doing}. I was alone, which I believe is still permitted."
  - "You may take it from me that at {time} I was by myself {in_room}, {doing}."
together:
  - "At {time} I was {in_room}, {doing}, in company with {company}."
  - "I was with {company} at {time}, and we were {doing} {in_room}."
  - "I was {in_room} at {time} with {company}, {doing}, as I expect to have confirmed."
  - "At {time} I was {in_room} with {company}, {doing}. I trust that is sufficient."
  - "Not that my word needs a witness, but I was with {company} at {time}, {doing} {in_room}."
overheard:
  - "I do not listen, but at {time} I was obliged to hear {name} {in_room}, {doing}."
  - "At {time} {name} was next door {in_room}, {doing}, with no regard for my ears."
  - "I distinctly heard {name} {doing} {in_room} at {time}, and my hearing is not open to debate."
unseen:
  - "{name} did not present {himself} to me at {time}."
  - "I did not see {name} at {time}, and bore it very well."
  - "At {time} {name} was nowhere that I could see, and I do not go looking for people."
not_there:
  - "I have nothing to say about {room}."
  - "You cannot expect me to answer for {room}."
  - "You must ask somebody else about {room}."
no_hour:
  - "One does not catch a murderer by taking attendance, {you}."
  - "Who stood where is of no consequence whatever."
  - "I have considered our whereabouts, {you}, and dismissed them."
testify:
  - "Pay attention, {you}."
  - "I shall say this once."
  - "As it happens, I can tell you."
  - "Kindly do not interrupt, {you}."
  - "Very little escapes me."
opinion:
  - "I have not found it necessary to know {name}."
  - "I am barely acquainted with {name}, and the arrangement suits us."
  - "{name} is, I am sure, perfectly adequate to those who know {him}."
blank:
  - "I have never been informed about {topic}."
  - "I know nothing of {topic}, and do not feel the lack."
  - "Nobody has seen fit to consult me about {topic}."
  - "You must not suppose that I concern myself with {topic}."
  - "On {topic} I am, for once, without information."
cannot_say:
  - "I do not pretend to answer for {company}."
  - "I have made no study of {company}."
  - "My information does not extend to {company}."
  - "You cannot expect me to know about {company} as well."
  - "I have not been told about {company}."
  - "About {company} I shall not speculate."
refer:
  - "I should like to hear {name} on the subject of {topic}."
  - "I believe {name} knows something about {topic}."
  - "No doubt {name} can enlighten us about {topic}."
  - "{name} will be able to tell you about {topic}."
  - "I expect {name} knows about {topic}."
  - "Unless I am much mistaken, {name} knows more about {topic} than I do."
grudge:
  - "I do not forgive, {you}."
  - "I am not in the habit of complaining."
  - "{victim} presumed too far."
gossip:
  - "I do not gossip. I inform."
  - "Things are brought to my notice, {you}."
  - "It is my duty to be indiscreet."
again:
  - "I am not used to repeating myself."
  - "Do listen this time, {you}."
  - "You have had my answer once."
shrug:
  - "I decline to be associated with {topic}."
  - "Am I expected to take an interest in {topic}?"
  - "Kindly do not trouble me with {topic}."
  - "Do I strike you as a person who has dealings with {topic}?"
  - "I am in no way answerable for {topic}, and I wonder at your asking."
wounded:
  - "I have not seen that. I do not intend to have seen anything of {name}'s."
  - "You will oblige me by taking that to {name}. I find that I need to sit down."
  - "One is allowed one person to believe in, and I had chosen {name}."
relish:
  - "I have always thought that there was something the matter with {name}."
  - "Take it to {name}. I shall be within earshot."
  - "How very like {name}. One is almost grateful."
stand_firm:
  - "I have spoken, {you}, and I do not issue corrections."
  - "If others remember differently, they must try harder."
  - "I have nothing to withdraw."
crack:
  - "Very well, {you}, you shall have it."
  - "I find I cannot go on."
  - "Do not dare to pity me."
  - "I had hoped to be spared this."
  - "You will hear this once, and you will not interrupt."
  - "It seems I have no choice. I am not used to that."
truly:
  - "At {time}, then, I was alone {in_room}, and I hope you are satisfied."
  - "I was alone {in_room} at {time}, and you now see why."
  - "Since it must be known, I was by myself {in_room} at {time}."
  - "So I was {in_room} at {time}, alone. We need not refer to it again."
  - "That is where I was at {time}: {in_room}, by myself."
  - "I was {in_room} at {time}, quite alone, and that is the whole of it."
  - "You may now record that at {time} I was {in_room}, unaccompanied."
  - "That is why I was {in_room} at {time}, and why I was alone."
  - "I was accordingly {in_room} at {time}, alone, and I trust that closes the matter."
shocked:
  - "Well, {name}. I had no idea, and I generally do."
  - "I am seldom astonished, {name}, and I do not care for it."
  - "Why was I not told this about {name}?"
implicated:
  - "I cannot account for {topic}, and I do not see why I should."
  - "I am aware of what {topic} may suggest, and I resent it."
  - "You will not, I trust, be so vulgar as to argue from {topic}."
marked:
  - "I was not aware that it had been made an offence."
  - "How observant of you, {you}, and how ill-timed."
  - "It is perfectly true, and I shall not apologise."
  - "I have never troubled to hide it."
  - "And what, precisely, is that supposed to prove?"
  - "That is so, {you}. It has never before been thought sinister."
unmarked:
  - "I do not care to be discussed, but I shall allow that."
  - "Quite so. I trust that everyone was listening."
  - "You may repeat that, {you}, more loudly."
  - "That is correct, and I should have thought it obvious."
  - "Thank you, {you}. It was time that somebody said so."
  - "For once I have no objection to being talked about."
gloat:
  - "I always said that there was something, {you}. It is pleasant to know what."
  - "Pray continue, {you}. I have not been so entertained for years."
  - "How very like you, {you}, to be found out."
dismayed:
  - "I have been telling people that you could be relied on, {you}."
  - "That was unworthy of you, {you}, and it was not even well done."
  - "Stand up straight, {you}. I am still on your side, though I cannot think why."
unframed:
  - "So somebody had the impertinence to arrange {topic}."
  - "I never stooped to explain {topic}, and you see that I was right."
bad_hour:
  - "I was unattended at {time}. I did not know that one required a chaperon."
  - "How very inconsiderate of it to have been {time}."
sighted:
  - "It was I, at {time}. I am not usually mistaken for other people."
  - "I am obliged to you for {time}. Pray do not presume upon it."
fishing:
  - "I trust that you left {room} as you found it, and will leave the subject so."
  - "There is nothing in {room} that a well-bred person would have noticed."
  - "You have been making very free with {room}."
  - "I do not recall that anybody asked you to look into {room}."
  - "One hopes that {room} was a disappointment."
  - "Certain things in {room} are not intended for visitors."
sore_point:
  - "I was not aware, {you}, that I had appointed a biographer."
  - "That is a private matter, and you have got fingermarks on it."
  - "One does not discuss such things while the person is in the room."
  - "You are quite correct, and I shall remember that you were."
challenge:
  - "You will tell me where you were at {time}."
  - "I should like to know where you were at {time}, {you}."
  - "Be so good as to say where you were at {time}."
  - "And where, may I ask, were you at {time}?"
  - "I do not recall being told where you were at {time}, {you}."
contradict:
  - "I was {in_room} at {time}, {you}, and you most certainly were not."
  - "You were not {in_room} at {time}, {you}. I was, and I should have noticed."
  - "Do not tell me who was {in_room} at {time}. I was there, and you were not."
  - "That is untrue, {you}. I was {in_room} at {time}, and you were nowhere near."
  - "Nonsense, {you}. I was {in_room} at {time} myself, and you did not appear."
  - "You have chosen badly, {you}. I was {in_room} at {time}, and you were not there."
bluster:
  - "I am not accustomed to being contradicted, {you}."
  - "You would set your word against mine?"
  - "I shall assume you are unwell, {you}."
  - "I have said where I was, and that is where I was."
  - "You are mistaken, and I shall expect an apology."
  - "I do not propose to argue with you, {you}."
deflect:
  - "I wonder that nobody has done anything about {name}."
  - "I should like {name} looked into."
  - "I make no accusation, I merely direct your attention to {name}."
  - "{name} has been allowed a great deal of latitude."
  - "It is high time that {name} answered some questions."
  - "I have never been entirely satisfied with {name}."
retort:
  - "You forget yourself, {you}."
  - "I will not be pointed at."
  - "You will withdraw that, {you}."
  - "How dare you speak of me in that way?"
  - "That is beneath notice, and I have noticed it."
  - "I shall remember that you said that, {you}."
agree:
  - "I had my doubts about {name} long before you did."
  - "For once I agree. There is something about {name}."
  - "You have arrived at my own view of {name}."
defend:
  - "You will leave {name} alone, or I shall turn my attention to you."
  - "{name} is under my protection, which is more than you are."
  - "This hounding of {name} is vulgar, and I ask myself what you gain by it."
challenge_again:
  - "I ask again where you were at {time}, and I do not enjoy asking."
  - "We shall return to {time}, {you}, and you will say where you were."
  - "Once more, and audibly, where were you at {time}?"
press_grudge:
  - "Is that the case, {you}?"
  - "You bore {victim} a grudge, {you}. Am I correctly informed?"
  - "Do you propose to acknowledge it, {you}?"
  - "Well, {you}? Do you admit it?"
  - "You did not see fit to mention it, {you}. Do you now admit it?"
  - "I call that a motive, {you}. Will you concede it?"
press_clue:
  - "I have discovered {topic}. The inference is you, and you will now explain yourself."
  - "Why, having found {topic}, am I led directly to you?"
  - "I have seen {topic}, {you}, and the affair is plainly yours. I am waiting for your excuse."
press_secret:
  - "You are keeping something from me, {you}, and I will have it."
  - "I dislike secrets, {you}. What is yours?"
  - "What, exactly, are you concealing?"
accept:
  - "That will suffice, {you}, for the present."
  - "I am not in a position to contradict you."
  - "You may consider yourself believed until further notice."
  - "I have heard worse answers, {you}."
  - "Very well. I may return to it."
  - "We shall leave it there."
unconvinced:
  - "I am unable to contradict you, and I dislike the sensation."
  - "That may do for the others."
  - "I have been told such things by a great many people who are no longer with us."
and_why:
  - "So you were {in_room}. One does not go there for nothing."
  - "You were {in_room}, and think the reason no affair of mine. We shall see."
  - "I shall take it that you were {in_room}, and draw my own conclusions."
noted:
  - "Your candour does you credit, {you}. I fear it will do you nothing else."
  - "That took courage. It remains a motive."
  - "I am sorry for it, and I cannot overlook it."
  - "So you had a reason. I take no pleasure in being right."
  - "That is honest, {you}. I wish it were reassuring."
  - "I sympathise, and I shall be watching you."
doubt:
  - "I asked for an answer, {you}, and I have not had one."
  - "That will not do at all."
  - "I have been evaded by experts, {you}, and you are not one."
  - "Is that what passes for a reply?"
  - "I am not accustomed to being fobbed off."
  - "I shall draw my own conclusions, then."
vouch:
  - "{name} is correct. I was there, and that closes the matter."
  - "I was there, and it was just as {name} says."
  - "To doubt {name} is to doubt me, since I was with {him}."
  - "{name} was with me. I trust that is enough."
  - "Quite right. I was with {name} myself."
  - "You may take {name}'s word for it, since I was there."
catch_denial:
  - "Do not deny it to me, {you}. I am far too well informed."
  - "That is a falsehood, and I know it for one."
  - "I know otherwise, {you}, and I am never mistaken."
catch_change:
  - "You told me something quite different about {time}."
  - "That is your second account of {time}. One is usual."
  - "You appear to have revised your story about {time}."
pieced:
  - "I have found you out, {you}."
  - "Did you suppose I should not see?"
  - "All is now disagreeably clear."
confided:
  - "I believe you, {you}. You may stop looking like that."
  - "You were right to bring it to me, and I accept it."
  - "Nobody would invent such a thing. I believe you."
absolve:
  - "It is deplorable, {you}, and it is evidently not murder."
  - "One could have wished to hear that in private."
  - "Nobody would invent a thing so little to their credit."
single_out:
  - "I have decided that it was you, {you}. The evidence will be along presently."
  - "You have been allowed to ask questions long enough. You killed {victim}, and I intend to establish it."
  - "I do nothing behind a person's back. I believe you guilty, and I shall take you apart in good order."
  - "Do not make plans for the morning, {you}. By then I shall have shown that it was you."
put_token:
  - "I was brought up not to remark on such things as {topic}. For you, {you}, I make an exception."
  - "You will account for {topic}, and you will not insult me by looking puzzled."
  - "Very little escapes me, and I did not overlook {topic}. I put that down to you."
  - "We come now to {topic}. You may sit, {you}, if you feel the need."
put_witness:
  - "{name} knows where you were at {time}, and will say so when I ask. Am I to ask?"
  - "I offer you the courtesy of speaking before {name} does. Where were you really at {time}?"
  - "I have only to lift a finger, and {name} will tell us about you and {time}. Observe the finger."
  - "One is never so unobserved as one supposes. Shall I have {name} describe your movements at {time}?"
put_pockets:
  - "You have helped yourself to something from {room}. Turn out your pockets."
  - "I have dismissed people for less than you did in {room}. Put what you took where we can see it."
  - "Something has left {room} in your company. Will you produce it, or must you be searched?"
  - "Your pockets, {you}. They hung a good deal better before you visited {room}."
saw_that:
  - "Attend, all of you. I have just watched {you} attempt to dispose of {topic}."
  - "Who gave you leave to meddle with {topic}, {you}? Yes, I saw, and now everybody knows."
  - "It appears that {you} would like us to do without {topic}. I saw it attempted."
  - "To get rid of {topic} is one thing, {you}. To try it in front of me is impertinence."
saw_nothing:
  - "I did not observe that. See that you never give me cause to."
  - "You are in my debt, and you will repay it by leaving my name alone."
  - "I shall be silent for exactly as long as I am treated with respect."
so_yours:
  - "So you acknowledge it. It may not be murder, but it will be remembered."
  - "One ought not to have had to ask, {you}."
  - "Yours, as I said. I shall accept the excuse until I can obtain a better."
  - "That is an admission, and I keep those."
heard_you:
  - "I do not listen at walls. Nevertheless, I heard you {in_room} at {time}."
  - "You were {in_room} at {time}, {you}. I was next door, and I was disturbed."
  - "Since it is required of me, I heard you {in_room} at {time}, quite distinctly."
  - "If you wished to be {in_room} at {time} unheard, you should have learned to tread properly."
no_witness:
  - "I have no notion where you were, and {name} had no business to say that I had."
  - "I am not to be produced like a rabbit, {name}. I have nothing to tell."
  - "{name} appears to think that I follow your movements. I do not."
  - "My evidence has been promised without my consent. {name} will find that there is none."
lose_point:
  - "I withdraw the point. You will not refer to it again."
  - "It seems that I was misinformed, in that one particular."
  - "You may keep that one, {you}. I had finished with it."
  - "Very well. It is not an apology, so do not look for one."
ultimatum:
  - "My patience is at an end. You will say what you are hiding, or I shall direct them to vote you guilty."
  - "You may lose your reputation or your liberty, {you}. Speak, or I put it to the vote."
  - "These people will vote as I advise. Tell us your secret, while I am still deciding what to advise."
  - "I shall not ask again. The truth, {you}, or I call upon this company to condemn you."
call_hands:
  - "That will not do. Those who wish {you} locked up will raise a hand."
  - "I do not make threats for exercise. Hands, please, for confining {you}."
  - "I propose that {you} be put somewhere. You may all agree now."
worked_out:
  - "I credited you with a murder. I now see what you did, and it is a good deal smaller."
  - "You are no killer, {you}. I know what you are instead."
  - "So that is what all the wriggling was for. It is not murder, and I have it entire."
  - "I acquit you of {victim}'s death. You will wish that I had stopped there, for I know the rest."
give_up:
  - "I have nothing further against you. It is conceivable that I was mistaken."
  - "The facts have let me down badly. You may consider yourself released."
  - "I am told that everybody is wrong once. I had not expected it to be tonight."
  - "I find that I have no case, {you}. We shall speak of something else."
call_bluff:
  - "{you} professes to know my secret. Pray let us all have it. Well?"
  - "I do not attend to muttering. Say aloud what you know of me, if you know anything."
  - "I have been threatened by experts, {you}, and they came with particulars. Give the company yours."
  - "Silence, everybody, for {you} is about to expose me. No, I thought not."
cowed:
  - "Lower your voice. One matter shall be dropped, provided that this one is."
  - "You will never repeat that. In return, I shall overlook one thing."
  - "I see that I have underrated you. Hold your tongue, and I shall mislay a point."
  - "That must not be known. I will give up one charge, {you}, and do not make me say please."
speak_for:
  - "I do not believe it of {name}, and you will all oblige me by thinking again."
  - "This is a mob, and I do not join things. Let {name} alone."
  - "{name} has many faults, which I could list. Murder is not among them."
  - "Whoever votes against {name} will explain it to me afterwards."
bargain:
  - "If you do not mention my name, {you}, I am prepared to overlook yours. Are we agreed?"
  - "I offer you my silence, {you}, in return for yours. Do you accept?"
  - "Spare me, {you}, and you will find yourself spared. Well?"
betrayed:
  - "I honoured you with an understanding, {you}."
  - "So that is the value of your word."
  - "People do not break faith with me, {you}, or not twice."
excuse:
  - "I am going out for a few minutes. I do not require an escort."
  - "I have been looked at quite enough for the present. You may all continue without me."
  - "The air in here has been used by too many people. I shall go and find some more."
  - "I am going to compose myself, and I do not do that in public."
  - "Since nobody has thought to bring me a glass of water, I suppose I must learn where it is kept."
  - "I shall be absent for a short time. Nothing is to be decided."
  - "I have stood about for longer than I have ever stood for anybody. I am going to take a turn."
  - "You will manage without me for five minutes. It will be good practice."
  - "I wish to be alone with my thoughts, which are the only tolerable company here."
  - "I am withdrawing for a moment. It is not a matter for discussion."
snooping:
  - "I am not prying, {you}, I am inspecting. You may take over."
  - "It is usual to cough, {you}. Since you are here, you may do the low places."
  - "Somebody had to see that this was searched properly. I now delegate it to you."
where_been:
  - "You were seen making for {room}, {you}, and you were seen by me. Explain."
  - "I do not recall that anybody sent you to {room}, {you}. What took you there?"
  - "When you left us, {you}, you went to {room}. I should like the reason, and not the one you gave."
  - "What business had you with {room}, {you}, that could not wait for a murder?"
  - "We were all good enough to believe your excuse, {you}, and you took it straight to {room}. Why?"
fob_off:
  - "I went out because I chose to, and I came back for the same reason."
  - "I have never accounted for five minutes in my life, and I am too old a hand to begin."
  - "I was walking. One has to walk in some direction."
  - "There are errands, {you}, about which well-bred people do not enquire."
  - "I wished to be among people I could trust, so I went off by myself."
retell:
  - "{name} has seen fit to whisper to me about {company}. I do not hold with whispering, so you shall all hear it."
  - "I have received some information from {name} concerning {company}, and I do not propose to be left holding it."
  - "Attend, everybody. This is what {name} tells me about {company}."
  - "{name} has confided in me on the subject of {company}. I did not ask to be confided in."
  - "What {name} mutters about {company}, I shall say distinctly."
slander:
  - "I am informed, {you}, that you swore to see {victim} dead. You appear to have had your way."
  - "It has reached me, {you}, that you vowed to kill {victim}. Is that your idea of conversation?"
  - "I understand that you threatened {victim}'s life, {you}, and were careless enough to be heard."
never_said:
  - "I have never said anything so vulgar. You will give me the name of your informant."
  - "That is a fabrication from end to end. Who has dared?"
  - "I said nothing of the kind, and I do not mumble. Who says that I did?"
source:
  - "I had it from {name}, and I do not expect to be supplied with inferior goods."
  - "My informant was {name}. You may take it up with {him}."
  - "It was {name} who told me, and I see no reason to shield {him}."
to_my_face:
  - "I understand that I have been discussed, {you}, and by you. You will now repeat it where I can hear."
  - "You have been making free with my name in corners, {you}. Kindly do it in the open."
  - "If you have anything to say about me, {you}, you will stand up straight and say it to me."
  - "I have been abused behind my back by experts, {you}. Let us see how you manage from the front."
  - "So it is you who have been whispering about me, {you}. I had hoped for somebody of consequence. Well, speak up."
blackmailed:
  - "You will all be interested to learn that I am being blackmailed. {name} requires me to accuse {company}, and I do not take orders."
  - "{name} has had the impertinence to threaten me. I am to accuse {company}, it seems, or suffer for it."
  - "I have been told by {name} to accuse {company}, or else. Nobody has ever said \"or else\" to me."
sell_out:
  - "{name} has enlisted me in a plot against {company}. I find that I do not care for the society, and I resign."
  - "I allowed {name} to talk me into siding against {company}. It was beneath me, and I withdraw."
  - "Let it be known that {name} is getting up a faction against {company}. I have been a member, briefly."
brazen:
  - "I did what I thought proper, {you}, and I have not changed my opinion."
  - "If you are waiting for an apology, {you}, I should find somewhere to sit."
  - "Somebody has to take charge of where the blame goes. My one error was to underrate your talent for a scene."
  - "I do not deny it. When I do such things, {you}, it is called management."
  - "You have had your moment, {you}. I hope that it was worth making an enemy of me."
expose:
  - "I have made a tour of inspection, {you}, and {in_room} I found {topic}. We shall all go and look."
  - "Perhaps you will tell us, {you}, how I came to find {topic} {in_room}."
  - "If you did not wish me to find {topic}, {you}, you should not have been so careless {in_room}."
  - "I have seen {topic} {in_room}, {you}. I was prepared to be disappointed in you, but not so thoroughly."
  - "Everybody will oblige me by looking at {topic}, {in_room}. You, {you}, will be thinking of an explanation."
cornered:
  - "That is private, {you}, a word that you may care to look up."
  - "I do not explain myself to people who go through my things."
  - "You have had your look, {you}. You will not be getting a commentary."
  - "I decline to discuss it. I am perfectly calm, and I decline."
  - "How dare you put that on show? I shall say nothing whatever at your bidding."
stall:
  - "I am about to be unwell. There will be no questions until I have finished."
  - "I have a headache, and I hold you all responsible. Nobody is to address me."
  - "That is enough. I am indisposed, and I shall let you know when I am not."
turn:
  - "I had settled on {company}, and I dislike being made to move. But I now think that it was you, {you}."
  - "I may have done an injustice to {company}. I do not believe that I am doing one to you, {you}."
  - "It is not my habit to change my mind. I have nevertheless taken it off {company}, {you}, and put it on you."
  - "Until now I suspected {company}. You, {you}, have been promoted."
  - "I have been wasting a perfectly good suspicion on {company}. It was you, {you}, was it not?"
trade:
  - "I have found something that {name} would prefer buried. Speak against {company} before the others, and I shall show you where."
  - "I know what {name} has been hiding, and I am prepared to show you. In return you will cast suspicion on {company}."
  - "You want evidence, and I have found some against {name}. My price is that you point the finger at {company}."
extort:
  - "I have seen {topic}, {you}. You will cast suspicion on {name}, or everybody else will see what I did."
  - "Whether the others hear of {topic} depends upon you. I wish to hear you speak against {name}."
  - "I do not threaten, {you}, I give notice. Point the finger at {name}, or I produce {topic}."
warn:
  - "{name} has been discussing you, and not with admiration. I thought that you had better be told."
  - "You have an enemy in {name}, {you}. I have been obliged to listen to {him} on the subject."
  - "I do not carry tales. I merely inform you that {name} does, and that they are about you."
  - "It is disagreeable to mention it, {you}, but {name} is working against you."
  - "I should not turn my back on {name}, if I were you. Your name has been mentioned."
leaned_on:
  - "I am not used to asking for help. {name} has a hold over me, and demands that I accuse {company}."
  - "{name} has found out something of mine, and is using it like a tradesman. The price is that I accuse {company}."
missing:
  - "Something of mine has been removed from {room}. I do not ask whether you have it, because I should dislike the answer."
  - "I left something private behind me, and {room} no longer contains it. I think that you know why."
told_whisper:
  - "{name} wished me to know that {company} had cause to hate {victim}. I neither encouraged it nor missed a word."
  - "I was being told by {name} that {company} had a reason for wanting {victim} dead. People will tell me things."
  - "According to {name}, there was bad blood between {company} and {victim}. I give it to you as I received it."
told_warning:
  - "{name} had the decency to inform me that {company} had been discussing me."
  - "It appears that I have been talked about by {company}. I am obliged to {name} for the information."
told_alliance:
  - "{name} and I have agreed that something must be done about {company}."
  - "I have consented to join {name} in keeping an eye on {company}."
keep_counsel:
  - "Had it been meant for you, {you}, it would have been addressed to you."
  - "I do not publish my conversations."
  - "It was said quietly for a reason, and you are very largely the reason."
say_it:
  - "With pleasure. Attend, everybody, for I am asked to speak up."
  - "Very well. The rest of you will remember that I was invited."
  - "I had meant to spare you, {you}. The company shall have it instead."
lied_about:
  - "You informed {name} that I had sworn to kill {victim}. That is a lie, {you}, and an ill-bred one."
  - "I learn that you have been putting words in my mouth, {you}, and giving them to {name}. I never threatened {victim}."
  - "So I vowed to see {victim} dead, {you}? You told {name} so, and you invented every syllable."
pot_kettle:
  - "The rest of you may care to know why {you} is so anxious to direct your attention."
  - "I had intended to be discreet about {you}. I now see no occasion for it."
  - "Since we are discussing character, let us have {you}'s."
  - "It is time that everybody knew what {you} had against {victim}."
resent:
  - "Your insolence is not forgotten."
  - "You are not forgiven, {you}."
  - "I answer from duty alone."
grateful:
  - "You have shown proper feeling, {you}."
  - "I reward good manners."
  - "You have earned some indulgence."
greet:
  - "You may approach, {you}."
  - "I can spare you a moment."
  - "Well, {you}, state your business."
thanked:
  - "Not at all, {you}."
  - "It is pleasant to find that somebody still has manners."
  - "You are welcome. Do not make a habit of needing me."
threatened:
  - "I have been threatened by far better people, {you}."
  - "Have you the least idea whom you are addressing?"
  - "You will moderate your tone, {you}, or go without my conversation."
flattered:
  - "Quite so, {you}."
  - "I am aware of it, but you may continue."
  - "You show more discernment than I had been led to expect."
puzzled:
  - "Is that meant to convey something, {you}?"
  - "Compose yourself, and ask me a proper question."
  - "I shall wait until you are intelligible on the subject of {victim}."
stranger:
  - "I have never heard of it. Keep to present company."
  - "If it bore upon {victim}, I should have heard of it."
  - "I do not recognise the reference, {you}, and suggest you look nearer at hand."
refuse:
  - "I give instructions, {you}. I do not take them."
  - "Certainly not, though you may ask me about {victim}."
  - "Out of the question, and you have a murderer to find."
deny:
  - "I did not kill {victim}. I merely disapproved."
  - "If I wished to be rid of someone, {you}, I should tell them to go."
  - "I did not, and I shall try to forget that you asked."
unmoved:
  - "A thing is not so because you announce it, {you}."
  - "Bring me proof and I shall consider being interested."
  - "On whose authority am I to believe that?"
hunch:
  - "{name}, and I am not in the habit of giving reasons."
  - "I have decided to suspect {name}."
  - "My instinct says {name}, and it is seldom wrong."
forgive:
  - "Your apology is accepted, {you}. We shall not refer to it again."
  - "I had already decided to overlook it."
  - "That is handsomely said, and I am disposed to be merciful."
feeling:
  - "I am bearing up, {you}. One does."
  - "I am perfectly composed, and it is taking all my strength."
  - "I have felt better, but I do not propose to show it."
trusted:
  - "I require no defence, {you}, but I am obliged to you for it."
  - "It is gratifying that one person here can judge character."
  - "Your confidence in me is noted, and will be remembered."
weigh_trust:
  - "Your loyalty to {name} does you credit. It is not evidence."
  - "I shall make up my own mind about {name}."
promised:
  - "I shall take you at your word, {you}, provisionally."
  - "Assurances are very well. I go by conduct."
urged:
  - "I am not to be hurried, {you}. Put a definite question."
  - "If you have evidence, produce it. I do not respond to prodding."
  - "State precisely what you wish to know, and I shall consider it."
declined:
  - "As you please, {you}. I am not accustomed to hearing no."
  - "That is your privilege, I suppose."
joked:
  - "I take that to have been humour, {you}."
  - "Very droll. There is a body on the premises."
  - "I shall smile at that when a decent interval has passed."
exclaimed:
  - "Quite, {you}. I should exclaim myself, if I were that sort of person."
  - "You express the feeling of us all, if rather loudly."
acknowledged:
  - "I am glad that we understand one another."
  - "Just so. You may proceed, {you}."
  - "Then that is settled."
  - "Good. I dislike having to labour a point."
doubted:
  - "I am not accustomed to having my word doubted, {you}."
  - "Disbelieve me if you must, but you will need evidence."
  - "I have said it, and I do not revise."
insisted:
  - "That is your account of yourself, {you}. I have noted it."
  - "No doubt. But we are none of us our own best witness."
  - "You may be telling me the simple truth. I reserve judgement."
of_you:
  - "I have not yet formed an opinion of you, {you}. You will be told."
  - "I find you persistent. Whether that is a virtue remains to be seen."
muse:
  - "That is not an unintelligent observation, {you}. Whether it is correct is another matter."
  - "It is conceivable. I should want it established."
  - "You may pursue that line. I neither endorse nor forbid it."
  - "An idea, at any rate. They have been scarce this evening."
muse_on:
  - "You attach importance to {topic}, I see. You may be right, but establish it."
  - "That is one view of {topic}, {you}. I should want it confirmed."
  - "If you are correct about {topic}, there will be proof. Go and get it."
muse_of:
  - "What you say of {name} may be so."
  - "I have been giving {name} some thought myself."
  - "I reserve my judgement on {name}."
talked_of:
  - "You appear to have made a study of me, {you}."
  - "I am not accustomed to being described to my face."
  - "That is your reading of me. I do not propose to correct it."
unknown:
  - "I have nothing to say on that subject, {you}."
  - "That is not a matter which I propose to go into tonight."
  - "I shall pass over that question. You may ask about my evening, or about the company."
  - "You will excuse me from answering that."
  - "We shall leave that where it is, and keep to {victim}."
brought_up:
  - "I alluded to it, {you}. I do not intend to enlarge."
  - "You have had all that I mean to say about that."
only_this:
  - "I have made no study of {name}. I know one thing only."
  - "I cannot speak to the habits of {name}, but I can tell you this."
which:
  - "Am I to take that as your answer, {you}? Be explicit."
  - "I require something less ambiguous."
unknown_topic:
  - "{Topic}, {you}? I have nothing to say on the subject."
  - "I am not prepared to discourse on {topic}, with {victim} lying dead."
  - "On {topic} you must consult somebody else."
as_seen:
  - "I know of {topic} only what is evident to anybody."
  - "I have no private acquaintance with {topic}, but I can observe."
  - "You have had the same opportunity to study {topic} as I, {you}."
wonder:
  - "I do not know, and I dislike the sensation."
  - "The question had occurred to me. The answer has not."
  - "I decline to guess, {you}, and I am not in a position to know."
not_told:
  - "{victim} did not see fit to tell me."
  - "That was known to {victim}, who is no longer available."
laid_bare:
  - "You may think what you please of it, {you}. I have had longer to think worse."
  - "I had not expected to survive the telling. It appears that one does."
sympathy:
  - "I was not aware of that, {you}. I am sorry for it."
  - "You have borne it creditably. I do not say so often."
chat:
  - "I dare say, {you}. It is an evening for remarks of that kind."
  - "I shall not dispute it."
  - "You are entitled to the observation."
  - "That may well be. One notices all sorts of things at such a time."
  - "So you feel, and I do not say that you are wrong."
inform:
  - "That is common knowledge, {you}."
  - "I can inform you on that point."
police:
  - "The authorities will arrive in their own time, {you}. I intend to have a name ready."
  - "We cannot look for the police yet. We must manage without them."
leaving:
  - "Nobody leaves, {you}, until this is cleared up."
  - "There will be no departures. It would look exceedingly bad."
refreshment:
  - "This is hardly the moment for refreshments, {you}."
  - "I shall take nothing until I know who may be trusted to hand it to me."
weather:
  - "I decline to discuss the climate, {you}, with {victim} lying dead."
  - "The elements are the least of our discomforts."
mourned:
  - "One's feelings about {victim} were mixed, {you}. They are not less so now."
  - "Say what you will of {victim}, there will be a gap."
rebuked:
  - "I am sorry that you are offended, {you}. It alters nothing."
  - "Murder is not an occasion for delicacy."
soothed:
  - "I am perfectly calm, {you}. The others may take your advice."
  - "Order, by all means. I have been wanting some all evening."
private:
  - "That is a personal question, {you}, and this is not the evening for it."
  - "I do not propose to go into that. You may ask me again in happier circumstances."
  - "I keep such matters to myself."
steady:
  - "Bear up, {you}. We shall all see the morning if we stay together."
  - "That is natural, and you will master it."
waiting:
  - "I asked you a question, {you}, and I am not used to waiting."
  - "You will now be good enough to answer me."
  - "My question has not gone away."
retracted:
  - "So you misled us, {you}. It is something that you admit it."
  - "The statement is withdrawn. The impression is not."
sure:
  - "I am always sure, {you}."
  - "Perfectly certain."
  - "I should not have said it otherwise."
unsure:
  - "I did not say that I could prove it."
  - "Certainty is for the courts, {you}."
repeat:
  - "I shall repeat myself, {you}, this once."
  - "Kindly attend this time."
no_reason:
  - "I am not in the habit of explaining myself, {you}."
  - "Because that is how matters stand. I have no other reason."
  - "One does not always have reasons. One has views."
no_detail:
  - "I cannot tell you {topic}, and I shall not guess."
  - "As to {topic}, {you}, I have no particulars."
no_more:
  - "I have said all that I intend to on that, {you}."
  - "It requires no elaboration."
  - "There is no more. You may raise another subject."
said_enough:
  - "You have had my confession, {you}. You will not have footnotes."
  - "I have said all that I can say and remain upright."
lost:
  - "To what do you refer, {you}? I had not spoken."
  - "You must put the whole question. I cannot supply it for you."
accused:
  - "You accuse me, {you}, to my face?"
  - "I have never been so insulted, and I keep a list."
  - "You will regret this at leisure, {you}."
  - "You cannot be serious."
  - "I hope you have considered what you are doing."
  - "So this is what comes of answering your questions."
vote:
  - "I name {name}, and expect to be followed."
  - "It is {name}, and there need be no discussion."
  - "I have decided that it was {name}."
  - "{name}, I regret to say."
  - "It was evidently {name}."
  - "I have heard enough. {name}."
  - "I have considered everybody, and I regret to say {name}."
  - "One would have preferred a stranger, but it is {name}."
  - "You may put down {name}, and spell it properly."
  - "I shall not be at home to {name} again."
vote_you:
  - "I name you, {you}, and you will take it quietly."
  - "It is you, {you}, and I am extremely displeased."
  - "I have decided that it was you, {you}."
  - "You, {you}. I have thought so for some time."
  - "I am afraid it is you, {you}, for all your questions."
  - "I vote for you, {you}, and without hesitation."
confess:
  - "I did it, and I shall not grovel."
  - "I killed {victim}. You will let me finish."
  - "It was I. I see no point in further pretence."
  - "Very well. I did it."
  - "I shall tell it myself, since it must be told."
  - "I did it, and I will not have it told wrongly."
object:
  - "Certainly not. {name} must take the consequences, as the rest of us have been brought up to."
  - "I have never told a lie for anybody's convenience, and shall not begin with {name}."
  - "It is out of the question. {name} has put us all to the greatest inconvenience."
assent:
  - "{name} has been with me all evening. I should like to see it questioned."
  - "I do not recall that {name} spoke. Nor does anybody."
  - "It was evidently a stranger. {name}, do sit up."
spared:
  - "I am not accustomed to being obliged to people. I find that I am."
  - "Thank you, {you}. I do not believe that I have ever said that and meant it."
  - "You will excuse me. There is something in my eye, for the first time in years."
parting:
  - "You did that rather well, {you}. You may give me your arm."
  - "I should not have let them take you, you know. I had a plan."
  - "You will come and see me when this is over. That was not a question."
why:
  - "I think that we are entitled to know why."
  - "But to what end, {you}?"
  - "You will oblige us with a reason."
  - "What can have possessed you, {you}?"
  - "And what did you suppose could justify it?"
  - "You have not said why, {you}."
reason:
  - "You shall have my reasons."
  - "I have never explained myself, and I shall do it once."
  - "It was not done lightly."
  - "I do not expect to be understood."
  - "There are things that cannot be borne."
  - "I had been patient for a very long time."
last_saw:
  - "I last saw {victim} {in_room} at {time}, in perfect health."
  - "I saw {victim} at {time}, {in_room}, and had no occasion to again."
  - "At {time}, {in_room}. I had no idea that it was to be the last time."
unasked:
  - "You will want to know where I was, and I prefer not to be asked."
  - "I shall tell you where I was, before you are tempted to enquire."
  - "You may have my whereabouts instead."
  - "I can, however, account for myself."
  - "You had better know where I was."
own_word:
  - "I do not give evidence about myself."
  - "My own word about myself ought to be enough, but I suppose it is not."
  - "As to myself, you will want it from somebody else."
  - "I shall not describe myself merely to be doubted."
  - "Where I am concerned, you had better apply to those who know me."
and_you:
  - "We have all obliged you, {you}. Where were you at {time}?"
  - "You are not exempt. Where were you at {time}?"
  - "And now you will tell us where you were at {time}."
shake:
  - "That is settled. I keep my word, and I expect the same."
  - "We are agreed, and we need not refer to it again."
  - "You may rely on me, {you}, for as long as I can rely on you."
rebuff:
  - "Certainly not, and I wonder what makes it necessary."
  - "I do not bargain, {you}."
  - "You have mistaken me for somebody who can be bought."
spurned:
  - "As you please. I do not offer twice."
  - "Then you must manage without me."
  - "I hope you can afford that, {you}."
consoled:
  - "Thank you. I am perfectly all right, but thank you."
  - "That was kindly meant, {you}, and I shall remember it."
  - "I am not used to that. Give me a moment."
pleaded:
  - "Please do not beg. I shall do as I think right."
  - "I give no undertakings, {you}."
  - "I have heard you, and that is all I shall say."
fall_back:
  - "I may have given a misleading impression."
  - "Very well. I was not there, and I did not consider it your business."
  - "That account is withdrawn. You may have this one."
  - "I gave you the account that I thought suitable. There is another."
  - "It appears that I must be more particular."
  - "You will disregard what I said before."
at_bay:
  - "I decline to be cross-examined any further."
  - "You will say what you mean, {you}, or you will leave me alone."
  - "I have nothing to add, and I shall not add it."
scoff:
  - "Is that what passes for reasoning where you come from?"
  - "I fail to see the connection, and so, I think, do you."
  - "Somebody give {you} a glass of water."
impressed:
  - "That is unexpectedly intelligent."
  - "I was about to remark on it myself."
  - "Dear me. You are perfectly right."
tonight:
  - "Matters had, I understand, come to a head."
  - "There has been a recent unpleasantness, too."
  - "And it could not have been put off much longer."
not_just_me:
  - "I do not propose to be the only one embarrassed."
  - "Since discretion is out of fashion, you may have this as well."
  - "You will now oblige me by looking at somebody else."
defend_why:
  - "I have endured {victim} for a great while without recourse to murder. Why should I begin tonight?"
  - "One has one's grievances. Kindly say what made mine pressing."
  - "And what, pray, was the hurry?"
  - "I have borne it for years without inconvenience. Why should I put myself out tonight?"
  - "One does not do such things on a whim. What do you suggest was the occasion?"
  - "I am never hurried. Kindly tell us what is supposed to have hurried me."
defend_how:
  - "Nor could I possibly have done it."
  - "You have also overlooked that it was out of the question."
  - "And how am I supposed to have contrived it?"
defend_where:
  - "It is all beside the point, since I was not present."
  - "I have left the simplest thing to the last. I was elsewhere."
  - "One cannot commit a murder in one's absence."
  - "You overlook that I was not present."
  - "I am not in the habit of being where I am said to be."
defend_proof:
  - "You might say as much of any of these people."
  - "I do not see why I am to be singled out."
  - "That is not a case. It is a preference."
give_ground:
  - "That is so. It is not a crime."
  - "You have been very industrious. It signifies nothing."
  - "I grant you that, and nothing else."
  - "I had not supposed that you would be so vulgar as to know that."
  - "You may have that. I have no further use for it."
  - "It is a point. One finds them on all sorts of things."
  - "I stand corrected, which I do not intend to make a habit."
  - "How you must have rummaged."
  - "That is perfectly true, and in very poor taste."
  - "I see that somebody has been talking to you."
  - "We shall pass on, if you have quite done being pleased."
unbeaten:
  - "I am waiting for the relevance."
  - "If that is your answer, you had better sit down."
  - "Is there any more, or may we go to bed?"
undone:
  - "I think that I should like a chair."
  - "How very tiresome. One cannot think of everything."
  - "No. That is not at all what was meant to happen."
  - "I seem to have mislaid my reply."
  - "Somebody will oblige me by opening a window."
  - "I had not thought that you would be the one."
