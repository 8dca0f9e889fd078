# Looking into what the suspects get up to. "Follow her" may name anybody, so V stands beside P.

follow:
  always: ^(now |so |then |and |quick , )?(i (will )?|let (me|us) )?(follow|tail|shadow|go after) [PV]$|^(yes|you|ok|lol)( ,)? follow( [PV])?$|^(?!.*\b(not|never|if|you|should)\b)i (.* )?((slip|steal|creep|sneak|hurry|tiptoe) (\w+ ){,2}after|like to follow) [PV]
  makes:
    - {kind: follow, suspect: $absentee}
    - {if: inspecting, with: trace|followed|tailed|movements, kind: inquire, inquiry: trace, subject: $suspect}
    - {kind: consult, topic: rules, subject: following}
  examples: |
    follow; (follow|tail|shadow|trail|chase|pursue) (P|V|them); (go|run|sneak|slip out|hurry) after (P|V|them)
    after (P|V); i (follow|tail|shadow|go after) (P|V) (at a distance|out|down the corridor|)
    i (will|shall|am going to|want to|think i will|had better) (follow|go after|tail) (P|V)
    let (me|us) (follow|go after) (P|V); i am (following|going after) (P|V)
    i (slip out|creep|tiptoe|steal out|set off|dash off) after (P|V); i (creep|sneak) along behind (P|V)
    i (put down my glass|make an excuse|count to ten|wait a moment) and (follow|go after|slip out after) (P|V)
    i (say|murmur|mutter) that i need some air, and (follow|slip out after) (P|V)
    (go and|let us|i want to|i will) see where (P|V) (is going|goes|went|is off to)
    (go and|let us|i will go and) see what P is (up to|doing) out there
    follow (P|V) (out|out of the room|and see where they go|and see what they do|to R|wherever they go)
    (can|may) i (follow|go after) (P|V); i am not letting P out of my sight; go with P; catch P up
    (wait|hang on), i am coming with you; i will (come with you|go with P|keep P company)
    (excuse me|i will be right back), i am going after P; (yes|ok), follow (P|V)

gone:
  always: where (is|has|does) [PV] (off|going|gone|sneaking|slipping|think [PV] is going)( off)?( to)?( now| in such a hurry)? \?$
  makes:
    - {if: absence, kind: consult, topic: rules, subject: following}
    - {kind: pry, to: $returner}
  examples: |
    where is (P|V) (off to|going|sneaking off to|running off to) (now|in such a hurry|); where has (P|V) (gone|got to)
    where (are you|do you think you are) (going|off to); where does P think they are going; where is P now
    why (has P left|is P leaving) (the room|); what is P (doing|up to) out there; where did P just go; who (has just|just) (left|slipped out|went out)
    (when will P be|is P coming) back; whose chair is that; should i (follow|go after) (P|V); P is in a hurry

pry.absence:
  makes:
    - {kind: pry, to: $returner}
    - {if: absence, kind: consult, topic: rules, subject: following}
    - {kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", time: "$when?"}
  examples: |
    where did (you|P) (go|slip off to|sneak off to|get to) (just now|just then|a moment ago|a minute ago)
    where (were you|was P|have you been) (just now|a moment ago); where did you just (go|disappear to)
    what (were you|was P) (doing|up to|looking for) (out there|just now|while you were gone)
    why did (you|P) (slip out|leave the room|sneak off|rush off) (just now|); what took you so long
    you were gone a (long time|while) just now; (did you find|have you found) what you went for
    welcome back, where have you been; did you enjoy your little (walk|trip|errand)
    why (are your (sleeves|hands|shoes) (wet|dirty)|do you look so shaken now you are back)
    ask where you (just went|went just now); what was that little (errand|trip) about
    why (have|do) you (got|have) (fluff|dust|mud|snow|cobwebs|soot) on your (trousers|sleeve|shoes|knees|hands); why (are your sleeves wet|are you out of breath|you got dust on you)

pry.whisper:
  makes:
    - {kind: pry, to: $confidant}
    - {with: whisper\w*, kind: consult, topic: recap, subject: goings_on}
    - {kind: talk, to: "$addressee?", tone: more}
  examples: |
    what (were|are) (you two|you|they|those two|P and P|you and P) (whispering|muttering|murmuring|plotting) (about|) (just now|)
    what (were|are) (you two|those two|you and P) (talking about|discussing|saying) (just now|over there|in the corner)
    what (was|is) P (whispering|muttering|saying|telling you) (to you|in your ear|to P|) (just now|)
    what did P (just say to you|whisper|whisper to you|whisper to P|say in your ear|want with you|say to you just now)
    what (is|was) (all the|all that|that|the) whispering (about|); why (are you|were you two|all the) whispering
    i (saw|heard) you (two|and P) whispering; (stop|no) whispering
    (care to share|anything you want to share|share it|say it aloud) with (the rest of us|the room|the class)
    what (is|was|has) P (saying|been saying|telling people) about me; what did P say about me
    what (did P say to frighten you|have you two agreed|are you two cooking up|does P have on you)
    ask (about the whispering|what P whispered|what that whisper was); pry; is P (threatening|blackmailing) you

goings_on:
  makes: [{kind: consult, topic: recap, subject: goings_on}]
  examples: |
    what (has|have) (everyone|they all|the others|people) been (up to|getting up to|doing behind my back)
    who has (been whispering|slipped out so far|left the room so far|been sneaking about|been plotting)
    (recap|list|remind me of|show) the (goings on|comings and goings|whispers|schemes); goings on

rules.following:
  makes: [{kind: consult, topic: rules, subject: following}]
  examples: |
    what (if|happens if|happens when) i (follow|go after|do not follow) (P|somebody|them)
    (how do i|can i) follow (somebody|people|a suspect); does following (cost|burn) a candle
    what does (follow|following) do

rules.schemes:
  makes: [{kind: consult, topic: rules, subject: schemes}]
  examples: |
    can (they|the suspects|the killer|somebody) (destroy|hide|move|tamper with) (evidence|clues|a clue)
    what (if|happens if|happens when) (a clue is|the evidence is) (destroyed|burnt|moved)
    does (slipping out|sneaking off|whispering) (mean|make) (they are guilty|somebody the killer)
    why do (people|they|the suspects) keep (leaving|slipping out); does prying (cost|burn) a candle
