# How people argue. Each pattern is over the line as the examples spell it, and "who" is whom it is
# about. See docs/understanding.md.

# The first that fits is the conclusion. `pointed` is a question that is really a challenge.
conclusions:
  - finding: guilty
    twice: true
    says:
      - (two|2|second|another) (lies?|false stor\w+)
      - lie number (two|2)
      - (lied|lying) about T .*(secret|came clean|owned up) .*T
      - lied (to (me|us) )?(twice|again)
      - twice .*(lied|lying)
      - (lied|lying) about (T and T|both)
      - both (of )?(your|P 's) (stories|alibis) (are|were) (false|lies)
  - finding: guilty
    pointed: true
    says:
      - how (\w+ ){,3}(did|do|does|could|would|can|come) (?P<who>you|P) (\w+ )?kn[eo]w
      - who told (?P<who>you|P)
      - (nobody|no one|never|not) (\w+ )?(told|mentioned \w+ to) (?P<who>you|P)
      - (?P<who>you|P) (\w+ )?(could|can|should|would) (not|only) (\w+ )?(have )?(known?|seen)
      - (never|not) (told|tell|showed|show|shown) (any(one|body)|a soul)
      - only the (killer|murderer) (\w+ ){,2}(kn[eo]wn?|seen)
      - (?P<who>you|P) (knew (about|of|that|I|V (was|had))|mentioned|let slip)
  - finding: not_hour
    says:
      - (not|never) (\w+ ){,2}(die|died|killed|done|happen\w*|murdered|poisoned) (at )?T
      - it was not (at )?T
      - T (is|was) (a )?(fake|false|staged|wrong|blind)
      - (staged|faked|set|put|moved|wound) (\w+ ){,4}(say|show|read|like|think|to) (it was )?T
  - finding: hour
    says:
      - (done|died|killed|murdered|poisoned|stabbed|strangled|shot|dosed|happened|(killer|murderer) \w+ in|(murder|death|deed|time|hour) (was|is)) ((?!not )[a-zVIR]+ ){,3}T
      - (given|slipped|put in|went in|drank|took|swallowed|taken) ((?!not )[a-zVIR]+ ){,3}at T
      - (so|means|makes it|must (be|have been)|has to be|it was) (really )?(at )?T(?= [.,?]|$)
  - finding: not_hour
    says:
      - I (is|was) (a )?(fake|faked|forged|forgery|staged|rigged)
  - finding: lied
    pointed: true
    says:
      - (how|why) (\w+ )?(did|do|could|can|come|were|was) (not )?(?P<who>you|P) (did )?((not|never) )?(\w+ )?(hear|heard|notice|noticed|miss|missed|smell|have|manage)
      - how (\w+ )?(did|could|can|were|was) (?P<who>you|P) (?!feel|think|explain|like|get on|find)
  - finding: lied
    says:
      - (?P<who>you|P) (\w+ ){,2}(?<!not )(lying|lied|liar|fibbing|made (it|that) up)
      - (?P<who>your|P 's) (\w+ )?(story|alibi|account) .*(false|lie|wrong|rubbish|nonsense|impossible|not)
      - (?P<who>you|P) (\w+ )?((can|could) (not|hardly|never) (?!have (done it|killed|murdered)|be the)|(was|were) (not|never|nowhere) (?!the (killer|murderer)|lying))
      - (?P<who>you|P) (would|must) have (heard|seen|noticed|smelt|smelled|been (soaked|wet|drenched|in the dark))
      - (?P<who>you|P) (never|did not) (hear|heard|notice|noticed|mention\w*)
      - (?P<who>you|P) (said|says?|claim\w*|told|swore) .*(but|yet|except|when)
      - (?P<who>you|P) (is|are|was|were) (\w+ )?(covering|shielding)
      - no way (?P<who>you|P)
      - liar
      - (is|was) (a lie|impossible)
  - finding: placed
    says:
      - (it|that) (was|must have been|is) ((really|actually) )?(?P<who>P|you) (in|wearing|under|that|who|whom|(P|you) saw|, not|not|and not)
      - (saw|seen) (?P<who>P) ((in|wearing|under) (\S+ ){1,3})?,? ?(and )?not P
      - (person|one|man|woman|figure|whoever) .* was ((really|actually) )?(?P<who>P|you)
      - not P .*(it was|but) (?P<who>P)
      - (saw|seen) was (\w+ )?(?P<who>P)
      - (?P<who>P|you) (was|were) (really|actually) (\w+ )?R
      - (?P<who>P|you) ((was|were) wearing|wore|borrowed|had on|had (\S+ ){1,2}on)
  - finding: placed
    pointed: true
    says:
      - (were|was) (?P<who>you|P) (wearing|in) (\S+ ){,3}I
      - did (?P<who>you|P) (borrow|wear)
  - finding: innocent
    says:
      - (?P<who>you|P) (\w+ )?((can|could) not (have (done it|killed|murdered)|be the (killer|murderer))|(is|are) (innocent|cleared|in the clear|ruled out))
      - (clears|rules out|can not (be|have been)) (?P<who>you|P)
  - finding: guilty
    says:
      - (?P<who>you|P) (\w+ ){,2}(?<!not )(did it|done it|killed V|the (killer|murderer)|took|taken|dropped)
      - (must (be|have been)|has to be|only) (?P<who>you|P)
  # "Odile, the heater was off." The words must touch the story, as well as the evidence.
  - finding: lied
    implied: true
    says: ['\w+']

# A question that is as good as a statement.
rhetorical: ^which (makes|means)|(?<=, )(was|were|did|is|had|could)( not)? (it|you|he|she|P)(?= \?$)
# A line with one of these is idle. One that is hedged is put to the player before it is played.
idle: maybe|perhaps|what if|wonder\w*|suppose|supposing|might|possibly|could be|not sure|not (think|say|saying)|^if|unless
hedged: i (think|reckon|guess|bet|believe|suspect)|probably|seems?|surely|if

# With one of these, a flat statement of the hour, or of who was where, is plainly a conclusion.
concludes: so|therefore|means|proves|must

# The whole of a line that lets a defence stand, and of one that may.
concedes: >-
  (i )?(have )?(got )?(no answer|nothing)( (to|for) (that|this|it))?|(i )?(pass|skip|concede|give up)( (it|that|this)( one)?)?|let (it|that|the defence) stand
  |i can not (answer|prove|explain) (that|it)
falters: (i )?((have )?no (idea|clue)|(do )?not know|am not sure)( (how|why))?|you (have )?got me( there)?|next|move on

# Words by which an entry of some kind is meant, when it is about the person in question.
kinds:
  motive: motive|grudge|reason|revenge|hated?|could not wait|had to (be|do it) tonight|why tonight
  insight: insights?|hole|changed (your|P 's) story|second story|worked out|lied|lies?|lying|liar|(was|were) (not|never) (\w+ )?(there|R)

# These belong to any argument, and so pick out no entry.
empty: >-
  lie lying lied liar story alibi account claim say said told tell know knew known kill killer murder murderer die died dead death done deed true truth
  really actually because since mean means must never nobody anybody somebody everybody anyone nothing anything something only even still yet alone
  think thought believe heard hear saw see seen notice found find look tonight night evening half past quarter o'clock thirty seven eight nine ten eleven twelve
  two midnight room there been being before after again well right wrong sure prove proof answer explain word testimony go going make made take took
  way thing man woman dear sir poor lol ok yes oh hang wait come put left let want good much more than other own same why grudge secret insight body
  covering shielding admitted confessed
