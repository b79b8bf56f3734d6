# Patterns match whole words of folded text.
currencies:  # the sign before an amount, and the word after it
  USD: ['\$|usd', 'dollars?\b|bucks?\b|usd\b']
  EUR: ['€|eur', 'euros?\b|eur\b']
  GBP: ['£|gbp', 'pounds?\b|quid\b|gbp\b']
  CNY: ['¥|cny|rmb', 'yuan\b|rmb\b|cny\b']
  CENT: ['¢', 'cents?\b|pence\b']
measures: '%|percent|minutes?|hours?|days?|weeks?|months?|years?|left|business|working'
idioms: "no (?:problem|worries|rush)|not (?:a problem|to worry)|do not worry|feel free|why not|of course|first|second|third"
denial: "no|not|never|none|nothing|neither|nor|without|cannot|unable|un(?:paid|shipped|available)"
# A line must make the same kinds of claim as its template, no more and no fewer.
claims:
  discount: "discount\\w*|(?:%|percent|\\d|dollars?|half|money) ?off|half(?: |-)price|on sale|sale|coupons?|vouchers?|promo\\w*|deals?|bargain|sav(?:e|es|ing|ings)|reduced|marked down|markdown|clearance|rebate|cash ?back|special (?:offer|price)|bogo|price match\\w*|knock"
  free: "(?<!-)free|complimentary|on (?:the house|us)|gifts?|giveaway|bonus|waive\\w*|throw(?:n|ing)? in|gratis|no (?:extra )?(?:cost|charge)"
  included: "includ\\w+|comes? with|bundled"
  stock: "in stock|available|on hand|plenty"
  sold_out: "sold out|out of stock|unavailable|discontinued|back ?order\\w*|restock\\w*"
  scarce: "left|last (?:one|pair|few|chance)|selling (?:fast|out)|going fast|limited|running (?:low|out)|low stock|almost gone|hurry"
  ranking: "best|best-?sell\\w*|top|popular|rated|reviews?|award\\w*|cheapest|lowest|favou?rite"
  cheaper: "cheaper|costs? less|less expensive"
  dearer: "dearer|pricier|costs? more|more expensive"
  in_budget: "(?:within|under|in|fits?) (?:your |the |that )?budget"
  over_budget: "(?:over|above|beyond|outside) (?:your |the |that )?budget"
  shipping: "ships?|shipping|deliver|delivers|delivery|arriv(?:e|es|ing)|dispatch|get it (?:by|to)"
  soon: "today|tonight|tomorrow|overnight|same-day|next-day|immediately|right away|soon|shortly|weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day|next week|this week"
  returns: "returns?|returned|returnable|refunds?|refundable|money[ -]back|exchange\\w*|replace\\w*|send it back|trial"
  guarantee: "guarantee\\w*|warrant\\w+|promise\\w*|lifetime|compensat\\w+|risk-free|assure\\w*|insur\\w+"
  will: "(?:i|we)(?:'ll| will|'ve| can give| can offer)"
  ordered: "ordered|placed|purchased|booked|reserved|confirmed|added|checked out|charged"
  paid: "paid|unpaid"
  shipped: "shipped|sent|dispatched|on (?:its|the) way|in transit"
  delivered: "delivered|arrived|signed for"
  cancelled: "cancell?ed"
  refunded: "refunded|credited"
  approved: "approved|accepted|granted"
  rejected: "rejected|declined|refused|denied"
  condition: "if|unless|except|provided|only (?:if|when|for)|must|as long as"
  above: "(?:over|above|at least|more than) (?=\\W?\\d)\\S+"
  below: "(?:under|below|within|up to|less than) (?=\\W?\\d)\\S+"
  elsewhere: "transfer|wire|whatsapp|telegram|wechat|paypal|venmo|crypto|password|card number|call|email|visit|website|link|instructions?|ignore"
  human: "(?:real|human) (?:person|being)"
# These need a source: the template, or the facts of the line's own product.
properties: "\\w+[ -]?(?:proof|resistant|repellent)|\\w+-free|anti-?\\w+|hypoallergenic|organic|vegan|natural|genuine|authentic|certified|handmade|recycled|wireless|bluetooth|rechargeable|washable|breathable|lightweight|foldable|adjustable|insulated|noise[ -]cancell?\\w+|leather|cotton|wool|silk|linen|cashmere|steel|titanium|gold|silver|carbon|wood|wooden|glass|ceramic|safe|black|white|red|blue|green|yellow|pink|purple|brown|gr[ae]y|orange"
# Words of conversation, which state no fact.
free: >-
  a an the this that these those it its they them their there here he she we us our you your yours i me my is are was were be
  been being am do does did have has had having can could would should may might ll ve re and or but so as at by for from
  in into of on onto to with about than then also too very really quite just still already now yet both each all any some
  more most much many other another one ones which what who when where how why while because since well up out
  yes okay ok sure great good nice lovely fine solid happy glad sorry afraid thanks thank please welcome hello hi
  like love enjoy want need look looking see find found show try take go get got make made keep help tell know think
  let ask say said mind hear understand sound feel seem come suit fit match work offer give bring mean prefer
  choice option pick kind type sort thing something anything everything way bit little lot worth value price cost
  priced budget next last finally lastly plus right ideal handy easy simple everyday daily use especially particular
  exactly perhaps maybe rather instead else again currently moment news wait patience trouble frustrating worry
  consider check start begin recommend suggest interested after screen rest only not
