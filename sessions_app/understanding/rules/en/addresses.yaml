# Regular expressions over folded text, for delivery details. Line breaks in one mean nothing.
phone_label: '\b(?:(?:my|the|his|her) )?(?:(?:(?:tele|cell ?)?phone|mobile|cell|tel|contact(?= number))(?: number)?|(?<!house )(?<!apartment )(?<!flat )number(?= is|:)|(?:call|reach) me (?:at|on))\b(?!,? al)'
name_label: '\b(?:(?:(?:my|the|his|her) )?(?:recipient(?:''s name)?|(?:full )?name)(?:''s)?|attention|attn)\b'
address_label: '\b(?:(?:(?:my|the) )?(?:(?:new|shipping|delivery|home) )?address(?:''s)?|(?:ship|send|deliver|mail|post)(?:ed)?(?: (?:it|them|this|that|everything))? to|i live (?:at|on|in))\b'
link: '(?:[:, ]|\b(?:is|should be|to|will be|actually)\b)*'
filler: |-
  ^(?:\b(?:ok|okay|yes|yeah|sure|no|um|uh|so|well|and|but|please|actually|wait|sorry|it's|it is|that's|i'm|i am|change|make|use|update|can you|for|at|in|to|my (?:home|office|house|work))\b|[^\w#])+
  |(?:\b(?:please|thanks|thank you|instead|and|at|with)\b|\W)+$
whole_phone: '1?[2-9]\d{9}|0\d{9,10}|\+\d{8,15}'
lone_phone: '\d{7,8}|\d{10,11}'
unfinished_phone: '\d{1,9}'
numeral: '(?:[0-9]+[a-z]?|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w{3,5}ty|hundred))\b'
way: '\b(?:street|st|avenue|ave|road|rd|boulevard|blvd|drive|dr|lane|ln|way|court|ct|place|pl|square|plaza|highway|hwy|parkway|terrace|circle|loop|trail|close|crescent|broadway|row|park)\b'
unit: '(?:\b(?:apartment|apt|unit|suite|flat|floor|room)\b\.?|#) ?\w+'
door: '{{numeral}},? (?:[\w.''-]+ ){0,4}{{way}}|\bp\.? ?o\.? box [0-9]+|(?<![\w$])[0-9]+[a-z]? [a-z][a-z .''-]+, ?[a-z ]+,? (?:[a-z]{2} )?[0-9]{4,5}\b'
area: '{{door}}(?:\W+{{unit}})?+\W+(?!{{way}}\W*$)[a-z]{3}|\b[0-9]{5}(?:-[0-9]{4})?\W*$'
street: '\w {{way}}|{{door}}|{{unit}}'
name: '[^\W\d][^\W\d]*(?:[ .''-]+[^\W\d]+){0,3}'
name_at_end: '(?<=[0-9]{5} )(?:for )?(?!united)[a-z]{2,} [a-z]{2,}$'
name_end: '(?!)'
not_name: '\b(?:what|how|why|where|when|which|who|do|does|is|are|can|not|don''t|no|yes|wait|hold|cancel|never|the|a|an|i|you|it|me|my|thanks|hello|hi|address|phone|order|confirm|size|human|agent|wrong|different|new|second|minute|moment|apt|apartment|unit|suite|flat|floor|room)\b'
saved: '\b(?:same|usual|saved|default|previous|last|old) (?:address|place)\b|\baddress (?:on file|as (?:before|last time))\b|\bsame as (?:before|last time)\b'
wrong: '\b(?:wrong|incorrect|not right|change|different|another|new|update|other)\b'
swap: '\bnot (?P<old>[\w ]{1,20}?),? (?:but|it''s) (?P<new>[\w ]{1,20})|(?:it''s |it is |^(?:no,? )?)(?P<new2>\w[\w ]{0,20}?),? not (?P<old2>[\w ]{1,20})'
# A name may follow an address that ends like this, after a pause.
ends_address: '\b[0-9]{5}(?:-[0-9]{4})?$|\b[0-9][a-z]{2}$|, [a-z]{2}$'
name_after_pause: '(?!usa?\b|united|uk\b|canada|england|australia)'
# Introduces a name only among other delivery details.
name_hint: '\b(?:this is(?! my)|it''s for)\b'
on_a_street: '{{way}}'
elsewhere: '\bto (?:my|the) (?:office|work|home|house|school|parents)\b'
# A correction that gives only the right number; `kind` tells which number of the address it replaces.
renumber: '^(?:no|sorry|\W)+(?:it''s|it is) (?P<number>[0-9]+)(?P<kind> \w+ {{way}})\W*$'
