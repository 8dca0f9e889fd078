# Words for the killer's moves and answers. Each is a pattern over a line in which a capital
# letter stands for whatever is named: P a person, V the victim, R a room, I a clue, T a time.
moves:
  take: |-
    take|takes|taking|pocket|steal|remove|grab|fetch|retrieve|recover|snatch|swipe|palm|pinch|nick
    |destroy|burn|wipe|clean|smash|get|getting|make off|deal with|see to|tamper|hide|pick up|go for
    |(in|into|inside|up) my
  hide: |-
    hide|stash|dump|ditch|bury|conceal|get rid|be rid|dispose|drop|leave|put|stow|tuck|throw|move
    |burn|destroy|empty my|push|shove|slide|stuff|wedge
  plant: plant|frame|slip|pin|put|drop|sneak|tuck|leave|stuff|hide
  misdirect: |-
    (send|steer|misdirect|distract|lure|direct|point|divert) (P|her|him|them)|(should|ought to|might|could|better)
    (\w+ ){,2}(look|search|check|try|see)|have you (\w+ )?(looked|searched|checked|tried)|why not
    (look|search|try|check)|heard (a|some\w*) |suggest|(deserves|needs|wants|worth) a (\w+ )?(search|look)
  blackmail: |-
    blackmail\w*|threaten\w*|lean on|intimidate|i know (all )?(about|your|what you)|or (i|everyone|everybody)
    (will|shall)|or else|keep my secret|(will|shall) keep yours|your secret is safe|(?<!not )(say|breathe) (one|a) word|every\w+ (hears|finds out|will (hear|know))|(shame|pity|awful) (if|were)|i know (who|where|why)|were to (find out|hear|learn)|would not want|your (little )?secret
  expose: |-
    expos\w+|reveal|unmask|discredit|show (\w+ )?up|tell (everyone|everybody|them|the room|us)
    (all )?about|explain I|tell (every\w+|them|the room) (that )?P|can ?not be trusted|(every\w+|you all|they) (should|ought to) know|word (\w+ ){,4}worthless|(why not|care to) tell (them|us)
  coax: |-
    coax\w*|persuade|charm|bribe|befriend|win (P )?over|sweet|silence|(keep|stay|be) (\w+ ){,2}(quiet|silent|mum)|keep (this|it|that)( \?)?$
    |(keep|stay|stays|just) (\w+ ){,2}between (us|ourselves|you and)|to yourself|(not|never|no need to)
    (tell|mention|say|breathe)|under your hat|mouth shut|be a (pal|friend|dear)|nicely|whatever you (saw|think)|be a sport|(pay|give|offer) (you|P)|worth your while
    |forget (what|that|you)
    |hold your tongue|(stick|stand) (by|with|up for) me|see you right|on my side|vote for me|say nothing (to|of|about)|not a word|for (\w+ ){,3}('s )?sake|i beg|not (be )?sure it was|leave (me|my name) out|our (little )?secret|cover for|back me|vouch for me|count on|rely on|trust you to
  sound: |-
    sound (\w+ )?out|feel (\w+ )?out|probe|dirt on|P (is )?hiding|(you|P) (\w+ ){,3}(see|saw|seen|notice|noticed|spot|hear)
    (any\w+|some\w+|me|a thing)|(^|ask |tell me |find out )what (\w+ ){,2}(you|P) (see|saw|know|notice)
  point: |-
    (cast|throw|put) (\w+ )?(suspicion|blame|doubt)|accuse|blame|implicate|scapegoat|frame|point
    (\w+ ){,2}(at|to) P|P (had|has) (a |every |good |more )*(reason|motive|grudge)|P (hated|did it|killed)
    |(it|that) (\w+ )?(was|is|be|been) P|look (\w+ )?at P|suspect P|what about P|P (\w+ )?(lied|lying)|my money is on P|(make|search) P( 's| empty| turn)
  going: |-
    (^|i (\w+ly )?|and |, |then |will |shall |me )(search|look|check|scout|visit|go|inspect|examine|explore|sneak
    |slip|duck|dash|hurry|run|walk|return|make for|peek|head|hunt|limp|creep|nip|pop|wander|stroll|step|steal|tiptoe|make my way)
  doing: ^(\w+ ){,2}i (\w+ly )?(?!(am|was|have|had|do|did|think|know|wonder|never|keep|saw|heard|hope|wish|suppose|believe|remember|feel|can|could|should|would|mean|say|said)\b)[a-z]+
  remarking: |-
    ^((oh|ah|well|so|but|and|hmm|yes|no|,) )*(I|P|V|T|i|the|that|this|those|these|there|it|you|your|we|he|she
    |they|my|poor|what|how|if|some\w+|any\w+|every\w+|nobody|surely|perhaps|maybe|funny|odd|shame|pity|such)
  lie_low: |-
    lie low|lay low|(do|say) nothing|keep (still|my head down|my mouth shut|quiet|calm)|hold my tongue|stay (put|still|calm|quiet|here)
    |let P (get on|carry on)|sit tight|bide|^(i )?wait$|^pass$|act (natural|normal|innocent|casual)|keep a low
  confess: ^((yes|ok|fine|all right|very well|oh|,) )*(i (did it|killed V|murdered V|confess|am the (killer|murderer))|it was me)( [,.] .*)?$
  destroy: burn|destroy|tear|rip|shred|eat|swallow|flush|overboard|set fire|in(to)? the (river|sea|lake|fire|stove)
  lure: |-
    frighten|scare|send|lure|trick|tempt|warn|hint|tell|suggest|get P to|your (sleeve|coat|cuff|thread)|yours
    |you (had )?better|you (should|ought|might)|if i were you|i would|before P
  assent: ^((yes|yeah|yep|ok|okay|sure|fine|ugh|please|do it|go on|go ahead|that one|exactly|obviously|right|confirm|[,.]) ?)+$
  hailing: ^P (?!(is|was|has|had|did|does|says|said|will|must|and|told|saw|knows|hates)\b|'s).* (me|you|your)
  control: ^(help|hint|undo|notebook|map|rules|status)$
  death: die|died|dead|death|killed|murder\w*|struck|poisoned|stabbed|happened|done
  order: |-
    ^(i |i will |i shall |let me |let us |now |then |quietly |quickly |first |ok |, )*(search|look (\w+ ){,2}R|check|scout|visit
    |go|nip|slip|creep|head|inspect|examine|take (the )?I|hide|plant|sneak|grab|steal|stash|coax|blackmail|expose|sound (\w+ )?out
    |lie low|lay low|wait$|(just )?sit tight|frighten|cast suspicion|make off)
kindnesses:
  flatter: |-
    flatter|praise|compliment|admire\w*|you (are|have been|were|look) (\w+ ){,4}(wonderful|marvellous|brave|kind|clever|good|best
    |splendid|magnificent|brilliant|amazing|strong|rock|brick|saint|treasure|lovely|great|legend|star|finest|smartest|decent)\w*
    |what (\w+ ){1,3}do without you|(nobody|no one) (\w+ ){1,5}(like|as|than) you|always (liked|respected|looked up|thought)|proud of you|you deserve
    |your? (\w+ ){,9}(magnificent|dignity|courage|grace|bravest|kindest|wisest|marvel|wonderfully|beautifully|splendidly|genius|hero|generous|talent)\w*
  console: |-
    comfort|console|reassure|(so|very|terribly) sorry|sorry (for|about) your|you poor|poor (you|thing|dear)|must be (\w+ ){,2}(hard|awful|dreadful|terrible|exhaust\w+|shock)
    |you look (\w+ )?(shattered|pale|tired|awful|exhausted|done in|worn|shaken|upset)|are you (all right|alright|ok|okay)|here for you|not your fault
    |will be (all right|alright|ok|okay|fine)|sit down|take my (arm|coat|hand\w*)|hug|lean on me|bear\w* up|holding up|not be (afraid|frightened)|less of you|my (poor|heart)|carried (\w+ ){,2}alone|condolences|i understand
  vouch: i (know|am sure|believe) (it was not you|you did not|you are innocent|you could not)|i (trust|believe) you|on your side|stand by you
excuses:
  unwell: sick|ill|unwell|faint|dizzy|queasy|nause\w+|headache|migraine|stomach|vomit\w*|throw up|puke|lavatory|toilet|loo|bathroom|privy|pee|bladder|nature|powder my|pills?|medicine
  air: air|breath\w*|stuffy|smoke|cigar\w*|pipe|vape|stretch\w*|walk|stroll|clear my head
  thirst: drink|water|brandy|whisky|tea|coffee|gin|wine|snack|hungry|thirsty|sandwich|food|eat|biscuit|refreshment|glass of
  noise: heard (a|some\w*|footsteps)|noise|sound|footsteps|prowler|intruder
  grief: cry|crying|weep\w*|tears|grie\w+|pray\w*|respects|goodbye|farewell|alone|compose|collect myself|upset|mourn\w*|a (moment|minute)
  help: clues?|investigat\w+|(to|be|being) (help|useful|helpful)|trying to help|evidence|mak\w+ sure|checking
  lost: (got|was|am) lost|wrong (door|turn\w*|room|way)|lost my way
  fetch: looking for|look for|fetch\w*|mislaid|left my|lost my|forgot\w*|dropped my|(get|find|for) my|glasses|spectacles|handkerchief|shawl|charger
manners:
  outrage: |-
    how dare|dare you|none of your|mind your own|outrag\w+|insult\w*|impertinen\w+|is (that|it) a crime|free country|so what
    |(where\w*|whom|who\w*|what\w*|as) i (\w+ ){,2}(like|please|want)|call that evidence|piss off|back off|get lost|go to hell|prove it|have to (answer|explain|justify)|lawyer|solicitor|is (a )?(drunk|liar|blind|mad|lying)|can ?not be trusted|ask (\S+ ){,4}(leave|permission)|not propose|resent|every right|will not be (\w+ed|spoken)|offensive|my own (house|business|affair)
  confession: |-
    i admit|i confess|will not (deny|pretend|lie)|can ?not deny|not going to (lie|deny|pretend)|you are (quite )?right|no excuse|(it|that) is (\w+ )?true(?! of)
    |how it looks|fair enough|you (have )?(got|caught) me|guilty as|to be (honest|frank)|own up
  excuse: |-
    because|only|just|merely|simply|coinciden\w+|(lots|plenty|hundreds|thousands|half|loads|many) |years ago|long ago|in the past|made (it )?up|forg[ai]ve\w*
    |over it|under the bridge|mistak\w+|must have|overheard|dark|found it|trying to|guess\w*
  concede: ^(yes|yeah|yep|true|indeed|of course|course|ok|fine|very well|all right)|sorry|i did(?! not)|i (hated|loathed|despised|took|went)|foolish|stupid|frightened|scared|panick\w+
  brazen: |-
    ^no\b|never|nonsense|absurd|rubbish|ridiculous|preposterous|lie|lies|liar|lying|did not|was not|not (me|mine|true)|proves? nothing|nothing to do|deny|accusing|and \?$|is that (all|it)
  blame: ask (P )?(about|why|what|where|instead)|(it was|must have been|saw|try|what about|look at|blame) P|P (\w+ )?(took|did it|went|slipped|sneaked|planted|put|was (out|gone|missing))
  vouch_for_me: |-
    vouch|P (will|can) (tell|confirm|say|speak|swear|back)|with P|P was with me|tell (them|him|her|P|V)|^tell$|back me|ask P( [.,]|$)|^ask$|you were with me
answers:
  evade: |-
    ^(i )?(say|said|do|answer) nothing|no comment|(rather|prefer) not|refuse to|stay silent
    |^(i )?keep (quiet|silent)|nothing (to add|more|else|from me)|^(no|nope)$|^nothing$|no answer|let it stand
  ask: |-
    when (\w+ ){,2}(it|that|V|this)|what time|depends|(not|nobody|no one) (\w+ )?knows?|no idea|how (\w+ ){1,2}know
    |all over|here and there|which (time|hour)|can ?not say|hard to say
  fond: |-
    love\w*|miss|missed|fond|kind|dear|friend|sweet|generous|laugh\w*|smile|good (man|woman|to me)|wonderful|poor|sad|tragic|shame|like a \w+ to me
  bitter: |-
    hate\w*|never (once|liked|thanked|said|paid)|cheat\w*|bully|cruel|monster|swine|beast|bastard|riddance|deserved|coming|not (sorry|miss)|awful|vile|mean|selfish|fraud|liar|glad
  silence: nobody|no one|nothing|none|not a (soul|sound|thing)|did not hear|silence|^no$
  call: |-
    to my face|bluff\w*|(fetch|bring|call|get|ask) (P|him|her|them)|let (P|him|her|them|us)|prove it|in here|do not believe you|nice try|nothing to tell
  looked_in: look\w* in|went (in|there)|was there|popped|alive|already dead|i admit|all right|very well|only for
  oath: swear|promise|did not (do|kill)|not me|innocent|^no\b|never|of course not|believe me|my word|on my \w+
  truth: ^yes|i did(?! not)|i killed|it was me|had to|deserved|truth|no choice|because|did to me|accident|did not mean
  bribe: price|pay|money|pounds|dollars|cash|how much|what do you want|worth your|half|share|reward|bribe|buy|offer|yours
  threat: threat\w*|blackmail|i know|secret|or else|or i|remember (what|the)|regret|ruin|go down
  vague: nothing|not (\w+ )?(remember|recall|notice)|forget|blur|no idea
  stick: stick|stand by|told you|as i said|same|i was there|not (\w+ )?chang\w+|mistaken|insist
  deny: not mine|nothing to do|never seen|no idea|deny|^no\b|nonsense|not know|planted
  own: yes|mine|admit|own up|true|confess|very well|all right|secret|ashamed
  nobody: (not|never) (\w+ ){,4}(any|name|accuse|point|guess|say)\w*|nobody|no one|none|could not|can ?not|not know|no idea|not like to
  protest: innocent|never|nonsense|absurd|rubbish|ridiculous|not (do|true|me)|lies
  frank: hated|admit|never hid|yes|disliked|loathed|grudge|no secret|of course
  furtive: secret|creeping|sneaking|why i (left|was)|ashamed|own up|embarrass\w*
  framed: plant\w*|framed|(somebody|someone) put|not mine
  checked: seen the room|as i (said|described)|you (\w+ )?(checked|searched|saw|looked)|my story|borne out
  others: reason|motive|hated|grudge|too|as well|what about|more
  fits: fits?|too|as well|also|so (does|did|is|was|can)|equally|what about|same
  liar: liar|lied|lying|word|believe|trust|mistaken|unreliable
  friend: swear|vouch|tell them|saw me|back me|confirm|ask
  knife: saw|seen|swear|did it|guilty|it was P|testify
  speak_up: not believe|innocent|defend|speak up|could not have|never
