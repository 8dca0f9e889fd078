# The killer's seat: what anybody says, where the file for their temper has nothing fresh.
# {you} is whoever is addressed, {name} and {company} are spoken of, and {topic} is a clue or a trait.

# The sleuth says what is coming.
round: |
  After that I mean to settle when it happened, and to hear where each of you was.
marks: |
  So whoever did this {topic}. I shall be asking whom that fits.
pockets: |
  And before long every pocket here is going to be turned out.
reenact: |
  Soon I shall want you all to go and stand where you say you were at {time}.
appeal: |
  And last of all I shall ask, once, whether anybody saw anything. Somebody did. I hope that they are thinking about it.
search_tipped: |
  And I want that envelope. I shall be going to {room} for it.
search_yours: |
  I shall also be having a look at {room}, {you}, since you have made it sound so interesting.

# Errands.
ask_hour: |
  Somebody must have heard it happen. Who did?
ask_round: |
  Then it was {time}. I shall say where I was, and so will all of you.
ask_marks: |
  Now. The killer {topic}. Of whom is that true?
ask_pockets: |
  Pockets, please. Everything, where I can see it.
ask_witness: |
  Did you see anybody tonight, {you}, where they had no business to be?
  Think back, {you}. Was there anything at all? A door, a step, a face?
  Now, {you}. What have you not told me?
ask_reenact: |
  It is {time} again. Places, please, and do just what you were doing.
ask_appeal: |
  This is the last time of asking. If one of you saw who it was, and says nothing now, you will have helped.
ask_more: |
  This is the last time of asking. Has anybody else anything to tell me?
confront: |
  I found {topic}, {you}. I think that you had better tell us.
  I have seen {topic}, {you}. Is it murder, or only something else?
cleared: |
  That lets out {topic}. The field is getting smaller.
  So it cannot have been {topic}. That leaves fewer to hide among.
  I can cross off {topic}, then.
holds: |
  I found nothing there against your story, {you}. I had rather expected to.
heed: |
  {Room}? Very well. I shall fit it in, and I shall remember who sent me.
heed_name: |
  Is that so? Then I shall want a word with {name}, and a look at {his} things.
unbought: |
  Are you trying to come to an arrangement with me, {you}? How very informative.

# Questions, and what is made of the answers.
story: |
  Which leaves you, {you}. Where were you at {time}?
detail: |
  {In_room}. And what do you remember of it? Any little thing.
  {In_room}, alone. Tell me something that you noticed there.
detail_again: |
  That was it. And you noticed something there. What was it, again?
broken: |
  So you were not {in_room}, {you}. Would you care to try again?
secret: |
  I found {topic}, {you}. It is yours, I think. What have you been hiding?
after_ask: |
  No. Nobody knows when it was yet, do they? I only wondered whether you did.
after_roundabout: |
  Was that when it happened? I ask because none of us knows when that was. No, I see that you did not say so.
after_remark: |
  I had not thought of {victim} like that. Thank you. I was listening for something else.
after_harmless: |
  That might be so. And there is nothing in it that you could not have come by honestly. I did listen.
after_fond: |
  You were fond of {victim}, then. So often they are, you know.
after_bitter: |
  Well, that is frank. I should have expected the killer to say something nicer.
after_clue: |
  Yes, {topic}. We have all heard about that. I wondered whether you would pick something that we had not.
after_stick: |
  You were not, you know. But I see that you mean to go down with it.
after_own: |
  I am sorry to have dragged it out of you, {you}. I wonder if it is all.
after_name: |
  {Name}. I shall not pretend that I had not thought of it. You have heard that, all of you?
after_nobody: |
  Not one of them? In your place a guilty person would have jumped at it. Unless they were very good.
vivid: |
  Now, that is not a thing that one would make up. Either you were there then, or you have been there since.
checkable: |
  Good. That is the sort of thing that can be checked.
steady: |
  That tallies. Either it is true, or you have been practising.
waiting: |
  But I asked you something, {you}.
  And I am still waiting for my answer.
  Now answer me, please.
say_again: |
  What an odd thing to say. No, do not explain. I want to think about it.
confessed: |
  Would you say that again?

# A point is put to the killer.
put_trace: |
  Something was taken from {room} after we found {victim}. And you have been out of this room, {you}. What for?
  Somebody got to {room} ahead of me. I looked round a while ago, {you}, and your place was empty. Where had you gone?
put_met: |
  You and I met in the doorway of {room}, {you}. I know what I was doing there. What were you?
put_absent: |
  That is four times that you have left this room, {you}. I have been counting. What is the attraction?
put_thread: |
  That thread came off the door of {room}, and off your sleeve, {you}. What took you there?
put_trapped: |
  I made up that thread, {you}. Only one person had any reason to go and look for it. What were you doing {in_room}?
put_grudge: |
  I had not known what {victim} did to you, {you}. In your place I should have hated {victim}. Did you?
put_urgent: |
  I have read what is in the envelope, {you}. It could not have waited until morning, could it?
put_mark: |
  The killer {topic}, and that is true of you, {you}. What do you say to that?
put_seen: |
  {Company} saw you, {you}. At the very place, at the very time. What were you doing there?
put_pockets: |
  Now, {you}. How does an innocent person come to be carrying {topic}?
put_slip: |
  You spoke of {topic}, {you}, before any of us had reason to. How did you know?
put_huddled: |
  You have been taking people into corners all night, {you}. What do you find to say to them?
put_wheedled: |
  You have been asking for silence, {you}. About what?
put_leaned: |
  Threats, {you}? What can you have been so afraid of?
echo_air: |
  Air. There has been plenty in here for the rest of us.
echo_unwell: |
  Indisposed. Well, it has been that kind of night.
echo_fetch: |
  You went to fetch something. Tonight, of all nights.
echo_thirst: |
  Refreshment. And you never thought to bring any back for us.
echo_grief: |
  A moment to yourself, for {victim}'s sake.
echo_noise: |
  You heard something, with a killer about, and went by yourself to see.
echo_lost: |
  You lost your way. In a place of this size.
echo_help: |
  So you have been doing my work for me.
echo_other: |
  So you had your reasons.
took_furtive: |
  So that is what all the creeping was about. I am sorry, {you}. I had put it down to something else.
took_blame: |
  {Name}? That would fit, too. Very well, I shall move it across. If {he} turns out to be innocent, I shall move it back.
spurned_blame: |
  No. You cannot hang that one on {name}, and I notice that you tried.
took_vouch: |
  Well. If {name} says so, I must take it.

# What is only remarked on.
noticed_pointed: |
  There is talk about you too, {you}.
noticed_lure: |
  And that seems to point at you, {you}.
noticed_planted: |
  But {company} cannot have done it. So that was put there, by somebody who stood close.
noticed_brushed: |
  You were standing very close, {you}. I shall bear it in mind.
noticed_knew: |
  And now I know what you meant, {you}. I have told nobody what I found there. Nobody at all.
noticed_denied: |
  It has your name all over it, {you}. What a needless lie.
noticed_goose: |
  There was nothing {in_room} that mattered. Why did you want me out of the way, {you}?
noticed_eager: |
  That is the third time that you have pointed a finger, {you}. You are very anxious that it should be somebody.
noticed_spite: |
  That was to stop me, was it not? Then I must be getting close.
noticed_silent: |
  Everybody else has an answer, {you}. I shall remember that you have none.
noticed_vague: |
  Nothing at all? People generally remember something.
noticed_evaded: |
  You do not care to say. That is an answer too.
noticed_muddled: |
  Was it? Last time it was something else. One does not forget what one really saw.
noticed_confessed: |
  I shall not treat it as a joke, {you}. I shall treat it as a beginning.
noticed_clash: |
  But {company} claims to have been alone there too. One of you is lying to me.
noticed_changed: |
  That is not what you told me before, {you}. I had not really forgotten.
noticed_glimpsed: |
  So I have only half a witness. Half is still something.
noticed_two_lies: |
  That is two stories of the one hour, {you}, and both of them false.
noticed_last_left: |
  And that is everybody. Everybody but you, {you}.
noticed_slandered: |
  And it was {company} whom you told me to ask, {you}. So that comes back to you, with interest.
noticed_disowned: |
  You seem to have fewer friends than you thought, {you}.
noticed_lured: |
  Did you, {you}? It is an odd piece of advice to have given.
noticed_misheard: |
  You heard {company} through the wall, {you}. But {company} was not on the other side of it.
noticed_unheard: |
  You and {company}, one wall apart, and not a sound. Then one of you was not there.

# The case, to the killer's face.
argue_grudge: |
  You had cause to hate {victim}.
  {Victim} had wronged you, and you had not forgotten it.
argue_urgent: |
  By morning it would have been too late, and the envelope says so.
  It had to be tonight. I have that in {victim}'s own writing.
argue_pointed: |
  People have been talking about you.
argue_lure: |
  There is {topic}, which points at you.
argue_mark: |
  Whoever did it {topic}, and that is you all over.
  The killer {topic}. I need hardly go on.
argue_pockets: |
  You were carrying {topic}.
argue_planted: |
  You tried to hang it on {company}, who was innocent.
argue_brushed: |
  You were at {company}'s elbow just before that thing turned up there.
argue_trace: |
  You went back to {room}, because you had left something there.
  Something walked out of {room} while you were gone, and I do not believe that it had legs.
argue_met: |
  I met you coming out of {room}, and I saw your face.
argue_absent: |
  You have not been able to sit still for five minutes.
argue_leaned: |
  You have been making threats.
argue_wheedled: |
  You have been begging for silence.
argue_slip: |
  You knew about {topic} before you had been told.
argue_knew: |
  You spoke of {topic}. It was hidden from the moment of the deed until I found it. Only one person could have seen it.
argue_denied: |
  You lied about your own secret, with the proof in front of you.
argue_goose: |
  You sent me to {room} to get me out of the way.
argue_eager: |
  You have offered me everybody but yourself.
argue_huddled: |
  You have had half the room in a corner.
argue_spite: |
  You tried to ruin me, to stop my mouth.
argue_unvouched: |
  At {time} nobody had you in sight.
  You were alone at {time}, on your own showing.
argue_silent: |
  You will not say where you were.
argue_vague: |
  You cannot tell me one thing about the room that you say you were in.
argue_evaded: |
  When I ask you a plain question, you look out of the window.
argue_muddled: |
  Your details will not stay where you put them.
argue_confessed: |
  You told us yourself that you did it.
argue_overreached: |
  You swore just now to seeing {company}, having said nothing of it all night.
argue_clash: |
  You claim a room that {company} claims too.
argue_lied: |
  You said that you were {in_room}, and you were not.
  Your story of {room} is in pieces.
argue_changed: |
  You have told me two stories of one hour.
argue_seen: |
  {Company} watched you come away.
  You were seen. {Company} saw you.
argue_glimpsed: |
  {Company} saw you come away, whatever has been done since to make us doubt it.
argue_two_lies: |
  You told me a story, and it broke. You told me another, and that broke too. An innocent person runs out of lies after one.
argue_last_left: |
  It was one of five, and I have cleared four.
argue_slandered: |
  You put the blame on {company}, who could not have done it.
argue_disowned: |
  You called on {company} to lie for you.
argue_thread: |
  You left a piece of your sleeve on the door of {room}.
argue_trapped: |
  I baited {room} for the killer, and I caught you.
argue_lured: |
  You sent {company} into my trap, so as not to go yourself.
argue_looked_in: |
  You were there. You told me so yourself.
argue_misheard: |
  You heard {company} through a wall with nobody behind it.
argue_unheard: |
  You never heard {company}, who was one wall away.

# Reasoning aloud.
recall: |
  And when you left us, it was only {topic}. I have not forgotten.
lack_why: |
  But why should you? That is what I have not got. There is a reason somewhere, and I think that it is written down.
lack_how: |
  But I cannot put one thing of yours beside {victim}. Either you are innocent, or you have been tidying.
lack_where: |
  But your story stands up. I keep leaning on it, and it keeps standing up.
lack_witness: |
  All that I need now is somebody who saw you. And in a place like this, somebody always has.
not_them: |
  {Name}? No. {He} cannot have done it, and I have been over that twice.
nothing_on: |
  I have nothing against {name}. Have you?
there_is: |
  Now, take {name}.
  I keep turning over {name}.
untied: |
  But people lie about all sorts of things. I cannot charge {name} until I have something that puts {him} at the deed.

# Set pieces.
bait: |
  By the way, there is a thread caught on the door of {room}, and I think that the killer left it. I have not touched it. It will keep until I have a better light.
sprung: |
  There was no thread, {you}. I only wanted to see who would go to {room} and look for one.
no_bite: |
  I may as well tell you that there was no thread {in_room}. I have had one eye on that door for nothing. Somebody has very good nerves.
next_door: |
  How the sound carries! You were a wall away from {topic}, {you}. So at {time}, whom did you hear?
rightly_nobody: |
  Nobody. No, there was nobody there to hear. I had hoped that you would invent somebody.
both_stand: |
  Then you and {name} hold each other up. I hope for your sake that {he} is sound.
bluff: |
  I did not want to say this in front of the others. {Name} has been to see me, {you}, and has told me everything. I would much rather hear it from you.
bluff_taken: |
  Thank you. {Name} has told me nothing at all, as it happens. But you have.
bluff_dropped: |
  So you have. Well, go back to the others. And do not ask {name} about it.
bluff_called: |
  Very well. Come here a moment, {you}. Tell us both what you saw at {time}.
bluff_failed: |
  No. You never did. I owe you an apology, {you}, and I do not enjoy it.

# The charge.
to_the_room: |
  I will tell you why I say so.
proof: |
  There is no need for you to answer. There is no answer.
open_why: |
  First, why.
open_how: |
  Next, what you have done tonight.
open_where: |
  And last, {time}.
bare_why: |
  I cannot tell them why you did it. I admit that.
bare_how: |
  I cannot put one thing of yours beside {victim}. You have been very tidy.
bare_where: |
  And your story holds, so far as it goes.
conceded: |
  That is true. I wish that it were not.
  Very well. I give you that much.
  I had hoped that you would not think of that.
rebuffed_protest: |
  So you say. It is what you would say either way.
  That is not an answer, and they can hear that it is not.
  They would like to believe that. You have not given them a reason to.
rebuffed_others: |
  If {name} had any reason, nobody here has heard it. We have all heard yours.
rebuffed_frank: |
  Hating is one thing. It is the envelope that I am talking about.
rebuffed_fits: |
  No. Nobody has shown that it fits {name}.
rebuffed_furtive: |
  I am sorry for it, but it does not account for this.
rebuffed_framed: |
  Put there? While you were out creeping round the place, I suppose.
rebuffed_liar: |
  Yes, I would. Nobody has shown me that {name} is a liar.
rebuffed_friend: |
  It was worth trying, I suppose.
rebuffed_checked: |
  The room has not spoken up for you as you think.
last_word: |
  I have done. They have known you longer than I have had my doubts, {you}. If you have anything to say to them, say it now.
witness_box: |
  Before they vote, has anybody anything to add? {You}?
overreach: |
  How eager you are, {you}. I was about to make a dreadful mistake, and you could not wait to help me make it.
parting_shot: |
  One thing more would have done it. I should like whoever it is to know that. Good night, {you}.

# The others.
tip: |
  And earlier on I saw {victim} {in_room}, with an envelope. I never saw it again.
  There is another thing. {Victim} was addressing an envelope tonight, {in_room}, and covered it up when I came by.
saw: |
  It was just after {time}, and somebody came away from {room}, very softly. It was {killer}.
saw_nothing: |
  Nobody. I have been over it and over it.
  I saw nothing. I wish that I had, if only to be asked no more.
  Not a soul. I had troubles of my own.
  Nothing that I could swear to.
tell_wheedled: |
  And I will tell you something else. {Killer} has been asking me to hold my tongue.
tell_leaned: |
  And since it is out, I need not be afraid of {killer}, who threatened me.
breaks_hired: |
  I had meant to keep this to myself. But one likes to be on the winning side.
breaks_trusted: |
  I would have kept it all my life. But I will not see somebody else suffer for it.
breaks_wavering: |
  I cannot. I thought that I could, and I cannot.
not_mine: |
  That is not mine! I never saw it before. {Killer} was standing right against me, just now!
put_up_to_it: |
  I was only frightened! It was {killer} who said that I had better go and look!
wont_bite: |
  I have nothing to be afraid of there. Why do you want me to go?
never_said: |
  Saw? I have not told you that I saw anything. What is this about?
sounded_no: |
  See? I saw nothing. Why, did you?
  I only wish that I had. I might feel safer.
  Nothing at all. You are the first who has thought to ask me.
befriended: |
  I have nothing to tell of you. But if it comes to taking sides, I know which is mine.
recants: |
  I have been thinking. It was very dark, and I was upset. I could not swear that it was {killer}.
hired: |
  My memory is a delicate thing. It will stay away for as long as you look like winning.
cowed: |
  You would, too. Very well, I saw nothing. But if it comes out, so do you.
still_waiting: |
  No. Do not put me off. Did you do it, or did you not?
steadied_oath: |
  Then that is enough. It has to be. I shall not say a word.
steadied_truth: |
  Oh. I did not know that. I do not say that it was right. But they will not get it from me, so long as nobody else is made to pay.
steadied_bribe: |
  Now we understand each other. I shall let you know the figure from time to time.
unmoved_oath: |
  I wish that I could believe you. I have heard too much tonight.
unmoved_truth: |
  Very affecting. And now I have something really worth telling.
unmoved_bribe: |
  You think that I want paying? Then you did do it.
unmoved_evade: |
  You cannot even say it. Then I know.
security: |
  And I will look after that envelope. Just so that we stay friends.
vouch: |
  It is quite true. I can answer for {killer} there.
wont_vouch: |
  I? I know nothing about it. Leave me out of this.
heard_you: |
  Why, yes. Now that you say so, I am sure that I heard you too.
heard_nothing: |
  Did you? That is odd, because I never heard a sound out of you.
swear: |
  I remember now. I passed the door at {time}, and {killer} was {in_room}. I will swear to it.
wont_swear: |
  I would if I could. But after what we have heard, who would believe me?
acquit: |
  No. I could not do that to anybody, on so little.
  It may be so. But may be is not enough for me.
  Not guilty. I do not say innocent.
  I have listened to all of it, and I am not sure. So, no.
stand_by: |
  No. I know {killer}, and I will not have it.
  Not guilty. And I am ashamed that it was asked.
  You can add it up how you like. My answer is no.
