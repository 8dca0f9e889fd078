# The killer's seat, for somebody kind. As the sleuth: gentle, sorry, and not to be shaken off.
rise: |
  One of us did this, and must be feeling so dreadfully alone. I am going to find out who. I think that it will be a relief to them.
  Somebody here is carrying something terrible. I should like to help them put it down, so I am going to ask a few questions.
search: |
  I had better look {in_room} soon. I do hate to pry.
  Somebody ought to see to {room}. I'll go presently.
  I'll just put my head into {room}, in a little while.
  Then {room}. I keep hoping that there will be nothing there.
interview: |
  {Name} has something on {his} mind. We'll sit down together presently.
  Nobody has asked {name} how {he} is. I shall.
  I'd like a quiet word with {name}, by and by. It is no use bottling things up.
round: |
  And then we had better each say where we were. It will clear the air.
pockets: |
  I'm afraid that I shall have to ask to see everybody's pockets, soon. I'll do mine first.
reenact: |
  I think it might help if we all went and stood where we were. Not yet. When you're ready.
appeal: |
  And at the end I shall ask whoever saw something to tell us. I think that they want to. It must be so heavy.
search_tipped: |
  I had better find that envelope, {in_room}, before somebody is hurt by it.
ask_witness: |
  You can tell me, {you}. Did you see anybody?
  Take your time, {you}. Is there something that you wish you hadn't seen?
ask_appeal: |
  If one of you saw something, I know that you have kept quiet out of love. But it is time now.
story: |
  And you, {you}? Where were you at {time}?
detail: |
  {In_room}, all by yourself. What was it like in there?
when: |
  You look so shaken, {you}. Were you near? Where were you when it happened?
clue: |
  Help me, {you}. You're cleverer than I am. What should I be thinking about?
remark: |
  Nobody has asked you how you feel, {you}. What keeps coming back to you about {victim}?
again: |
  Forgive me, {you}, I was thinking of something else. Where did you say that you were at {time}?
name: |
  I hate to ask it, {you}. But who do you think it was?
after_ask: |
  No, of course, we don't know when. I am so glad that you said that.
after_remark: |
  Yes. It is the small things, isn't it? Thank you for telling me.
after_fond: |
  I know. I know you were. That is what makes it all so sad.
after_bitter: |
  Oh, {you}. Have you been carrying that all this time?
checkable: |
  Thank you. I do hope that I find it just so.
steady: |
  Yes, that's what you said. I am so relieved.
waiting: |
  But you haven't answered me, {you}.
  Take your time. I did ask you something, though.
put_trace: |
  Something has gone from {room}, {you}, and I couldn't help seeing you slip out. I'm sure that there's a reason. What was it?
put_met: |
  You looked so wretched when we met at {room}, {you}. What had you gone there for?
put_grudge: |
  I never knew what {victim} had done to you, {you}. It must have hurt so much. Did it still?
put_mark: |
  The killer {topic}, and I did so hope that it wouldn't be true of you, {you}. What am I to think?
put_seen: |
  Oh, {you}. {Company} saw you there. Please tell me that there is a reason.
after_harmless: |
  Yes, I can see that you would think of that. It is good of you to try.
took_excuse: |
  Of course. Of course it was that. I feel ashamed for asking.
took_concede: |
  Thank you for trusting me with that. It can't have been easy, and I think the better of you.
stale_excuse: |
  I believed you last time, {you}. I am trying so hard to do it again.
stale_concede: |
  You keep giving me little truths, {you}. I think that it is so as to keep the big one.
spurned_brazen: |
  You needn't shout at me. People only do that when they are frightened.
suppose: |
  I have had a horrid thought, {you}, and I want you to tell me that it is silly.
  May I tell you what I am afraid of, {you}?
lack_why: |
  But you would never do it without a reason, and I don't know of one. I cling to that.
lack_witness: |
  But nobody saw you. I keep telling myself that nobody has said they saw you.
cold: |
  I can't believe it of any of you. So I must be wrong about one.
  Perhaps I am no good at this. But I'll go on a little longer.
warm: |
  You would tell me, {you}, if something were troubling you?
  I keep making excuses for you, {you}. I have just noticed how many.
hot: |
  Oh, {you}. I did so want it to be a stranger.
  You must be very tired, {you}. It won't be long now.
rival: |
  I am getting so worried about {name}.
  I wish that I could stop thinking about {name}.
bait: |
  I ought to tell you all that there is a thread on the door of {room}. I think that it is the killer's. I can't face it just yet. I'll go in a while.
bluff: |
  {Name} has told me, {you}. Please don't be angry with {him}. I only want to hear it from you, before the others do.
bluff_taken: |
  Oh, my dear. {Name} told me nothing. It is the first lie that I have told in years, and I wish that it hadn't worked.
bluff_failed: |
  No. It was a wicked trick, and I am no good at them. Forgive me, {you}.
flattered: |
  That is like you, {you}. It makes this so much harder.
defied: |
  Be as cross as you like. I shall still be here afterwards.
begged: |
  I want to believe that more than anything, {you}. Help me to.
amused: |
  That's right. It is better to laugh, if you can.
chatted: |
  Yes, talk if it helps, {you}. I am listening.
  You always talk when you are unhappy, {you}.
charge: |
  I am so sorry, {you}. You killed {victim}, and I can't pretend otherwise.
give_up: |
  I won't name anybody. I might be wrong, and I couldn't bear it. Whoever you are, you will have to carry it alone.
beaten: |
  Then you will have to carry it by yourself, {you}. I did try to help.
cleared: |
  So it can't have been {topic}. Oh, I am glad.
open_why: |
  I think that I know why, and I don't blame you for that part.
open_how: |
  And you have been so frightened all night.
open_where: |
  And then there is {time}.
conceded: |
  Yes. That's fair, and I am glad of it.
  You're right. I shouldn't have said that.
rebuffed_protest: |
  I know that you wish it were so.
last_word: |
  I have said all that I can bear to. Talk to them, {you}. They are your friends.
victory: |
  There. It's over now, and you needn't be clever any more. I'll sit with you until they come.
no_bite: |
  I must own up. There was no thread. It was a trap, and I have felt wretched about it ever since.

# As one of the others.
sounded_yes: |
  Only the back of somebody. It might have been anybody, mightn't it? Do say so.
won: |
  I am sure that there is some good reason. Don't tell it to me. I saw nothing.
refused: |
  I would have done it for you, an hour ago. I am sorry.
cowed: |
  You needn't have done that. I'll say nothing. But oh, you needn't have.
qualm: |
  I said that I wouldn't tell, and I meant it. But I keep seeing {victim}'s face. I have to know what I am keeping, {you}. Was it you?
saw: |
  I have been telling myself that I was mistaken. But I saw {killer} leave {room}, a little after {time}. I am so sorry.
