# The killer's seat, for somebody fiery. As the sleuth: a terrier, who likes to be stood up to.
rise: |
  Oh, no. No, we're not going to stand about being sorry. One of you did this, and I'm going to shake this place until you drop out of it.
  Nobody move. I mean it. I've been lied to all my life by experts, and one of you is about to have a try.
search: |
  I'm getting to {room}, and I won't be gentle.
  I haven't been through {room} yet. I will.
  I want a look at {room}, too.
  And {room}. If it's locked, so much the worse for the door.
interview: |
  {Name}'s turn is coming.
  {Name} has been very quiet. We'll soon cure that.
  And then I'm having it out with {name}.
round: |
  Then I want to know when it happened, and where every one of you was. So start remembering.
marks: |
  So the killer {topic}. Right. I'll be asking who that sounds like.
pockets: |
  And then it's pockets. All of you. I don't care what's in them.
reenact: |
  I'm sick of talk. In a bit you're all going to go and stand where you say you were.
appeal: |
  And at the very end I'm going to ask who saw something. Because one of you did, and it's eating you.
search_tipped: |
  And I'm having that envelope, if I have to take {room} apart.
search_yours: |
  And I'll be looking at {room}, {you}. Your room.
ask_hour: |
  Come on, somebody heard it. Who?
ask_round: |
  {Time}, then. I'll go first, and then it's all of you.
ask_witness: |
  Out with it, {you}. Who did you see?
  You've got eyes, {you}. What were they doing tonight?
ask_pockets: |
  Pockets. Now. Inside out.
ask_appeal: |
  Last chance. One of you saw who it was. Say it now, or live with it.
story: |
  And you, {you}. {Time}. Where?
detail: |
  {In_room}. Prove it. What did you notice?
when: |
  You, {you}. Don't think, just answer. Where were you when it happened?
clue: |
  You've got opinions, {you}, I can see them. What should I be looking at?
remark: |
  You haven't said a word about {victim}, {you}. Come on. First thing in your head.
again: |
  Again, {you}, and quickly. Where were you at {time}?
name: |
  No hedging, {you}. Give me a name.
broken: |
  So you weren't {in_room} at all! Want another go, {you}?
after_ask: |
  Ha! No, we don't know when, do we? It was worth a try.
after_remark: |
  Huh. That sounded real. I was hoping you'd say too much.
after_harmless: |
  Maybe. It's not the thing I was fishing for, anyway.
after_fond: |
  Don't. You'll start me off, and I need my eyes.
after_bitter: |
  Good! Somebody's said it. I'm sick of all this tiptoeing.
after_clue: |
  We all know about {topic}. I wanted you to tell me something we didn't.
checkable: |
  I'll be checking that.
steady: |
  Same as before. I hate that.
waiting: |
  Now answer the question.
  I'm still waiting, {you}.
put_trace: |
  Somebody's had something out of {room}, and you've been sneaking off, {you}. Don't say you haven't. What for?
put_met: |
  I walked right into you at {room}, {you}. What were you doing there?
put_grudge: |
  {Victim} did that to you? I'd have wanted blood, {you}. Didn't you?
put_mark: |
  The killer {topic}. That's you, {you}! Well?
put_seen: |
  You were seen, {you}! {Company} saw you! What have you got to say?
took_brazen: |
  Ha! That's more like it. The guilty ones generally whine.
took_concede: |
  Well, you didn't wriggle. I'll give you that.
stale_brazen: |
  You've shouted at me once, and I liked it. Don't push it.
stale_concede: |
  Owning up again? You're getting too good at it.
spurned_excuse: |
  Oh, spare me. I could have made up a better one in my sleep.
suppose: |
  Say it was you, {you}. Just say.
  I'm going to think out loud, {you}, and you're going to stand there.
lack_why: |
  But what for? I haven't got what for. It's here somewhere.
lack_how: |
  And I haven't one solid thing to throw at you. It's maddening.
lack_witness: |
  All I need is one person who saw you. One.
cold: |
  Somebody here is laughing at me. Enjoy it.
  Nothing! Nothing yet. I'm only getting warm.
warm: |
  You keep turning up, {you}. Why do you keep turning up?
  I don't like it, {you}. I can't say what it is, but I've got my teeth in it.
hot: |
  I can smell it on you, {you}. Go on, say something else.
  Stay where I can see you, {you}. No. Nearer than that.
rival: |
  If I had to say this minute, I'd say {name}, and I'd say it loudly.
  {Name} had better not get comfortable.
untied: |
  But a liar's not a killer, worse luck. I need something that puts {name} there.
bait: |
  And nobody goes near {room}. There's a thread on the door, off the killer's clothes. I'll get to it when I'm good and ready.
bluff: |
  It's over, {you}. {Name} cracked. I've had the whole thing. So do you want to tell me your side, or shall I just use that?
bluff_taken: |
  Got you. {Name} never said a word.
bluff_failed: |
  All right! All right. I made it up. Don't look so pleased, {you}.
flattered: |
  Don't butter me, {you}. I'm not toast.
defied: |
  Go on, get angry. People say things when they're angry.
begged: |
  Everybody's innocent. I've never met such an innocent lot.
amused: |
  Ha. No. Stop it, I'm working.
chatted: |
  Is this going anywhere, {you}?
  Talk all you like. I'm watching your hands.
conceded: |
  Blast. Yes. All right.
  Fine! Have that one.
last_word: |
  That's my lot. Go on, {you}. Talk to them. I would.
charge: |
  Enough! It's you, {you}. You killed {victim}, and I'll say it to anybody.
give_up: |
  I can't. I could scream. It's one of you, and I can't make it stick.
beaten: |
  You did it. You know it, and I know it, and I hope you never sleep.
cleared: |
  So that's {topic} out of it. Good. Less to shout at.
open_why: |
  Start with why.
open_how: |
  And what have you been up to all night?
open_where: |
  And {time}!
rebuffed_protest: |
  That's it? That's all you've got?
victory: |
  I knew it. I knew it! Oh, I thought I'd enjoy this more.
no_bite: |
  All right, there wasn't any thread. I thought somebody would run for it. Somebody's got ice in them.

# As one of the others.
sounded_yes: |
  You've got a nerve, asking me that. You of all people.
won: |
  All right. I never saw you. And if anybody says I did, they'll have me to deal with.
refused: |
  No! And I think the worse of you for trying.
cowed: |
  You little snake. Fine. I saw nothing. But if it comes out, so do you.
qualm: |
  I can't stand this. I saw you, and I've sat on it all night, and now I'm going to be asked. Look at me, {you}. Did you do it?
saw: |
  Oh, I've had enough of this. It was {killer}! Coming away from {room}, just after {time}. I saw it as plain as I see you.
