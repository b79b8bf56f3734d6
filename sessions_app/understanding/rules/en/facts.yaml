# What shoppers ask about a product. rules/zh/facts.yaml explains the fields.
aspects:
  Material:
    asked: \b(?:materials?|fabric|made (?:of|from|out|with)|filling|filled|ingredients?|cotton|leather|wool|plastic|metal|steel)\b
    named: material|fabric|filling|ingredient|composition|shell|upper
    said: \b(?:cotton|leather|suede|wool|merino|cashmere|silk|linen|polyester|nylon|viscose|denim|mesh|canvas|rubber|latex|silicone|(?:stainless )?steel|alumini?um|alloy|titanium|brass|copper|iron|ceramic|glass|plastic|vinyl|oak|wood|sterling silver|gold)\b
  Weight:
    asked: \b(?:weigh\w*|heav\w+|light(?:er|est|weight)|(?:it|they|one|these|how) light)\b
    named: weight
    said: \b(?:light(?:weight)?|weighs?|[0-9.]+ ?(?:lbs?|kg|grams?|g))\b
    more: heavi
    less: light|less
  Battery:
    asked: \b(?:batter\w+|a charge|charge last|(?:how long|hours)\b.*\blast|lasts? (?:the )?long|playtime|run ?time)
    named: batter|run ?time|playtime|keeps hot
    said: \bbatter|\b[0-9]+ ?(?:hours?|hrs)\b
    measure: \b[0-9]{3,5} ?mah\b
    more: batter|long
  Capacity:
    asked: \b(?:capacity|holds?|volume|lit(?:er|re)s?|ounces|how many (?:cups|people|are in|come)|sleeps?|serves?)\b
    named: capacity|volume|tank|pack|serves|sleeps
    said: \b(?:holds?|capacity)\b
    measure: \b[0-9]+(?:\.[0-9]+)?[ -]?(?:ml|l|oz|qt|gal|cups?|cu\. ft)\b
    more: more|most|bigg|larg
  Storage:
    asked: \b(?:storage|memory(?! foam)|gigs?|gb|ram)\b
    named: storage|memory
    measure: \b[0-9]{1,3} ?[gt]b\b
    more: more|most
  Screen:
    asked: \b(?:screen|display|resolution)\b
    named: screen|display|resolution
    said: \b(?:screen|display)\b
    more: bigg|larg
    less: small
  Dimensions:
    asked: \b(?:dimensions?|measurements?|how (?:big|large|small|tall|wide|thick|deep|high|long is)|length|width|height|thick\w*|diameter|bigg\w+|smaller|smallest)\b
    named: dimension|length|width|height|thick|diameter|screen|capacity
    said: '[0-9] ?(?:cm|mm|inch|in\.|ft|")'
    measure: '\b[0-9][0-9./-]* ?(?:in|ft|cm|mm)\b\.?(?: ?[a-z]? ?x [0-9][0-9./-]* ?(?:in|ft|cm|mm)\b\.?)*'
    more: bigg|larg|thick|tall|wid
    less: small|thin(?![gk])
  Power:
    asked: \b(?:watt\w*|power(?:ful)?(?! bank)|volt\w*|loud(?:er|est)|fast charg\w+)\b
    named: power|watt|volt
    said: \bfast[ -]charg
    measure: \b[0-9]{1,4}[ -]?(?:w|watts?|volts?)\b
    more: more|most|loud|fast
  Water resistance:
    asked: \b(?:water ?proof|water[ -]resist\w+|rain|wet|swim\w*|(?:sweat|rain|splash)(?:proof)?|shower)\b
    named: water ?(?:proof|resist)
    said: \b(?:water ?proof|water[ -](?:resist|repel)\w+|ipx?[0-9]+|rain|sweat)\b
  Noise:
    asked: \b(?:nois[ey]|loud|quiet\w*|anc)\b
    named: noise
    said: \b(?:noise|quiet|silent)
    less: quiet
  Connection:
    asked: \b(?:connect\w*|bluetooth|wireless|wired|ports?|usb|wi-?fi|cordless)\b
    named: connect|ports?\b
    said: \b(?:bluetooth|wireless|wired|usb|wi-?fi|cordless)\b
  Camera:
    asked: \b(?:camera|photos?|pictures|megapixels?)\b
    named: camera
    said: \b(?:camera|photo)
    more: better|best
  Origin:
    asked: \b(?:origin|where\b.*\b(?:made|from|grown)|imported|made in)\b
    named: origin|made in
    said: \b(?:made in|imported|grown)\b
  Warranty:
    asked: \b(?:warranty|guarantee)
    named: warranty|guarantee
    said: \b(?:warranty|guarantee)
  Care:
    asked: \b(?:wash\w*|clean\w*|dishwasher|care for|tumble)\b
    named: care|wash
    said: \b(?:wash(?:able|es)?|dry clean|dishwasher|wipes?)\b
  Assembly:
    asked: \b(?:assembl|install|set ?up)
    named: assembl|install
    said: \b(?:assembl|install|sets? up|pitch)
  Fit:
    asked: \b(?:runs? (?:a bit )?(?:small|big|large|narrow|wide)|true to size|sizing|size (?:chart|guide|up|down)|(?:what|which) size (?:should|do i|would|will)|how (?:do|does) \w+ fit|tight|loose|wide feet|narrow)\b
    named: ^fit$|sizing
    said: \b(?:true to size|runs? (?:small|large|big)|(?:slim|relaxed|loose|regular) fit|wide|snug|model is)\b
  Comfort:
    asked: \b(?:comf\w+|soft\w*|firm\w*)\b
    named: firmness
    said: \b(?:comf\w+|soft|cushion\w*|firm|padd\w+)\b
  Warmth:
    asked: \b(?:warm\w*|winter|summer|season|cold)\b
    named: season|warmth
    said: \b(?:warm\w*|winter|summer|cool)\b
  Durability:
    asked: \b(?:durab\w+|sturdy|good quality|well made|hold up)\b
    said: \b(?:durab\w+|sturdy|rugged|tough|stands up)\b
  Use:
    asked: \b(?:what|who)(?:'s| is| are)?\b.*\bfor\W*$
    named: ^(?:use|level|suit|fits)
    said: \b(?:suits?|ideal for|designed for|made for|for)\b
units:
  {kg: [1000, g], lb: [454, g], lbs: [454, g], l: [1000, ml], days: [24, h], day: [24, h], hours: [1, h], minutes: [0.0167, h],
   min: [0.0167, h], cm: [10, mm], in: [25.4, mm], tb: [1024, gb]}
opposites:
  - [winter warm, summer cooling]
  - ["men men's husband dad boyfriend", "women women's ladies wife mom girlfriend"]
  - [wired corded, wireless cordless]
  - [adult, kids kid's toddler baby]
  - [cat, dog]
  - [indoor interior, outdoor exterior]
