# Regular expressions over folded text, for pointing at products and options. Line breaks in one mean nothing.
thing: '(?: (?:one|pair|item|option|product|model|choice|pick)s?\b)'
ordinal: '(?:\b(?:the|that) |^|(?<=and )|(?<=or )|(?<=vs )|(?<=compare )|\b(?=\w+{{thing}}))'
ordinal_end: |-
  \b(?![ -](?:time|day|week|month|year|night|class|aid|hand|gen|generation|party|name|thing|of all|thoughts?|order|minute|purchase|opinion)\b)
  (?!,? (?:i|can|let)\b){{thing}}?
numbered: '(?:\b(?:number|option|item|no\.) ?|#)'
listed: '(?:^|(?<=compare )|(?<=[123] and )|(?<=[123] or )|(?<=[123] vs ))'
listed_end: '(?= and| or| vs|\W*$)'
first: |-
  {{ordinal}}(?:first|frist|fist|1st){{ordinal_end}}|{{numbered}}(?:1|one|won)\b|{{listed}}1{{listed_end}}|\bthe former\b|\bthe (?:top|left) one\b
second: '{{ordinal}}(?:second|secound|secnd|seconed|2nd){{ordinal_end}}|{{numbered}}(?:2|two|too)\b|{{listed}}2{{listed_end}}'
third: '{{ordinal}}(?:third|thrid|3rd){{ordinal_end}}|{{numbered}}(?:3|three)\b|{{listed}}3{{listed_end}}'
fourth: '{{ordinal}}(?:fourth|4th){{ordinal_end}}|{{numbered}}(?:4|four)\b'
fifth: '{{ordinal}}(?:fifth|5th){{ordinal_end}}|{{numbered}}(?:5|five)\b'
sixth: '\bthe (?:sixth|seventh|eighth|ninth|tenth|[6-9]th){{thing}}'
last: '\b(?:the|that) (?:last|final){{ordinal_end}}|\b(?:last|bottom) (?:one|pair)\b|\bthe latter\b'
last_but_one: '\b(?:the )?(?:second|next)[ -](?:to[ -])?last{{thing}}?'
middle: '\bthe one in the middle\b|\bthe middle{{thing}}?|\bmiddle one\b'
first_two: '\b(?:the )?(?:first|top) (?:two|2|too|couple)\b'
first_three: '\b(?:the )?(?:first|top) (?:three|3)\b'
last_two: '\b(?:the )?(?:last|bottom) (?:two|2|too)\b(?! (?:days|weeks|months|orders))'
all: |-
  \b(?:both(?: of (?:them|those|these))?|all (?:three|3|of (?:them|those|these))|(?:these|those|the) (?:two|three|2|3)(?![ -]\w*(?:pack|person|piece))
  |them all|(?:any|either|each|which) of (?:them|these|those))\b
other: '\bthe other (?:one|pair)\b|\bthe other(?=\W*$)'
alone: '(?:{{thing}}|(?=\W*$| (?:please|then|and|or|of)\b))'
cheapest: '\b(?:the|that) (?:cheap(?:er|est)?|(?:less|least) expensive|lowest[ -]priced|(?:more|most) affordable){{alone}}|^cheapest one\b|\bthe budget one\b'
dearest: '\b(?:the|that) (?:(?:more |most )?expensive|pric(?:ier|iest|ey)|dear(?:er|est)|highest[ -]priced){{alone}}'
priced_after: '(?:-?(?:dollars?|bucks?) )?(?:ones?|pair)\b'
this: |-
  \b(?:the one (?:you (?:just )?(?:mentioned|showed(?: me)?|said)|from (?:before|earlier))|(?:this|that|these|those|the same){{thing}}?|it|them|they)\b
pointed: '\b(?:the|that) (?:\w+ ){1,2}(?:one|pair)s?\b'
conjunction: '\b(?:and|or|vs|versus|than|against|between|compared? (?:\w+ ){0,4}(?:with|to))\b|&'
correction: '\b(?:no|actually|sorry|i mean|wait|make that|rather)\b'
# Words that titles may hold but that never name one.
nameless: |-
  \b(?:the|and|for|with|one|ones|you|your|get|take|buy|add|want|need|have|has|are|how|what|that|this|these|those|from|about|more|size|pair|please|like|much|all|not|can|does|good|cart|order|out|just|two|three
  |black|white|red|blue|green|grey|gray|pink|yellow|brown|in|of|to|a|i|it|is|s)\b
name_end_after: |-
  (?:'s)? ?(?:(?:one|pair)s?\b|[^\w ]|$|(?:please|in|and|or|vs|versus|to|for|with|is|are|it|then|instead|too|size|thanks|sounds?|looks?|have|has|comes?|from|than|as|now|x?[0-9]+)\b)
refusal_before: |-
  \b(?:no|not|non-?|never|nothing|except(?: for)?|(?:any|every)(?:thing| brand| colou?r| other)? but|other than|besides|apart from|without|avoid|skip|exclude|excluding|instead of|rather than|hate|dislike|(?:isn|aren)'?t
  |(?:don'?t|do not|didn'?t|wouldn'?t) (?:really )?(?:want|like|need|care for|show(?: me)?|mean)|not (?:a fan of|into|keen on|interested in|looking for))
  (?: (?:any|anything|a|an|the|from|by|in|made|of|with|more|too))*(?: [a-z]+ (?:or|nor))?
refusal_after: '(?:ones? )?(?:is out|are out|won''t (?:do|work)|(?:is|are)(?: not|n''t) (?:for me|my))\b(?! of)'
size_before: '\b(?:(?:in )?(?:a )?size(?: is| of)?|sz|us|uk|eu|(?:i )?wear(?: an?)?|i''?m an?|i am an?|(?:usually|normally|always) an?|in an?|(?:men|women)''?s)(?: (?:us|uk|eu))?'
size_after: 'size\b|(?:us|uk|eu)\b'
half_after: '(?:and a half|1/2|1⁄2)'
tenths_after: '(?!)()'
counted_before: '\b(?:the|that|this|first|second|third|last|under|which|\w+er|black|white|red|blue|green|grey|gray)\b|\$'
counted_after: '(?:of|pairs?|pieces?|units?|dollars?|bucks?|more|years?|hours?|days?|minutes?|person|people|k|km|miles?|colou?rs|sizes)\b|(?<=\bone)|(?<=\bone )'
first_value: '\bthe (?:former|small(?:er|est))\b'
last_value: '\bthe (?:latter|(?:bigg|larg)(?:er|est))\b'
filler: '\b(?:a|an|the|in|um|uh|please|ok|okay|maybe|about|what|how)\b|[^\w.]'
# A size only where the clause ends with it: "in large", "in 11".
size_hint_before: '(?<![0-9] )\bin'
# A question about what is at hand, whose other words name no product.
subject: '\b(?:is|are|does|do|can|will|has|have) (?:it|they|(?:this|that) one)\b'
asking: '\W*(?:(?:and|so|ok|okay),? )?(?:is|are|does|do|has|how|what|which)\b'
# A colour word that is the end of another word.
colourless: '(?!)'
# A lone letter after this is a size, as in 黑色L.
lettered_before: '(?!)'
