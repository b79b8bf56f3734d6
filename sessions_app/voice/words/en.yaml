# What the turn logic knows of English. Lists are split at "|"; patterns see folded words with single spaces.
abbreviations: mr mrs ms dr st vs approx

# An utterance made only of these is no request. Phrases may repeat and combine.
noise: >-
  you|the|a|cough|coughs|coughing|ahem|achoo|ugh|pfft|phew|ha|haha|heh|huh|hah|shh|tsk|beep|boom|bang|music|applause|
  laughter|silence|thanks for watching|thank you for watching|please subscribe|subscribe
hum: m|mm|hm|mhm|mmhm|hum|um|umm|uh|uhh|er|erm|ah|aha|oh|ooh|eh|em|uhuh|uhhuh|uh huh|ah ha|huh
acknowledgement: >-
  yes|yeah|yea|yep|yup|ya|yah|ok|okay|o k|kay|right|alright|all right|sure|i see|got it|gotcha|cool|nice|great|good|fine|wow|
  really|true|exactly|indeed|interesting|of course|go on|keep going|carry on|makes sense|that makes sense|sounds good|
  that's right|that's good|that's nice|that's great|i know|understood|thanks|thank you|perfect|awesome|lovely
stop: >-
  wait|weight|stop|stop it|stop talking|stop there|hold on|hang on|hold it|hold up|pause|quiet|be quiet|shut up|enough|that's enough|
  one moment|one second|one sec|a moment|a second|a sec|a minute|let me think|excuse me|mute|silence please|shush|hush|listen|stop reading
stop_padding: please|just|now|hey|sorry

hints: confirm|checkout|refund|cart  # words that every shop hears, beside its own

short_words: 3  # at most this many make a short remark
phone_digits: 10
shortest_wait: 0.26  # seconds of silence before any reply
# The chance that a sentence could end here: below the first we wait longest, and below the second a little longer.
ending_odds: [0.4, 0.55]

# The speaker has plainly not finished. An exception wins over a rule.
unfinished:
  - \b(a|an|the|my|your|our|their|his|its|some|any|every|another|whose|very|quite|such)$
  - \b(and|or|but|because|if|unless|although|while|whether|than|plus|versus|so that|as)$
  - \b(to|of|for|with|without|from|at|by|into|about|around|under|over|below|above|between|within|near|per|in|on|up to)$
  - \b(um|umm|uh|uhh|er|erm|hmm|like|maybe|perhaps|preferably|probably|roughly|approximately|also|actually|basically|mostly|mainly|usually|only|just|at least|at most)$
  - \b(i|we|they|he|she|i'm|i'd|i'll|i've|we're|we'd|it's|that's|there's|what's|where's|how's|they're|let's)$
  - \b(is|are|was|were|am|be|been|has|have|had|got|does|do|did|can|could|would|should|will|might|must|wanna|gonna)$
  - \b(want|wanted|need|needed|buy|get|find|prefer|looking|searching|shopping|thinking|wondering|hoping|trying|going|sell|carry|spend|costs|called|compare|add|using)$
  - \b(show|give|tell|find|get|send|bring|make|help|recommend|brew|fix) (me|us)$
  - \b(can|could|would|will|do|did|are|have) you( please)?$
  - ^(can|could|would|will) you( please)? \w+$
  - \b(which|that|who|when|where|how|what|why)$
  - \b(something|anything|a pair|a set|a couple|a bit|a little|kind|sort|my budget|the price|size|my (phone )?number|my address|my name|my order)$
  - \b(a|an|some) (new|good|nice|cheap|small|big|large|medium|light|lightweight|warm|waterproof|wireless|portable|comfortable|black|white|red|blue|green|grey|gray|pink|brown|men's|women's|running|hiking|little|few)$
  - \bbetween \S+( hundred| dollars)?$
  - \bcompare (the )?\w+( one)?$
  - ^(well|so|now|then|please|i think|i mean|you know|let me see|let me|by the way)$
finished:
  - \b(what|which|where|who|how)\b(?!( (long|much|many|often|soon))? (is|are|do|does|has|have)$).* (is|are|was|be|have|has|got|do|does|sell|carry|for|with|from|in|on|of|about|to|like|buy|get|need|costs|called|by|at|looking)$(?<!looking for)(?<!have to)(?<!want to)(?<!like to)(?<!what about)(?<!how about)(?<!what is)(?<!much is)(?<!where is)(?<!what are)(?<!price of)(?<!\bdo i have)
  - \b(take|buy|want|like|get|order|add|do|is|about|of|for|cancel|forget|remember|repeat|say|love|need|return|confirm|got|than|with|change|remove|try|have|not|was|like|hear|said) that$
  - ^(yes|yeah|no|sure|ok|okay|please)( please)? (i|it|we|they|that|you) (do|does|did|is|am|are|can|will|would|have|was)$
  - ^(please do|i do|i am|it is|that will do|that'll do|will do|why|what|how|when|where|maybe)$
  - \b(go on|hold on|hang on|carry on|come on|move on|start over|sign in|log in|check in|plug in|built in|just looking|keep going|how's it going)$
  - \b(size|option|plan|type|number|letter|vitamin|seat|model) (a|i)$
  - \b(what|which|my|that|this|same|bigger|smaller|larger|another|other|different|wrong|any|the|next) (size|kind|sort)$
  - \b(where|where's|cancel|track|check|change|place|confirm|about|of|for|to|on|with|return|refund|update|find|is|see|show|get|receive|received|modify|edit|what's)( me)? my (order|address|phone number|number|name|budget)$
  - \b(what|what's|is|about|tell me|of|lower|drop|reduce|check|match|on)( is)? the price$
  - \b(over|under|within|in|of|above|below|is|raise|forget) my budget$
  - \b(cheaper|better|bigger|lighter|one|ones) (to buy|to get|i want|i need|i like|you have)$
  - \b\d+ ?(a m|am|in)$
  - \b(recommend|suggest|or|forget|say) (something|anything)$
