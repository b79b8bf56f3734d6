# How shoppers talk about themselves, over folded text with contractions spelt out. sessions_app.memory reads it.

# Pieces.
relative: |-
  (?:wife|husband|partner|spouse|(?:girl|boy)?friends?|gf|bf|fiancee?|mom|mum|mommy|mother|dad|daddy|father|parents?|sons?|daughters?|kids?|child|children|baby|toddler|teen(?:ager)?
  |boy|girl|brother|sister|grand\w+|granny|nana|aunt|uncle|niece|nephew|cousin|colleague|co-?worker|boss|teacher|neighbou?r|room ?mate|buddy|mate|client|in-laws?|other half)
verb: '(?:love|like|hate|dislike|prefer|wear|take|fly|avoid|own|have|am|allergic|cannot|do not|never|always|usually|only)\b'
opener: |-
  (?:(?:do|can|could|would|will|have|did) you|(?:is|are) (?:there|it|this|that|these|they)|what|which|where|how (?:much|many|about)|got any|(?<!not )(?<!ever )(?<!never )(?<!always )(?:show|find|get|give|help) me|(?<!not )(?<!ever )(?<!never )(?<!always )(?:recommend|suggest)|looking for)\b

# Cutting an utterance into clauses.
cut: |-
  [,;:]|[-–—]+ |\b(?:but|though|although|however|so(?! much| you)|because|since|plus)\b|\band (?=i |my |{{verb}}|{{opener}}|(?:please )?remember)
  |(?<=\w )(?<!\bis )(?<!are )(?<!been )(?<!not )(?<!is what )(?<!the brand )(?<!the colour )(?<!the color )(?=i (?!mean)|(?<!wait )(?<!no )(?:sorry|no wait)\b|my |(?:he|she|they) |{{opener}})|(?<!am )(?<!do )(?<!is )(?<!are )(?<!did )(?<!have )(?<!would )(?<!will )(?<=\w )(?=not )
# What comes before "I" and makes the rest no statement.
embedding_before: |-
  \b(?:do|did|does|am|is|are|was|can|could|should|would|will|have|whether|what|which|when|where|why|how|think|thinks|thought|guess|said|say|says|told \w+|claims?|wish|hope|doubt|sure|like|mean|true|assume|forget|delete|remove|erase|remember|ones?|size|colou?r|brands?)(?: that)?
reporting_before: '\b(?:said|says|(?:told|tells|asked) (?:me|us)|wrote|thinks|quote)'
# Commas within these part a list, and no clauses.
enumeration: '(?:allergic to|like|love|hate) \w+(?:, \w+){1,8},? (?:and|or) \w+(?= *$|,)'
polite: '\b(?:will|would|can|could) you$|\bok(?:ay)?$'
supposing: '\b(?:if|unless|suppose|supposing|imagine|pretend|assuming|hypothetically|let us say|let''s say|in case|wish|maybe|perhaps|for example|as though)\b|^say\b'
asking: '^(?:right|correct|(?:do|am) not i|no|yes|or not|do i|am i)$'
withdrawn: '\b(?:(?:just |only )?kidding|joking|jk|not really|scratch that|never ?mind|(?:that|it) is not true|(?:is|are|was|were) too (?:small|big|tight|loose|large))\b'
passing: '\b(?:this time|today|tonight|for now|this once|for this (?:one|order|trip|flight)|right now|at the moment)\b'
negation: '\b(?:not|no|never|cannot|used to|hate|dislike)\b'
correcting: '^(?:no|sorry|wait|oops|i mean|i meant|make that|rather|it is)\b(?: (?:no|sorry|wait|i mean|it is)\b)*'
me: '^(?:i|my(?! (?:\w+ )?{{relative}}|(?: \w+)? (?:dog|cat)))\b'
other: '\b(?:he|she|his|her|him|they|their|(?:my|our|a) (?:[\w-]+ ){0,3}?{{relative}}|my (?:dog|cat))\b'
# Shopping for someone else, and for oneself again.
gift: |-
  \b(?:for (?:my|our|a|an|the) (?:[\w-]+ ){0,4}?{{relative}}|for (?:him|her|someone|somebody)|(?:a|as|birthday|christmas|wedding|anniversary) (?:gift|present)(?! card)|gift (?:for|ideas?)
  |(?:buy|get|give|buying|getting) (?:my|our) (?:[\w-]+ )?{{relative}}|(?:my|our) (?:[\w-]+ )?{{relative}} (?:needs?|wants?|would (?:like|love)|is looking))\b
own: '\bfor (?:me|myself)\b(?! to)|\bmy own\b|\bnot a (?:gift|present)\b'

# Words that change nothing.
filler: |-
  \b(?:u+[hm]+|erm?|hmm+|you know(?= i | my |,|$)|please|actually|honestly|personally|really|absolutely|totally|definitely|just(?! so)|also|still|quite|pretty|very|super|kinda|basically|simply|much(?= prefer)
  |severely|highly|extremely|mildly|slightly|badly|deathly|seriously|strongly|especially|particularly|a (?:little )?bit|(?<=i )kind of|(?<=am )kind of|(?<=i )do(?= (?:like|love|prefer|wear))|now|currently|these days|nowadays|lately)\b
lead: |-
  ^(?:(?:well|oh|ok|okay|hi|hello|hey|yes|yeah|yep|and|then|anyway|look|listen|thanks|thank you|by the way|btw|fyi|for the record|heads up|one (?:more )?thing|update|correction|to be honest|turns out|it turns out|as you know|that)\b[ !]*)+
tail: '(?: ?\b(?:by the way|btw|fyi|too|as well|a lot|so much|at all|the most|best|most|better|instead|though|thanks|thank you|ok|okay|unfortunately|any ?more|any longer|either|for me|on me))+$'
habit: '\b(?:usually|normally|always|generally|typically|mostly|mainly|often|regularly|only ever|(?<=i )only|tend to|in general|as a rule|most of the time|from now on|in (?:the )?future|going forward|every (?:day|week|weekend|morning)|on weekends|daily)\b'
lasting: '\b(?:no more|usual|normal|never|ever|any ?more|again)\b'
remember: |-
  (?:(?:can|could|would|will) you |i (?:want|need|would like) you to |you (?:should|can|must) )?
  (?:(?<!i )(?<!not )(?<!you )(?<!cannot )(?<!never )remember|(?<=you )remember(?= that| i | my \w+ (?:size )?is)|memori[sz]e|(?:keep|bear) (?:that |this |it )?in mind|(?:make|take) a note(?: of)?|take note|(?:note|write|jot|put) (?:that |this |it )?down|^note|note(?= that)|do not forget
  |(?:save|store) (?:that|this)|for (?:future reference|next time|the future)|(?:just )?so you know|you should know)\b(?: that| this| it)?(?: for (?:me|next time|later))?

# Statements. Each must match a whole clause; `what` is the thing and `goods` what it holds for.
size: |-
  i (?:wear|take|fit(?: into)?|am(?: about)?(?= an? | size| (?:us|uk|eu) | x+l)|have(?= (?:a )?size .* feet)|(?:have )?(?:gone|went|moved|sized|dropped|switched|changed)(?: up| down)? to|am (?:wearing|up to|down to)) (?P<what>.+)
size_named: |-
  (?:(?:save|store|set|update|change) )?my (?:usual |normal |regular |new |current )?(?P<goods>[\w-]+ )?(?:size|feet|waist)(?P<more> (?:in|for) [\w -]+?)?(?: (?:is|are|as|to|should be|would be|(?:has )?changed(?: to)?|(?:went|has gone) (?:up|down) to))? (?P<what>.+)
size_fronted: '(?:in|for) (?P<goods>[\w -]+?) i (?:wear|take|am) (?P<what>.+)'
size_fitting: '(?P<what>.+?) (?:is my (?:usual |normal )?(?P<goods>\w+ )?size|fits me|is what i (?:wear|take))'
size_above: '(?:that|which|it) is my (?:usual |normal )?size|that is what i wear'
size_below: '(?:(?:can|could) you )?(?:save|store|update|change) my (?:\w+ )?size|my (?:\w+ )?size(?: (?:has )?changed)?|my feet (?:have )?(?:grew|grown)'
size_habitual: '(?:(?:i (?:buy|get|order|need|go (?:for|with))|suggest|show me|give me) |(?=(?:\w+ )?size |an? ))(?P<what>.+)'
size_denied: '(?:i (?:do not|no longer) (?:wear|take)|i am (?:not|no longer)|my (?:\w+ )?size is (?:not|no longer)) (?P<what>.+)'
size_words: '\b(?:an?|s|is|in|for|size[sd]?|us|uk|eu|euro|european|american|(?:wo)?men''?s|wide|narrow|regular|running|hiking|dress(?= sh)|most|all|my|inch|and a half)\b'
size_parts: '\band (?!a half)'
allergy: |-
  (?:i|my skin) (?:(?:am|is) (?:allergic|intolerant|sensitive) (?:to|of)|(?:have|got|have got|suffer from|developed|have developed) (?:an? )?(?:\w+ )?(?:allergy|allergies|intolerance|allergic reactions?) to|reacts?(?: badly)? to|(?:get a rash|get hives|break out(?: in \w+)?) from) (?P<what>.+)
allergy_named: 'i (?:am|have got|have|got) (?:an? )?(?:(?:bad|severe|mild|serious|slight) )?(?!no |not )(?P<what>[\w -]+?)[ -](?:allergy|allergies|intolerant|intolerance)'
allergy_caused: '(?P<what>[\w ]+?) (?:gives? me (?:a rash|rashes|hives|an allergic reaction)|makes? me (?:itch|itchy|break out))'
allergy_above: '(?:i am allergic(?: to (?:it|them))?|(?:it is an )?allergy|allergies)'
allergy_denied: 'i (?:am (?:not|no longer) allergic to|do not have an allergy to) (?P<what>.+)'
dislike: |-
  (?:i (?:hate|dislike|detest|loathe|despise|avoid|(?:do not|no longer|never) (?:like|liked|love|care for|enjoy|trust|wear|eat|drink|fly(?: with)?)|never buy|(?:will not|refuse to|will never) (?:ever )?(?:buy|wear|fly)|(?:have )?never liked|cannot (?:stand|bear|wear|eat|drink|have)
  |am (?:not|no longer) (?:a (?:big |huge )?fan of|into|keen on|fond of|big on|crazy about)|(?:have )?had (?:an? )?(?:bad|terrible|awful|poor) (?:experiences?|luck|time) with|do not do|am (?:no fan of|done with|sick of|tired of)|(?:have gone|went) off|(?:stay|steer) (?:away from|clear of))
  |(?:never|do not ever|stop) (?:show(?:ing)?|recommend(?:ing)?|suggest(?:ing)?|offer(?:ing)?)(?: me)?) (?P<what>.+?)(?: (?:to me|again))*
dislike_fronted: '(?P<what>[\w -]+?) (?:(?:is|are) (?:not (?:my (?:colou?r|thing|style|brand|favou?rite))|a no(?:[- ]go)?)|does not suit me|looks (?:bad|awful|terrible)(?= on me)|(?:has )?let me down|is my least favou?rite(?: \w+)?)'
dislike_habitual: '(?:no(?: more)?|do not (?:show|recommend|suggest)(?: me)?|i (?:do not|never) (?:ever )?(?:want(?: to (?:see|buy|wear))?|buy)|i am not buying|i would rather not (?:see|buy|wear)|avoid|skip) (?P<what>.+?)(?: (?:to me|again|ever))*'
dislike_denied: 'i (?:do not (?:hate|dislike|mind)|no longer (?:hate|dislike)|have nothing against|am (?:fine|ok|okay) with) (?P<what>.+)'
like: |-
  (?:i (?:like|love|adore|prefer|enjoy|favou?r|swear by|have (?:liked|loved)|am (?:an? (?:big |huge |massive )?fan of|into|fond of|keen on|partial to|loyal to|crazy about|obsessed with|big on))
  |my (?:all[- ]time )?(?:favou?rite|preferred|go[- ]to|usual) (?!size)(?P<goods>\w+ )?(?:is|are|has to be|would be)) (?P<what>.+?)(?: (?:over|to|rather than|more than) .+)?
like_fronted: '(?P<what>[\w -]+?) (?:is|are|has been) my (?:all[- ]time )?(?:favou?rites?|go[- ]to|colou?r)(?P<goods> \w+)?'
like_named: '(?P<what>[\w -]+?) (?:is|are) (?:the (?P<goods>brand|colou?r)|what) i (?:like|love|prefer|trust|buy)'
dislike_fan: 'i am not (?:much of )?an? (?:big )?(?P<what>[\w -]+?) (?:fan|lover|person|guy|girl)'
like_fan: 'i am an? (?:big |huge |massive )?(?P<what>[\w -]+?) (?:fan|lover|person|guy|girl)'
like_habitual: 'i (?:buy|wear|use|drink|choose|pick|go (?:for|with)|stick (?:to|with)) (?P<what>.+)'
dislike_last_habitual: '(?P<what>[\w -]+?) (?:i (?:do not|never) (?:want|buy|wear)|is out)'
contrast: 'not (?P<what>.+)'
flying: 'i (?:fly|(?:prefer|like) (?:to fly|flying)) (?:with |on |in )?(?P<what>.+)'
flying_habitual: 'i (?:travel|book|go|sit) (?:with |on |in )?(?P<what>.+)'
airline_word: '\b(?:air|airlines?|airways)\b'
budget: '(?:my (?:usual |normal |max |maximum )?(?:[\w -]+ )?(?:budget|limit|price range)|i (?:spend|pay|(?:do not|never) (?:spend|pay|go)|(?:try to |like to )?(?:keep|stay)))\b(?P<what>.+)'
use: 'i (?:go|do|play|practi[cs]e|am (?:an?|training for(?: an?)?)|train for|use (?:it|them|mine) for) (?:(?:avid|keen|regular|serious|a lot of|lots of) )?(?P<what>.+)'
use_habitual: 'i (?P<what>.+)'
trait: '(?:i (?:am|have got|have|got)(?: an?)?|my) (?P<what>.+)'
owned: 'i (?:own|have|have got|use|already (?:have|own)) an? (?:pair of )?(?P<what>.+?)(?: at home| already)?'
owned_denied: 'i (?:sold|(?:no longer|do not) (?:have|own)|got rid of|gave away) (?:my|an?|the) (?P<what>.+)'
name: '(?:my name is|(?:you can )?call me|i go by) (?!back|later|when|now|tomorrow|at|on|not|wrong|asap|maybe|crazy|soon|again|an? |if|in |after|before|mis)(?P<what>[a-z]+(?: [a-z]+)?)'
note: '(?:(?:i|we)(?: \S+){2,}|(?:my|our)(?: \S+){3,})'

# The things that are liked.
list: '\b(?:and|or|nor)\b|/'
thing_words: '^(?:(?:wearing|buying|using|anything|everything|things|stuff|products|any|all|from|by|in|with|made|of|the (?:colou?r|brand))\b ?)+|(?: ?\b(?:colou?rs?|brand|stuff|things|products|items|gear|flights))+$'
beside_colour: '(?:dark|light|bright|pale|deep|hot|all|plain|neon|pastel)?'
# Something on the screen, or no thing at all.
no_thing: |-
  \b(?:the|this|that|these|those|it|its|them|they|ones?|you|your|yours|him|her|me|my|both|neither|either|none|nothing|what|how|when|where|why|which|who|to|an?|some|something|more|less|other|others|another|first|second|third|last|number|option
  |cheaper|bigger|smaller|prices?|wait\w*|being|having|getting|paying|talking|robots?|bots?|humans?|people|cash|cards?|paypal|delivery|shipping|refunds?|not|no|is|are|was|be|for|without|here|there|so|too|size|idea|today)\b|[0-9]{3}|\$

# Requests about memory itself.
forget: |-
  (?<!not )(?<!never )(?<!i )(?<!did you )(?<!will you )\b(?:forget|erase|wipe|delete|remove|clear|drop|purge|reset|discard|get rid of|unlearn)\b|\b(?:do not|stop|never|no need to) (?:remember|keep|sav|stor|record|track)\w*
everything: |-
  \b(?:(?:everything|all|anything|what|whatever)(?: that| of it)? (?:you (?:have )?(?:know|remember|got|stored|saved|learn\w+|have)|i (?:have )?(?:ever )?(?:told|said)|about me)|(?:my|your|all(?: the| my)?) (?:saved |stored |personal |chat )?(?:memor(?:y|ies)|preferences|profile|data|history|information|info|conversations)
  |(?:forget|erase|wipe) (?:all )?(?:about )?(?:me|everything)(?= *$| about me))\b
latest: '\b(?:what i (?:just )?said(?: just now)?$|(?:that|the) last (?:thing|note|bit)|(?:remember|save|store|keep) (?:that|this)$|forget (?:that )?i (?:said|told you|mentioned) (?:that|it)$)'
requesting: '\bi (?:would like|want|need)(?: you)? to\b|\b(?:completely|entirely|permanently|right away|for good|go ahead and)\b'
mine: '\b(?:my|i|me|memory|remember\w*|notes?|saved)\b'
about_me: '\b(?:my|that i|about me|memory|remember\w*|saved|i (?:just )?(?:said|told))\b'
wondering: '^(?:did|do(?! not)|does|will|how|why|what|when|have|has|if)\b|\b(?:do not|never) (?:ever )?(?:forget|delete|erase|clear|wipe|turn|switch|disable)\b'
setting_aside: '\b(?:this time|for now|today)\b|\b(?:show|find) me\b'
not_memory: '\b(?:cart|basket|bag|order|address|coupon|account|password|card|filters?|search|request|question)\b'
switch_off: |-
  \b(?:(?:turn|switch|shut) off (?:your |the |my )?memory|(?:turn|switch) (?:your |the |my )?memory off|(?:disable|pause) (?:your |the |my )?memory|(?:stop|quit|do not (?:want you to )?)\s?(?:remember|stor|sav|keep|record|track)\w* (?:me|things|anything|stuff|my (?:details|data|information|info|preferences|conversations|chats)))\b
switch_on: '\b(?:(?:turn|switch) (?:back )?on (?:your |the |my )?memory|(?:turn|switch) (?:your |the |my )?memory (?:back )?on|(?:enable|resume) (?:your |the |my )?memory|(?:start|you can) remember\w* (?:me|things)(?: again)?)\b'
recall: |-
  \b(?:(?:what|how much|anything|everything)\b.{0,30}\byou\b.{0,15}\b(?:know|remember|stored|saved|learn\w+|have|got|keep)\b.{0,20} (?:about|on|of) me\b|what (?:do )?you remember|do you (?:still )?(?:remember|recall)\b|(?:do you know|remind me(?: of)?|what (?:is|was|are)|tell me) (?:what )?my (?:\w+ )?(?:size|favou?rite|preferences|allerg\w+|budget|name)
  |what (?:\w+ )?size (?:do i (?:wear|take)|am i)(?: again)?\W*$|what am i allergic|(?:what|which) (?:\w+ )?do i (?:like|hate|dislike|prefer|not like)|(?:did|have) i (?:ever )?(?:tell|told|mention\w*)\b|what did (?:we|i) (?:talk|discuss|say|ask|look|chat)|what (?:was|were) (?:i|we) (?:looking|talking|asking)|what did you (?:recommend|suggest|show me) (?:last|yesterday|before))
past: '\b(?:last (?:time|week|month|year|visit)|yesterday|before|earlier|ago|previous\w*|did (?:we|i|you)|(?:was|were) (?:i|we))\b'
this_talk: '\b(?:just|so far|a (?:moment|minute) ago)\b'
# Words of a question to memory that say nothing about what is sought.
recall_words: '\b(?:remember|recall|remind|know|told|tell|said|say|mention\w*|talk\w*|discuss\w*|chat\w*|ask\w*|look\w*|last|time|visit|again|before|earlier|previous\w*|ever|saved?|stored?|information|info|preferences?|memor\w+|profile|file|list|still|everything|anything|all|whatever|got|data|learn\w+|keep|far|forget|delete|erase|remove|notes?)\b'
