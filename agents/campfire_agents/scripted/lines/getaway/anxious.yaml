# The killer's seat, for somebody anxious. As the sleuth: a worrier, who cannot leave a thing alone.
rise: |
  I'm sorry, but it must have been one of us, mustn't it? And I won't be able to sit down until I know which. I'm like that with a knot.
  Is nobody going to do anything? Oh no. It's going to be me, isn't it? I'll have to check everything.
search: |
  Has anybody checked {room}? I'd better, soon. I'll only worry.
  I can't stop thinking about {room}. I'll look in a minute.
  It's probably nothing, but I haven't done {room}.
  I'll have to do {room} as well. Then I'll stop. I won't stop.
interview: |
  I'll have to ask {name} some things. I've made a list.
  And I haven't talked to {name} yet. What if it's the one thing that matters?
  I'll need {name} soon, if that's all right. Or even if it isn't.
round: |
  And then I'll need to know when it was, and where everybody was. Sorry. All of you.
pockets: |
  And what if somebody's got something in their pocket? We'll have to look. Soon.
reenact: |
  I can't picture it. We'll all have to go and stand where we were, in a bit, or I'll never picture it.
appeal: |
  And right at the end I'll ask if anybody saw anything. Because what if they did, and I never asked?
search_tipped: |
  And now there's an envelope. I won't rest until I've looked {in_room}.
ask_witness: |
  Sorry, {you}. You didn't see anybody, did you? Only I have to ask.
  Are you sure that you've told me everything, {you}? Quite sure?
ask_appeal: |
  Please. If anybody saw anything, please say. I can't go through it all again.
story: |
  That only leaves you, {you}. Sorry. Where were you at {time}?
detail: |
  {In_room}. Could you tell me something about it? Just so I can stop thinking about it.
when: |
  Sorry, {you}, you're nearest. Where were you when it happened?
clue: |
  I'm missing something, {you}, I know I am. What would you be worrying about?
remark: |
  I keep thinking about {victim}, {you}. Do you? What do you think about?
again: |
  I've lost my place, {you}. Where did you say you were at {time}? I just need to hear it again.
name: |
  I can't decide, {you}. I can never decide. Who would you say?
after_ask: |
  Oh. No, we don't know when, do we? That would have been an awful thing for you to know.
after_remark: |
  Yes. Oh dear. Now I'll be thinking about that as well.
after_fond: |
  Oh, don't. I'd only just stopped.
after_bitter: |
  Oh, I wish you hadn't said that. Although I suppose you wouldn't have, if you'd done it.
checkable: |
  Thank you. I'll probably have to go and look. It isn't personal.
steady: |
  That's the same. Good. That's one thing that's the same.
waiting: |
  Only you haven't answered.
  Sorry, but I did ask you something.
put_trace: |
  Something's been moved {in_room}, I always notice when things are moved. And you went out, {you}. Why did you go out?
put_met: |
  You gave me such a fright at {room}, {you}. Why were you there? Please have a reason.
put_grudge: |
  I didn't know that about you and {victim}, {you}, and now I can't stop knowing it. You weren't still angry, were you?
put_mark: |
  The killer {topic}. And that's you too, {you}. That's nothing, is it? Tell me it's nothing.
after_harmless: |
  Oh. I hadn't been worrying about that. I will now.
took_brazen: |
  No. No, you're right, I'm sorry. I get carried away. I'll cross some of it out.
took_excuse: |
  Oh, thank goodness. That makes sense. I think that makes sense.
stale_brazen: |
  You snapped at me before, and I backed down, and I've been worrying about that ever since.
stale_excuse: |
  That's two explanations. One was a comfort. Two is a pattern.
spurned_concede: |
  Oh no. Oh, I was hoping you'd deny it.
suppose: |
  I'm sure it's nothing, {you}, but I keep putting it together like this.
  Can I just say it out loud, {you}? Then it might go away.
lack_why: |
  But there's no reason. Unless there's a reason I haven't found. There's always one I haven't found.
lack_witness: |
  And if anybody had seen you, that would be that. But nobody has. Have they?
cold: |
  I've missed something. I can feel it, like a stone in a shoe.
  It all looks perfectly in order. That's what frightens me.
warm: |
  It's silly, {you}, but I keep coming back to you. I expect it's just me.
  There's a little thing about you, {you}, that won't lie flat.
hot: |
  Would somebody mind standing between me and {killer}? Thank you.
  I've been through it three times, {you}, hoping to get a different answer.
rival: |
  I don't want it to be {name}. But it does keep being {name}.
  Oh dear. It's looking awfully like {name}.
bait: |
  And there's a thread on the door of {room}. I think it's the killer's. I didn't dare touch it, my hands were shaking. I'll go back for it later.
bluff: |
  I don't know how to say this. {Name} has told me about you, {you}. About {time}. Is it true? Please just tell me.
bluff_taken: |
  Oh no. Oh, it worked. {Name} didn't say anything. I read about doing that.
bluff_failed: |
  No. I made it up. I feel sick. I'm so sorry, {you}.
flattered: |
  Oh. Thank you. Why are you being nice? Now I'll worry about that.
defied: |
  Please don't. I'll only go on, but I'll do it shaking.
begged: |
  I know, I know. I'm sure you didn't. I'd just like to be surer.
amused: |
  Was that a joke? Sorry. I'll get it later, in the night.
chatted: |
  Is that important? Should I be remembering that?
  Sorry, {you}, I was counting the doors again.
charge: |
  I feel quite sick. It was you, {you}. You killed {victim}. I've checked.
give_up: |
  I can't. What if I'm wrong? I'm not going to say anybody. I'm going to go over it again, for the rest of my life.
beaten: |
  I was right, though. I'm going to lie awake being right for years.
cleared: |
  So it isn't {topic}. That's good. Except that it makes it more somebody else.
open_why: |
  I've put it in order. The first bit is why.
open_how: |
  Then there's all the things that I kept noticing.
open_where: |
  And then {time}. Sorry. Nearly done.
conceded: |
  Oh. Oh, that's true. I knew I'd get something wrong.
  Yes. Sorry. Take that bit out.
rebuffed_protest: |
  But that doesn't explain it. I wish it did.
last_word: |
  That's all I've got. You should say something to them, {you}. I'll look at the floor.
victory: |
  Oh. I was right. I've never been right about a worry before. I don't like it at all.
no_bite: |
  There wasn't a thread. I made it up, and watched the door, and nobody came. I felt so silly.

# As one of the others.
sounded_yes: |
  I... no. No, I wasn't looking that way. Please, I'd like to go and sit down.
won: |
  I didn't see you. I mean, I didn't see anybody. I'll practise.
refused: |
  Don't ask me. Please don't. I'll have to say that you asked me.
cowed: |
  Put that away. Please. I'll say whatever you like.
qualm: |
  I can't do it. I'll be asked, and I'll go red, and it'll all come out. Just tell me it wasn't you, {you}. Tell me something.
saw: |
  I didn't want to see it. It was just after {time}, and {killer} came out of {room}, and I hid. I'm sorry. I've felt ill ever since.
