# Words that meet the case against the player. They are matched against a clause in which P, R, I,
# T and V stand for a person, a room, a clue, a time and the victim.

hides: >-
  ^(?!.*\b(not|never|you|P (\w+ )?(hid|\w+ed)|if|should|who)\b).*\b(hide|conceal|(?<!my )(?<!your )pocket|palm|get rid of|dispose of|destroy|burn|ditch|dump|toss|throw|swallow|remove
  |(pull|pluck|peel|take|flick|pick|scrape)( \S+){,4} (off|away|out of sight)|drop( \S+){,3} (out of|in|into|down|behind|over)|pick( \w+){,3} up|pick up|scoop|grab|snatch|retrieve|take back|kick|nudge|tuck|stuff|slip|push|shove|wipe|rub|scrub|brush|clean|cover|silence|switch off|turn off|tear up|(foot|shoe|boot|stand|step) (on|over))
# Whatever else the player does with a thing of their own, they may mean to be rid of it.
handles: >-
  ^i (\w+ly )?(?!(\w+[^e]ed|was|were|am|had|have|did|do|can|could|must|know|think|never|not|saw|see|lost|left|found|went|got|gave|say|tell|ask|show|search|look|check|examine|explain|admit|deny|own|wonder|want|would|will|shall|should|suppose|go)\b)\w+
something_of_mine: (hide|pocket|rid of|dispose of|destroy|burn|ditch|pick|kick|wipe) (it|that|them|the (thing|evidence)|my (thing|evidence))
bluffs: >-
  i know (all about )?(your|P 's) (\w+ )?secret|i know (all )?about you(?= [.,]|$)|i know what (you|P) (really )?(did|(were|was) (really )?(doing|up to)|(are|is) hiding)
  |bluff P|shall (i|we) (tell (them|everyone)|talk) about (your secret|what you)|i will tell (them|everyone) (your secret|about you|what you)
backs_off: >-
  drop (it|this|that|the|your)|back off|lay off|leave (me|my \w+) (alone|be|out)|call (it )?off|or (else|i (will )?tell|every(one|body)|they (will|all))|unless you want|one more word
  |(stays?|stay) (between|with me)|so will (every|the)\w*|keep (quiet|your secret) if|(pity|shame) if|would not want (them|every\w+|any\w+)|you keep mine|glass houses
dares: >-
  go (on|ahead)|be my guest|by all means|do (it|your worst)|try it|prove it|help yourself|feel free|please do|bring it|^(yes|fine|sure|ok|very well)( , then)?$|nothing to (hide|fear)
calls:
  witness: >-
    (call|calling) (\w+ ){,2}bluff|(are|is) bluffing|(is|what) a bluff|let ([PV]|them)( 's)? (speak|talk|tell|say|answer)|(go on|go ahead|well|then|so|fine) ,? ?(and |then ,? ?)?ask( [PV]| them| away)?( ,)?( then)?(?= [.]|$)|^ask( [PV])?( ,)? then
    |P (can|could) not (possibly )?(have )?(heard|hear|seen|see|know)|(by all means|be my guest|feel free)( ,)* ask|nothing to fear from [PV]|P was nowhere near|P (knows|heard|saw) nothing|let us hear (it|from P)|speak up|tell (them|us) (then|what you (heard|know))
  clue: search me|frisk me|(turn|turning|empty|emptying|check) (out )?my pockets|my pockets are empty|look for yourself|(have|got) nothing (on me|in my pockets)
wary: not (go|dare|ask|search|let|call)|never|if i|should i|what if|maybe|perhaps|no one (is|will)|nobody (is|will)
pins: P 's|belongs? to P|P (must have |probably |has |had )?(dropped|left|put|planted|borrowed|took|had|was wearing|has one)|ask P|(pin|blame|frame)|saw P|(is|was) P|look at P|more like P
disowns: not (mine|my|me)|never (seen|saw)|nothing to do with me|no idea|planted|(anybody|anyone|somebody|someone) (else )?('s|could)|deny
owns: >-
  (is|are|was|were) mine|my own|explain|i (must have |probably |only |just |simply )?(dropped|lost|left|had|lent|gave|was|did|brushed|knelt|got)
  |must have (fallen|dropped|slipped|come|caught)|(it|that|they) (fell|came|is only|is just)|^yes|innocent (reason|explanation)|what of it|so what
rests: i rest|rest my case|(just|then|so|let them|go ahead and|go on and) vote|nothing (more|else|further) to (say|add)|say no more|do your worst|get on with it
tells_all: (tell|give up|reveal|confess|admit|spend|share) (\w+ ){,3}(secret|truth|everything|all)|here is the truth|come clean|own up|my secret is
calls_on: speak (up|for)|vouch|back me|(stand|stick) up|tell them|help me|say something|you know me|defend me|on my side|my friend|our (deal|pact|understanding)|owe me

# After a confession.
spares: >-
  let ([PV]|you|them)( 's)? (go|off|run|walk|get away|be)|spare|mercy|(nobody|no one) is (hand|turn|giv)ing|we (shall|will) (all )?(say|tell)|forgive|an accident|(say|saw|heard|know) nothing|keep (it|this) (quiet|to ourselves|between)|cover (for|it)
  |(nobody|no one) (else )?(ever )?(needs?|has|will)|hush (it|this) up|had it coming|deserved it|suffered enough|^(go|run)\b
hands_over: >-
  (hand|turn|give) ([PV]|you|them)( 's)? (over|in|up)|(call|fetch|ring|send for|get) (the|a) (police|constable|sheriff|marshal|law)|justice|arrest|answer for|pay for|take ([PV]|them)( 's)? away|hang|lock ([PV]|them)|murder is murder|stand trial|face (it|the|a)
unsettled: not|no|never|nobody|if|maybe|perhaps|should (i|we)|what (about|happens)
